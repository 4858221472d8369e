//! The steps that strike candidates, found one at a time and written plainly, for explaining a hint.
//! Grading makes the same strikes all at once, in `grading` and `subsets`.

use crate::board::cell::UNITS;
use crate::invariant::Invariant;
use crate::{Board, Cell, Digits, Unit};

/// A row, column or box, numbered as by [`Cell::units`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct House(u8);

impl House {
    pub(super) fn of(cell: Cell, unit: Unit) -> Self {
        Self(cell.units()[unit as usize] as u8)
    }

    /// The nine of one kind.
    fn all(unit: Unit) -> impl Iterator<Item = Self> {
        (0..9).map(move |index| Self::new(unit, index))
    }

    pub(super) fn new(unit: Unit, index: usize) -> Self {
        Self(9 * unit as u8 + index as u8)
    }

    pub(super) fn unit(self) -> Unit {
        Unit::ALL[usize::from(self.0 / 9) % 3]
    }

    /// From 1, as players count.
    pub(super) fn number(self) -> u8 {
        self.0 % 9 + 1
    }

    pub(super) fn cells(self) -> &'static [Cell; 9] {
        &UNITS[usize::from(self.0) % UNITS.len()]
    }

    fn has(self, cell: Cell) -> bool {
        Self::of(cell, self.unit()) == self
    }

    /// Those of its cells whose positions are in the set.
    pub(super) fn cells_at(self, positions: Nine) -> impl Iterator<Item = Cell> + Clone {
        let cells = self.cells();
        members(positions).filter_map(move |position| cells.get(position).copied())
    }
}

/// A set of up to nine digits, lines, or positions in a house: bit 0 is the first.
pub(super) type Nine = u16;

pub(super) fn members(set: Nine) -> impl Iterator<Item = usize> + Clone {
    let rest = |&set: &Nine| Some(set & set.wrapping_sub(1));
    let sets = core::iter::successors(Some(set & 0o777), rest).take_while(|&set| set != 0);
    sets.map(|set| set.trailing_zeros() as usize)
}

/// From a table, as the build is for CPUs that may have no instruction for it.
fn count(set: Nine) -> u8 {
    static COUNTS: [u8; 512] = {
        let (mut counts, mut set) = ([0; 512], 0);
        while set < 512 {
            counts[set] = set.count_ones() as u8;
            set += 1;
        }
        counts
    };
    COUNTS[usize::from(set) % 512]
}

/// Pencil marks: each empty cell's candidates, or the candidates that a step rests on or strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct MarksByCell(pub(super) [Digits; 81]);

impl MarksByCell {
    pub(super) const NONE: Self = Self([Digits(0); 81]);

    pub(super) fn of(board: &Board) -> Self {
        let mut marks = board.candidates();
        Cell::all().filter(|&cell| board[cell].is_some()).for_each(|cell| marks[cell] = Digits(0));
        Self(marks)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all().filter(|&cell| !self.0[cell].is_empty())
    }

    pub(super) fn strike(&mut self, struck: &Self) {
        self.0.iter_mut().zip(struck.0).for_each(|(digits, struck)| digits.0 &= !struck.0);
    }

    /// The candidates that these cells have among these digits.
    fn among(&self, cells: impl IntoIterator<Item = Cell>, digits: Nine) -> Self {
        let mut among = Self::NONE;
        cells.into_iter().for_each(|cell| among.0[cell] = Digits(self.0[cell].0 & digits));
        among
    }

    /// The digits that any of these cells could be.
    fn digits_in(&self, cells: impl IntoIterator<Item = Cell>) -> Nine {
        cells.into_iter().fold(0, |digits, cell| digits | self.0[cell].0)
    }

    /// The positions in a house where any of these digits could go.
    pub(super) fn places(&self, house: House, digits: Nine) -> Nine {
        let could_be = |cell: &Cell| Nine::from(self.0[*cell].0 & digits != 0);
        house.cells().iter().rfold(0, |places, cell| places << 1 | could_be(cell))
    }

    fn all_places(&self) -> Places {
        let mut places = [[0; 9]; 27];
        for (house, places) in UNITS.iter().zip(&mut places) {
            for (position, &cell) in house.iter().enumerate() {
                self.0[cell].iter().for_each(|digit| places[digit.index()] |= 1 << position);
            }
        }
        places
    }

    /// A cell that is a digit's one place in a `unit`, or that has one candidate; and that digit.
    pub(super) fn single(&self) -> Option<(Cell, Nine, Option<Unit>)> {
        for unit in [Unit::Box, Unit::Row, Unit::Column] {
            for house in House::all(unit) {
                let add = |(once, twice), digits: Nine| (once | digits, twice | once & digits);
                let (once, twice) = house.cells().iter().map(|&it| self.0[it].0).fold((0, 0), add);
                if let Some(digit) = members(once & !twice).next().map(|index| 1 << index) {
                    let cell = house.cells_at(self.places(house, digit)).next().always()?;
                    return Some((cell, digit, Some(unit)));
                }
            }
        }
        Cell::all()
            .find(|&cell| count(self.0[cell].0) == 1)
            .map(|cell| (cell, self.0[cell].0, None))
    }
}

/// For each house and each digit, the positions where it could go.
type Places = [[Nine; 9]; 27];

/// A pattern of candidates that lets others be struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Technique {
    /// In `house`, the digit can only go where `other` crosses it. It points from a box, and claims
    /// from a line.
    Locked { digit: Nine, house: House, other: House },
    /// The cells at these positions can only be these digits, which are as many.
    NakedSubset { house: House, positions: Nine, digits: Nine },
    /// These digits can only go at these positions, which are as many.
    HiddenSubset { house: House, positions: Nine, digits: Nine },
    /// In these `lines` of one `unit`, the digit can only go in as many lines `across` them.
    Fish { digit: Nine, unit: Unit, lines: Nine, across: Nine },
}

impl Technique {
    /// The candidates that it rests on.
    pub(super) fn pattern(self, marks: &MarksByCell) -> MarksByCell {
        match self {
            Self::Locked { digit, house, .. } => marks.among(*house.cells(), digit),
            Self::NakedSubset { house, positions, digits }
            | Self::HiddenSubset { house, positions, digits } => {
                marks.among(house.cells_at(positions), digits)
            }
            Self::Fish { digit, unit, lines, .. } => marks.among(lattice(unit, lines, !0), digit),
        }
    }

    pub(super) fn struck(self, marks: &MarksByCell) -> MarksByCell {
        match self {
            Self::Locked { digit, house, other } => {
                marks.among(other.cells().iter().copied().filter(|&cell| !house.has(cell)), digit)
            }
            Self::NakedSubset { house, positions, digits } => {
                marks.among(house.cells_at(!positions), digits)
            }
            Self::HiddenSubset { house, positions, digits } => {
                marks.among(house.cells_at(positions), !digits)
            }
            Self::Fish { digit, unit, lines, across } => {
                marks.among(lattice(unit, !lines, across), digit)
            }
        }
    }

    /// The same step on marks that have more candidates, if its pattern is still there.
    pub(super) fn again(self, marks: &MarksByCell) -> Option<Self> {
        let holds = match self {
            Self::Locked { digit, house, other } => {
                house.cells_at(marks.places(house, digit)).all(|cell| other.has(cell))
            }
            Self::NakedSubset { house, positions, digits } => {
                marks.digits_in(house.cells_at(positions)) == digits
            }
            // Its cells may share a second house, and the digits be hidden there.
            Self::HiddenSubset { house, positions, digits } => {
                let cells = house.cells_at(positions);
                let first = cells.clone().next().always()?;
                return Unit::ALL.into_iter().find_map(|unit| {
                    let house = House::of(first, unit);
                    let positions = marks.places(house, digits);
                    let is_there = house.cells_at(positions).eq(cells.clone());
                    is_there.then_some(Self::HiddenSubset { house, positions, digits })
                });
            }
            Self::Fish { digit, unit, lines, across } => {
                marks.digits_in(lattice(unit, lines, !across)) & digit == 0
            }
        };
        holds.then_some(self)
    }
}

/// The cells where some lines of one `unit` meet some lines across them.
fn lattice(unit: Unit, lines: Nine, across: Nine) -> impl Iterator<Item = Cell> {
    members(lines).flat_map(move |line| House::new(unit, line).cells_at(across))
}

/// Is asked about each technique that is found, and ends the search with a `true`.
pub(super) type Wanted<'a> = &'a mut dyn FnMut(Technique) -> bool;

/// Offers each technique of this size that strikes something, and says whether one was wanted.
/// Pointing and claiming have size 1, and the subsets and fish 2 to 4.
pub(super) fn find(marks: &MarksByCell, size: u8, wanted: Wanted) -> bool {
    if size == 1 {
        return pointing(marks, wanted) || claiming(marks, wanted);
    }
    let places = marks.all_places();
    naked_subsets(marks, size, wanted)
        || hidden_subsets(&places, size, wanted)
        || fish(&places, size, wanted)
}

fn pointing(marks: &MarksByCell, wanted: Wanted) -> bool {
    locked(marks, Unit::Box, Unit::Row, wanted) || locked(marks, Unit::Box, Unit::Column, wanted)
}

fn claiming(marks: &MarksByCell, wanted: Wanted) -> bool {
    locked(marks, Unit::Row, Unit::Box, wanted) || locked(marks, Unit::Column, Unit::Box, wanted)
}

/// Digits that a house has in just one of the three houses that are `crossing` it.
fn locked(marks: &MarksByCell, unit: Unit, crossing: Unit, wanted: Wanted) -> bool {
    // The positions that a house shares with each of them.
    let thirds = if crossing == Unit::Column {
        [[0, 3, 6], [1, 4, 7], [2, 5, 8]]
    } else {
        [[0, 1, 2], [3, 4, 5], [6, 7, 8]]
    };
    House::all(unit).any(|house| {
        let thirds = thirds.map(|third| third.map(|position| house.cells()[position]));
        let [a, b, c] = thirds.map(|third| marks.digits_in(third));
        let confined = [a & !(b | c), b & !(a | c), c & !(a | b)];
        thirds.iter().zip(confined).filter(|&(_, digits)| digits != 0).any(|(third, digits)| {
            let other = House::of(third[0], crossing);
            let outside = other.cells().iter().copied().filter(|cell| !third.contains(cell));
            members(digits & marks.digits_in(outside))
                .any(|digit| wanted(Technique::Locked { digit: 1 << digit, house, other }))
        })
    })
}

fn naked_subsets(marks: &MarksByCell, size: u8, wanted: Wanted) -> bool {
    (0..27).map(House).any(|house| {
        let candidates = house.cells().map(|cell| marks.0[cell].0);
        subsets(&candidates, size, &mut |positions, digits| {
            wanted(Technique::NakedSubset { house, positions, digits })
        })
    })
}

fn hidden_subsets(places: &Places, size: u8, wanted: Wanted) -> bool {
    (0..).map(House).zip(places).any(|(house, places)| {
        subsets(places, size, &mut |digits, positions| {
            wanted(Technique::HiddenSubset { house, positions, digits })
        })
    })
}

/// An X-wing has two lines, a swordfish three, and a jellyfish four.
fn fish(places: &Places, size: u8, wanted: Wanted) -> bool {
    [Unit::Row, Unit::Column].into_iter().zip(places.as_chunks::<9>().0).any(|(unit, lines)| {
        (0..9).any(|index| {
            subsets(&lines.map(|line| line[index]), size, &mut |lines, across| {
                wanted(Technique::Fish { digit: 1 << index, unit, lines, across })
            })
        })
    })
}

/// Takes a choice of sets, and the members that they have between them.
type WantedSubset<'a> = &'a mut dyn FnMut(Nine, Nine) -> bool;

/// Offers each choice of `size` sets that have `size` members between them, of which another set
/// has one: that is what there is to strike.
fn subsets(sets: &[Nine; 9], size: u8, wanted: WantedSubset) -> bool {
    /// Adds sets from those that are `left` to a choice.
    fn extend(
        sets: &[Nine; 9],
        size: u8,
        left: Nine,
        [chosen, between]: [Nine; 2],
        wanted: WantedSubset,
    ) -> bool {
        if count(chosen) == size {
            return members(!chosen).any(|other| sets[other % 9] & between != 0)
                && wanted(chosen, between);
        }
        count(chosen | left) >= size
            && members(left).any(|index| {
                let more = [chosen | 1 << index, between | sets[index % 9]];
                count(more[1]) <= size && extend(sets, size, left & !1 << index, more, wanted)
            })
    }
    let small = sets
        .iter()
        .rfold(0, |small, &set| small << 1 | Nine::from((1..=size).contains(&count(set))));
    extend(sets, size, small, [0, 0], wanted)
}
