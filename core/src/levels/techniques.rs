//! The techniques that strike candidates, found one at a time so that a hint can explain each.
//!
//! Grading makes the same strikes all at once, in [`grading`](super::grading) and
//! [`subsets`](super::subsets).

use super::marks_by_cell::{MarksByCell, Places};
use super::small_set::{SmallSet, count, members};
use super::unit_id::UnitId;
use crate::invariant::Invariant;
use crate::{Cell, Unit};

/// A pattern of candidates that allows other candidates to be struck. A field named `digit` is a
/// set with one member.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Technique {
    /// In `unit`, the digit can only go in the cells that are also in `other`. Players call this
    /// pointing if `unit` is a box, and claiming if it is a line.
    Locked { digit: SmallSet, unit: UnitId, other: UnitId },
    /// The N cells at these `positions` in `unit` can only hold these N `digits`.
    NakedSubset { unit: UnitId, positions: SmallSet, digits: SmallSet },
    /// In `unit`, these N `digits` can only go at these N `positions`.
    HiddenSubset { unit: UnitId, positions: SmallSet, digits: SmallSet },
    /// In these N `lines`, the digit can only go where the N lines `across` meet them. `kind` says
    /// whether `lines` are rows or columns.
    Fish { digit: SmallSet, kind: Unit, lines: SmallSet, across: SmallSet },
}

impl Technique {
    /// Returns the candidates that make up the pattern.
    pub(super) fn pattern(self, marks: &MarksByCell) -> MarksByCell {
        match self {
            Self::Locked { digit, unit, .. } => marks.select(*unit.cells(), digit),
            Self::NakedSubset { unit, positions, digits }
            | Self::HiddenSubset { unit, positions, digits } => {
                marks.select(unit.cells_at(positions), digits)
            }
            Self::Fish { digit, kind, lines, .. } => {
                marks.select(intersections(kind, lines, !0), digit)
            }
        }
    }

    /// Returns the candidates that the pattern rules out.
    pub(super) fn struck(self, marks: &MarksByCell) -> MarksByCell {
        match self {
            Self::Locked { digit, unit, other } => {
                let outside = other.cells().iter().copied().filter(|&cell| !unit.contains(cell));
                marks.select(outside, digit)
            }
            Self::NakedSubset { unit, positions, digits } => {
                marks.select(unit.cells_at(!positions), digits)
            }
            Self::HiddenSubset { unit, positions, digits } => {
                marks.select(unit.cells_at(positions), !digits)
            }
            Self::Fish { digit, kind, lines, across } => {
                marks.select(intersections(kind, !lines, across), digit)
            }
        }
    }

    /// Returns the technique as it applies to `marks`, or `None` if its pattern is not there.
    ///
    /// A proof calls this after it has dropped an earlier step, when `marks` may have more
    /// candidates than the marks in which the technique was found.
    pub(super) fn recheck(self, marks: &MarksByCell) -> Option<Self> {
        let holds = match self {
            Self::Locked { digit, unit, other } => {
                unit.cells_at(marks.places(unit, digit)).all(|cell| other.contains(cell))
            }
            Self::NakedSubset { unit, positions, digits } => {
                marks.digits_in(unit.cells_at(positions)) == digits
            }
            // The subset's cells may share two units, such as a row and a box. It strikes the same
            // candidates whichever of them the digits are hidden in, so both are tried.
            Self::HiddenSubset { unit, positions, digits } => {
                let cells = unit.cells_at(positions);
                let first = cells.clone().next().always()?;
                return Unit::ALL.into_iter().find_map(|kind| {
                    let unit = UnitId::of(first, kind);
                    let positions = marks.places(unit, digits);
                    let is_there = unit.cells_at(positions).eq(cells.clone());
                    is_there.then_some(Self::HiddenSubset { unit, positions, digits })
                });
            }
            Self::Fish { digit, kind, lines, across } => {
                marks.digits_in(intersections(kind, lines, !across)) & digit == 0
            }
        };
        holds.then_some(self)
    }
}

/// Returns the cells at which these `lines` of one `kind` meet the lines `across` them.
fn intersections(kind: Unit, lines: SmallSet, across: SmallSet) -> impl Iterator<Item = Cell> {
    members(lines).flat_map(move |line| UnitId::new(kind, line).cells_at(across))
}

/// A callback that receives each technique as it is found. It returns true to end the search.
pub(super) type Accept<'a> = &'a mut dyn FnMut(Technique) -> bool;

/// Calls `accept` with each technique of this `size` that strikes a candidate, until it returns
/// true. Returns whether it did. The functions below, one for each technique, work in the same way.
///
/// Pointing and claiming have size 1. Subsets and fish have sizes 2 to 4.
pub(super) fn find(marks: &MarksByCell, size: u8, accept: Accept) -> bool {
    if size == 1 {
        return pointing(marks, accept) || claiming(marks, accept);
    }
    let places = marks.all_places();
    naked_subsets(marks, size, accept)
        || hidden_subsets(&places, size, accept)
        || fish(&places, size, accept)
}

fn pointing(marks: &MarksByCell, accept: Accept) -> bool {
    locked(marks, Unit::Box, Unit::Row, accept) || locked(marks, Unit::Box, Unit::Column, accept)
}

fn claiming(marks: &MarksByCell, accept: Accept) -> bool {
    locked(marks, Unit::Row, Unit::Box, accept) || locked(marks, Unit::Column, Unit::Box, accept)
}

/// Finds locked candidates. Three units of `other_kind` cut each unit of `kind` into thirds, and a
/// digit is locked if all its places in the unit lie in one third.
fn locked(marks: &MarksByCell, kind: Unit, other_kind: Unit, accept: Accept) -> bool {
    let positions_of_thirds = if other_kind == Unit::Column {
        [[0, 3, 6], [1, 4, 7], [2, 5, 8]]
    } else {
        [[0, 1, 2], [3, 4, 5], [6, 7, 8]]
    };
    UnitId::all_of_kind(kind).any(|unit| {
        let thirds = positions_of_thirds.map(|third| third.map(|position| unit.cells()[position]));
        let [a, b, c] = thirds.map(|third| marks.digits_in(third));
        let confined = [a & !(b | c), b & !(a | c), c & !(a | b)];
        thirds.iter().zip(confined).filter(|&(_, digits)| digits != 0).any(|(third, digits)| {
            let other = UnitId::of(third[0], other_kind);
            let outside = other.cells().iter().copied().filter(|cell| !third.contains(cell));
            members(digits & marks.digits_in(outside))
                .any(|digit| accept(Technique::Locked { digit: 1 << digit, unit, other }))
        })
    })
}

fn naked_subsets(marks: &MarksByCell, size: u8, accept: Accept) -> bool {
    UnitId::all().any(|unit| {
        let candidates = unit.cells().map(|cell| marks.0[cell].0);
        subsets(&candidates, size, &mut |positions, digits| {
            accept(Technique::NakedSubset { unit, positions, digits })
        })
    })
}

fn hidden_subsets(places: &Places, size: u8, accept: Accept) -> bool {
    UnitId::all().zip(places).any(|(unit, places)| {
        subsets(places, size, &mut |digits, positions| {
            accept(Technique::HiddenSubset { unit, positions, digits })
        })
    })
}

/// Finds fish. An X-wing has two lines, a swordfish three, and a jellyfish four.
fn fish(places: &Places, size: u8, accept: Accept) -> bool {
    [Unit::Row, Unit::Column].into_iter().zip(places.as_chunks::<9>().0).any(|(kind, lines)| {
        (0..9).any(|index| {
            subsets(&lines.map(|line| line[index]), size, &mut |lines, across| {
                accept(Technique::Fish { digit: 1 << index, kind, lines, across })
            })
        })
    })
}

/// A callback like [`Accept`]. It receives the indices of some sets, and the union of those sets.
type AcceptSubset<'a> = &'a mut dyn FnMut(SmallSet, SmallSet) -> bool;

/// Finds each way to choose `size` of the nine `sets` so that their union has only `size` members.
///
/// For a naked pair, for example, the sets are the candidates of a unit's cells, and two of them
/// have only two digits between them. A choice is passed to `accept` only if one of the other sets
/// also has a member of the union, because otherwise there is nothing to strike.
fn subsets(sets: &[SmallSet; 9], size: u8, accept: AcceptSubset) -> bool {
    /// Tries every way to complete the `chosen` sets with some of the `available` ones.
    fn extend(
        sets: &[SmallSet; 9],
        size: u8,
        available: SmallSet,
        chosen: SmallSet,
        union: SmallSet,
        accept: AcceptSubset,
    ) -> bool {
        if count(chosen) == size {
            let strikes_any = members(!chosen).any(|other| sets[other % 9] & union != 0);
            return strikes_any && accept(chosen, union);
        }
        if count(chosen | available) < size {
            return false;
        }
        members(available).any(|index| {
            let chosen = chosen | 1 << index;
            let union = union | sets[index % 9];
            // Only later sets remain available, so that each choice is reached once.
            let later = available & !1 << index;
            count(union) <= size && extend(sets, size, later, chosen, union, accept)
        })
    }
    // A set that is empty, or has more than `size` members, cannot be part of a subset.
    let can_take_part = |set| (1..=size).contains(&count(set));
    let available = sets.iter().rfold(0, |all, &set| all << 1 | SmallSet::from(can_take_part(set)));
    extend(sets, size, available, 0, 0, accept)
}
