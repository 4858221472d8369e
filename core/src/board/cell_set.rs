//! A set of cells in one integer.
//!
//! Each band has 32 bits of the integer, with the top band lowest, so that a band fits one lane of
//! a vector. Column `c` of the band's row `r` is bit `9 * r + c`, and the other five bits are
//! unused. In an octal constant, each figure is therefore one triple: `0o777` is a band's first
//! row, and `0o007_007_007` is its left box.

use crate::{Board, Cell};

pub(crate) type CellSet = u128;

/// One more than the highest bit that stands for a cell. A table that is indexed by bit has this
/// many entries.
pub(crate) const BITS: usize = 2 * 32 + 27;

/// Repeats the `cells` of one band in all three bands.
pub(crate) const fn in_each_band(cells: u32) -> CellSet {
    cells as CellSet * (1 | 1 << 32 | 1 << 64)
}

/// Returns the position of the bit that stands for `cell`.
pub(crate) const fn bit_of(cell: Cell) -> usize {
    cell.index() / 27 * 32 + cell.index() % 27
}

/// Returns the set that holds only `cell`.
#[inline]
pub(crate) fn of(cell: Cell) -> CellSet {
    1 << bit_of(cell)
}

/// Sorts a board's cells by what they hold. Element 0 is the set of empty cells, and element `d` is
/// the set of cells with the digit `d`.
#[inline]
pub(crate) fn by_number(board: &Board) -> [CellSet; 10] {
    // With 16 entries, an index that is masked to four bits needs no bounds check.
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

/// Returns the cells of a set, in reading order.
#[inline(always)]
pub(crate) fn cells(set: CellSet) -> impl Iterator<Item = Cell> {
    // Each band above the cell has five unused bits.
    bits(set).filter_map(|bit| Cell::from_index(bit - bit / 32 * 5))
}

/// Returns the positions of the bits that are set, lowest first.
#[inline(always)]
pub(crate) fn bits(mut set: CellSet) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let bit = set.trailing_zeros() as usize;
        set &= set.wrapping_sub(1);
        (bit < BITS).then_some(bit)
    })
}

/// Each unit as a set of cells, indexed as by [`Cell::unit_indices`].
pub(crate) static UNIT_SETS: [CellSet; 27] = {
    let mut units = [0; 27];
    let mut index = 0;
    while let Some(cell) = Cell::from_index(index) {
        let [row_unit, column_unit, box_unit] = cell.unit_indices();
        units[row_unit] |= 1 << bit_of(cell);
        units[column_unit] |= 1 << bit_of(cell);
        units[box_unit] |= 1 << bit_of(cell);
        index += 1;
    }
    units
};

/// All the cells of a cell's row, column and box, itself included, indexed by [`bit_of`].
pub(crate) static NEIGHBOURS: [CellSet; BITS] = {
    let mut neighbours = [0; BITS];
    let mut index = 0;
    while let Some(cell) = Cell::from_index(index) {
        let [row_unit, column_unit, box_unit] = cell.unit_indices();
        neighbours[bit_of(cell)] =
            UNIT_SETS[row_unit] | UNIT_SETS[column_unit] | UNIT_SETS[box_unit];
        index += 1;
    }
    neighbours
};
