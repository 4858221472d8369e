//! The exports that read boards from text.

use core::ffi::{c_char, c_int};
use core::fmt::Write;
use core::{ptr, slice};

use crate::message::Message;
use crate::pointers::{self, BoardText, CELLS, NOT_A_CELL};
use crate::status::*;
use crate::{Cause, ReadError, read};

/// Reads the next board from text[*offset..len], as people save or type it: on
/// one line, as nine rows, as a spreadsheet or as an array. docs/layouts.md shows
/// these layouts. It does not judge validity. Start with *offset at 0, and call
/// it until it returns SUDOKU_END.
///
///   SUDOKU_OK              cells81 is the board.
///   SUDOKU_ERR_SYNTAX, SUDOKU_ERR_INCOMPLETE
///                          A line or grid is damaged, and was skipped whole.
///   SUDOKU_ERR_ENCODING    A NUL byte was reached. *offset becomes len.
///   SUDOKU_END             No board is left. *offset becomes len.
///   SUDOKU_ERR_ARGUMENT    *offset is above len, or len above PTRDIFF_MAX.
///
/// The first three move *offset forward, perhaps to the middle of a line, and
/// set *where to the offset at which the board or the faulty line starts; where
/// may be NULL. On any status but SUDOKU_OK every cell becomes '?', so that a
/// stale board never passes. The buffers may not overlap.
///
/// A text too large for memory is passed in chunks of whole lines. When a call
/// leaves *offset equal to len and more input exists, drop its result, refill,
/// and call again from the previous offset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_read(
    text: *const c_char,
    len: usize,
    offset: *mut usize,
    cells81: *mut c_char,
    r#where: *mut usize,
) -> c_int {
    // SAFETY: the caller's promises are those of `read_next`.
    unsafe { read_next(text, len, offset, cells81.cast(), r#where, None) }
}

/// Does what sudoku_read does, and names the cause of damage, such as "this row
/// has 8 cells, not 9". For any other result the message is empty.
///
/// The message is UTF-8 and ends in a NUL. It is cut, between characters, to fit
/// in size bytes; 128 hold any. With a size of 0 it may be NULL, and nothing is
/// written. Its wording may change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_read_explained(
    text: *const c_char,
    len: usize,
    offset: *mut usize,
    cells81: *mut c_char,
    r#where: *mut usize,
    message: *mut c_char,
    size: usize,
) -> c_int {
    // SAFETY: the caller passes NULL, or room for `size` bytes apart from the other buffers.
    let Some(mut message) = (unsafe { Message::new(message, size) }) else {
        // SAFETY: the caller's promises are those of `read_next`, which without a text only fills
        // the outputs.
        return unsafe { read_next(ptr::null(), len, offset, cells81.cast(), r#where, None) };
    };
    // SAFETY: as above.
    unsafe { read_next(text, len, offset, cells81.cast(), r#where, Some(&mut message)) }
}

/// # Safety
///
/// `text` is NULL or has `len` readable bytes. The outputs are NULL or writable, apart from it.
unsafe fn read_next(
    text: *const c_char,
    len: usize,
    offset: *mut usize,
    cells81: *mut BoardText,
    r#where: *mut usize,
    message: Option<&mut Message>,
) -> c_int {
    // SAFETY: the caller's promise.
    unsafe {
        pointers::write(cells81, [NOT_A_CELL; CELLS]);
        pointers::write(r#where, 0);
        let (false, Some(from)) = (text.is_null() || cells81.is_null(), pointers::read(offset))
        else {
            return SUDOKU_ERR_NULL;
        };
        if from > len || len > isize::MAX as usize {
            return SUDOKU_ERR_ARGUMENT;
        }
        let mut boards = read(slice::from_raw_parts(text.add(from).cast::<u8>(), len - from));
        let (status, start) = match &boards.next() {
            Some(Ok(found)) => {
                pointers::write(cells81, found.board.to_text());
                (SUDOKU_OK, found.position.offset)
            }
            Some(Err(ReadError { cause, position, .. })) => {
                // The write fails only where the message is cut.
                _ = message.map(|message| write!(message, "{cause}"));
                (status_of(*cause), position.offset + 1 - position.column)
            }
            None => (SUDOKU_END, len - from),
        };
        pointers::write(offset, from + boards.offset());
        pointers::write(r#where, from + start);
        status
    }
}

fn status_of(cause: Cause) -> c_int {
    match cause {
        Cause::MissingRows(_) => SUDOKU_ERR_INCOMPLETE,
        Cause::Nul => SUDOKU_ERR_ENCODING,
        _ => SUDOKU_ERR_SYNTAX,
    }
}
