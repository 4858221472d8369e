//! The samples in `docs/layouts.md`, and single cases at the limits of the grammar.

use sudoku_validator_core::Cause::*;
use sudoku_validator_core::{Found, ReadError};

use crate::layouts::{BANDED, COMPACT, CSV, Layout, SPACED, cells};
use crate::support::boards::{Board, PUZZLE, SOLVED};
use crate::{ENCODING, INCOMPLETE, SYNTAX, assert_reads, assert_refuses, read};

fn text(board: &Board) -> &str {
    std::str::from_utf8(board).unwrap()
}

fn grid(layout: Layout, board: &Board, empty: &str) -> String {
    layout.write(&cells(board, empty))
}

fn first_lines(text: &str, count: usize) -> String {
    text.split_inclusive('\n').take(count).collect()
}

fn without_row(mut board: Board, row: usize) -> Board {
    board[9 * row..][..9].fill(b'.');
    board
}

#[test]
fn the_manual_s_samples() {
    let manual = include_str!("../../../docs/layouts.md").replace('\r', "");
    let (layouts, errors) = manual.split_once("\n## Errors").unwrap();
    let samples = |part: &str| -> Vec<String> {
        part.split("```text\n")
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap().into())
            .collect()
    };
    assert!(samples(layouts).len() >= 8 && !samples(errors).is_empty());
    let more = include_str!("samples.md").replace('\r', "");
    for sample in samples(layouts).into_iter().chain(samples(&more)) {
        let items = read(&sample);
        assert!(items == [Ok(PUZZLE)] || items == [Ok(PUZZLE), Ok(SOLVED)], "{sample}");
    }
    samples(errors).iter().for_each(|sample| assert_refuses(sample, UnknownMarks));
}

#[test]
fn where_is_the_board_or_the_faulty_line() {
    let (puzzle, rows) = (text(&PUZZLE), grid(COMPACT, &PUZZLE, "."));
    let typo = rows.replace("8...6", "8.o.6");
    let all = format!("id {puzzle},{puzzle}\nid {puzzle}1\n{typo}\nTitle\n{rows}\n{}", &rows[..50]);
    let right = [
        (Ok(PUZZLE), 3),
        (Ok(PUZZLE), 85),
        (SYNTAX, 167),
        (SYNTAX, 285),
        (Ok(PUZZLE), 350),
        (INCOMPLETE, 441),
    ];
    let start = |item| match item {
        Ok(Found { position, .. }) | Err(ReadError { position, .. }) => position.offset,
    };
    let starts = sudoku_validator_core::read(&all).map(start);
    assert_eq!(read(&all).into_iter().zip(starts).collect::<Vec<_>>(), right);
}

#[test]
fn a_web_address_is_a_title_or_a_remark() {
    let (puzzle, rows) = (text(&PUZZLE), grid(COMPACT, &PUZZLE, "."));
    let address = "https://example.com/2024/123456789";
    assert_reads(format!("{address}\n{rows}{address}\n"), &[Ok(PUZZLE)]);
    assert_reads(format!("{address},{puzzle},{address}\n"), &[Ok(PUZZLE)]);
    assert_reads(format!("{puzzle},{address},{puzzle}\n"), &[Ok(PUZZLE); 2]);
}

#[test]
fn a_tenth_row_starts_the_next_grid() {
    let with_empty_row = without_row(PUZZLE, 4);
    for (layout, empty) in [(COMPACT, "."), (SPACED, "_"), (CSV, "")] {
        let [first, second] = [with_empty_row, SOLVED].map(|board| grid(layout, &board, empty));
        assert_reads(first + &second, &[Ok(with_empty_row), Ok(SOLVED)]);
        assert_reads(second.clone() + &first_lines(&second, 1), &[Ok(SOLVED), INCOMPLETE]);
    }
}

#[test]
fn a_damaged_grid_is_one_error() {
    let (good, banded) = (grid(COMPACT, &SOLVED, "."), grid(BANDED, &SOLVED, "."));
    for slip in ["85976142", "8597614233", "85976l423", "8597614", "85976…23"] {
        assert_reads(good.replace("859761423", slip) + &good, &[SYNTAX, Ok(SOLVED)]);
    }
    assert_reads(good.replace("859761423", "8597\n61423") + "\n" + &good, &[SYNTAX, Ok(SOLVED)]);
    assert_reads(
        good.replace("859761423\n", "859761423") + &good + &good,
        &[SYNTAX, Ok(SOLVED), Ok(SOLVED)],
    );
    assert_reads(format!("53467891\n{good}"), &[SYNTAX]);
    assert_reads(format!("20241231\n{good}"), &[Ok(SOLVED)]);
    assert_reads(grid(CSV, &PUZZLE, "").replace("8,,,,6", "8,,n/a,,6"), &[SYNTAX]);
    assert_reads(grid(CSV, &PUZZLE, "").replace("8,,,,6", "8,,oops,,6"), &[SYNTAX]);

    for row in banded.lines().filter(|row| !row.is_empty()) {
        let short = banded.replace(&format!("{row}\n"), "");
        assert_reads(format!("{short}\n{banded}\n{banded}"), &[INCOMPLETE, Ok(SOLVED), Ok(SOLVED)]);
    }
    assert_reads(first_lines(&banded, 7) + "\n\n" + &banded, &[INCOMPLETE, Ok(SOLVED)]);
    for count in 1..9 {
        for gap in ["\n", "Grid 2\n", "# next\n", "2\n", "```\n"] {
            assert_reads(first_lines(&good, count) + gap + &good, &[INCOMPLETE, Ok(SOLVED)]);
        }
    }
}

#[test]
fn a_rule_is_not_an_empty_row() {
    let eight = first_lines(&grid(COMPACT, &PUZZLE, "."), 8);
    for rule in ["---------", "- - - - - - - - -", "---|---|---", "_________", "*********"] {
        assert_reads(format!("{eight}{rule}\n"), &[INCOMPLETE]);
        assert_reads(format!("{rule}\n{eight}"), &[INCOMPLETE]);
    }
    let dashed = grid(COMPACT, &without_row(PUZZLE, 4), "-");
    assert_reads(&dashed, &[Ok(without_row(PUZZLE, 4))]);
    assert_refuses(&dashed.repeat(3), ExtraRows);
    let ruled = grid(COMPACT, &PUZZLE, "-").replace("6-\n8", "6-\n---------\n8");
    assert_reads(ruled, &[Ok(PUZZLE)]);
}

#[test]
fn a_spreadsheet_s_margins_are_no_rows() {
    const MARGIN: &str = ",,,,,,,,\n";
    let sheet = grid(CSV, &PUZZLE, "");
    let once = [Ok(PUZZLE)];
    assert_reads(format!("sep=,\nSudoku 7,,,,,,,,\n{MARGIN}{sheet}{MARGIN}{MARGIN}"), &once);
    assert_reads([&sheet[..]; 3].join(MARGIN), &[Ok(PUZZLE); 3]);
    assert_reads(format!("0,1,2,3,4,5,6,7,8\n{sheet}"), &once);
    assert_reads(sheet.replace('\n', "\r\r\n"), &once);

    // Either of the two lines of commas could be the grid's.
    assert_reads(grid(CSV, &without_row(PUZZLE, 0), "") + MARGIN, &[SYNTAX]);
    assert_reads(sheet.replacen('\n', "\n,,,,,,,,\n", 1), &[SYNTAX]);
}

#[test]
fn a_trailing_separator_does_not_hide_a_lost_cell() {
    for (board, empty) in [(SOLVED, "0"), (PUZZLE, "0"), (PUZZLE, "")] {
        let sheet = grid(CSV, &board, empty).replace('\n', ",\n");
        assert_reads(&sheet, &[Ok(board)]);
        assert_reads(&sheet[2..], &[SYNTAX]);
    }
    assert_reads(&grid(CSV, &PUZZLE, "0").replace('\n', ",")[2..], &[SYNTAX]);
}

#[test]
fn other_sizes_and_pencil_marks_are_errors() {
    for size in [4_usize, 6, 16] {
        for between in ["", " ", ","] {
            let cell = |i: usize| format!("{:X}", (i + 1) % 16);
            let row = |r: usize| {
                (0..size).map(|c| cell((r + c) % size)).collect::<Vec<_>>().join(between)
            };
            let rows: Vec<String> = (0..size).map(row).collect();
            assert!(read(rows.join("\n")).iter().all(Result::is_err));
            if size < 9 {
                assert_refuses(&rows.join("\n"), OtherSize(size));
                assert_refuses(&rows.join(between), OtherSize(size));
            }
        }
    }
    assert_refuses(&"0 12 0 0 3 0 16 0 0 9 0 0 11 0 0 4\n".repeat(16), OtherSize(16));
    assert_refuses(&".1A..F3.9..B.2.7\n".repeat(16), NotACell('A'));
    assert_refuses(&"[[1,0,0,4],[0,0,1,0],[0,1,0,0],[4,0,0,1]]\n".repeat(9), OtherSize(4));
    assert_refuses(&grid(SPACED, &PUZZLE, "124"), PencilMarks);
    assert_refuses(&"12 3 4 5 6 7 8 9\n".repeat(9), RowLength(8));
    assert_refuses(&"1.. .2. ..3 | 4.. .5. ..6 | 7.. .8. ..9\n".repeat(27), PencilMarks);
}

#[test]
fn only_the_puzzle_of_a_sadman_file_is_read() {
    let (puzzle, state) = (grid(COMPACT, &PUZZLE, "."), grid(COMPACT, &SOLVED, "."));
    let file =
        format!("[State]\n{state}[Puzzle]\n{puzzle}\n[Notes]\n{state}[PencilMarks]\n,29,145\n");
    assert_reads(file.repeat(2), &[Ok(PUZZLE); 2]);
    assert_reads(format!("[Easy]\n{puzzle}[Hard]\n{state}"), &[Ok(PUZZLE), Ok(SOLVED)]);
}

#[test]
fn a_nul_is_named_and_other_bytes_are_letters() {
    let rows = grid(COMPACT, &PUZZLE, ".");
    for bom in ["", "\u{feff}"] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let utf16: Vec<u8> = format!("{bom}{rows}").encode_utf16().flat_map(to_bytes).collect();
            assert_reads(utf16, &[ENCODING]);
        }
    }
    assert_reads(format!("{rows}# \0\n{rows}"), &[Ok(PUZZLE), ENCODING]);
    assert_reads([b"Probl\xE8me n\xB01\n", rows.as_bytes(), b"\x1A"].concat(), &[Ok(PUZZLE)]);
}

#[test]
fn numbers_and_marks_as_programs_write_them() {
    let decorated = |layout: Layout, empty: &str, [before, after]: [&str; 2]| {
        let decorate = |c: char| {
            if c.is_ascii_digit() { format!("{before}{c}{after}") } else { c.into() }
        };
        grid(layout, &PUZZLE, empty).chars().map(decorate).collect::<String>()
    };
    assert_reads(decorated(SPACED, "0", ["", ".000000000000000000e+00"]), &[Ok(PUZZLE)]);
    assert_reads(decorated(CSV, "", ["", ".0"]), &[Ok(PUZZLE)]);
    assert_reads(decorated(CSV, " ", ["**", "**"]).replace(',', "|"), &[Ok(PUZZLE)]);
    assert_refuses(&decorated(CSV, "0", ["", ".5"]), RowLength(9));
    assert_refuses(&decorated(SPACED, "0", ["-", ""]), RowLength(9));
    assert_refuses(&"5.0 3.0 1.0\n".repeat(9), RowLength(3));
}
