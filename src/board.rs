//! Cells, digits and the geometry of the grid.

pub(crate) const CELLS: usize = 81;

/// Row by row. The bytes are the caller's, so any of them may be malformed.
pub(crate) type Board = [u8; CELLS];

/// Stands for a cell that could not be written, so that the board never passes as valid.
pub(crate) const NOT_A_CELL: u8 = b'?';

/// A kind of group of nine cells in which no digit may repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unit {
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
    /// Three cells by three.
    Box,
}

/// The row, column and box of `cell`, where the 27 units are numbered in that order.
pub(crate) const fn units_of(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

/// The nine cells of the `unit` that `cell` is in, in reading order.
pub(crate) fn cells_of(unit: Unit, cell: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / 9, cell % 9);
    let (first, to_next_cell, to_next_three) = match unit {
        Unit::Row => (row * 9, 1, 3),
        Unit::Column => (column, 9, 27),
        Unit::Box => (row / 3 * 27 + column / 3 * 3, 1, 9),
    };
    (0..9).map(move |i| first + i % 3 * to_next_cell + i / 3 * to_next_three)
}

pub(crate) const fn is_digit(byte: u8) -> bool {
    matches!(byte, b'1'..=b'9')
}

pub(crate) const fn is_cell(byte: u8) -> bool {
    matches!(byte, b'.' | b'0'..=b'9')
}

/// Whether `test` holds for all 81 bytes. With no early exit, it compiles to vector code.
pub(crate) fn all(board: &Board, test: impl Fn(u8) -> bool) -> bool {
    board.iter().fold(true, |all, &byte| all & test(byte))
}
