//! A set of cells in one integer.
//!
//! Each band of three rows has 32 bits, in which column `c` of row `r` is bit `9 * r + c`. In an
//! octal constant, then, each figure is a triple: the three cells that a row and a box share.

use crate::Cell;

pub(super) type CellSet = u128;

/// The places of a cell set: tables have this many entries, so that a bit's number indexes them.
pub(super) const BITS: usize = 2 * 32 + 27;

pub(super) const fn in_each_band(cells: u32) -> CellSet {
    cells as CellSet * (1 | 1 << 32 | 1 << 64)
}

pub(super) const fn bit_of(cell: Cell) -> usize {
    cell.index() / 27 * 32 + cell.index() % 27
}

/// The numbers of its bits.
#[inline(always)]
pub(super) fn bits(mut set: CellSet) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let bit = set.trailing_zeros() as usize;
        set &= set.wrapping_sub(1);
        (bit < BITS).then_some(bit)
    })
}

/// The rows, columns and boxes, numbered as by [`Cell::units`].
pub(super) static UNITS: [CellSet; 27] = TABLES.0;
/// For each bit, the cells that share a unit with its cell, which is one of them.
pub(super) static NEIGHBOURS: [CellSet; BITS] = TABLES.1;

const TABLES: ([CellSet; 27], [CellSet; BITS]) = {
    let (mut units, mut neighbours) = ([0; 27], [0; BITS]);
    let mut step = 0;
    // The first round of the cells fills the units, and the second can use them.
    while let Some(cell) = Cell::from_index(step % 81)
        && step < 2 * 81
    {
        let [row, column, square] = cell.units();
        units[row] |= 1 << bit_of(cell);
        units[column] |= 1 << bit_of(cell);
        units[square] |= 1 << bit_of(cell);
        neighbours[bit_of(cell)] = units[row] | units[column] | units[square];
        step += 1;
    }
    (units, neighbours)
};
