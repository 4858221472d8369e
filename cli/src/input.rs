//! Files to boards, in flat memory.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use sudoku_validator_core::{Cause, Found, ReadError, Reader};

use crate::BATCH;
use crate::finding::Finding;
use crate::output::Output;

const CHUNK: usize = 128 << 10;
const LONGEST_LINE_MB: usize = 32;

pub type Item = Result<Found, ReadError>;

/// Gives `each` the boards and errors of a file, a batch at a time, and then an empty batch.
/// Fails only if writing does: trouble with the file is a finding.
pub fn read(
    path: &Path,
    output: &mut Output,
    each: impl FnMut(&[Item], &mut Output),
) -> io::Result<()> {
    let is_stdin = path == Path::new("-");
    let size =
        path.metadata().ok().filter(|file| file.is_file() && !is_stdin).map(|file| file.len());
    output.start(&if is_stdin { "<stdin>".into() } else { path.to_string_lossy() }, size);

    let mut batches = Batches {
        output,
        each,
        items: Vec::new(),
        total: 0,
        has_board: false,
        has_ended: false,
        written: Ok(()),
    };
    let result = if is_stdin {
        batches.read(io::stdin())
    } else {
        File::open(path).and_then(|file| batches.read(file))
    };
    let Batches { output, mut each, total, has_board, written, .. } = batches;
    written?;
    each(&[], output);
    let lacks_boards = result.is_ok() && !has_board;
    match result {
        Err(error) => {
            let hint = pipe_hint(&path.to_string_lossy()).filter(|_| !path.exists());
            output.finding(&Finding::about_file("unreadable", hint.unwrap_or(error.to_string())))
        }
        Ok(()) if total == 0 => {
            output.finding(&Finding::about_file("no-board", "no board was found".into()))
        }
        Ok(()) => {}
    }
    output.flush(0)?;
    if lacks_boards {
        output.advise("note: this command reads only 9x9 boards");
    }
    Ok(())
}

/// Advice, if an argument is a board, whole or damaged.
pub fn pipe_hint(argument: &str) -> Option<String> {
    let is_board = match sudoku_validator_core::read(argument).next()? {
        Ok(_) => true,
        Err(error) => matches!(error.cause, Cause::BoardLength(_)),
    };
    let hint = "this is a board, not a file: pipe it, as in `echo BOARD | sudoku-validator check`";
    is_board.then(|| hint.into())
}

struct Batches<'a, F> {
    output: &'a mut Output,
    each: F,
    items: Vec<Item>,
    total: usize,
    has_board: bool,
    /// The reader will give nothing more.
    has_ended: bool,
    written: io::Result<()>,
}

impl<F: FnMut(&[Item], &mut Output)> Batches<'_, F> {
    fn read(&mut self, mut file: impl Read) -> io::Result<()> {
        let (mut reader, mut buffer) = (Reader::new(), Vec::new());
        // The bytes in the buffer, and those of them since the last line end.
        let (mut filled, mut line) = (0, 0);
        while !self.has_ended && self.written.is_ok() {
            buffer.resize(buffer.len().max(filled + CHUNK), 0);
            let count = match file.read(&mut buffer[filled..filled + CHUNK]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                count => count?,
            };
            if count == 0 {
                reader.finish(&buffer[..filled], |item| self.add(item));
                self.deliver(0);
                break;
            }
            let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
            let new = &buffer[filled..filled + count];
            if line + new.iter().position(is_line_end).unwrap_or(count) > LONGEST_LINE_MB << 20 {
                return Err(io::Error::other(format!(
                    "a line is longer than {LONGEST_LINE_MB} MB"
                )));
            }
            line = new.iter().rposition(is_line_end).map_or(line + count, |last| count - last - 1);
            filled += count;
            if line < count {
                let used = reader.feed(&buffer[..filled], |item| self.add(item));
                buffer.copy_within(used..filled, 0);
                filled -= used;
            }
            self.deliver(count);
        }
        Ok(())
    }

    fn add(&mut self, item: Item) {
        self.has_ended |= matches!(item, Err(ReadError { cause: Cause::Nul, .. }));
        self.has_board |= item.is_ok();
        self.items.push(item);
        if self.items.len() == BATCH {
            self.deliver(0);
        }
    }

    fn deliver(&mut self, bytes_read: usize) {
        if self.written.is_ok() {
            if !self.items.is_empty() {
                (self.each)(&self.items, self.output);
            }
            self.written = self.output.flush(bytes_read);
        }
        self.total += self.items.len();
        self.items.clear();
    }
}
