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
pub(super) static UNITS: [CellSet; 27] = {
    let (mut units, mut index) = ([0; 27], 0);
    while let Some(cell) = Cell::from_index(index / 3) {
        units[cell.units()[index % 3]] |= 1 << bit_of(cell);
        index += 1;
    }
    units
};

/// For each cell of the top band, the cells that share a unit with it, and itself.
pub(super) static NEIGHBOURS: [CellSet; 32] = {
    let (mut neighbours, mut index) = ([0; 32], 0);
    while let Some(cell) = Cell::from_index(index)
        && index < 27
    {
        let [row, column, square] = cell.units();
        neighbours[index] = UNITS[row] | UNITS[column] | UNITS[square];
        index += 1;
    }
    neighbours
};

/// The set as seen from each band: with that one on top, and the others in any order.
#[inline(always)]
pub(super) fn from_each_band(set: CellSet) -> [CellSet; 3] {
    [set, set >> 32 | set << 64, set >> 64 | set << 32]
}
