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

/// The cells of the row, then the column, then the box of `cell`, each in reading order.
/// `cell` itself is among them.
pub(crate) fn neighbours(cell: usize) -> impl Iterator<Item = (Unit, usize)> {
    const IN_BOX: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    let in_row = (0..9).map(move |i| (Unit::Row, row * 9 + i));
    let in_column = (0..9).map(move |i| (Unit::Column, i * 9 + column));
    let in_box = IN_BOX.iter().map(move |i| (Unit::Box, corner + i));
    in_row.chain(in_column).chain(in_box)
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
