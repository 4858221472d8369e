//! Whether each unit still has a cell for each of its digits.
//!
//! Five digits that share four cells are a contradiction that singles and locked candidates cannot
//! see, and that a search takes dozens of guesses to prove. Matching finds it at once.

use super::candidates::Candidates;
use crate::Digit;
use crate::board::cell_set::{BITS, CellSet, UNITS, bits};

/// Cells of one unit that are all the places of more digits than they can hold.
pub(super) fn crowded_cells(candidates: &Candidates, unsolved: CellSet) -> Option<CellSet> {
    let mut matching = Matching { candidates, open: 0, free: 0, owners: [None; BITS], tried: 0 };
    for cells in &UNITS {
        (matching.open, matching.free) = (cells & unsolved, cells & unsolved);
        for digit in Digit::all() {
            let places = candidates.places(digit) & matching.open;
            if places != 0 && !matching.take_free(digit, places) {
                matching.tried = 0;
                if !matching.displace(digit) {
                    return Some(matching.tried);
                }
            }
        }
    }
    None
}

struct Matching<'a> {
    candidates: &'a Candidates,
    /// The unit's unsolved cells, and those of them that have no owner yet.
    open: CellSet,
    free: CellSet,
    owners: [Option<Digit>; BITS],
    /// The cells that the search for a free cell has been through.
    tried: CellSet,
}

impl Matching<'_> {
    fn take_free(&mut self, digit: Digit, places: CellSet) -> bool {
        let free = places & self.free;
        self.free ^= free & free.wrapping_neg();
        bits(free).next().map(|bit| self.owners[bit] = Some(digit)).is_some()
    }

    /// Gives the digit a cell whose owner can move.
    fn displace(&mut self, digit: Digit) -> bool {
        let places = self.candidates.places(digit) & self.open & !self.tried;
        self.tried |= places;
        self.take_free(digit, places)
            || bits(places).any(|bit| {
                let has_moved = self.owners[bit].is_some_and(|owner| self.displace(owner));
                self.owners[bit] = if has_moved { Some(digit) } else { self.owners[bit] };
                has_moved
            })
    }
}
