//! A player's pencil marks, stored as a set of cells for each digit. Grading uses this form,
//! because it strikes a digit from many cells at once.

use super::cells::Cells;
use crate::board::cell_set::{self, BITS, NEIGHBOURS};
use crate::invariant::Invariant;
use crate::{Board, Cell};

/// A set of cells for each digit, from 1 to 9.
pub(super) type ByDigit = [Cells; 9];

pub(super) struct MarksByDigit<'a> {
    pub(super) empty: Cells,
    /// The empty cells in which each digit is a candidate.
    pub(super) places: ByDigit,
    /// The puzzle's solution. It is only a shortcut, and never lets a step deduce more than a
    /// player could. It says which digit a proven cell gets, and it lets `subsets` find every
    /// subset without trying each combination of cells.
    solution: &'a Board,
}

impl<'a> MarksByDigit<'a> {
    pub(super) fn of(board: &Board, solution: &'a Board) -> Self {
        let mut marks = Self { empty: Cells::ALL, places: [Cells::ALL; 9], solution };
        let [empty, ..] = cell_set::by_number(board);
        marks.fill(Cells::ALL - Cells::of(empty));
        marks
    }

    /// Returns the digit that the solution has in `cell`, as an index from 0 to 8.
    pub(super) fn solution_digit(&self, cell: Cell) -> usize {
        self.solution[cell].always().map_or(0, |digit| digit.index()).min(8)
    }

    /// Fills these cells, and strikes each one's digit from its row, column and box.
    pub(super) fn fill(&mut self, cells: Cells) {
        for cell in cells.iter() {
            let places = &mut self.places[self.solution_digit(cell)];
            *places = *places - Cells::of(NEIGHBOURS[cell_set::bit_of(cell).min(BITS - 1)]);
        }
        self.empty = self.empty - cells;
        self.places = self.places.map(|places| places - cells);
    }

    /// Removes these candidates, and says whether any of them was still there.
    pub(super) fn strike(&mut self, struck: ByDigit) -> bool {
        let mut lost = Cells::NONE;
        for (places, struck) in self.places.iter_mut().zip(struck) {
            lost = lost | *places & struck;
            *places = *places - struck;
        }
        !lost.is_empty()
    }

    /// Returns the candidates of each cell. A cell's entry is at the index [`cell_set::bit_of`],
    /// and has bit `d - 1` set for each candidate `d`.
    pub(super) fn candidates(&self) -> [u16; 96] {
        const EACH_BIT: [u16; 16] = [
            1, 2, 4, 8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000,
            0x8000,
        ];
        let mut candidates = [0; 96];
        for (places, digit) in self.places.iter().zip(EACH_BIT) {
            let bytes = places.set().to_le_bytes();
            for (cells, bytes) in candidates.chunks_exact_mut(16).zip(bytes.as_chunks().0) {
                // This loop needs no branch, so it compiles to vector code.
                for (cell, bit) in cells.iter_mut().zip(EACH_BIT) {
                    *cell |= if u16::from_le_bytes(*bytes) & bit == 0 { 0 } else { digit };
                }
            }
        }
        candidates
    }

    pub(super) fn cell_with_fewest_candidates(&self) -> Option<Cell> {
        let candidates = self.candidates();
        self.empty.iter().min_by_key(|&cell| candidates[cell_set::bit_of(cell)].count_ones())
    }
}
