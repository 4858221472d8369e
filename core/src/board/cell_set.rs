//! A set of cells in one integer.
//!
//! Each band of three rows has 32 bits, in which column `c` of row `r` is bit `9 * r + c`. In an
//! octal constant, then, each figure is a triple: the three cells that a row and a box share.

use crate::{Board, Cell};

pub(crate) type CellSet = u128;

/// The places of a cell set: tables have this many entries, so that a bit's number indexes them.
pub(crate) const BITS: usize = 2 * 32 + 27;

pub(crate) const fn in_each_band(cells: u32) -> CellSet {
    cells as CellSet * (1 | 1 << 32 | 1 << 64)
}

pub(crate) const fn bit_of(cell: Cell) -> usize {
    cell.index() / 27 * 32 + cell.index() % 27
}

#[inline]
pub(crate) fn of(cell: Cell) -> CellSet {
    1 << bit_of(cell)
}

/// The empty cells of a board, and then those of each digit.
#[inline]
pub(crate) fn by_number(board: &Board) -> [CellSet; 10] {
    let mut holding = [[0_u32; 3]; 16];
    for (band, numbers) in board.to_numbers().as_chunks::<27>().0.iter().enumerate() {
        for (bit, number) in numbers.iter().enumerate() {
            holding[usize::from(number & 0xF)][band] |= 1 << bit;
        }
    }
    core::array::from_fn(|number| {
        holding[number].iter().rfold(0, |set, &band| set << 32 | CellSet::from(band))
    })
}

#[inline(always)]
pub(crate) fn cells(set: CellSet) -> impl Iterator<Item = Cell> {
    bits(set).filter_map(|bit| Cell::from_index(bit - bit / 32 * 5))
}

/// The numbers of its bits.
#[inline(always)]
pub(crate) fn bits(mut set: CellSet) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let bit = set.trailing_zeros() as usize;
        set &= set.wrapping_sub(1);
        (bit < BITS).then_some(bit)
    })
}

/// The rows, columns and boxes, numbered as by [`Cell::units`].
pub(crate) static UNITS: [CellSet; 27] = {
    let (mut units, mut index) = ([0; 27], 0);
    while let Some(cell) = Cell::from_index(index / 3) {
        units[cell.units()[index % 3]] |= 1 << bit_of(cell);
        index += 1;
    }
    units
};

/// For each bit, the cells that share a unit with its cell, and that cell.
pub(crate) static NEIGHBOURS: [CellSet; BITS] = {
    let (mut neighbours, mut index) = ([0; BITS], 0);
    while let Some(cell) = Cell::from_index(index) {
        let [row, column, square] = cell.units();
        neighbours[bit_of(cell)] = UNITS[row] | UNITS[column] | UNITS[square];
        index += 1;
    }
    neighbours
};
