//! Checks that each unit can still give every missing digit a cell of its own.
//!
//! A unit is *crowded* if some of its digits have too few places between them, such as five digits
//! that can only go in the same four cells. Singles and locked candidates cannot see that
//! contradiction, and the search would need dozens of guesses to prove it. A bipartite matching of
//! digits to cells, built with augmenting paths, finds it at once.

use super::candidates::Candidates;
use crate::Digit;
use crate::board::cell_set::{BITS, CellSet, UNIT_SETS, bits};

/// Looks for a crowded unit, and returns the cells for which too many of its digits compete.
pub(super) fn crowded_cells(candidates: &Candidates, unsolved: CellSet) -> Option<CellSet> {
    let mut matching =
        Matching { candidates, unsolved: 0, free: 0, owners: [None; BITS], visited: 0 };
    for unit in &UNIT_SETS {
        matching.unsolved = unit & unsolved;
        matching.free = unit & unsolved;
        for digit in Digit::all() {
            // A digit that the unit already holds has no places among its unsolved cells.
            let places = candidates.places(digit) & matching.unsolved;
            if places != 0 && !matching.take_free_cell(digit, places) {
                matching.visited = 0;
                if !matching.augment(digit) {
                    return Some(matching.visited);
                }
            }
        }
    }
    None
}

/// An assignment of digits to the unsolved cells of one unit.
struct Matching<'a> {
    candidates: &'a Candidates,
    /// The unit's unsolved cells.
    unsolved: CellSet,
    /// The unsolved cells that have not been given a digit yet.
    free: CellSet,
    /// The digit that each cell has been given. The entry of a free cell is stale, and is never
    /// read.
    owners: [Option<Digit>; BITS],
    /// The cells that the current search for an augmenting path has reached.
    visited: CellSet,
}

impl Matching<'_> {
    /// Gives `digit` the first free cell among `places`. Returns false if none of them is free.
    fn take_free_cell(&mut self, digit: Digit, places: CellSet) -> bool {
        let free = places & self.free;
        let first_free = free & free.wrapping_neg();
        self.free ^= first_free;
        let Some(bit) = bits(free).next() else { return false };
        self.owners[bit] = Some(digit);
        true
    }

    /// Finds `digit` a cell that has not been visited: a free one, or else one whose owner can move
    /// to another cell in the same way. Returns false if there is no such cell.
    fn augment(&mut self, digit: Digit) -> bool {
        let places = self.candidates.places(digit) & self.unsolved & !self.visited;
        self.visited |= places;
        if self.take_free_cell(digit, places) {
            return true;
        }
        for bit in bits(places) {
            if self.owners[bit].is_some_and(|owner| self.augment(owner)) {
                self.owners[bit] = Some(digit);
                return true;
            }
        }
        false
    }
}
