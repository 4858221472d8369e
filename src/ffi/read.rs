//! The export that reads boards from text.

use core::ffi::{c_char, c_int};
use core::slice;

use super::pointers;
use super::status::*;
use crate::board::{Board, CELLS, NOT_A_CELL};
use crate::read::{self, Error};

/// Reads the next board from text[*offset..len], as people save or type it: on
/// one line, as nine rows, as a spreadsheet or as an array. docs/layouts.md has
/// the grammar. It does not judge validity. Start with *offset at 0, and call it
/// until it returns SUDOKU_END.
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
    const NO_BOARD: Board = [NOT_A_CELL; CELLS];
    let cells81 = cells81.cast::<Board>();
    // SAFETY: the caller passes `len` readable bytes, and outputs that are NULL or writable and do
    // not overlap them. The board is initialised before it is borrowed.
    unsafe {
        pointers::write(cells81, NO_BOARD);
        pointers::write(r#where, 0);
        let (false, Some(from), Some(board)) =
            (text.is_null(), pointers::read(offset), cells81.as_mut())
        else {
            return SUDOKU_ERR_NULL;
        };
        if from > len || len > isize::MAX as usize {
            return SUDOKU_ERR_ARGUMENT;
        }
        let found = read::next(slice::from_raw_parts(text.cast(), len), from, board);
        pointers::write(offset, found.end);
        pointers::write(r#where, found.start);
        found
            .result
            .inspect_err(|_| *board = NO_BOARD)
            .map_or_else(status_of, |()| SUDOKU_OK)
    }
}

fn status_of(error: Error) -> c_int {
    match error {
        Error::Syntax => SUDOKU_ERR_SYNTAX,
        Error::Incomplete => SUDOKU_ERR_INCOMPLETE,
        Error::Encoding => SUDOKU_ERR_ENCODING,
        Error::End => SUDOKU_END,
    }
}
