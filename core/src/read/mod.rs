//! Finds the boards in a text. `docs/layouts.md` shows the layouts that are promised.
//!
//! # One text, from bytes to a board
//!
//! ```text
//! Puzzle 7
//! Row 1: 5 3 . | . 7 . | . . .   # easy
//! Row 2: 6 . . | 1 9 5 | . . .
//! (and seven more rows)
//! ```
//!
//! 1. [`lex`] turns the second line into tokens: the prose `Row`, the cell `1`, a break for the
//!    colon, nine more cells and a line end. The spaces, the bars and the comment are only counted.
//! 2. [`scan`] joins neighbouring cells into sequences, which here are `1` and `53..7....`. The
//!    second has nine cells, so it reports a row with two words before it.
//! 3. [`classify`] says what each line is when seen alone. `Puzzle 7` is a title, and the others
//!    are rows. The lines wait in a window, so that the next stage can look ahead.
//! 4. [`assemble`] finds nine adjacent rows with the same format, drops any columns of labels, and
//!    gives the board. Had a row lacked a cell, the nine would have given one error.
//! 5. [`review`] sees the lines that gave nothing, here only `Puzzle 7`. If several look like a
//!    grid with an unknown mark for empty cells or with letters for digits, it reports an error.
//!
//! Each stage uses only those before it. [`driver`] runs them, and [`shortcut`] bypasses them for a
//! plain board on one line. All of them may use [`source`], [`limits`] and [`error`].
//!
//! # What must stay true
//!
//! - Text that is mostly cells is a board or an error. It is never skipped as a title.
//! - The rows of one grid look alike apart from their cells. So inside a grid, a line that is
//!   formatted like its neighbours is a row, whatever it would be on its own.
//! - C callers start a new reader for each result. So a result must not depend on anything before
//!   the end of the previous one. And if more text could change a result, it must use up all the
//!   text, which tells the caller to refill.
//!
//! # What to touch
//!
//! - **A new mark for empty.** Give an ASCII character `Class::Mark` in `lex/alphabet.rs`, or map
//!   another character to `.` in `fold` there. A word such as `null` goes in `WORDS_FOR_EMPTY` in
//!   `lex/word.rs`. Add an ASCII mark to `is_board` in `shortcut.rs` too, if it must be fast.
//! - **A new separator.** Give it `Class::Comma` or `Class::Bar` in `lex/alphabet.rs`. If its
//!   meaning depends on its neighbours, give it `Class::Sign` and a case in `lex/sign.rs`.
//! - **A new error.** Add a [`Cause`] and its message in `error.rs`. Return it from
//!   `classify/diagnose.rs` if one line shows it, or from `assemble/damage.rs` if it takes several
//!   rows. The front ends need no change, and C reports it as `SUDOKU_ERR_SYNTAX`.
//! - **A threshold.** All of them are in `limits.rs`.
//!
//! Then update `docs/layouts.md`, add a case to `tests/read/`, and run
//! `make compare-reader BASE=HEAD` to see every text that is read differently.
//!
//! # Glossary
//!
//! | word | meaning |
//! | --- | --- |
//! | mark | a character that stands for an empty cell, such as `.` |
//! | stroke | a mark that is also used to draw horizontal rules: `-`, `_` or `*` |
//! | sequence | words of cells with only separators between them, such as `5 3 . . 7` |
//! | segment | a line; or one board or list of several on a line; or a list over several lines |

mod assemble;
mod classify;
mod driver;
mod error;
mod lex;
mod limits;
mod review;
mod scan;
mod shortcut;
mod source;
#[cfg(test)]
mod tests;

use core::fmt;
use core::iter::FusedIterator;

use crate::Board;
use crate::board::text::{CELLS, Text};
use driver::Driver;
pub use error::{Cause, ReadError};
use source::{Cursor, Source};

/// A place in a text.
///
/// ```
/// # use sudoku_validator_core::read;
/// let text = format!("id,puzzle\n1,{:.<81}\n", "53");
/// let position = read(&text).next().unwrap()?.position;
/// assert_eq!((position.offset, position.line, position.column), (12, 2, 3));
/// # Ok::<(), sudoku_validator_core::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Position {
    /// The number of bytes before this place.
    pub offset: usize,
    /// The line number, counted from 1.
    pub line: usize,
    /// The column in bytes, counted from 1.
    pub column: usize,
}

/// A board in a text.
///
/// ```
/// # use sudoku_validator_core::read;
/// let line = format!("{:.<81},{:.<81}", "53", "534");
/// let found = read(&line).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(found[0].position.line, found[1].position.line);
/// # Ok::<(), sudoku_validator_core::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Found {
    /// The board. It may have conflicts, since reading does not check the rules.
    pub board: Board,
    /// Where the board starts.
    pub position: Position,
}

/// Finds the boards in a text, as people save or type them: on one line, as nine rows, as a
/// spreadsheet or as an array. The text is UTF-8, though titles and comments need not be.
///
/// ```
/// # use sudoku_validator_core::read;
/// let row = |row| format!("Row {row}: . . . | . {row} . | . . .\n");
/// let text: String = (1..=9).map(row).collect();
/// for found in read(&text) {
///     assert!(found?.board.is_valid());
/// }
/// # assert_eq!(read(&text).count(), 1);
/// # Ok::<(), sudoku_validator_core::ReadError>(())
/// ```
#[inline]
pub fn read<T: AsRef<[u8]> + ?Sized>(text: &T) -> Boards<'_> {
    Boards { source: Source::new(text.as_ref(), Cursor::START, true), driver: None, offset: 0 }
}

/// The iterator that [`read`] returns.
///
/// ```
/// # use sudoku_validator_core::read;
/// assert_eq!(read("No board here.").count(), 0);
/// ```
pub struct Boards<'a> {
    source: Source<'a>,
    driver: Option<Driver>,
    offset: usize,
}

impl Boards<'_> {
    /// Returns the offset at which a new [`read`] would have to start to give the remaining
    /// results. If more text could have changed the last result, this is the length of the text.
    ///
    /// ```
    /// # use sudoku_validator_core::read;
    /// let text = format!("{:.<81}\n", "").repeat(3);
    /// let mut boards = read(&text);
    /// boards.next();
    /// assert_eq!(read(&text[boards.offset()..]).count(), 2);
    /// ```
    #[must_use]
    pub fn offset(&self) -> usize {
        self.offset
    }
}

impl Iterator for Boards<'_> {
    type Item = Result<Found, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        next(&mut self.driver, &mut self.source, &mut self.offset)
    }
}

impl FusedIterator for Boards<'_> {}

impl fmt::Debug for Boards<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boards").field("offset", &self.offset).finish_non_exhaustive()
    }
}

/// Reads a stream in chunks, with the same results as [`read`]. The caller's buffer needs room for
/// only the longest line plus 16 KB.
///
/// ```
/// # use sudoku_validator_core::Reader;
/// let stream = "53..7....\n".repeat(18);
/// let (mut reader, mut buffer, mut boards) = (Reader::new(), Vec::new(), 0);
/// for chunk in stream.as_bytes().chunks(7) {
///     buffer.extend(chunk);
///     let used = reader.feed(&buffer, |found| boards += usize::from(found.is_ok()));
///     buffer.drain(..used);
/// }
/// reader.finish(&buffer, |found| boards += usize::from(found.is_ok()));
/// assert_eq!(boards, 2);
/// ```
pub struct Reader {
    cursor: Cursor,
    driver: Option<Driver>,
}

impl Reader {
    /// Creates a reader for a new stream.
    ///
    /// ```
    /// sudoku_validator_core::Reader::new().finish(b"", |_| unreachable!());
    /// ```
    #[must_use]
    pub const fn new() -> Self {
        Self { cursor: Cursor::START, driver: None }
    }

    /// Calls `each` with the boards and errors that `text` completes, and returns how many of its
    /// bytes were used. The text of the next call must start with the bytes that were not used.
    ///
    /// ```
    /// # use sudoku_validator_core::Reader;
    /// assert_eq!(Reader::new().feed(b"# a comment\n53..7", |_| unreachable!()), 12);
    /// ```
    pub fn feed(&mut self, text: &[u8], each: impl FnMut(Result<Found, ReadError>)) -> usize {
        // Only whole lines are read, and a final CR may be the first half of a CRLF.
        let complete = text.strip_suffix(b"\r").unwrap_or(text);
        let last_end = complete.iter().rposition(|byte| matches!(byte, b'\n' | b'\r'));
        let lines = last_end.and_then(|last| complete.get(..=last));
        self.read(lines.unwrap_or_default(), false, each)
    }

    /// Does what [`feed`](Self::feed) does, for the text that ends the stream. All of it is used.
    ///
    /// ```
    /// # use sudoku_validator_core::{Cause, Reader};
    /// let mut causes = Vec::new();
    /// Reader::new().finish(b"53..7....", |found| causes.push(found.unwrap_err().cause));
    /// assert_eq!(causes, [Cause::MissingRows(1)]);
    /// ```
    pub fn finish(mut self, text: &[u8], each: impl FnMut(Result<Found, ReadError>)) {
        self.read(text, true, each);
    }

    fn read(
        &mut self,
        text: &[u8],
        is_last: bool,
        mut each: impl FnMut(Result<Found, ReadError>),
    ) -> usize {
        let mut source = Source::new(text, self.cursor, is_last);
        while let Some(found) = next(&mut self.driver, &mut source, &mut 0) {
            each(found);
        }
        self.cursor = source.cursor;
        text.len() - source.rest.len()
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.cursor.line).finish_non_exhaustive()
    }
}

/// Returns the next result, and sets `offset` to where it ends. The driver is large, so it is only
/// set up once a line cannot take the shortcut.
#[inline]
fn next(
    driver: &mut Option<Driver>,
    source: &mut Source,
    offset: &mut usize,
) -> Option<Result<Found, ReadError>> {
    let is_idle = driver.as_ref().is_none_or(Driver::is_idle);
    let shortcut = if is_idle { shortcut::next(source) } else { None };
    *offset = source.cursor.offset;
    let (cells, position) = match shortcut {
        Some(found) => found,
        None => {
            let driver = driver.get_or_insert_default();
            match driver.next(source, offset)? {
                Ok(position) => (&driver.board.0, position),
                Err(error) => return Some(Err(error)),
            }
        }
    };
    Some(Ok(Found { board: Board::from_marks(cells), position }))
}

/// A board's cells as they were written. Any byte other than `1` to `9` is an empty cell.
#[derive(Clone, Copy)]
struct RawBoard(Text);

impl Default for RawBoard {
    fn default() -> Self {
        Self([0; CELLS])
    }
}
