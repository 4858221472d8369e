//! What only the inside shows: the work and the memory that reading takes.

use core::cell::Cell;
use std::string::String;
use std::vec::Vec;
use std::{format, thread_local};

use fastrand::Rng;

use super::{Reader, read};
use crate::boards::PUZZLE;

thread_local!(static WORK: Cell<usize> = const { Cell::new(0) });

/// Called for each byte that is looked at.
pub(super) fn count_work(bytes: usize) {
    WORK.set(WORK.get() + bytes);
}

/// With a new reader for each result, as C callers have.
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
fn work_grows_with_the_text_and_no_faster() {
    let board = str::from_utf8(&PUZZLE).unwrap();
    let words = [
        "#1",
        "/*",
        " # ",
        "<a>",
        "[Puzzle]\n",
        "[State]\n",
        "53..7....",
        "1,2,3,4",
        "Row 1:",
        "·",
        "[1,2,3,4]",
        "\n\n",
        board,
    ];
    let signs = "[]{}()#%/*\"',:=|-\n\n\r 15.a".split_inclusive(|_| true);
    let fragments: Vec<&str> = signs.chain(words).collect();
    let mut rng = Rng::with_seed(1);
    let random =
        (0..1500).map(|_| (0..rng.usize(1..6)).map(|_| *rng.choice(&fragments).unwrap()).collect());
    for piece in ["#1 [\n", "(#1", "[\n1\n", "1, # [\n", "[1,2,3,4] # "]
        .map(String::from)
        .into_iter()
        .chain(random)
    {
        let [small, large] = [3000, 12_000]
            .map(|size| work_for(&format!("{}end\n", piece.repeat(size / piece.len()))));
        assert!(small > 0 || piece.contains(board), "{piece:?} was not counted");
        assert!(large <= 5 * small, "{piece:?}: {small}, then {large}");
    }
}

#[test]
fn the_shortcuts_go_on_after_a_line_that_they_gave_up() {
    let line = format!("{}\n", str::from_utf8(&PUZZLE).unwrap());
    let text = format!("A title\n{}", line.repeat(100));
    WORK.set(0);
    assert_eq!(read(&text).count(), 100);
    assert!(WORK.get() < 2 * line.len(), "{}", WORK.get());
}

#[test]
fn a_reader_shows_where_it_is() {
    let mut reader = Reader::new();
    assert_eq!(reader.feed(b"A title\n53.", |_| {}), 8);
    assert_eq!(
        format!("{reader:?} {:?}", read("")),
        "Reader { line: 2, .. } Boards { offset: 0, .. }"
    );
}

#[test]
fn a_stream_is_let_go_of_as_it_is_read() {
    let dashes = "-".repeat(81) + "\n";
    for opening in ["", "53..7....\n", "[\n", "[[5,3,0,0,7,0,0,0,0],\n", "[Puzzle]\n", "[State]\n"]
    {
        for line in [
            "# a comment\n",
            "\n",
            "-----\n",
            "A title\n",
            "1 2 3 4\n",
            "53..7....\n",
            "[\n",
            &dashes,
        ] {
            let (mut reader, mut held) = (Reader::new(), Vec::from(opening));
            for _ in 0..20 {
                held.extend(line.repeat(10_000 / line.len()).bytes());
                held.drain(..reader.feed(&held, |_| {}));
                assert!(held.len() <= 16 * 1024, "{opening:?}, then {line:?}");
            }
        }
    }
}
