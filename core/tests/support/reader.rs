//! Reads a text in each of the ways that callers do, which must all agree.

use sudoku_validator_core::{Board, Cause, Found, ReadError, Reader};

pub type Item = Result<Found, ReadError>;

/// Returns the board or the cause, and its offset in the whole text. Unlike a line number, these do
/// not depend on `from`, the offset at which the reader started.
fn absolute(item: &Item, from: usize) -> (Result<Board, Cause>, usize) {
    match item {
        Ok(found) => (Ok(found.board), from + found.position.offset),
        Err(error) => (Err(error.cause), from + error.position.offset),
    }
}

/// Reads as the C header tells a caller to, with a new reader for each result. At each refill,
/// `more` is given the unread text and says how many bytes to add.
fn restarting(text: &[u8], more: impl Fn(&[u8]) -> usize) -> Vec<(Result<Board, Cause>, usize)> {
    let mut items = Vec::new();
    let mut from = 0;
    let mut to = 0;
    loop {
        let mut boards = sudoku_validator_core::read(&text[from..to]);
        let item = boards.next();
        let end = from + boards.offset();
        if end == to && to < text.len() {
            to += more(&text[to..]);
        } else if let Some(item) = item {
            items.push(absolute(&item, from));
            assert!(
                items[items.len() - 1].1 < end && end <= to,
                "no advance in {}",
                text.escape_ascii()
            );
            from = end;
        } else {
            assert_eq!(end, text.len());
            return items;
        }
    }
}

fn streaming(text: &[u8], size: usize) -> Vec<Item> {
    let mut reader = Reader::new();
    let mut items = Vec::new();
    let mut from = 0;
    for to in (0..text.len()).step_by(size) {
        from += reader.feed(&text[from..to], |item| items.push(item));
    }
    reader.finish(&text[from..], |item| items.push(item));
    items
}

pub fn read(text: impl AsRef<[u8]>) -> Vec<Item> {
    let text = text.as_ref();
    let whole: Vec<Item> = sudoku_validator_core::read(text).collect();
    let located: Vec<_> = whole.iter().map(|item| absolute(item, 0)).collect();
    let one_line =
        |rest: &[u8]| rest.iter().position(|&byte| byte == b'\n').map_or(rest.len(), |at| at + 1);

    let shown = || String::from_utf8_lossy(text);
    assert_eq!(located, restarting(text, <[u8]>::len), "call by call, from\n{}", shown());
    assert_eq!(located, restarting(text, one_line), "in chunks, from\n{}", shown());
    for size in [7, 200] {
        assert_eq!(whole, streaming(text, size), "as a stream, from\n{}", shown());
    }
    whole
}
