//! Generates new 9x9 puzzles.
//!
//! Games store seeds, so a seed must give the same puzzle in every release. No change in this
//! folder may alter the random numbers, or the order in which they are drawn. The solver and the
//! grader are free to change, because they are asked only questions that have one right answer:
//! whether there is a second solution, and what a puzzle's level is.

mod graded;
mod symmetry;

use crate::board::text::CELLS;
use crate::{Board, Cell, Digit, solve};
pub use symmetry::Symmetry;
pub(crate) use symmetry::{Orbit, Symmetries};

impl Board {
    /// Generates a puzzle with exactly one solution.
    ///
    /// It fills a grid at random, then empties its cells in random order, skipping any whose loss
    /// would allow a second solution. It stops when only `clues` remain or no more can be removed.
    /// So 81 or more gives the full grid, and 0 gives a minimal puzzle. The seed alone decides the
    /// solution and the order of removal, and does so alike on every platform and in every release.
    ///
    /// A puzzle with few clues is not always hard. To choose the level, use
    /// [`generate_graded`](Self::generate_graded).
    ///
    /// ```
    /// # use sudoku_validator_core::{Board, Solutions};
    /// let puzzle = Board::generate(2026, 30);
    /// assert_eq!(puzzle.solve(), Solutions::One(Board::generate(2026, 81)));
    /// ```
    #[must_use]
    pub fn generate(seed: u32, clues: usize) -> Self {
        let mut random = Random(seed.into());
        let mut board = full_grid(&mut random);
        let mut clues_left = CELLS;
        for cell in random.shuffled_cells() {
            if clues_left <= clues {
                break;
            }
            let digit = board[cell];
            if removal_allows_another_solution(&mut board, cell) {
                board[cell] = digit;
            } else {
                clues_left -= 1;
            }
        }
        board
    }
}

/// Empties a cell of a puzzle that has one solution, and says whether it now has more.
fn removal_allows_another_solution(puzzle: &mut Board, cell: Cell) -> bool {
    puzzle[cell].take().is_some_and(|digit| solve::has_solution_without(puzzle, cell, digit))
}

/// Fills the cells in reading order, each with a random digit that fits, backing up at dead ends.
fn full_grid(random: &mut Random) -> Board {
    let mut board = Board::EMPTY;
    // These are the digits that each unit holds, and those that have been tried in each cell. Bit
    // `d` stands for the digit `d`.
    let mut in_unit = [0_u16; 27];
    let mut tried = [0_u16; CELLS];
    let mut index = 0;
    while let Some(cell) = Cell::from_index(index) {
        let units = cell.unit_indices();
        // A cell that has a digit was reached by backing up, so that digit is taken out first.
        if let Some(digit) = board[cell] {
            units.iter().for_each(|&unit| in_unit[unit] ^= 1 << digit.get());
        }
        let taken = units.iter().fold(tried[cell], |taken, &unit| taken | in_unit[unit]);
        board[cell] = Digit::new(random.pick_bit(0b11_1111_1110 & !taken));
        if let Some(digit) = board[cell] {
            units.iter().for_each(|&unit| in_unit[unit] ^= 1 << digit.get());
            tried[cell] |= 1 << digit.get();
            index += 1;
        } else {
            tried[cell] = 0;
            index -= 1;
        }
    }
    board
}

/// A generator of random numbers: Steele, Lea and Flood's SplitMix64.
pub(crate) struct Random(pub(crate) u64);

impl Random {
    /// Draws a number below `bound`, or 0 if `bound` is 0.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        let high_half = (mixed ^ mixed >> 31) >> 32;
        ((high_half * bound as u64) >> 32) as usize
    }

    /// Returns the position of a random one of the bits in `set`, or 16 if the set is empty. It
    /// draws a number even then, and every seed's puzzle depends on that.
    fn pick_bit(&mut self, set: u16) -> u8 {
        let skipped = self.below(set.count_ones() as usize);
        (0..skipped).fold(set, |set, _| set & (set - 1)).trailing_zeros() as u8
    }

    /// Returns all 81 cells in random order, by a Fisher-Yates shuffle.
    fn shuffled_cells(&mut self) -> impl Iterator<Item = Cell> + use<> {
        let mut order: [u8; CELLS] = core::array::from_fn(|cell| cell as u8);
        for last in (1..CELLS).rev() {
            order.swap(last, self.below(last + 1).min(last));
        }
        order.into_iter().filter_map(|cell| Cell::from_index(cell.into()))
    }
}
