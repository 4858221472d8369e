//! Tests that the reader does what `docs/layouts.md` says.

mod board_or_error;
mod cases;
mod comments;
mod decoration;
mod doubts;
mod grids;
mod layouts;
mod lines;
mod properties;
mod streams;
#[path = "../support/mod.rs"]
mod support;
mod two_readings;

use std::fmt::Debug;

use sudoku_validator_core::Cause;

/// A board, or one of the three kinds of error that the C interface tells apart.
type Item = Result<[u8; 81], &'static str>;

const SYNTAX: Item = Err("syntax");
const INCOMPLETE: Item = Err("incomplete");
const ENCODING: Item = Err("encoding");

/// Returns each board in `text`, or the exact cause of each error.
fn outcomes(text: impl AsRef<[u8]>) -> Vec<Result<[u8; 81], Cause>> {
    let outcome =
        |item: support::reader::Item| Ok(item.map_err(|error| error.cause)?.board.to_text());
    support::reader::read(text).into_iter().map(outcome).collect()
}

fn read(text: impl AsRef<[u8]>) -> Vec<Item> {
    let item = |outcome| match outcome {
        Ok(board) => Ok(board),
        Err(Cause::MissingRows(_)) => INCOMPLETE,
        Err(Cause::Nul) => ENCODING,
        Err(_) => SYNTAX,
    };
    outcomes(text).into_iter().map(item).collect()
}

/// Turns the boards into strings, so that a failure's message is readable.
fn show<E: Copy>(items: &[Result<[u8; 81], E>]) -> Vec<Result<String, E>> {
    items.iter().map(|item| item.map(|board| board.escape_ascii().to_string())).collect()
}

/// Takes cases of a name, a result and the expected result, and reports all that are wrong.
#[track_caller]
fn assert_cases<'a, T: Debug + PartialEq>(cases: impl Iterator<Item = (&'a str, T, T)>) {
    let wrong = cases.filter(|(_, found, right)| found != right);
    let wrong: String = wrong.map(|case| format!("{case:?}\n")).collect();
    assert!(wrong.is_empty(), "found, and expected:\n{wrong}");
}

#[track_caller]
fn assert_reads(text: impl AsRef<[u8]>, right: &[Item]) {
    let text = text.as_ref();
    assert_eq!(show(&read(text)), show(right), "\n{}", String::from_utf8_lossy(text));
}

/// Asserts that `text` gives only errors, and that the first has this cause.
#[track_caller]
fn assert_refuses(text: &str, cause: Cause) {
    let items = outcomes(text);
    assert!(items.iter().all(Result::is_err), "{:?}\n{text}", show(&items));
    assert_eq!(items.first(), Some(&Err(cause)), "\n{text}");
}
