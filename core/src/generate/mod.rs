//! New puzzles.
//!
//! Games store seeds, so nothing in this folder may change what a seed gives: not the random numbers,
//! nor the order in which they are drawn. The solver and the levels are asked only for facts.

mod graded;
mod symmetry;

use crate::board::text::CELLS;
use crate::{Board, Cell, Digit, solve};
pub use symmetry::Symmetry;
pub(crate) use symmetry::{Orbit, Symmetries};

impl Board {
    /// A puzzle with exactly one solution.
    ///
    /// It fills a grid at random, then empties its cells in random order, skipping any whose loss
    /// would allow a second solution, until `clues` remain or none can go. So 81 or more gives the
    /// full grid, and 0 a minimal puzzle. One seed has one solution and one order, whatever `clues`
    /// is, on every platform and in every release.
    ///
    /// Few clues does not mean hard: for a level, see [`generate_graded`](Self::generate_graded).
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
        let mut left = CELLS;
        for cell in random.order() {
            if left <= clues {
                break;
            }
            let digit = board[cell];
            if removal_allows_another_solution(&mut board, cell) {
                board[cell] = digit;
            } else {
                left -= 1;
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
    // Sets of digits, with bit `d` for the digit `d`.
    let (mut in_unit, mut tried) = ([0_u16; 27], [0_u16; CELLS]);
    let mut index = 0;
    while let Some(cell) = Cell::from_index(index) {
        let units = cell.units();
        if let Some(digit) = board[cell] {
            units.iter().for_each(|&unit| in_unit[unit] ^= 1 << digit.get());
        }
        let taken = units.iter().fold(tried[cell], |taken, &unit| taken | in_unit[unit]);
        board[cell] = Digit::new(random.member(0b11_1111_1110 & !taken));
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

/// Steele, Lea and Flood's SplitMix64.
pub(crate) struct Random(pub(crate) u64);

impl Random {
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        let high_half = (mixed ^ mixed >> 31) >> 32;
        ((high_half * bound as u64) >> 32) as usize
    }

    /// The number of one of the bits that are set, or 16 if there is none.
    fn member(&mut self, set: u16) -> u8 {
        let skipped = self.below(set.count_ones() as usize);
        (0..skipped).fold(set, |set, _| set & (set - 1)).trailing_zeros() as u8
    }

    /// Every cell, shuffled.
    fn order(&mut self) -> impl Iterator<Item = Cell> + use<> {
        let mut order: [u8; CELLS] = core::array::from_fn(|cell| cell as u8);
        for last in (1..CELLS).rev() {
            order.swap(last, self.below(last + 1).min(last));
        }
        order.into_iter().filter_map(|cell| Cell::from_index(cell.into()))
    }
}
