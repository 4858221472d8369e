//! Cells, digits and the geometry of the grid.

pub(crate) const CELLS: usize = 81;

/// Row by row. The bytes are the caller's, so any of them may be malformed.
pub(crate) type Board = [u8; CELLS];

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

impl Unit {
    /// In the order in which conflicts are reported.
    pub(crate) const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    /// Which of the nine units of this kind holds `cell`.
    pub(crate) const fn of(self, cell: usize) -> usize {
        match self {
            Self::Row => cell / 9,
            Self::Column => cell % 9,
            Self::Box => cell / 27 * 3 + cell % 9 / 3,
        }
    }

    /// The cells of one unit of this kind, in reading order.
    pub(crate) fn cells(self, unit: usize) -> impl Iterator<Item = usize> {
        (0..9).map(move |place| match self {
            Self::Row => unit * 9 + place,
            Self::Column => place * 9 + unit,
            Self::Box => unit / 3 * 27 + unit % 3 * 3 + place / 3 * 9 + place % 3,
        })
    }
}

/// A value for each of the 27 units.
#[derive(Default)]
pub(crate) struct PerUnit<T> {
    rows: [T; 9],
    columns: [T; 9],
    boxes: [T; 9],
}

impl<T> PerUnit<T> {
    /// The values of a cell's units, in the order of [`Unit::ALL`].
    #[inline(always)]
    pub(crate) fn at(&mut self, row: usize, column: usize) -> [&mut T; 3] {
        let square = (row / 3 * 3 + column / 3).min(8);
        [
            &mut self.rows[row],
            &mut self.columns[column],
            &mut self.boxes[square],
        ]
    }
}

pub(crate) fn rows(board: &Board) -> impl Iterator<Item = (usize, &[u8; 9])> {
    (0..9).zip(board.as_chunks().0)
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

/// Bit `d - 1` for the digit `d`, and no bit for an empty cell.
pub(crate) fn digit_bit(cell: u8) -> u16 {
    const BY_LOW_NIBBLE: [u16; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
    BY_LOW_NIBBLE[usize::from(cell & 0xF)]
}
