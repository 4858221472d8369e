//! Reads files into batches of boards, in memory that does not grow with the size of a file.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use sudoku_validator_core::{Cause, Found, ReadError, Reader};

use crate::advice;
use crate::finding::Finding;
use crate::output::Output;
use crate::parallel::BATCH_SIZE;

/// How many bytes are read at a time.
const CHUNK_SIZE: usize = 128 << 10;
/// The core's reader needs whole lines, so this limit is also the limit on memory.
const MAX_LINE_MB: usize = 32;

/// A board, or the error that the reader gave in place of a damaged one.
pub type Item = Result<Found, ReadError>;

/// Passes the items of each file to `on_batch`, a batch at a time. An empty batch marks the end of
/// each file. This fails only if a write does, since trouble with a file is reported as a finding.
pub fn read(
    paths: &[PathBuf],
    output: &mut Output,
    mut on_batch: impl FnMut(&[Item], &mut Output),
) -> io::Result<()> {
    paths.iter().try_for_each(|path| read_file(path, output, &mut on_batch))
}

fn read_file(
    path: &Path,
    output: &mut Output,
    on_batch: &mut dyn FnMut(&[Item], &mut Output),
) -> io::Result<()> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "<stdin>".into() } else { path.to_string_lossy() };
    let metadata = path.metadata().ok().filter(|metadata| metadata.is_file() && !is_stdin);
    let progress = output.start(&name, metadata.map(|metadata| metadata.len()));

    let mut batches =
        Batches { output, on_batch, items: Vec::new(), seen: Seen::default(), written: Ok(()) };
    let result = if is_stdin {
        batches.read(progress.wrap_read(io::stdin()))
    } else {
        File::open(path).and_then(|file| batches.read(progress.wrap_read(file)))
    };
    let Batches { seen, written, .. } = batches;
    written?;
    on_batch(&[], output);

    match &result {
        Err(_) if !path.exists() && advice::is_a_board(&name) => {
            output.finding(&Finding::about_file("unreadable", advice::BOARD_AS_ARGUMENT.into()));
        }
        Err(error) => output.finding(&Finding::about_file("unreadable", error.to_string())),
        Ok(()) if !seen.board && !seen.error => {
            output.finding(&Finding::about_file("no-board", "no board was found".into()));
        }
        Ok(()) => {}
    }
    output.flush()?;
    if result.is_ok() && seen.may_be_other_size() {
        output.note(&name, advice::OTHER_SIZE);
    }
    Ok(())
}

/// What a file has held so far.
#[derive(Default)]
struct Seen {
    board: bool,
    error: bool,
    /// Text or an error that a grid of another size would give.
    other_size: bool,
    /// A NUL byte, after which the reader gives nothing more.
    nul: bool,
}

impl Seen {
    /// Records whether `text` looks like a grid larger than 9x9. The search stops at the file's first
    /// board, because only a file without one gets the note about sizes.
    fn look_for_large_grid(&mut self, text: &[u8]) {
        if !self.board && !self.other_size {
            self.other_size = advice::has_large_grid(text);
        }
    }

    /// Whether the file gave no board, and the size of its grids may be why.
    fn may_be_other_size(&self) -> bool {
        !self.board && !self.nul && self.other_size
    }
}

/// Gathers the items of one file into batches, and writes the output of each.
struct Batches<'a> {
    output: &'a mut Output,
    on_batch: &'a mut dyn FnMut(&[Item], &mut Output),
    /// The batch that is being gathered.
    items: Vec<Item>,
    seen: Seen,
    /// The first failed write. It is kept here because the reader's callback cannot return it.
    written: io::Result<()>,
}

impl Batches<'_> {
    /// Reads `file` to its end, or until a write fails. The error is that of a failed read.
    fn read(&mut self, file: impl Read) -> io::Result<()> {
        // This decodes UTF-16 that has a byte-order mark, and passes all other bytes through.
        let mut file = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .build_with_buffer(file, vec![0; CHUNK_SIZE])?;
        let mut reader = Reader::new();
        let mut buffer = Vec::new();
        // `buffer[..filled]` is the text that the reader has not used yet. Its last `open_line`
        // bytes are the start of a line whose end is still to come.
        let mut filled = 0;
        let mut open_line = 0;

        while !self.seen.nul && self.written.is_ok() {
            buffer.resize(buffer.len().max(filled + CHUNK_SIZE), 0);
            let count = match file.read(&mut buffer[filled..filled + CHUNK_SIZE]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                count => count?,
            };
            if count == 0 {
                reader.finish(&buffer[..filled], |item| self.add(item));
                self.seen.look_for_large_grid(&buffer[..filled]);
                self.deliver();
                break;
            }
            let chunk = &buffer[filled..filled + count];
            filled += count;

            let first_line = open_line + chunk.iter().position(is_line_end).unwrap_or(count);
            if first_line > MAX_LINE_MB << 20 {
                return Err(io::Error::other(format!("a line is longer than {MAX_LINE_MB} MB")));
            }
            // The reader is fed only when a line has ended. Otherwise it would search a long line
            // again for every chunk.
            if let Some(last_end) = chunk.iter().rposition(is_line_end) {
                open_line = count - last_end - 1;
                let used = reader.feed(&buffer[..filled], |item| self.add(item));
                self.seen.look_for_large_grid(&buffer[..filled]);
                buffer.copy_within(used..filled, 0);
                filled -= used;
            } else {
                open_line += count;
            }
            // The next read may have to wait for a pipe, so even a short batch is delivered first.
            self.deliver();
        }
        Ok(())
    }

    fn add(&mut self, item: Item) {
        match &item {
            Ok(_) => self.seen.board = true,
            Err(error) => {
                self.seen.error = true;
                self.seen.other_size |= advice::suggests_other_size(error.cause);
                self.seen.nul |= error.cause == Cause::Nul;
            }
        }
        self.items.push(item);
        if self.items.len() == BATCH_SIZE {
            self.deliver();
        }
    }

    fn deliver(&mut self) {
        if self.written.is_ok() {
            if !self.items.is_empty() {
                (self.on_batch)(&self.items, self.output);
            }
            self.written = self.output.flush();
        }
        self.items.clear();
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
