//! What a puzzle program asks during a game.

use crate::board::text::{self, CELLS};
use crate::rules::check;
use crate::rules::triples::{self, EACH_FIELD, FIELD_BITS, Triple, Triples};
use crate::{Board, Cell, Conflicts, Digit, Digits, Unit, kernel};

const ALL_DIGITS: Triple = 0x1FF * EACH_FIELD;

/// Whether `cells` is a board that [`is_valid`](crate::is_valid) and has no empty cell.
///
/// ```
/// # use sudoku_validator_core::{Board, is_complete};
/// assert!(is_complete(Board::generate(1, 81).to_text()));
/// assert!(!is_complete([b'.'; 81]));
/// ```
#[inline]
#[must_use]
pub fn is_complete(cells: impl AsRef<[u8]>) -> bool {
    check::exactly_81(cells.as_ref())
        .is_ok_and(|cells| text::all(|cell| text::is_digit(cells[cell])) && kernel::is_valid(cells))
}

impl Board {
    /// Whether the board is valid and no cell is empty.
    ///
    /// ```
    /// # use sudoku_validator_core::Board;
    /// assert!(Board::generate(1, 81).is_complete());
    /// assert!(!Board::generate(1, 80).is_complete());
    /// ```
    #[inline]
    #[must_use]
    pub fn is_complete(&self) -> bool {
        is_complete(self.to_text())
    }

    /// Whether no other cell in the row, column or box of `cell` holds `digit`.
    ///
    /// The cell's own digit and conflicts elsewhere do not matter, so a player may overwrite a
    /// mistake.
    ///
    /// ```
    /// # use sudoku_validator_core::{Board, Cell, Digit};
    /// let board: Board = format!("{:.<81}", "7").parse()?;
    /// let seven = Digit::new(7).unwrap();
    /// assert!(!board.can_place(Cell::new(8, 0).unwrap(), seven));
    /// assert!(board.can_place(Cell::new(8, 1).unwrap(), seven));
    /// # Ok::<(), sudoku_validator_core::Fault>(())
    /// ```
    #[must_use]
    pub fn can_place(&self, cell: Cell, digit: Digit) -> bool {
        let allows = |other| other == cell || self[other] != Some(digit);
        let in_unit = |unit| cell.cells_of(unit).all(allows);
        in_unit(Unit::Row) && in_unit(Unit::Column) && in_unit(Unit::Box)
    }

    /// For each cell, the units in which its digit repeats.
    ///
    /// ```
    /// # use sudoku_validator_core::{Board, Cell};
    /// let board: Board = format!("{:.<81}", "7.1.7").parse()?;
    /// let conflicts = board.conflicts();
    /// let red = Cell::all().filter(|&cell| !conflicts[cell].is_empty());
    /// assert!(red.map(Cell::index).eq([0, 4]));
    /// # Ok::<(), sudoku_validator_core::Fault>(())
    /// ```
    #[must_use]
    pub fn conflicts(&self) -> [Conflicts; 81] {
        kernel::conflicts(&self.to_numbers()).unwrap_or_else(|| self.conflicts_on_any_cpu())
    }

    pub(crate) fn conflicts_on_any_cpu(&self) -> [Conflicts; 81] {
        let flagged = |own: Triple, unit: Held, flag: Conflicts| {
            // Adding all nine digits carries into bit 9 of each field that holds any.
            let repeats = ((own & unit.repeated) + ALL_DIGITS) >> 9 & EACH_FIELD;
            repeats * Triple::from(flag.bits())
        };
        let answer = |own, [row, column, square]: [Held; 3]| {
            flagged(own, row, Conflicts::ROW)
                | flagged(own, column, Conflicts::COLUMN)
                | flagged(own, square, Conflicts::BOX)
        };
        for_each_triple(&triples::of(&self.to_numbers()), answer, |field| Conflicts(field as u8))
    }

    /// For each cell, filled or not, the digits that [`can_place`](Self::can_place) allows.
    ///
    /// ```
    /// # use sudoku_validator_core::{Board, Digit};
    /// let board: Board = format!("{:.<81}", "12345678").parse()?;
    /// assert!(board.candidates()[8].iter().eq(Digit::new(9)));
    /// # Ok::<(), sudoku_validator_core::Fault>(())
    /// ```
    #[must_use]
    pub fn candidates(&self) -> [Digits; 81] {
        let answer = |own: Triple, [row, column, square]: [Held; 3]| {
            let present = row.present | column.present | square.present;
            let repeated = row.repeated | column.repeated | square.repeated;
            ALL_DIGITS & !(present & !own | repeated)
        };
        for_each_triple(&triples::of(&self.to_numbers()), answer, |field| Digits(field as u16))
    }
}

/// Calls `answer` on each triple and its row, columns and box, and gives the results cell by cell.
#[inline(always)]
fn for_each_triple<T: Copy + Default>(
    bands: &Triples,
    answer: impl Fn(Triple, [Held; 3]) -> Triple,
    narrow: impl Fn(Triple) -> T,
) -> [T; CELLS] {
    let units = Units::of(bands);
    let mut answers = [T::default(); CELLS];
    for (row, answers) in answers.as_chunks_mut::<9>().0.iter_mut().enumerate() {
        let band = row / 3;
        for stack in 0..3 {
            let units = [units.rows[row], units.columns[stack], units.boxes[band][stack]];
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
struct Held {
    present: Triple,
    repeated: Triple,
}

impl Held {
    fn of(a: Triple, b: Triple, c: Triple) -> Self {
        Self { present: a | b | c, repeated: a & b | (a | b) & c }
    }

    /// The three fields as one group, which then stands in each of them.
    #[inline(never)] // Inlined 18 times, it is slower.
    fn merged(self) -> Self {
        let mates = triples::mates(self.present);
        let repeated = self.repeated | self.present & mates;
        Self { present: self.present | mates, repeated: repeated | triples::mates(repeated) }
    }
}

#[derive(Default)]
struct Units {
    rows: [Held; 9],
    /// Three to an element, one in each field.
    columns: [Held; 3],
    boxes: [[Held; 3]; 3],
}

impl Units {
    fn of(bands: &Triples) -> Self {
        let mut units = Self::default();
        for (digits, row) in units.rows.iter_mut().zip(bands.as_flattened()) {
            *digits = Held::of(row[0], row[1], row[2]).merged();
        }
        for (boxes, [top, middle, bottom]) in units.boxes.iter_mut().zip(bands) {
            for (stack, columns) in units.columns.iter_mut().enumerate() {
                let down = Held::of(top[stack], middle[stack], bottom[stack]);
                boxes[stack] = down.merged();
                columns.repeated |= down.repeated | columns.present & down.present;
                columns.present |= down.present;
            }
        }
        units
    }
}
