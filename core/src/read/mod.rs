//! Text to boards. `docs/layouts.md` has the layouts that are promised.
//!
//! Two laws hold throughout. Text that is mostly cells is a board or an error, never a title. And
//! the rows of one grid share a frame: take away the cells, and the lines look alike. So a line
//! in the frame of the rows around it is a row, whatever it looks like alone.
//!
//! | stage | from, to | files |
//! | --- | --- | --- |
//! | lex | bytes, tokens | `source`, `alphabet`, `word`, `comment`, `lex` |
//! | classify | tokens, lines | `stretch`, `layout`, `census`, `scan`, `classify`, `diagnose` |
//! | assemble | lines, boards or errors | `window`, `run`, `assemble`, `frame`, `wreck` |
//! | review | lines that gave nothing, errors | `outline` |
//!
//! `machine` drives the stages, `limits` has every threshold, and `shortcut` passes them by for a
//! plain board on one line.
//!
//! | word | meaning |
//! | --- | --- |
//! | mark | a character for an empty cell, such as `.` |
//! | stroke | a mark that also draws rules: `-`, `_` or `*` |
//! | stray | a character among cells that is none, such as the `l` in `6..l95...` |
//! | gap | the separators, markup and comments between two tokens |
//! | stretch | words of cells with only gaps between them; rows and boards are stretches |
//! | slot | a field of a stretch: a cell, an empty field or a label |
//! | census | what a line has, counted |
//! | worth | how many cells that comes to, where a number or a stray is one |
//! | piece | a line, or its share for one board or list; a list over several lines is one |
//! | frame | what stands around a row's cells |
//! | run | rows that follow one another, and may be a grid |
//! | block | rows of a run with no empty line between them |
//! | wreck | rows that make no grid, and so one error |
//!
//! C callers start a new reader for each board. So a result may depend on nothing before the end
//! of the last one, and one that depends on where the text ends must take all that is left.

mod alphabet;
mod assemble;
mod census;
mod classify;
mod comment;
mod diagnose;
mod error;
mod frame;
mod layout;
mod lex;
mod limits;
mod machine;
mod outline;
mod run;
mod scan;
mod shortcut;
mod source;
mod stretch;
#[cfg(test)]
mod tests;
mod window;
mod word;
mod wreck;

use core::fmt;
use core::iter::FusedIterator;

use crate::Board;
use crate::board::text::{CELLS, Text};
pub use error::{Cause, ReadError};
use machine::Machine;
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
    /// In bytes, from 0.
    pub offset: usize,
    /// From 1.
    pub line: usize,
    /// In bytes, from 1.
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
    /// It may have conflicts: reading does not judge.
    pub board: Board,
    /// Where it starts.
    pub position: Position,
}

/// The boards in a text, as people save or type them: on one line, as nine rows, as a spreadsheet
/// or as an array. The text is UTF-8, though titles and comments need not be.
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
    Boards { source: Source::new(text.as_ref(), Cursor::START, true), machine: None, offset: 0 }
}

/// The iterator that [`read`] returns.
///
/// ```
/// # use sudoku_validator_core::read;
/// assert_eq!(read("No board here.").count(), 0);
/// ```
pub struct Boards<'a> {
    source: Source<'a>,
    machine: Option<Machine>,
    offset: usize,
}

impl Boards<'_> {
    /// Where a new [`read`] would have to start to give the rest. It is the length of the text if
    /// more text could have changed the last result.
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
        next(&mut self.machine, &mut self.source, &mut self.offset)
    }
}

impl FusedIterator for Boards<'_> {}

impl fmt::Debug for Boards<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boards").field("offset", &self.offset).finish_non_exhaustive()
    }
}

/// Reads a stream as [`read`] does a text. Its caller need hold only the longest line, and 16 KB.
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
    machine: Option<Machine>,
}

impl Reader {
    /// A reader at the start of a stream.
    ///
    /// ```
    /// sudoku_validator_core::Reader::new().finish(b"", |_| unreachable!());
    /// ```
    #[must_use]
    pub const fn new() -> Self {
        Self { cursor: Cursor::START, machine: None }
    }

    /// Gives `each` the boards and errors that `text` completes, and returns how many of its bytes
    /// were used. The next text must start with the others.
    ///
    /// ```
    /// # use sudoku_validator_core::Reader;
    /// assert_eq!(Reader::new().feed(b"# a comment\n53..7", |_| unreachable!()), 12);
    /// ```
    pub fn feed(&mut self, text: &[u8], each: impl FnMut(Result<Found, ReadError>)) -> usize {
        // A last CR may be half of a line end.
        let sure = text.strip_suffix(b"\r").unwrap_or(text);
        let last_end = sure.iter().rposition(|byte| matches!(byte, b'\n' | b'\r'));
        let lines = last_end.and_then(|last| sure.get(..=last));
        self.read(lines.unwrap_or_default(), false, each)
    }

    /// As [`feed`](Self::feed), for the text that ends the stream.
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
        while let Some(found) = next(&mut self.machine, &mut source, &mut 0) {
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

/// The machine is set up only for a line that needs it. `offset` becomes the end of the result.
#[inline]
fn next(
    machine: &mut Option<Machine>,
    source: &mut Source,
    offset: &mut usize,
) -> Option<Result<Found, ReadError>> {
    let is_idle = machine.as_ref().is_none_or(Machine::is_idle);
    let shortcut = if is_idle { shortcut::next(source) } else { None };
    *offset = source.cursor.offset;
    let (cells, position) = match shortcut {
        Some(found) => found,
        None => {
            let machine = machine.get_or_insert_default();
            match machine.next(source, offset)? {
                Ok(position) => (&machine.board.0, position),
                Err(error) => return Some(Err(error)),
            }
        }
    };
    Some(Ok(Found { board: Board::from_marks(cells), position }))
}

/// A board's cells as they were written: any byte but a digit is an empty one.
#[derive(Clone, Copy)]
struct Written(Text);

impl Default for Written {
    fn default() -> Self {
        Self([0; CELLS])
    }
}
