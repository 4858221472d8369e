//! Recognises the slips that programs make with tables and arrays, so that each raises an error
//! that names its cure. Without these checks, most would pass for a bad board or a wrong answer.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::arguments::value_error;
use crate::items::{Items, is_list_or_tuple};
use crate::limits::{MAX_CELL_LENGTH, MAX_TEXT_SIZE, TEXT_LENGTHS};
use crate::text;

const ONE_BOARD_ADVICE: &str = "pick one board or one column, or use a bulk call such as \
                                validate_many or check_answers";

/// Raises if an array has too many axes for one board, or if a table has the wrong shape. `sides` is
/// the `shape` without its axes of length 1.
pub fn check_shape_of_board(
    array: &Bound<PyAny>,
    shape: &[usize],
    sides: &[usize],
) -> PyResult<()> {
    let advice = match *sides {
        [rows, columns] if rows == columns => return Ok(()),
        [_, 81] | [_, _, _, ..] => ONE_BOARD_ADVICE,
        [cells] if is_square(cells) && cells > MAX_TEXT_SIZE => return Ok(()),
        // An array of 8 rows may be a model's answer, but a table of 8 has lost a row to its header.
        [_, ..] if shape.len() == 2 && array.hasattr("columns")? => {
            "drop the table's index column, read it with header=None, or pick one column"
        }
        _ => return Ok(()),
    };
    Err(value_error(format!("the shape is {shape:?}, which is not that of one board: {advice}")))
}

/// Raises if the `shape` of an array of text or objects leaves no way for its items to be boards.
pub fn check_shape_of_boards(shape: &[usize]) -> PyResult<()> {
    let sides: Vec<usize> = shape.iter().skip(1).copied().filter(|&side| side != 1).collect();
    match sides[..] {
        [] => Ok(()),
        // The items are the rows of a board as text, or its cells.
        [items] if items <= MAX_TEXT_SIZE || is_square(items) => Ok(()),
        [rows, columns] if rows == columns => Ok(()),
        _ => Err(value_error(format!(
            "the shape is {shape:?}, but each board must be a square: drop any index column"
        ))),
    }
}

/// Raises if the items of a collection of boards are the rows or the cells of one board, as text.
/// Each would otherwise be judged as a board of the wrong length.
pub fn check_items_of_boards(boards: &Bound<PyAny>) -> PyResult<()> {
    let count = boards.len()?;
    let item_length = match count {
        4 | 6 | 9 => count,
        _ if TEXT_LENGTHS.contains(&count) => 1,
        _ => return Ok(()),
    };
    for item in boards.try_iter()? {
        let is_part_of_board = text::of_board(&item?)
            .is_some_and(|text| text.len() == item_length && has_only_cells(&text));
        if !is_part_of_board {
            return Ok(());
        }
    }
    Err(value_error("these strings look like the rows or cells of one board: pass it as [board]"))
}

fn has_only_cells(text: &[u8]) -> bool {
    text.iter().all(|character| matches!(character, b'.' | b'0'..=b'9'))
}

fn is_square(number: usize) -> bool {
    number.isqrt().pow(2) == number
}

/// Raises if `items` that could not be read as cells or rows come from a table of boards.
pub fn check_items_of_board(items: &Items) -> PyResult<()> {
    if holds_whole_boards(items) {
        return Err(value_error(format!("a cell holds a whole board: {ONE_BOARD_ADVICE}")));
    }
    let is_row_as_number = |item: Borrowed<PyAny>| {
        item.extract::<u32>().is_ok_and(|number| number.to_string().len() > MAX_CELL_LENGTH)
    };
    if (1..=MAX_TEXT_SIZE).contains(&items.len()) && items.iter().all(is_row_as_number) {
        return Err(PyTypeError::new_err(
            "each row is one number, which has lost any leading zeros: read the file with dtype=str",
        ));
    }
    Ok(())
}

/// Returns whether the `items` are a table of boards, or one of its columns or rows. A single such
/// item among the cells of a full-sized board is only a bad cell.
fn holds_whole_boards(items: &Items) -> bool {
    let is_row_with_board = |item: &Bound<PyAny>| {
        is_list_or_tuple(item)
            && Items::of(item).is_ok_and(|row| row.iter().any(|cell| is_whole_board(&cell)))
    };
    let boards = items.iter().filter(|item| is_whole_board(item)).count();
    let rows_with_boards = items.iter().filter(|item| is_row_with_board(item)).count();
    let is_short = items.len() < TEXT_LENGTHS[0];
    boards > 0 && is_short || 2 * (boards + rows_with_boards) > items.len()
}

/// Returns whether an object is the text of a whole board, or the number that pandas makes of one.
pub fn is_whole_board(object: &Bound<PyAny>) -> bool {
    if let Some(text) = text::of_board(object) {
        return TEXT_LENGTHS.contains(&text.len()) && has_only_cells(&text);
    }
    // Arrays are left out, because some warn when they are converted to a float.
    !object.hasattr("__len__").unwrap_or(true) && object.extract().is_ok_and(is_board_as_number)
}

/// Returns whether a number has at least the 16 digits of a 4x4 board.
pub fn is_board_as_number(number: f64) -> bool {
    number.is_finite() && number.abs() >= 1e15
}

/// Returns the error for an answer that was made a float, which is sure to keep only 15 digits.
pub fn rounded_answer() -> PyErr {
    PyTypeError::new_err(
        "this answer is a float, which has lost some of its digits: read the file with dtype=str",
    )
}
