//! What only the inside shows: the work that reading takes, and that the shortcuts change nothing.

use core::cell::Cell;
use std::string::String;
use std::vec::Vec;
use std::{format, thread_local};

use fastrand::Rng;

use super::machine::Machine;
use super::{Cursor, Reader, Source, read, shortcut};
use crate::boards::{self, PUZZLE, SOLVED};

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
fn a_stream_is_let_go_of_as_it_is_read() {
    for opening in ["", "53..7....\n", "[\n", "[[5,3,0,0,7,0,0,0,0],\n", "[Puzzle]\n", "[State]\n"]
    {
        for line in
            ["# a comment\n", "\n", "-----\n", "A title\n", "1 2 3 4\n", "53..7....\n", "[\n"]
        {
            let (mut reader, mut held, mut most) = (Reader::new(), Vec::from(opening), 0);
            for _ in 0..20 {
                held.extend(line.repeat(10_000 / line.len()).bytes());
                held.drain(..reader.feed(&held, |_| {}));
                most = most.max(held.len());
            }
            assert!(
                most <= super::limits::LONGEST_LIST,
                "{opening:?}, then {line:?}: {most} bytes"
            );
        }
    }
}

/// Whether a shortcut takes the text. If so, it must give what the grammar does.
fn takes_shortcut(text: &[u8]) -> bool {
    let (mut source, mut cells) = (Source::new(text, Cursor::START, true), [0; 81]);
    let quick = shortcut::line::next(&mut source).map(|(cells, position)| (*cells, position));
    let Some((cells, position)) = quick.or_else(|| {
        shortcut::grid::next(&mut source, &mut cells).map(|position| (cells, position))
    }) else {
        return false;
    };
    let (mut machine, mut end) = (Machine::default(), 0);
    let slow = machine.next(&mut Source::new(text, Cursor::START, true), &mut end);
    let [cells, slow_cells] =
        [cells, machine.board.0].map(|cells| crate::Board::from_marks(&cells));
    assert_eq!((slow, slow_cells), (Some(Ok(position)), cells), "{}", text.escape_ascii());
    let rest = |from: usize| {
        read(&text[from..]).map(|item| item.map(|found| found.board).map_err(|error| error.cause))
    };
    assert!(rest(end).eq(rest(source.cursor.offset)), "{}", text.escape_ascii());
    true
}

fn slip(text: &mut Vec<u8>, rng: &mut Rng) {
    let at = rng.usize(..text.len());
    let byte = if rng.bool() { rng.u8(..) } else { *rng.choice(b"05.,|- \n\rxa#+").unwrap() };
    match rng.u8(..6) {
        0 => text[at] = byte,
        1 => text.insert(at, byte),
        2 => _ = text.remove(at),
        _ => {}
    }
}

#[test]
fn the_shortcut_for_a_line_agrees_with_the_grammar() {
    let remarks = "\n|\n|\r| | |,|,,,,,,,,,|\t|#| #| # a|/>|\"|:|=|<|7|1 2 3 4 5|easy|oooooooooooooo|2024-12-31|0a1b2c3d4e5f|[1,2,3,4]|\0|x";
    let pieces: Vec<&[u8]> = remarks
        .split('|')
        .map(str::as_bytes)
        .chain([&PUZZLE, &PUZZLE, &SOLVED, &SOLVED[..20], &[b'-'; 81]])
        .collect();
    let mut rng = Rng::with_seed(2);
    let texts = (0..150_000).map(|_| {
        let mut part = |most| {
            (0..rng.usize(..most)).flat_map(|_| *rng.choice(&pieces).unwrap()).copied().collect()
        };
        let mut text = [part(6), PUZZLE.to_vec(), part(9), b"\n".to_vec()].concat();
        slip(&mut text, &mut rng);
        text
    });
    let taken = texts.filter(|text| takes_shortcut(text)).count();
    assert!(taken > 10_000, "only {taken} lines took the shortcut");
}

#[test]
fn the_shortcut_for_a_grid_agrees_with_the_grammar() {
    let mut rng = Rng::with_seed(3);
    let texts = (0..60_000).map(|_| {
        let mut pick =
            |options: &'static str| *rng.choice(&options.split('~').collect::<Vec<_>>()).unwrap();
        let (title, band, end) = (
            pick("~\n~Grid 01\n~Seed 123456789\n~Aaa 1 2 3 4 5 6 7\n"),
            pick("~~\n~\n\n~--+--\n~---------\n~-----------\n"),
            pick("~\n~\n\n5"),
        );
        let (empty, [between, boxes]) = (
            pick(".~0~"),
            [["", ""], [" ", " "], [",", ","], ["", "|"], [" ", " | "], ["", " "]][rng.usize(..6)],
        );
        let board = if rng.u8(..20) == 0 {
            core::array::from_fn(|cell| b'1' + (cell % 9) as u8)
        } else {
            boards::puzzle(rng.usize(10..100).min(81), &mut rng)
        };
        let mut text = Vec::from(title);
        for (cell, byte) in board.into_iter().enumerate() {
            text.extend(if byte == b'.' { empty.as_bytes() } else { core::slice::from_ref(&byte) });
            text.extend(
                [between, boxes, "\n"][usize::from(cell % 3 == 2) + usize::from(cell % 9 == 8)]
                    .bytes(),
            );
            text.extend(if cell == 26 || cell == 53 { band } else { "" }.bytes());
        }
        text.extend(end.bytes());
        slip(&mut text, &mut rng);
        text
    });
    let taken = texts.filter(|text| takes_shortcut(text)).count();
    assert!(taken > 8000, "only {taken} grids took the shortcut");
}
