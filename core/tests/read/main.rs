//! The grammar of `docs/layouts.md`.

mod cases;
mod frames;
mod grids;
mod law;
mod layouts;
mod lines;
mod properties;
#[path = "../support/mod.rs"]
mod support;

use sudoku_validator_core::Cause;

/// A board, or why there is none. The C interface tells only three kinds of cause apart.
type Item = Result<[u8; 81], &'static str>;

const SYNTAX: Item = Err("syntax");
const INCOMPLETE: Item = Err("incomplete");
const ENCODING: Item = Err("encoding");

fn read(text: impl AsRef<[u8]>) -> Vec<Item> {
    let item = |item: support::reader::Item| match item.map_err(|error| error.cause) {
        Ok(found) => Ok(found.board.to_text()),
        Err(Cause::MissingRows(_)) => INCOMPLETE,
        Err(Cause::Nul) => ENCODING,
        Err(_) => SYNTAX,
    };
    support::reader::read(text).into_iter().map(item).collect()
}

/// Each board, or the exact cause of each error.
fn outcomes(text: &str) -> Vec<Result<[u8; 81], Cause>> {
    let outcome =
        |item: support::reader::Item| Ok(item.map_err(|error| error.cause)?.board.to_text());
    support::reader::read(text).into_iter().map(outcome).collect()
}

#[track_caller]
fn assert_reads(text: impl AsRef<[u8]>, right: &[Item]) {
    let show = |items: &[Item]| -> Vec<_> {
        items.iter().map(|item| item.map(|board| board.escape_ascii().to_string())).collect()
    };
    let text = text.as_ref();
    assert_eq!(show(&read(text)), show(right), "\n{}", String::from_utf8_lossy(text));
}

#[track_caller]
fn assert_refuses(text: &str) {
    let items = read(text);
    assert!(!items.is_empty() && items.iter().all(Result::is_err), "{items:?}\n{text}");
}
