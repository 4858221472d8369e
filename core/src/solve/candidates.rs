//! The places where each digit may still go, and the deductions that need no guess.
//!
//! A band's nine triples form a 3x3 matrix of rows by boxes. A digit appears once in each row and
//! once in each box, so the three triples that hold it form a permutation in that matrix. A triple
//! that is part of no possible permutation can be dropped:
//!
//! ```text
//! x x x       x . .      An x is a triple in which the digit has a place. In the left box it can
//! . x x  ->   . x x      only be in the top row, so the rest of that row is dropped.
//! . x x       . x x
//! ```
//!
//! This one rule covers every locked candidate and hidden single across a band. The same is done
//! down each stack. Naked singles are found by counting the candidates of each cell.
//!
//! Every pass does this for all nine digits. Skipping the digits that have not changed would need
//! branches, and mispredicting those would cost more than the work that they save.

use super::pair::Pair;
use crate::board::cell_set::{self, CellSet};
use crate::{Board, Digit};

// These are sets of cells in one band. Each group of three octal figures is a row.
const ALL: u32 = 0o777_777_777;
const ROW_STARTS: u32 = 0o001_001_001;
const ALL_BUT_ROW_ENDS: u32 = 0o377_377_377;

/// A digit to try in a cell.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) digit: Digit,
    /// The position of the cell's bit in a [`CellSet`].
    pub(super) bit: u8,
}

impl Choice {
    /// Returns a pair that holds only this cell, on the side where this digit is stored.
    #[inline(always)]
    fn in_pair<P: Pair>(self) -> P {
        const SIDES: [[CellSet; 2]; 2] = [[!0, 0], [0, !0]];
        P::new([1 << (self.bit & 127); 2]) & P::new(SIDES[self.digit.index() % 2])
    }
}

/// The places of each digit, stored in pairs: 1 and 2, 3 and 4, and so on. The set beside the 9 is
/// always empty. A solved cell remains a place of its digit, and of no other.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Candidates([[CellSet; 2]; 5]);

impl Candidates {
    pub(super) fn of(board: &Board) -> Self {
        let [empty, clues @ ..] = cell_set::by_number(board);
        let mut candidates = Self([[0; 2]; 5]);
        for (places, clues) in candidates.0.as_flattened_mut().iter_mut().zip(clues) {
            *places = empty | clues;
        }
        candidates
    }

    /// Returns the solution. Every cell must have exactly one candidate.
    pub(super) fn to_board(self) -> Board {
        let mut board = Board::EMPTY;
        for digit in Digit::all() {
            cell_set::cells(self.places(digit)).for_each(|cell| board[cell] = Some(digit));
        }
        board
    }

    #[inline(always)]
    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.0.as_flattened()[digit.index()]
    }

    /// Returns the candidates with the choice made, by ruling every other digit out of its cell.
    #[inline(always)]
    pub(super) fn with<P: Pair>(mut self, choice: Choice) -> Self {
        let own = choice.in_pair::<P>();
        for pair in &mut self.0 {
            *pair = P::new(*pair).without(own | own.swapped()).sets();
        }
        let pair = &mut self.0[choice.digit.index() / 2];
        *pair = (P::new(*pair) | own).sets();
        self
    }

    /// Returns the candidates with the choice ruled out. Unlike [`rule_out`](Self::rule_out), this
    /// writes a whole pair, because the CPU stalls if it loads a vector just after a part of it was
    /// stored.
    #[inline(always)]
    pub(super) fn without<P: Pair>(mut self, choice: Choice) -> Self {
        let pair = &mut self.0[choice.digit.index() / 2];
        *pair = P::new(*pair).without(choice.in_pair()).sets();
        self
    }

    pub(super) fn rule_out(&mut self, Choice { digit, bit }: Choice) {
        self.0.as_flattened_mut()[digit.index()] &= !(1 << (bit & 127));
    }

    /// Rules out candidates, pass after pass, until a pass solves no further cell. Returns the
    /// counts of the candidates that are left, or `None` if it meets a contradiction.
    #[inline(always)]
    pub(super) fn propagate<P: Pair>(&mut self) -> Option<Counts<P>> {
        let mut pairs = [P::in_each_band(0); 5];
        pairs.iter_mut().zip(self.0).for_each(|(pair, sets)| *pair = P::new(sets));
        let mut singles = Counts::of(&pairs).singles();
        loop {
            // A cell is forced if it is some digit's only place in its row.
            let mut forced_by_pair = pairs;
            let mut forced = P::in_each_band(0);
            let mut underflows = P::in_each_band(0);
            for (index, places) in pairs.iter_mut().enumerate() {
                *places = with_placed(*places, *places & singles);
                *places = fitting_rows(*places);
                *places = fitting_columns(*places);
                forced_by_pair[index] = alone_in_row(*places);
                forced = forced | forced_by_pair[index];
                // A digit that does not fit in some band has now lost all its places. Subtracting 1
                // from its empty top band sets bit 31 there. The set beside the 9 is left alone.
                underflows = underflows | (*places - P::new([1, (index < 4).into()]));
            }
            // Rule every other digit out of the forced cells.
            forced = forced | forced.swapped();
            for (places, own) in pairs.iter_mut().zip(forced_by_pair) {
                *places = places.without(forced) | own;
            }

            let counts = Counts::of(&pairs);
            let cells_without_digit = counts.once ^ P::in_each_band(ALL);
            let cells_forced_twice = forced & counts.twice;
            let digits_without_place = underflows >> 31;
            if !(cells_without_digit | cells_forced_twice | digits_without_place).is_empty() {
                return None;
            }
            if (counts.singles() ^ singles).is_empty() {
                self.0.iter_mut().zip(pairs).for_each(|(sets, pair)| *sets = pair.sets());
                // A single that is not forced shares its row with another single of the same
                // digit, which is a contradiction.
                return (singles ^ forced).is_empty().then_some(counts);
            }
            singles = counts.singles();
        }
    }
}

/// The cells that have at least one candidate, at least two, and at least three. Each set is
/// repeated on both sides of its pair.
pub(super) struct Counts<P> {
    once: P,
    pub(super) twice: P,
    pub(super) thrice: P,
}

impl<P: Pair> Counts<P> {
    #[inline(always)]
    fn of(pairs: &[P; 5]) -> Self {
        let mut once = P::in_each_band(0);
        let mut twice = P::in_each_band(0);
        let mut thrice = P::in_each_band(0);
        for &places in pairs {
            thrice = thrice | twice & places;
            twice = twice | once & places;
            once = once | places;
        }
        // One side has counted the odd digits, and the other the even ones. Add them together.
        let other = Self { once: once.swapped(), twice: twice.swapped(), thrice: thrice.swapped() };
        Self {
            once: once | other.once,
            twice: twice | other.twice | once & other.once,
            thrice: thrice | other.thrice | twice & other.once | once & other.twice,
        }
    }

    #[inline(always)]
    pub(super) fn is_solved(&self) -> bool {
        self.twice.is_empty()
    }

    /// Returns the cells that have exactly one candidate.
    #[inline(always)]
    fn singles(&self) -> P {
        self.once.without(self.twice)
    }
}

/// Keeps the places in those triples that are part of a permutation of their band's rows and boxes.
#[inline(always)]
fn fitting_rows<P: Pair>(places: P) -> P {
    #[inline(always)]
    fn next_box<P: Pair>(triples: P) -> P {
        triples >> 3 & P::in_each_band(0o011_011_011)
            | triples << 6 & P::in_each_band(0o100_100_100)
    }
    #[inline(always)]
    fn next_row<P: Pair>(triples: P) -> P {
        triples >> 9 | triples << 18
    }
    // The first bit of each triple says whether the digit has a place in it.
    let triples = (places | places >> 1 | places >> 2) & P::in_each_band(0o111_111_111);
    let fitting = triples & completes_permutation(triples, next_box, next_row);
    // Multiplying by 7 spreads each of those bits over its whole triple.
    places & ((fitting << 3) - fitting)
}

/// Does what [`fitting_rows`] does, for the columns and boxes of each stack.
#[inline(always)]
fn fitting_columns<P: Pair>(places: P) -> P {
    #[inline(always)]
    fn next_column<P: Pair>(columns: P) -> P {
        columns >> 1 & P::in_each_band(0o333) | columns << 2 & P::in_each_band(0o444)
    }
    // The low nine bits of each band say in which columns the digit has a place.
    let columns = places | places >> 9 | places >> 18;
    let fitting = completes_permutation(columns, next_column, P::next_band);
    places & (fitting | fitting << 9 | fitting << 18)
}

/// Returns the entries of a 3x3 matrix of bits that two other set entries complete to a
/// permutation.
///
/// Crossing out an entry's row and column leaves a 2x2 matrix, and one of its two diagonals must be
/// set. `across` and `down` rotate the matrix by one column and by one row.
#[inline(always)]
fn completes_permutation<P: Pair>(matrix: P, across: fn(P) -> P, down: fn(P) -> P) -> P {
    let one_across = across(matrix);
    let two_across = across(one_across);
    down(one_across & down(two_across) | two_across & down(one_across))
}

/// Places a digit in `cells`, by ruling it out of the rest of their rows. [`fitting_rows`] and
/// [`fitting_columns`] then rule it out of the rest of their boxes and columns.
#[inline(always)]
fn with_placed<P: Pair>(places: P, cells: P) -> P {
    let low = P::in_each_band(ALL_BUT_ROW_ENDS);
    // The addition carries into a row's last bit if any of its other eight bits is set.
    let carried_to_row_end = ((cells & low) + low) | cells;
    places.without(rows_ending_in(carried_to_row_end)) | cells
}

/// Returns the places that are the only one in their row.
///
/// The result is wrong if some row has no place. That does no harm, because such a board has no
/// solution, and [`Candidates::propagate`] meets the contradiction anyway.
#[inline(always)]
fn alone_in_row<P: Pair>(places: P) -> P {
    // Clear the first place of each row, and then drop the rows that still have one.
    let all_but_first = places & (places - P::in_each_band(ROW_STARTS));
    places.without(rows_ending_in((all_but_first >> 1) + P::in_each_band(ALL_BUT_ROW_ENDS)))
}

/// Returns all nine cells of each row whose last cell is in `cells`.
#[inline(always)]
fn rows_ending_in<P: Pair>(cells: P) -> P {
    let ends = cells & P::in_each_band(ROW_STARTS << 8);
    (ends << 1) - (ends >> 8)
}
