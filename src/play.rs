//! What a puzzle program asks during a game.

use crate::board::{self, Board, CELLS, NOT_A_CELL, Unit};
use crate::check::{self, Fault};
use crate::kernel;
use crate::triples::{self, EACH_FIELD, FIELD_BITS, Triple, Triples};

const ALL_DIGITS: Triple = 0x1FF * EACH_FIELD;

pub(crate) fn is_complete(board: &Board) -> bool {
    board::all(board, board::is_digit) && kernel::is_valid(board)
}

/// Whether no other cell in the units of `cell` holds `digit`, which is a byte as on the board.
pub(crate) fn can_place(board: &Board, cell: usize, digit: u8) -> bool {
    let allows = |other| other == cell || board.get(other) != Some(&digit);
    [Unit::Row, Unit::Column, Unit::Box]
        .into_iter()
        .all(|unit| board::cells_of(unit, cell).all(allows))
}

/// The `flag` of the unit that `check` names, or 0, and for each cell the OR of the `flag` of each
/// unit where it repeats.
pub(crate) fn conflicts(
    board: &Board,
    flag: impl Fn(Unit) -> u8,
) -> Result<(u8, [u8; CELLS]), Fault> {
    if kernel::is_valid(board) {
        return Ok((0, [0; CELLS]));
    }
    check::well_formed(board)?;
    let bands = triples::of(board);
    let first = check::first_repeat(&bands).map_or(0, |(_, unit)| flag(unit));
    Ok((first, conflict_flags(&bands, flag)))
}

fn conflict_flags(bands: &Triples, flag: impl Fn(Unit) -> u8) -> [u8; CELLS] {
    let flagged = |own: Triple, unit: Unit, digits: Digits| {
        // Adding all nine digits carries into bit 9 of each field that holds any.
        let repeats = ((own & digits.repeated) + ALL_DIGITS) >> 9 & EACH_FIELD;
        repeats * Triple::from(flag(unit))
    };
    let answer = |own, [row, column, square]: [Digits; 3]| {
        flagged(own, Unit::Row, row)
            | flagged(own, Unit::Column, column)
            | flagged(own, Unit::Box, square)
    };
    for_each_triple(bands, answer, |field| field as u8)
}

/// For each cell of a well-formed board, the digits that no other cell in its units holds:
/// bit `d - 1` for the digit `d`.
pub(crate) fn candidates(board: &Board) -> [u16; CELLS] {
    let answer = |own: Triple, [row, column, square]: [Digits; 3]| {
        let present = row.present | column.present | square.present;
        let repeated = row.repeated | column.repeated | square.repeated;
        ALL_DIGITS & !(present & !own | repeated)
    };
    for_each_triple(&triples::of(board), answer, |field| field as u16)
}

/// Calls `answer` on each triple and its row, columns and box, and gives the results cell by cell.
#[inline(always)]
fn for_each_triple<T: Copy + Default>(
    bands: &Triples,
    answer: impl Fn(Triple, [Digits; 3]) -> Triple,
    narrow: impl Fn(Triple) -> T,
) -> [T; CELLS] {
    let units = Units::of(bands);
    let mut answers = [T::default(); CELLS];
    for (row, answers) in answers.as_chunks_mut::<9>().0.iter_mut().enumerate() {
        let band = row / 3;
        for stack in 0..3 {
            let units = [
                units.rows[row],
                units.columns[stack],
                units.boxes[band][stack],
            ];
            let fields = answer(bands.as_flattened()[row][stack], units);
            for place in 0..3 {
                answers[3 * stack + place] = narrow(fields >> (FIELD_BITS * place as u32));
            }
        }
    }
    answers
}

/// The digits in a group of cells, field by field.
#[derive(Clone, Copy, Default)]
struct Digits {
    present: Triple,
    repeated: Triple,
}

impl Digits {
    fn of(a: Triple, b: Triple, c: Triple) -> Self {
        Self {
            present: a | b | c,
            repeated: a & b | (a | b) & c,
        }
    }

    /// The three fields as one group, which then stands in each of them.
    // Inlined 18 times, it is larger and slower.
    #[inline(never)]
    fn merged(self) -> Self {
        let mates = triples::mates(self.present);
        let repeated = self.repeated | self.present & mates;
        Self {
            present: self.present | mates,
            repeated: repeated | triples::mates(repeated),
        }
    }
}

#[derive(Default)]
struct Units {
    rows: [Digits; 9],
    /// Three to an element, one in each field.
    columns: [Digits; 3],
    boxes: [[Digits; 3]; 3],
}

impl Units {
    #[inline(never)]
    fn of(bands: &Triples) -> Self {
        let mut units = Self::default();
        for (digits, row) in units.rows.iter_mut().zip(bands.as_flattened()) {
            *digits = Digits::of(row[0], row[1], row[2]).merged();
        }
        for (boxes, [top, middle, bottom]) in units.boxes.iter_mut().zip(bands) {
            for (stack, columns) in units.columns.iter_mut().enumerate() {
                let down = Digits::of(top[stack], middle[stack], bottom[stack]);
                boxes[stack] = down.merged();
                columns.repeated |= down.repeated | columns.present & down.present;
                columns.present |= down.present;
            }
        }
        units
    }
}

/// The cell for a number, where 0 is empty.
pub(crate) fn cell_of(number: u8) -> u8 {
    match number {
        0 => b'.',
        1..=9 => b'0' + number,
        _ => NOT_A_CELL,
    }
}
