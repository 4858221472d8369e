//! The shortcuts take the layouts that they are for, and change no result.

use std::format;
use std::string::String;
use std::vec::Vec;

use fastrand::Rng;

use super::super::machine::Machine;
use super::super::{Cursor, Source, read};
use crate::Board;
use crate::boards::{self, PUZZLE, SOLVED};

/// Whether a shortcut takes the text. If so, it must give what the grammar does.
fn takes_shortcut(text: &[u8]) -> bool {
    let (mut source, mut cells) = (Source::new(text, Cursor::START, true), [0; 81]);
    let quick = super::line::next(&mut source).map(|(cells, position)| (*cells, position));
    let Some((cells, position)) = quick
        .or_else(|| super::grid::next(&mut source, &mut cells).map(|position| (cells, position)))
    else {
        return false;
    };
    let (mut machine, mut end) = (Machine::default(), 0);
    let slow = machine.next(&mut Source::new(text, Cursor::START, true), &mut end);
    let [cells, slow_cells] = [cells, machine.board.0].map(|cells| Board::from_marks(&cells));
    assert_eq!((slow, slow_cells), (Some(Ok(position)), cells), "{}", text.escape_ascii());
    let rest = |from: usize| {
        read(&text[from..]).map(|item| item.map(|found| found.board).map_err(|error| error.cause))
    };
    assert!(rest(end).eq(rest(source.cursor.offset)), "{}", text.escape_ascii());
    true
}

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

/// Gives each text a slip, and counts those that still take a shortcut.
fn taken_of(texts: usize, seed: u64, write: impl Fn(&mut Rng) -> Vec<u8>) -> usize {
    let mut rng = Rng::with_seed(seed);
    let slipped = (0..texts).map(|_| {
        let mut text = write(&mut rng);
        slip(&mut text, &mut rng);
        text
    });
    slipped.filter(|text| takes_shortcut(text)).count()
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
    let pieces: Vec<&[u8]> = remarks
        .split('|')
        .map(str::as_bytes)
        .chain([&PUZZLE, &PUZZLE, &SOLVED, &SOLVED[..20], &[b'-'; 81]])
        .collect();
    let taken = taken_of(200_000, 2, |rng| {
        let mut part = |most| {
            (0..rng.usize(..most)).flat_map(|_| *rng.choice(&pieces).unwrap()).copied().collect()
        };
        [part(6), PUZZLE.to_vec(), part(9), b"\n".to_vec()].concat()
    });
    assert!(taken > 10_000, "only {taken} lines took the shortcut");
}

/// What stands before a row, between its cells, between its boxes, and after it.
type Form = [&'static str; 4];

const MARKED: &[Form] = &[
    ["", "", "", "\n"],
    ["", " ", " ", "\r\n"],
    ["", "", " ", "\n"],
    ["", "", "|", "\n"],
    ["| ", " ", " | ", " |\n"],
    ["║ ", " ", " │ ", " ║\n"],
];
const FIELDS: &[Form] = &[
    ["", ",", ",", "\n"],
    ["", "; ", "; ", "\n"],
    ["", "\t", "\t", "\n"],
    ["| ", " | ", " | ", " |\n"],
];
const LISTS: &[Form] = &[
    ["  [", ", ", ", ", "],\n"],
    ["[", " ", " ", "]"],
    ["{", ",", ",", "},"],
    ["[\"", "\",\"", "\",\"", "\"],\n"],
];

fn grid(board: &[u8; 81], [open, between, boxes, close]: Form, empty: &str, band: &str) -> String {
    let cell = |(cell, &byte): (usize, &u8)| {
        let mark = if byte == b'.' { empty.into() } else { String::from(char::from(byte)) };
        match cell % 9 {
            0 => format!("{open}{mark}{between}"),
            2 | 5 => mark + boxes,
            8 => mark + close + if cell == 26 || cell == 53 { band } else { "" },
            _ => mark + between,
        }
    };
    board.iter().enumerate().map(cell).collect()
}

#[test]
fn common_grids_take_the_shortcut() {
    let takes = |text: String| assert!(takes_shortcut(text.as_bytes()), "{text}");
    for &form in MARKED.iter().chain(FIELDS) {
        for band in ["", "\n", "---+---\n", "-----------\n", "├─┼─┤\n", "╠═╬═╣\n", "|--+--| \n"]
        {
            for (title, empty) in [
                ("", "."),
                ("\nGrid A 0001\n", "0"),
                ("+-+\n\n+-+\n", "x"),
                ("# easy\n#D 1\n", "-"),
            ] {
                let foot = if band == "\n" { band } else { "" };
                takes(format!("{title}{}{foot}", grid(&PUZZLE, form, empty, band)));
            }
        }
        takes(grid(&SOLVED, form, "", ""));
        takes(grid(&PUZZLE, form, if FIELDS.contains(&form) { "" } else { "_" }, ""));
    }
    for &form in LISTS {
        for (open, close) in [("[", "]\n"), ("[\n", "],\n"), ("{\n", "};\n"), ("  [\n", "  ],\n")] {
            takes(format!("{open}{}{close}", grid(&PUZZLE, form, "0", "")));
        }
    }
}

#[test]
fn the_shortcut_for_a_grid_agrees_with_the_grammar() {
    let odd: &[Form] = &[
        ["|", "|", "|", "|\n"],
        ["| ", " | ", " || ", " |\n"],
        ["", " ", ", ", "\n"],
        ["", ",", ";", "\n"],
        ["", ",", ",", ",\n"],
        ["\t", " ", " ", "\n"],
        ["", "|", "|", "\n"],
    ];
    let forms = [MARKED, FIELDS, LISTS, odd].concat();
    let rule_of_81 = format!("{}+\n", "-".repeat(81));
    let taken = taken_of(70_000, 3, |rng| {
        let form = *rng.choice(&forms).unwrap();
        let mut pick = |options: &'static str| {
            let options: Vec<&str> = options.split('~').collect();
            if rng.bool() { options[0] } else { options[rng.usize(..options.len())] }
        };
        let (head, foot) = if LISTS.contains(&form) {
            (
                pick("[~[\n~Title\n[\n\n~[[~\n~[Title\n~[\n--+--\n"),
                pick("]\n~];\n5~] 5\n~]]\n~\n~],,,,,,,,\n"),
            )
        } else {
            let titles = "~\n~# a 5\n~#x\n~# 5 # 3 # # 7 #\n~#1 53..7....\n~Aaa 1 2 3 4 5 6\n~Grid 01\n~Seed 123456789\n~Aaa 1 2 3 4 5 6 7\n~Row 1 2 3 4 5 6 7 8 9\n\
                ~Row 5 3\nRow  6 1\nRow 4\nRow  9 8\nRow    7\n~Nan nan nan nan nan nan nan nan nan\n";
            (pick(titles), pick("\n~~\n\n5~5 3 . . 7 . . . .\n"))
        };
        let band =
            match pick("~\n~\n\n~--+--\n~---------\n~-----------\n~---|---|---|--\n~Title\n~81") {
                "81" => &rule_of_81,
                band => band,
            };
        let empty = pick(".~0~~_~ ~-~*");
        let mut board = boards::puzzle(rng.usize(10..120).min(81), rng);
        let row = 9 * rng.usize(..9);
        match rng.u8(..10) {
            0 => board[..9].copy_from_slice(b"123456789"),
            1 => board[row..][..9].copy_from_slice(b"5.03.01.0"),
            2 => (board[row], board[9 * rng.usize(..9)]) = (b'_', b'.'),
            3 => board[row..][..9].fill(b'.'),
            _ => {}
        }
        format!("{head}{}{foot}", grid(&board, form, empty, band)).into()
    });
    assert!(taken > 8000, "only {taken} grids took the shortcut");
}
