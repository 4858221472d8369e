//! A player's pencil marks, stored as a set of digits for each cell. Hints use this form, because
//! they explain one step at a time.

use super::small_set::{SmallSet, count, members};
use super::unit_id::UnitId;
use crate::board::cell::UNIT_CELLS;
use crate::invariant::Invariant;
use crate::{Board, Cell, Digits, Unit};

/// A set of digits for each cell. It holds a board's candidates, or only those that a step rests
/// on, or only those that a step strikes. A filled cell has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct MarksByCell(pub(super) [Digits; 81]);

/// The positions at which each digit could go in each unit, indexed by unit and then by digit.
pub(super) type Places = [[SmallSet; 9]; 27];

/// A cell whose digit the marks prove.
#[derive(Clone, Copy)]
pub(super) struct Single {
    pub(super) cell: Cell,
    /// The cell's digit, as a set of one.
    pub(super) digit: SmallSet,
    /// For a hidden single, the kind of unit in which the digit has no other place. It is `None`
    /// for a naked single, which is a cell with no other candidate.
    pub(super) hidden_in: Option<Unit>,
}

impl MarksByCell {
    pub(super) const NONE: Self = Self([Digits(0); 81]);

    /// Returns the candidates of a board's empty cells.
    pub(super) fn of(board: &Board) -> Self {
        let mut marks = board.candidates();
        Cell::all().filter(|&cell| board[cell].is_some()).for_each(|cell| marks[cell] = Digits(0));
        Self(marks)
    }

    /// Returns the cells that have at least one mark.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all().filter(|&cell| !self.0[cell].is_empty())
    }

    pub(super) fn strike(&mut self, struck: &Self) {
        self.0.iter_mut().zip(struck.0).for_each(|(digits, struck)| digits.0 &= !struck.0);
    }

    /// Returns only the marks for these `digits` in these `cells`.
    pub(super) fn select(&self, cells: impl IntoIterator<Item = Cell>, digits: SmallSet) -> Self {
        let mut selected = Self::NONE;
        cells.into_iter().for_each(|cell| selected.0[cell] = Digits(self.0[cell].0 & digits));
        selected
    }

    /// Returns the digits that are a candidate in at least one of these `cells`.
    pub(super) fn digits_in(&self, cells: impl IntoIterator<Item = Cell>) -> SmallSet {
        cells.into_iter().fold(0, |digits, cell| digits | self.0[cell].0)
    }

    /// Returns the positions in `unit` at which at least one of these `digits` could go.
    pub(super) fn places(&self, unit: UnitId, digits: SmallSet) -> SmallSet {
        let could_be = |cell: &Cell| SmallSet::from(self.0[*cell].0 & digits != 0);
        unit.cells().iter().rfold(0, |places, cell| places << 1 | could_be(cell))
    }

    pub(super) fn all_places(&self) -> Places {
        let mut places = [[0; 9]; 27];
        for (cells, places) in UNIT_CELLS.iter().zip(&mut places) {
            for (position, &cell) in cells.iter().enumerate() {
                self.0[cell].iter().for_each(|digit| places[digit.index()] |= 1 << position);
            }
        }
        places
    }

    /// Returns a single, if there is one. It looks for the plainest kind first: a hidden single in
    /// a box, then in a row, then in a column, and last a naked single.
    pub(super) fn find_single(&self) -> Option<Single> {
        for kind in [Unit::Box, Unit::Row, Unit::Column] {
            for unit in UnitId::all_of_kind(kind) {
                // Find the digits that have at least one place in the unit, and at least two.
                let mut once = 0;
                let mut twice = 0;
                for &cell in unit.cells() {
                    twice |= once & self.0[cell].0;
                    once |= self.0[cell].0;
                }
                if let Some(index) = members(once & !twice).next() {
                    let digit = 1 << index;
                    let cell = unit.cells_at(self.places(unit, digit)).next().always()?;
                    return Some(Single { cell, digit, hidden_in: Some(kind) });
                }
            }
        }
        let cell = Cell::all().find(|&cell| count(self.0[cell].0) == 1)?;
        Some(Single { cell, digit: self.0[cell].0, hidden_in: None })
    }

    /// Returns whether these marks prove `single`, for the reason that it gives.
    pub(super) fn proves(&self, single: Single) -> bool {
        match single.hidden_in {
            Some(kind) => {
                self.places(UnitId::of(single.cell, kind), single.digit).is_power_of_two()
            }
            None => self.0[single.cell].0 == single.digit,
        }
    }
}
