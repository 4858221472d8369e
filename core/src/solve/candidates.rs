//! Where each digit may still go, and what follows without a guess.
//!
//! A digit stands once in each of a band's three rows and three boxes, so the triples that it takes
//! there form a permutation. Dropping the triples that are in no permutation finds every locked
//! candidate and hidden single across a band. The same is done down each stack. Naked singles come
//! from counting the digits in each cell.
//!
//! Every pass does this for all nine digits, with no branch: a wrong guess at which digits have
//! changed would cost more than their work.

use super::pair::Pair;
use crate::board::cell_set::{self, CellSet};
use crate::{Board, Digit};

const ALL: u32 = 0o777_777_777;
const ROW_STARTS: u32 = 0o001_001_001;
const ALL_BUT_ROW_ENDS: u32 = 0o377_377_377;

/// A digit in the cell of one bit of a [`CellSet`].
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) digit: Digit,
    pub(super) bit: u8,
}

impl Choice {
    /// Its cell, on the side of a pair that its digit has.
    #[inline(always)]
    fn in_pair<P: Pair>(self) -> P {
        const SIDES: [[CellSet; 2]; 2] = [[!0, 0], [0, !0]];
        P::new([1 << (self.bit & 127); 2]) & P::new(SIDES[self.digit.index() % 2])
    }
}

/// The places of each digit, two by two. The tenth has none.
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

    /// Every cell is solved.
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

    /// With the choice made: no other digit can go in its cell.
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

    /// As after `rule_out`. It writes whole pairs, since reading one back from a part would stall.
    #[inline(always)]
    pub(super) fn without<P: Pair>(mut self, choice: Choice) -> Self {
        let pair = &mut self.0[choice.digit.index() / 2];
        *pair = P::new(*pair).without(choice.in_pair()).sets();
        self
    }

    pub(super) fn rule_out(&mut self, Choice { digit, bit }: Choice) {
        self.0.as_flattened_mut()[digit.index()] &= !(1 << (bit & 127));
    }

    /// Deduces until a pass solves no further cell. Gives nothing at a contradiction.
    #[inline(always)]
    pub(super) fn propagate<P: Pair>(&mut self) -> Option<Counts<P>> {
        let mut pairs = [P::in_each_band(0); 5];
        pairs.iter_mut().zip(self.0).for_each(|(pair, sets)| *pair = P::new(sets));
        let mut singles = Counts::of(&pairs).singles();
        loop {
            // A digit claims a cell that is its only place in a row.
            let (mut claims, mut claimed, mut lacking) =
                (pairs, P::in_each_band(0), P::in_each_band(0));
            for (index, places) in pairs.iter_mut().enumerate() {
                *places = fitting_columns(fitting_rows(with_placed(*places, *places & singles)));
                claims[index] = alone_in_row(*places);
                claimed = claimed | claims[index];
                // A digit that does not fit loses all its places, and borrows from the top bit.
                lacking = lacking | (*places - P::new([1, (index < 4).into()]));
            }
            claimed = claimed | claimed.swapped();
            for (places, own) in pairs.iter_mut().zip(claims) {
                *places = places.without(claimed) | own;
            }

            let counts = Counts::of(&pairs);
            if !(counts.once ^ P::in_each_band(ALL) | claimed & counts.twice | lacking >> 31)
                .is_empty()
            {
                return None;
            }
            if (counts.singles() ^ singles).is_empty() {
                self.0.iter_mut().zip(pairs).for_each(|(sets, pair)| *sets = pair.sets());
                // Singles that no digit claims are two of one digit in a row.
                return (singles ^ claimed).is_empty().then_some(counts);
            }
            singles = counts.singles();
        }
    }
}

/// The cells that have at least one candidate, two, and three, on both sides of a pair.
pub(super) struct Counts<P> {
    once: P,
    pub(super) twice: P,
    pub(super) thrice: P,
}

impl<P: Pair> Counts<P> {
    #[inline(always)]
    fn of(pairs: &[P; 5]) -> Self {
        let [mut once, mut twice, mut thrice] = [P::in_each_band(0); 3];
        for &places in pairs {
            (once, twice, thrice) = (once | places, twice | once & places, thrice | twice & places);
        }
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

    #[inline(always)]
    fn singles(&self) -> P {
        self.once.without(self.twice)
    }
}

/// Keeps the triples that are part of a permutation of their band's rows and boxes.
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
    let triples = (places | places >> 1 | places >> 2) & P::in_each_band(0o111_111_111);
    let fitting = triples & completes_permutation(triples, next_box, next_row);
    places & ((fitting << 3) - fitting)
}

/// The same for the columns and boxes of each stack.
#[inline(always)]
fn fitting_columns<P: Pair>(places: P) -> P {
    #[inline(always)]
    fn next_column<P: Pair>(columns: P) -> P {
        columns >> 1 & P::in_each_band(0o333) | columns << 2 & P::in_each_band(0o444)
    }
    let columns = places | places >> 9 | places >> 18;
    let fitting = completes_permutation(columns, next_column, P::next_band);
    places & (fitting | fitting << 9 | fitting << 18)
}

/// For each entry of a 3x3 matrix, whether either diagonal of the 2x2 matrix that it leaves is set.
#[inline(always)]
fn completes_permutation<P: Pair>(matrix: P, across: fn(P) -> P, down: fn(P) -> P) -> P {
    let one_across = across(matrix);
    let two_across = across(one_across);
    down(one_across & down(two_across) | two_across & down(one_across))
}

/// `places` with the rest of each row of `cells` ruled out. Their columns and boxes then follow.
#[inline(always)]
fn with_placed<P: Pair>(places: P, cells: P) -> P {
    let low = P::in_each_band(ALL_BUT_ROW_ENDS);
    let carried_to_row_end = ((cells & low) + low) | cells;
    places.without(rows_ending_in(carried_to_row_end)) | cells
}

/// Every row has a place; if not, the result is of no account, as a contradiction follows.
#[inline(always)]
fn alone_in_row<P: Pair>(places: P) -> P {
    let all_but_first = places & (places - P::in_each_band(ROW_STARTS));
    places.without(rows_ending_in((all_but_first >> 1) + P::in_each_band(ALL_BUT_ROW_ENDS)))
}

/// The whole of each row whose last cell is in `cells`.
#[inline(always)]
fn rows_ending_in<P: Pair>(cells: P) -> P {
    let ends = cells & P::in_each_band(ROW_STARTS << 8);
    (ends << 1) - (ends >> 8)
}
