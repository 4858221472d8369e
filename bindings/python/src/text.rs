//! Gets the text out of a `str` or a bytes-like object.

use std::borrow::Cow;

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyMemoryView, PyString};

/// Excel and Notepad put this before a file's first line, and `open` leaves it there.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Returns a `str` as UTF-8. A lone surrogate becomes one replacement character, as in JavaScript.
pub fn utf8<'a>(string: &'a Bound<PyString>) -> PyResult<Cow<'a, str>> {
    string.to_str().map(Cow::from).or_else(|_| {
        let bytes = string.call_method1("encode", ("utf-16-le", "surrogatepass"))?;
        let units = bytes.cast::<PyBytes>()?.as_bytes().as_chunks().0;
        let characters = char::decode_utf16(units.iter().copied().map(u16::from_le_bytes));
        Ok(characters.map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
    })
}

/// Returns one byte for each character of a `str`, `bytes` or `bytearray`, or `None` for any other
/// object. Outside ASCII, white space becomes a space and any other character becomes `?`, so that
/// a byte's index is still its cell's.
#[inline(always)] // For a board that is text, a call would be a good part of the work.
pub fn characters<'a>(object: &'a Bound<PyAny>) -> Option<Cow<'a, [u8]>> {
    if let Ok(string) = object.cast::<PyString>() {
        Some(match utf8(string).ok()? {
            Cow::Borrowed(ascii) if ascii.is_ascii() => ascii.as_bytes().into(),
            other => to_ascii(&other).into(),
        })
    } else if let Ok(bytes) = object.cast::<PyBytes>() {
        Some(bytes.as_bytes().into())
    } else {
        object.cast::<PyByteArray>().ok().map(|bytes| bytes.to_vec().into())
    }
}

#[cold]
fn to_ascii(text: &str) -> Vec<u8> {
    let narrow = |character: char| match character {
        _ if character.is_ascii() => character as u8,
        _ if character.is_whitespace() || BYTE_ORDER_MARK.contains(character) => b' ',
        _ => b'?',
    };
    text.chars().map(narrow).collect()
}

/// Removes white space from both ends, and a byte-order mark from the start.
pub fn trim(text: &[u8]) -> &[u8] {
    let mut text = text.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(text);
    // `trim_ascii` would leave a vertical tab, which Python's `strip` removes.
    while let [b' ' | b'\t'..=b'\r', rest @ ..] | [rest @ .., b' ' | b'\t'..=b'\r'] = text {
        text = rest;
    }
    text
}

/// Returns the cells of a board that is given as text, or `None` if the object is not text.
#[inline(always)]
pub fn of_board<'a>(object: &'a Bound<PyAny>) -> Option<Cow<'a, [u8]>> {
    let text = characters(object)?;
    match *text {
        // Nearly every board starts and ends with a cell, and needs no more work.
        [b'.'..=b'9', .., b'.'..=b'9'] => Some(text),
        _ => Some(cells_of(&text, !object.is_instance_of::<PyString>()).into()),
    }
}

/// Returns the cells of text that does not both start and end with a cell.
#[cold]
fn cells_of(text: &[u8], is_bytes: bool) -> Vec<u8> {
    // `bytes(numbers)` and `array.tobytes()` hold the numbers 0 to 9 and not their characters. Bytes
    // that are all zero stay malformed, as in C, because they may be a buffer that was never filled.
    if is_bytes && matches!(text.iter().max(), Some(1..=9)) {
        return text.iter().map(|number| b'0' + number).collect();
    }
    trim(text).to_vec()
}

/// Returns the text in a flat buffer of single bytes, such as a `memoryview`, an `mmap` or a ctypes
/// string. It returns `None` for any other object, and for a buffer that holds numbers.
pub fn of_buffer(object: &Bound<PyAny>) -> PyResult<Option<Vec<u8>>> {
    let py = object.py();
    // The bytes of a numpy array or scalar are always numbers.
    if object.hasattr(intern!(py, "dtype"))? {
        return Ok(None);
    }
    let Ok(view) = PyMemoryView::from(object) else { return Ok(None) };
    if view.getattr("ndim")?.ne(1)? || view.getattr("itemsize")?.ne(1)? {
        return Ok(None);
    }
    let mut bytes: Vec<u8> = view.call_method0("tobytes")?.extract()?;
    if view.getattr("format")?.extract::<&str>()?.ends_with('c') {
        // This is an array of C's `char`, whose text may be followed by NULs.
        while bytes.pop_if(|byte| *byte == 0).is_some() {}
        return Ok(Some(bytes));
    }
    Ok((!are_mostly_numbers(&bytes)).then_some(bytes))
}

/// Tells the numbers of a grid from text, which has the same format in a buffer. Most of a grid's
/// numbers are either no larger than its side or are control characters, and most of a text's are
/// neither.
fn are_mostly_numbers(bytes: &[u8]) -> bool {
    let side = bytes.len().isqrt();
    let is_number = |&&byte: &&u8| byte < b' ' || usize::from(byte) <= side;
    let numbers = bytes.iter().filter(is_number).count();
    2 * numbers > bytes.len() && !trim(bytes).is_empty()
}
