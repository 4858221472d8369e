//! Tests that need private access: how much work reading takes, and what the shortcut does.

use core::cell::Cell;
use std::string::String;
use std::vec::Vec;
use std::{format, thread_local};

use fastrand::Rng;

use super::{Cursor, Driver, Source, read, shortcut};
use crate::Board;
use crate::boards::{self, PUZZLE, SOLVED};

thread_local!(static WORK: Cell<usize> = const { Cell::new(0) });

/// Records that the reader has looked at this many bytes.
pub(super) fn count_work(bytes: usize) {
    WORK.set(WORK.get() + bytes);
}

/// Counts the bytes looked at when `text` is read as in C, with a new reader for each result.
fn work_for(text: &str) -> usize {
    WORK.set(0);
    let mut rest = text.as_bytes();
    while !rest.is_empty() {
        let mut boards = read(rest);
        boards.next();
        rest = &rest[boards.offset()..];
    }
    WORK.get()
}

#[test]
fn no_text_is_looked_at_again_and_again() {
    /// The reader may look at each byte this many times. For a plain grid it does so about 5 times.
    const MAX_WORK: usize = 150;
    let words = r"#1~/*~*/~ # ~<a>~53..7....~1,2,3,4~Row 1:~·~[1,2,3,4]~[1234~\\~&~u4 ~---------";
    let signs = "[]{}()#%/*\"',:=|-\n\n\r\t 15.a".split_inclusive(|_| true);
    let lines = ["[Puzzle]\n", "[State]\n", "\n\n", str::from_utf8(&PUZZLE).unwrap()];
    let fragments: Vec<&str> = signs.chain(words.split('~')).chain(lines).collect();
    let mut rng = Rng::with_seed(1);
    let random =
        (0..3000).map(|_| (0..rng.usize(1..6)).map(|_| *rng.choice(&fragments).unwrap()).collect());
    let hard_cases =
        "#1 [\n~(#1~[\n1\n~1, # [\n~[1,2,3,4][/*~[5,3,0,0,7,0,0,0,0]\t{%~[1234\n]~# 5 ";
    for part in hard_cases.split('~').map(String::from).chain(random) {
        let text = format!("{}end\n", part.repeat(12_000 / part.len()));
        let work = work_for(&text) / text.len();
        assert!((1..=MAX_WORK).contains(&work), "{part:?}: {work}");
    }
}

#[test]
fn the_shortcut_goes_on_after_a_line_that_it_gave_up() {
    let line = format!("{}\n", str::from_utf8(&PUZZLE).unwrap());
    let text = format!("A title\n{}", line.repeat(100));
    WORK.set(0);
    assert_eq!(read(&text).count(), 100);
    assert!(WORK.get() < 2 * text.len(), "{}", WORK.get());
}

/// Returns whether the shortcut accepts `text`. If so, asserts that the stages give the same.
fn takes_shortcut(text: &[u8]) -> bool {
    let mut source = Source::new(text, Cursor::START, true);
    let Some((&cells, position)) = shortcut::next(&mut source) else { return false };
    let mut driver = Driver::default();
    let mut end = 0;
    let slow = driver.next(&mut Source::new(text, Cursor::START, true), &mut end);
    let [cells, slow_cells] = [cells, driver.board.0].map(|cells| Board::from_marks(&cells));
    assert_eq!((slow, slow_cells), (Some(Ok(position)), cells), "{}", text.escape_ascii());
    let rest = |from: usize| {
        read(&text[from..]).map(|item| item.map(|found| found.board).map_err(|error| error.cause))
    };
    assert!(rest(end).eq(rest(source.cursor.offset)), "{}", text.escape_ascii());
    true
}

/// Replaces, inserts, removes or quotes one byte at random, or leaves the text as it is.
fn slip(text: &mut Vec<u8>, rng: &mut Rng) {
    let at = rng.usize(..text.len());
    let byte = if rng.u8(..4) == 0 {
        rng.u8(..)
    } else {
        *rng.choice(b"05.,;\t|-_ \n\rxa#+[]\"/").unwrap()
    };
    match rng.u8(..6) {
        0 => text[at] = byte,
        1 => text.insert(at, byte),
        2 => _ = text.remove(at),
        3 if rng.u8(..4) == 0 => _ = text.splice(at..=at, [b'"', text[at], b'"']),
        _ => {}
    }
}

#[test]
fn common_lines_take_the_shortcut() {
    let board = str::from_utf8(&PUZZLE).unwrap();
    for form in [
        "@",
        "@ # easy",
        "@ #easy",
        "@ # fair, or so",
        "17,@,@,27,2.2",
        "9e107d9d372bb6826bd81d3542a419d6\t@  1.2",
        "@;24;45;12;0;0;0;0;0;0;Intermediate;",
        "  <game difficulty=\"Intermediate\" data=\"@\"/>",
    ] {
        for (empty, end) in [".", "0", "-", "_", "*", "x", "X"].iter().zip(["\n", "\r\n"].repeat(4))
        {
            let line = form.replace('@', &board.replace('.', empty)) + end;
            assert!(takes_shortcut(line.as_bytes()), "{line}");
        }
    }
}

#[test]
fn the_shortcut_for_a_line_agrees_with_the_grammar() {
    let remarks = "\n|\n|\r| | |,|,,,,,,,,,|\t|#| #| # a|/>|\"|:|=|<|7|1 2 3 4 5|easy|oooooooooooooo|\
        2024-12-31|0a1b2c3d4e5f|1o2o3o4o5o6o|5.3.7.a.6.1.9.|[1,2,3,4]|\0|x|                         ";
    let fragments: Vec<&[u8]> = remarks
        .split('|')
        .map(str::as_bytes)
        .chain([&PUZZLE, &PUZZLE, &SOLVED, &SOLVED[..20], &[b'-'; 81]])
        .collect();
    let mut rng = Rng::with_seed(2);
    let almost_solved = boards::with(SOLVED, &[(80, b'.')]);
    let mut line = |_: &usize| {
        let board = if rng.u8(..8) == 0 { almost_solved } else { PUZZLE };
        let mut part = |max| {
            (0..rng.usize(..max)).flat_map(|_| *rng.choice(&fragments).unwrap()).copied().collect()
        };
        let mut text = [part(6), board.to_vec(), part(9), b"\n".to_vec()].concat();
        slip(&mut text, &mut rng);
        takes_shortcut(&text)
    };
    let taken = (0..200_000).filter(&mut line).count();
    assert!(taken > 10_000, "only {taken} lines took the shortcut");
}
