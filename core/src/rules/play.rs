//! The questions that a game asks while it is played: whether the board is complete, which moves
//! are allowed, and which cells conflict.

use crate::board::text::{self, CELLS};
use crate::rules::check;
use crate::rules::triples::{self, EACH_FIELD, FIELD_BITS, Triple, Triples};
use crate::{Board, Cell, Conflicts, Digit, Digits, Unit, kernel};

/// All nine digits, in each of a triple's fields.
const ALL_DIGITS: Triple = 0x1FF * EACH_FIELD;

/// Returns whether `cells` is a board that [`is_valid`](crate::is_valid) and has no empty cell.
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
    /// Returns whether the board is valid and no cell is empty.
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

    /// Returns whether no other cell in the row, column or box of `cell` holds `digit`.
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

    /// Returns, for each cell, the kinds of unit in which its digit repeats.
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

    /// The portable version of [`conflicts`](Self::conflicts), for CPUs that have no kernel for it.
    pub(crate) fn conflicts_on_any_cpu(&self) -> [Conflicts; 81] {
        // Puts `flag` in the field of each cell whose digit repeats in `unit`.
        let flagged = |own: Triple, unit: Tally, flag: Conflicts| {
            // Adding `ALL_DIGITS` carries into bit 9 of every field that is not zero.
            let repeats = ((own & unit.repeated) + ALL_DIGITS) >> 9 & EACH_FIELD;
            repeats * Triple::from(flag.bits())
        };
        let answer = |own, [in_row, in_column, in_box]: [Tally; 3]| {
            flagged(own, in_row, Conflicts::ROW)
                | flagged(own, in_column, Conflicts::COLUMN)
                | flagged(own, in_box, Conflicts::BOX)
        };
        for_each_triple(&triples::of(&self.to_numbers()), answer, |field| Conflicts(field as u8))
    }

    /// Returns, for each cell, the digits that [`can_place`](Self::can_place) allows there. Filled
    /// cells are included.
    ///
    /// ```
    /// # use sudoku_validator_core::{Board, Digit};
    /// let board: Board = format!("{:.<81}", "12345678").parse()?;
    /// assert!(board.candidates()[8].iter().eq(Digit::new(9)));
    /// # Ok::<(), sudoku_validator_core::Fault>(())
    /// ```
    #[must_use]
    pub fn candidates(&self) -> [Digits; 81] {
        let answer = |own: Triple, [in_row, in_column, in_box]: [Tally; 3]| {
            let present = in_row.present | in_column.present | in_box.present;
            let repeated = in_row.repeated | in_column.repeated | in_box.repeated;
            // A cell's own digit is ruled out only if another cell of one of its units has it too.
            ALL_DIGITS & !(present & !own | repeated)
        };
        for_each_triple(&triples::of(&self.to_numbers()), answer, |field| Digits(field as u16))
    }
}

/// Computes a value for every cell, three cells at a time.
///
/// `answer` receives a triple and the digits of its row, its columns and its box, and returns one
/// field for each of the three cells. `narrow` converts the lowest field of a word to a `T`.
#[inline(always)]
fn for_each_triple<T: Copy + Default>(
    bands: &Triples,
    answer: impl Fn(Triple, [Tally; 3]) -> Triple,
    narrow: impl Fn(Triple) -> T,
) -> [T; CELLS] {
    let units = UnitTallies::of(bands);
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

/// The digits that some cells hold. Each of the three fields is a separate tally.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// The digits that appear at least once.
    present: Triple,
    /// The digits that appear at least twice.
    repeated: Triple,
}

impl Tally {
    /// Tallies three triples, field by field.
    fn of(a: Triple, b: Triple, c: Triple) -> Self {
        Self { present: a | b | c, repeated: a & b | (a | b) & c }
    }

    /// Combines the tallies of the three fields, and puts the result in every field.
    // This runs 18 times for a board, and inlining all those calls is slower.
    #[inline(never)]
    fn merged(self) -> Self {
        let others = triples::other_two(self.present);
        let repeated = self.repeated | self.present & others;
        Self { present: self.present | others, repeated: repeated | triples::other_two(repeated) }
    }
}

/// The tallies of all 27 units.
#[derive(Default)]
struct UnitTallies {
    rows: [Tally; 9],
    /// Each element covers the three columns of a stack, one in each field.
    columns: [Tally; 3],
    boxes: [[Tally; 3]; 3],
}

impl UnitTallies {
    fn of(bands: &Triples) -> Self {
        let mut units = Self::default();
        for (digits, row) in units.rows.iter_mut().zip(bands.as_flattened()) {
            *digits = Tally::of(row[0], row[1], row[2]).merged();
        }
        for (boxes, [top, middle, bottom]) in units.boxes.iter_mut().zip(bands) {
            for (stack, columns) in units.columns.iter_mut().enumerate() {
                let down = Tally::of(top[stack], middle[stack], bottom[stack]);
                boxes[stack] = down.merged();
                columns.repeated |= down.repeated | columns.present & down.present;
                columns.present |= down.present;
            }
        }
        units
    }
}
