//! Names one of a board's 27 units.

use core::fmt;

use super::small_set::{SmallSet, members};
use crate::board::cell::UNIT_CELLS;
use crate::{Cell, Unit};

/// One particular unit, such as row 3, whereas a [`Unit`] is only the kind. It holds the unit's
/// index, as in [`Cell::unit_indices`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct UnitId(u8);

impl UnitId {
    /// Returns the row, column or box with this `index`, 0 to 8.
    pub(super) fn new(kind: Unit, index: usize) -> Self {
        Self(9 * kind as u8 + index as u8)
    }

    /// Returns the row, column or box that contains `cell`.
    pub(super) fn of(cell: Cell, kind: Unit) -> Self {
        Self(cell.unit_indices()[kind as usize] as u8)
    }

    /// Returns all 27 units: the rows, then the columns, then the boxes.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..27).map(Self)
    }

    /// Returns the nine rows, the nine columns or the nine boxes.
    pub(super) fn all_of_kind(kind: Unit) -> impl Iterator<Item = Self> {
        (0..9).map(move |index| Self::new(kind, index))
    }

    pub(super) fn kind(self) -> Unit {
        Unit::ALL[usize::from(self.0 / 9) % 3]
    }

    /// Returns the unit's cells in reading order. A *position* in a unit is an index into these.
    pub(super) fn cells(self) -> &'static [Cell; 9] {
        &UNIT_CELLS[usize::from(self.0) % UNIT_CELLS.len()]
    }

    pub(super) fn contains(self, cell: Cell) -> bool {
        Self::of(cell, self.kind()) == self
    }

    /// Returns the unit's cells at these positions.
    pub(super) fn cells_at(self, positions: SmallSet) -> impl Iterator<Item = Cell> + Clone {
        let cells = self.cells();
        members(positions).filter_map(move |position| cells.get(position).copied())
    }
}

/// Writes the unit as players count it, from 1: `row 1` to `box 9`.
impl fmt::Display for UnitId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.0 % 9 + 1)
    }
}
