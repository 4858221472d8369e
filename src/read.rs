//! The exports that read boards from text.

use core::ffi::{c_char, c_int};
use core::fmt::Write;
use core::{ptr, slice};

use crate::message::Message;
use crate::pointers::{self, BoardText, CELLS, NOT_A_CELL};
use crate::status::*;
use crate::{Cause, ReadError, read};

/// Reads the next board from the len bytes of text, starting at *offset. It takes
/// boards as people save or type them: on one line, as nine rows, as a spreadsheet
/// or as an array. docs/layouts.md shows these layouts. It does not check that the
/// board is valid. Start with *offset at 0, and call it until it returns
/// SUDOKU_END.
///
///   SUDOKU_OK              The board is written to cells81.
///   SUDOKU_ERR_SYNTAX, SUDOKU_ERR_INCOMPLETE
///                          A line or grid is damaged, and all of it was skipped.
///   SUDOKU_ERR_ENCODING    A NUL byte was reached. *offset becomes len.
///   SUDOKU_END             No board is left. *offset becomes len.
///   SUDOKU_ERR_ARGUMENT    *offset is above len, or len above PTRDIFF_MAX.
///
/// After a board, damage or a NUL byte, *offset has moved forward, perhaps to the
/// middle of a line, and *where is the offset at which the board or the faulty
/// line starts. where may be NULL. On any status but SUDOKU_OK every cell becomes
/// '?', so that the previous board cannot be mistaken for a new one. The buffers
/// must not overlap.
///
/// To read a text that is too large for memory, pass it in chunks of whole lines.
/// If a call leaves *offset equal to len while more input exists, the board may go
/// on in the next chunk. Ignore that call's result, refill the buffer, and call
/// again from the previous offset.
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

/// Does what sudoku_read does. For damaged text it also writes the cause to
/// message, such as "this row has 8 cells, not 9". For any other result the
/// message is empty.
///
/// The message is UTF-8 and ends in a NUL. If it does not fit in size bytes, it is
/// cut between two characters; 128 bytes are always enough. If size is 0, message
/// may be NULL and is not written. The wording may change in any release.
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
    // SAFETY: the caller passes NULL, or room for `size` bytes that overlap no other buffer.
    let Some(mut message) = (unsafe { Message::new(message, size) }) else {
        // The message is NULL but has a size. Passing no text makes `read_next` reset the other
        // outputs and return `SUDOKU_ERR_NULL`.
        // SAFETY: the caller's promises are those of `read_next`.
        return unsafe { read_next(ptr::null(), len, offset, cells81.cast(), r#where, None) };
    };
    // SAFETY: the caller's promises are those of `read_next`.
    unsafe { read_next(text, len, offset, cells81.cast(), r#where, Some(&mut message)) }
}

/// # Safety
///
/// `text` is NULL or has `len` readable bytes. The outputs are NULL or writable, and do not overlap
/// the text.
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
        if text.is_null() || cells81.is_null() {
            return SUDOKU_ERR_NULL;
        }
        let Some(from) = pointers::read(offset) else { return SUDOKU_ERR_NULL };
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
                // The write fails only if the message is cut short, which is allowed.
                _ = message.map(|message| write!(message, "{cause}"));
                let line_start = position.offset + 1 - position.column;
                (status_of(*cause), line_start)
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
