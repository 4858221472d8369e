//! Where each digit may still go, and all that follows without a guess.
//!
//! A digit stands once in each of a band's three rows and three boxes, so the triples that it takes
//! there form a permutation. Dropping the triples that are in no permutation finds every locked
//! candidate and hidden single across a band. The same is done down each stack. Naked singles come
//! from counting the digits in each cell.

use core::array::from_fn;

use super::cell_set::CellSet;
use crate::{Board, Cell, Digit};

const ROW_STARTS: u32 = 0o001_001_001;
const ALL_BUT_ROW_ENDS: CellSet = CellSet::in_each_band(0o377_377_377);

#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) digit: Digit,
    pub(super) cell: Cell,
}

pub(super) enum Contradiction {
    /// The places that this digit has left cannot cover every unit.
    Digit(Digit, CellSet),
    /// These cells can take no digit.
    Cells(CellSet),
}

#[derive(Clone, Copy)]
pub(super) struct Candidates {
    pub(super) places: [CellSet; 9],
    pub(super) solved: CellSet,
}

impl Candidates {
    pub(super) fn of(board: &Board) -> Self {
        let mut by_low_nibble = [[0; 3]; 16];
        for (band, cells) in board.to_numbers().as_chunks::<27>().0.iter().enumerate() {
            for (bit, cell) in cells.iter().enumerate() {
                by_low_nibble[usize::from(cell & 0xF)][band] |= 1 << bit;
            }
        }
        let holding = |byte: u8| CellSet::of_bands(by_low_nibble[usize::from(byte & 0xF)]);
        let empty = holding(b'0');
        let places = from_fn(|digit| with_placed(empty, holding(b'1' + digit as u8)));
        Self { places, solved: CellSet::NONE }
    }

    pub(super) fn is_solved(&self) -> bool {
        (self.solved ^ CellSet::ALL).is_empty()
    }

    /// Every cell is solved.
    pub(super) fn to_board(self) -> Board {
        let mut board = Board::EMPTY;
        for (digit, places) in Digit::all().zip(self.places) {
            places.cells().for_each(|cell| board[cell] = Some(digit));
        }
        board
    }

    pub(super) fn place(&mut self, Choice { digit, cell }: Choice) {
        self.places[digit.index()] = with_placed(self.places[digit.index()], cell.as_set());
    }

    pub(super) fn rule_out(&mut self, Choice { digit, cell }: Choice) {
        self.places[digit.index()] = self.places[digit.index()] & !cell.as_set();
    }

    /// Deduces until nothing changes. Since the last call, only the digit of `last` has changed.
    pub(super) fn propagate(&mut self, last: Option<Choice>) -> Result<(), Contradiction> {
        // A digit is passed over while its places are those that it was last worked on with.
        let mut worked_on = [!CellSet::NONE; 9];
        if let Some(Choice { digit, .. }) = last {
            worked_on = self.places;
            worked_on[digit.index()] = !CellSet::NONE;
        }
        // What was solved at each digit's last turn. Other digits have taken whatever is new since.
        let mut solved_then = [self.solved; 9];
        let mut solved = self.solved;
        let mut naked = CellSet::NONE;

        loop {
            let mut has_changed = false;
            for (name, digit) in Digit::all().map(|digit| (digit, digit.index())) {
                let places = self.places[digit] & !(solved ^ solved_then[digit]);
                let places = with_placed(places, places & naked);
                if !(places ^ worked_on[digit]).is_empty() {
                    let narrowed = fitting_columns(fitting_rows(places));
                    // One band without a place leaves none in the others.
                    if narrowed.bands()[0] == 0 {
                        return Err(Contradiction::Digit(name, places));
                    }
                    (self.places[digit], worked_on[digit]) = (narrowed, places);
                    solved = solved | alone_in_row(narrowed);
                    has_changed = true;
                }
                solved_then[digit] = solved;
            }

            let [once, twice] =
                at_least(from_fn(|digit| self.places[digit] & !(solved ^ solved_then[digit])));
            if !(once ^ CellSet::ALL).is_empty() {
                return Err(Contradiction::Cells(once ^ CellSet::ALL));
            }
            let before = core::mem::replace(&mut naked, once & !twice & !solved);
            if !has_changed && (naked & !before).is_empty() {
                self.solved = solved;
                // Naked singles that stay unsolved are two of one digit in a row.
                return if naked.is_empty() { Ok(()) } else { Err(Contradiction::Cells(naked)) };
            }
        }
    }
}

/// The cells that are in at least one of the sets, in at least two, and so on.
#[inline(always)]
pub(super) fn at_least<const N: usize>(sets: [CellSet; 9]) -> [CellSet; N] {
    sets.into_iter().fold([CellSet::NONE; N], |counts, set| {
        from_fn(|n| counts[n] | if n == 0 { set } else { counts[n - 1] & set })
    })
}

/// Keeps the triples that are part of a permutation of their band's rows and boxes.
#[inline(always)]
fn fitting_rows(places: CellSet) -> CellSet {
    let each = CellSet::in_each_band;
    let next_box = |t: CellSet| t >> 3 & each(0o011_011_011) | t << 6 & each(0o100_100_100);
    let next_row = |t: CellSet| t >> 9 | t << 18;

    let triples = (places | places >> 1 | places >> 2) & each(0o111_111_111);
    let fitting = triples & completes_permutation(triples, next_box, next_row);
    places & ((fitting << 3) - fitting)
}

/// The same for the columns and boxes of each stack.
#[inline(always)]
fn fitting_columns(places: CellSet) -> CellSet {
    let each = CellSet::in_each_band;
    let next_column = |c: CellSet| c >> 1 & each(0o333) | c << 2 & each(0o444);

    let columns = places | places >> 9 | places >> 18;
    let fitting = completes_permutation(columns, next_column, CellSet::next_band);
    places & (fitting | fitting << 9 | fitting << 18)
}

/// For each entry of a 3x3 matrix, whether either diagonal of the 2x2 matrix that it leaves is set.
#[inline(always)]
fn completes_permutation(
    matrix: CellSet,
    across: impl Fn(CellSet) -> CellSet,
    down: impl Fn(CellSet) -> CellSet,
) -> CellSet {
    let one_across = across(matrix);
    let two_across = across(one_across);
    down(one_across & down(two_across) | two_across & down(one_across))
}

/// `places` with the rest of each row of `cells` ruled out. Their columns and boxes then follow.
#[inline(always)]
fn with_placed(places: CellSet, cells: CellSet) -> CellSet {
    let carried_to_row_end = ((cells & ALL_BUT_ROW_ENDS) + ALL_BUT_ROW_ENDS) | cells;
    places & !rows_ending_in(carried_to_row_end) | cells
}

/// Every row has a place; if not, the result is of no account, as a contradiction follows.
#[inline(always)]
fn alone_in_row(places: CellSet) -> CellSet {
    let all_but_first = places & (places - CellSet::in_each_band(ROW_STARTS));
    places & !rows_ending_in((all_but_first >> 1) + ALL_BUT_ROW_ENDS)
}

/// The whole of each row whose last cell is in `cells`.
#[inline(always)]
fn rows_ending_in(cells: CellSet) -> CellSet {
    let ends = cells & CellSet::in_each_band(ROW_STARTS << 8);
    (ends << 1) - (ends >> 8)
}
