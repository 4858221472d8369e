//! Reads one board or answer of any size, in any of the forms that Python can hold it in.
//!
//! A function may give a verdict only on input that was understood. So every object is either
//! read, or refused with an error that names the cure. The one exception is a bad answer that a
//! player or a model could have written (see `Role`). That is read as having no cells, and so gets
//! the finding "length".

use std::borrow::Cow;

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat, PyInt, PyList};

use crate::arguments::{is_about_input, value_error};
use crate::items::{self, Items, is_list_or_tuple};
use crate::limits::{
    MAX_CELL_LENGTH, MAX_TEXT_SIZE, OUT_OF_RANGE, TEXT_LENGTHS, TOO_MANY_CELLS, shape_advice,
};
use crate::memo::Memo;
use crate::role::Role;
use crate::slips::{self, is_board_as_number, is_whole_board, rounded_answer};
use crate::{cells, integer_arrays, text};

/// How many wrappers may be around a board. The limit stops at a list that contains itself.
const MAX_DEPTH: usize = 8;

/// The cells of a board, row by row, and the form that they came in.
pub enum Contents<'a> {
    /// Characters, without the white space around them.
    Text(Cow<'a, [u8]>),
    /// The digits of an answer that came as an integer, as characters.
    Integer(Vec<u8>),
    /// Numbers from a flat collection. They need not fill a square.
    Flat(Vec<u8>),
    /// Numbers from a square of rows.
    Rows(Vec<u8>),
}

/// What a bad answer is read as.
const NO_CELLS: Contents = Contents::Flat(Vec::new());

impl<'a> Contents<'a> {
    #[inline(always)]
    pub fn of(object: &'a Bound<PyAny>, role: Role) -> PyResult<Self> {
        match text::of_board(object) {
            Some(text) => Ok(Self::Text(text)),
            None => read(object, role, 0),
        }
    }

    /// Returns the number of each cell. Text whose length is not that of a board gives none.
    pub fn into_numbers(self) -> Vec<u8> {
        let of_text = |text: &[u8]| match TEXT_LENGTHS.contains(&text.len()) {
            true => cells::numbers_of_characters(text).collect(),
            false => Vec::new(),
        };
        match self {
            Self::Text(text) => of_text(&text),
            Self::Integer(digits) => of_text(&digits),
            Self::Flat(numbers) | Self::Rows(numbers) => numbers,
        }
    }
}

/// Reads anything but a `str`, `bytes` or `bytearray`. `depth` counts the wrappers around it.
fn read(object: &Bound<PyAny>, role: Role, depth: usize) -> PyResult<Contents<'static>> {
    if is_list_or_tuple(object) {
        return read_items(object, &Items::of(object)?, role, depth);
    }
    if let Some((numbers, is_flat)) = integer_arrays::numbers(object)? {
        return Ok(if is_flat { Contents::Flat(numbers) } else { Contents::Rows(numbers) });
    }
    if let Some(text) = text::of_buffer(object)? {
        return Ok(Contents::Text(text::trim(&text).to_vec().into()));
    }
    if items::is_array(object)? {
        return read_array(object, role, depth);
    }
    if role == Role::Answer
        && let Some(digits) = digits_of_number(object)?
    {
        return Ok(Contents::Integer(digits));
    }
    match Items::of(object) {
        Ok(items) => read_items(object, &items, role, depth),
        Err(error) => role.forgive(error, object).map(|()| NO_CELLS),
    }
}

/// Reads the one object inside a wrapper, such as a list of one board or a numpy scalar.
fn read_wrapped(object: &Bound<PyAny>, role: Role, depth: usize) -> PyResult<Contents<'static>> {
    if let Some(text) = text::of_board(object) {
        Ok(Contents::Text(text.into_owned().into()))
    } else if depth < MAX_DEPTH {
        read(object, role, depth + 1)
    } else {
        // numpy's `longdouble` ends here too, because its `tolist` returns another one.
        if is_whole_board(object) {
            return Err(rounded_answer());
        }
        role.forgive(items::not_a_collection(object), object).map(|()| NO_CELLS)
    }
}

/// Returns the digits of an answer that pandas has turned into an integer, or `None` if the object
/// is no such integer.
fn digits_of_number(object: &Bound<PyAny>) -> PyResult<Option<Vec<u8>>> {
    // 81 digits take 270 bits. Python refuses to print an integer of several thousand digits.
    const MAX_BITS: usize = 1000;
    if object.cast::<PyFloat>().is_ok_and(|float| is_board_as_number(float.value())) {
        return Err(rounded_answer());
    }
    if !object.is_instance_of::<PyInt>()
        || object.is_instance_of::<PyBool>()
        || object.call_method0("bit_length")?.gt(MAX_BITS)?
    {
        return Ok(None);
    }
    Ok(Some(object.call_method0("__index__")?.str()?.to_str()?.into()))
}

/// Reads an array, a tensor, a table or a scalar of some library. Axes of length 1 are ignored, so
/// a batch of one board is that board.
fn read_array(array: &Bound<PyAny>, role: Role, depth: usize) -> PyResult<Contents<'static>> {
    let shape = items::shape(array)?;
    let sides: Vec<usize> = shape.iter().copied().filter(|&side| side != 1).collect();
    slips::check_shape_of_board(array, &shape, &sides)?;
    // One row of a 9x9 board must not become a flat 3x3 board, so a short array keeps its shape.
    let has_spare_axis = sides.len() < shape.len() && matches!(sides[..], [_, _] | [(16..)]);
    let list = if has_spare_axis && array.hasattr("squeeze")? {
        items::array_to_list(&array.call_method0("squeeze")?)?
    } else {
        items::array_to_list(array)?
    };
    if list.is_instance_of::<PyList>() {
        read_items(array, &Items::of(&list)?, role, depth)
    } else {
        read_wrapped(&list, role, depth)
    }
}

/// Reads the `items` of a `collection`, which may also turn out to be a wrapper or several boards.
fn read_items(
    collection: &Bound<PyAny>,
    items: &Items,
    role: Role,
    depth: usize,
) -> PyResult<Contents<'static>> {
    if items.len() == 1
        && let Some(item) = items.iter().next()
        && (is_whole_board(&item) || role == Role::Answer && is_row(&item, 1))
    {
        return read_wrapped(&item, role, depth);
    }
    let contents = read_cells_or_rows(collection.py(), items, role);
    let is_sound = match &contents {
        // Ctrl-C and the like must not be replaced by advice.
        Err(error) if !is_about_input(error, collection.py()) => return contents,
        Ok(Contents::Flat(numbers) | Contents::Rows(numbers)) => {
            numbers.iter().copied().max().is_some_and(|max| max != OUT_OF_RANGE)
        }
        _ => false,
    };
    // A model can write a list of several boards, but it cannot write a table or a part of one.
    let is_from_program = || role == Role::Board || !collection.is_instance_of::<PyList>();
    if !is_sound && is_from_program() {
        slips::check_items_of_board(items)?;
    }
    contents
}

/// Reads `items` that are either all cells or all rows.
fn read_cells_or_rows(py: Python, items: &Items, role: Role) -> PyResult<Contents<'static>> {
    let usual = cells::usual_cells(py)?;
    let mut numbers = Vec::with_capacity(81);
    for item in items.iter() {
        match cells::quick_number(&item, usual) {
            Some(number) => numbers.push(number),
            None if is_row(&item, items.len()) => {
                numbers.clear();
                return read_rows(items, role, usual, numbers);
            }
            None => numbers.push(cells::number(&item, role)?),
        }
    }
    Ok(Contents::Flat(numbers))
}

/// Reads a square of `rows` into the empty vector `numbers`.
fn read_rows(
    rows: &Items,
    role: Role,
    usual: &Memo,
    mut numbers: Vec<u8>,
) -> PyResult<Contents<'static>> {
    let size = rows.len();
    for (index, row) in rows.iter().enumerate() {
        let start = numbers.len();
        if let Some(text) = text_of_row(&row)? {
            if size > MAX_TEXT_SIZE && role == Role::Board {
                return Err(value_error(format!(
                    "there are {size} rows, but only a board of up to 9x9 can have text for a row: \
                     pass numbers"
                )));
            }
            // A row of the right length is not trimmed, so that a space in it is a bad cell.
            let text = if text.len() == size { &text } else { text::trim(&text) };
            numbers.extend(cells::numbers_of_characters(text));
        } else {
            match Items::of(&row) {
                Ok(cells) => cells.for_each(|item| {
                    numbers.push(cell(item, role, usual)?);
                    Ok(())
                })?,
                Err(error) => return role.forgive(error, &row).map(|()| NO_CELLS),
            }
        }
        let length = numbers.len() - start;
        if length != size || numbers.len() >= TOO_MANY_CELLS {
            let cause = format!("row {index} has {length} cells, but there are {size} rows");
            return match role {
                Role::Board => Err(value_error(format!("{cause}: {}", shape_advice()))),
                Role::Answer => Ok(NO_CELLS),
            };
        }
    }
    Ok(Contents::Rows(numbers))
}

#[inline(always)] // A call for each cell would double the time.
fn cell(object: &Bound<PyAny>, role: Role, usual: &Memo) -> PyResult<u8> {
    cells::quick_number(object, usual).map_or_else(|| cells::number(object, role), Ok)
}

#[inline]
fn text_of_row<'a>(row: &'a Bound<PyAny>) -> PyResult<Option<Cow<'a, [u8]>>> {
    if is_list_or_tuple(row) {
        return Ok(None);
    }
    match text::characters(row) {
        Some(text) => Ok(Some(text)),
        None => Ok(text::of_buffer(row)?.map(Cow::from)),
    }
}

/// Returns whether an item of a collection of `size` items is a row, and not a cell.
fn is_row(item: &Bound<PyAny>, size: usize) -> bool {
    match text::characters(item) {
        // Nine long strings are nine rows even if their length is wrong, and not a flat 3x3 board.
        Some(text) => {
            let length = text::trim(&text).len();
            size > 1 && (length == size || size <= MAX_TEXT_SIZE && length > MAX_CELL_LENGTH)
        }
        None => !item.is_instance_of::<PyInt>() && item.len().is_ok(),
    }
}
