//! Which rows make a grid, and how far a damaged one reaches.

use sudoku_validator_core::Cause::{self, *};

use crate::decoration::rows;
use crate::support::boards::{Board, PUZZLE, SOLVED};
use crate::{assert_cases, outcomes, show};

type Outcome = Result<Board, Cause>;
const READ: Outcome = Ok(PUZZLE);

/// Builds a text from `plan`, in which `/` ends a line and `<2-5>` stands for those rows of `grid`.
fn build(grid: &str, plan: &str) -> String {
    let rows: Vec<&str> = grid.lines().collect();
    let line = |line: &str| match line.split(['<', '-', '>']).collect::<Vec<_>>()[..] {
        [before, first, last, after] if line.contains('<') => {
            let [first, last] = [first, last].map(|row| row.parse::<usize>().unwrap());
            format!("{before}{}{after}\n", rows[first - 1..last].join("\n"))
        }
        _ => format!("{line}\n"),
    };
    plan.split('/').map(line).collect()
}

#[track_caller]
fn assert_outcomes(grid: &str, cases: &[(&str, &[Outcome])]) {
    assert_cases(
        cases.iter().map(|&(plan, right)| (plan, show(&outcomes(build(grid, plan))), show(right))),
    );
}

fn with_row(mut board: Board, row: usize, cells: &[u8; 9]) -> Outcome {
    board[9 * row..][..9].copy_from_slice(cells);
    Ok(board)
}

#[test]
fn column_numbers_are_a_heading_or_a_row() {
    let as_row = with_row(PUZZLE, 0, b"123456789");
    assert_outcomes(
        &rows("@", " ", ".", &PUZZLE),
        &[
            ("1 2 3 4 5 6 7 8 9/<2-9>", &[as_row]),
            ("1 2 3 4 5 6 7 8 9/+--+/<2-2>/+--+/<3-9>", &[as_row]),
            ("1 2 3 4 5 6 7 8 9/+--+/<1-8>", &[Err(MissingRows(8))]),
            ("1 2 3 4 5 6 7 8 9/<1-9>", &[READ]),
            ("1 2 3 4 5 6 7 8 9/<1-9>//<1-9>", &[READ, READ]),
            ("1 2 3 4 5 6 7 8 9/<1-7>/5 . 3/<8-9>", &[Err(RowLength(3))]),
            ("<1-3>//<4-6>//<7-9>/1 2 3 4 5 6 7 8 9", &[Err(ExtraRows)]),
        ],
    );
    assert_outcomes(
        &rows("@", ",", "", &PUZZLE),
        &[
            ("1,2,3,4,5,6,7,8,9/<2-9>", &[as_row]),
            ("0,1,2,3,4,5,6,7,8/<2-9>", &[Err(MissingRows(8))]),
            ("<1-8>/,,,,,,,,", &[with_row(PUZZLE, 8, b".........")]),
        ],
    );
    assert_outcomes(
        &rows("@,", ",", "", &PUZZLE),
        &[("1,2,3,4,5,6,7,8,9/<2-9>", &[Err(RowLength(8))])],
    );
    for form in ["Row N: @", "N @"] {
        assert_outcomes(
            &rows(form, " ", ".", &PUZZLE),
            &[
                ("1 2 3 4 5 6 7 8 9/<1-9>/<1-9>", &[READ, READ]),
                ("1 2 3 4 5 6 7 8 9/<1-8>", &[Err(MissingRows(8))]),
            ],
        );
    }
    assert_outcomes(
        &rows("@", " ", "0", &PUZZLE),
        &[
            ("0 1 2 3 4 5 6 7 8/<2-9>", &[with_row(PUZZLE, 0, b".12345678")]),
            ("Answer: 1 2 3 4 5 6 7 8 9/<2-9>", &[as_row]),
        ],
    );
    assert_outcomes(
        &rows("[@],", ",", "0", &PUZZLE),
        &[("[[0,1,2,3,4,5,6,7,8],/<2-9>]", &[with_row(PUZZLE, 0, b".12345678")])],
    );
}

#[test]
fn other_headings_and_footers() {
    assert_outcomes(
        &rows("@", " ", ".", &PUZZLE),
        &[
            ("So 5 3 4 6 7 8 9 1 2 then/<1-9>", &[READ]),
            (
                "5 3 4 6 7 8 9 1 2 then/<2-9>/<1-1>",
                &[with_row(PUZZLE, 0, b"534678912"), Err(MissingRows(1))],
            ),
            ("So: 5 3 4 6 7 8 9 1 2/<1-9>", &[Err(ExtraRows)]),
            ("=,=,=,=,=,=,=,=,=/<1-9>", &[READ]),
            ("<1-3>//<4-6>//<7-9>/5 3 7", &[READ]),
            ("<1-3>//<4-6>//<7-9>/5 3 7 . . . . .", &[Err(RowLength(8))]),
        ],
    );
    assert_outcomes(&rows("So @ ok", " ", ".", &PUZZLE), &[("<1-1>/<1-9>", &[Err(ExtraRows)])]);
    assert_outcomes(
        &rows("@ ok", "", "0", &PUZZLE),
        &[
            ("<1-9>/,,,,,,,,", &[READ]),
            ("<1-9>//53..7...", &[READ, Err(RowLength(8))]),
            ("Seed: 123456789/53..7...", &[Err(RowLength(8))]),
        ],
    );
    assert_outcomes(
        &rows("| @ |", " | ", " ", &PUZZLE),
        &[("|  |  |  |  |  |  |  |  |  |/|--|--|/<1-8>", &[Err(MissingRows(8))])],
    );
}

#[test]
fn empty_lines() {
    let double: String = (1..9).map(|row| format!("<{row}-{row}>//")).collect();
    assert_outcomes(
        &rows("@", "", ".", &PUZZLE),
        &[
            ("<1-3>///<4-6>//<7-9>", &[READ]),
            ("<1-3>///<1-3>//<4-6>//<7-9>", &[Err(MissingRows(3)), READ]),
            ("<1-2>//<4-6>//<7-9>", &[Err(MissingRows(8))]),
            ("<1-1>/<1-3>//<4-6>//<7-9>", &[Err(ExtraRows)]),
            ("<1-2>//<3-3>//<4-6>//<7-9>", &[READ]),
            ("<1-2>//<3-3>//<4-6>//<7-9>//<1-9>", &[Err(Spacing), READ]),
            ("53..7.../<2-3>//<4-6>//<7-9>/<1-3>//<4-6>//<7-9>", &[Err(RowLength(8)), READ]),
            ("<1-3>//<4-6>//<7-9>/<1-3>//<4-6>//<7-9>", &[READ, READ]),
            (&format!("{double}/<9-9>"), &[READ]),
            (&format!("{double}/{double}<9-9>"), &[Err(MissingRows(8)), READ]),
            (&format!("{double}/<9-9>///{double}<9-9>"), &[READ, READ]),
            (&format!("{}<9-9>//{double}<9-9>", double.replace("<3-3>", "<3-3>/")), &[READ, READ]),
            ("53..7...//<1-9>", &[Err(RowLength(8)), READ]),
            ("<1-4>/# note/---------/<5-9>", &[Err(MissingRows(4)), Err(MissingRows(5))]),
            ("<1-4>/---------/# note/<5-9>", &[Err(MissingRows(4)), Err(MissingRows(5))]),
        ],
    );
}

#[test]
fn strokes_are_rules_or_rows() {
    let empty_row = with_row(PUZZLE, 8, b".........");
    assert_outcomes(&rows("@", " ", "-", &PUZZLE), &[("<1-8>/- - - - - - - - -", &[empty_row])]);
    assert_outcomes(&rows("@", "", "*", &PUZZLE), &[("<1-8>/*********", &[empty_row])]);
    let eight = "---------/".repeat(8);
    assert_outcomes(
        &rows("@", "", ".", &PUZZLE),
        &[
            (&format!("<1-4>/{eight}<5-9>"), &[READ]),
            (&format!("<1-4>/{eight}---------/<5-9>"), &[Err(MissingRows(4)), Err(MissingRows(5))]),
            (
                &format!("<1-1>/{eight}<2-2>/{eight}<3-3>/{eight}<4-9>"),
                &[Err(MissingRows(8)), Err(MissingRows(1))],
            ),
            (&format!("<1-1>/{eight}<2-2>/{eight}<3-3>/---------/{}<4-9>", &eight[..60]), &[READ]),
        ],
    );
    // Only the rows of its own grid say how empty cells are written.
    let mut first_empty = SOLVED;
    first_empty[..9].fill(b'.');
    let last_gap = with_row(first_empty, 8, b"34528617.");
    assert_outcomes(
        &rows("@", " ", ".", &SOLVED),
        &[
            ("_ _ _ _ _ _ _ _ _/<1-9>/5 3 _ _ 7 _ _ _ _", &[Ok(SOLVED), Err(MissingRows(1))]),
            ("_ _ _ _ _ _ _ _ _/<2-8>/3 4 5 2 8 6 1 7 _", &[last_gap]),
            ("_ _ _ _ _ _ _ _ _/<2-9>//5 3 _ _ 7 _ _ _ _/End", &[Err(Spacing)]),
            (
                "_ _ _ _ _ _ _ _ _/<2-3>/---------/<4-6>/- - - - - - - - -/<7-8>/3 4 5 2 8 6 1 7 _",
                &[last_gap],
            ),
        ],
    );
}

#[test]
fn how_far_damage_reaches() {
    assert_outcomes(
        &rows("@", "", ".", &PUZZLE),
        &[
            ("<1-1>/6..195/<3-9>/<1-9>", &[Err(RowLength(6)), READ]),
            ("<1-1>/6..19/<3-9>/<1-9>", &[Err(RowLength(5))]),
            ("<1-7>/....8..7", &[Err(RowLength(8))]),
            ("53..7....53..7..../<3-6>//5 3..7..../End", &[Err(RowLength(18)), Err(RowLength(9))]),
            ("<1-4>/1 2 3 4/<5-9>//<1-9>", &[Err(RowLength(4)), READ]),
            ("1 2 3 4/1 2 3 4/1 2 3 4/1 2 3 4/<1-9>", &[Err(OtherSize(4)), READ]),
            ("1 2 3 4/1 2 3 4/1 2 3 4/1 2 3 4 5", &[Err(OtherSize(4))]),
            ("1 2 3 4/1 2 3 4/1 2 3 4 5/1 2 3 4 5", &[Err(RowLength(4))]),
            ("123456/123456/123456/123456/12345/12345", &[Err(OtherSize(6))]),
            ("123456/123456/123456/12345/12345/12345", &[Err(RowLength(6))]),
            ("53..7....53..7..../<3-3>//53..7....53..7....", &[Err(RowLength(18))]),
            (
                "53..7....53..7..../<3-3>/<3-3>/<3-3>/<3-3>//53..7....53..7..../End",
                &[Err(RowLength(18)), Err(RowLength(18))],
            ),
            ("53..7....53..7..../<3-3>//<4-6>//<7-8>/53..7...", &[Err(RowLength(18))]),
        ],
    );
    assert_outcomes(
        &rows("@", ",", "", &PUZZLE),
        &[(",,,,,,,,/<2-9>", &[with_row(PUZZLE, 0, b".........")])],
    );
    assert_outcomes(
        &rows("N,@", ",", "", &PUZZLE),
        &[("<1-2>/3,,9,.8,,,,,6,/<4-9>", &[Err(RowLength(9))])],
    );
}

#[test]
fn arrays() {
    assert_outcomes(
        &rows("[@],", ",", "0", &PUZZLE),
        &[
            ("x = [/<1-4>//# note/<5-9>/]", &[READ]),
            ("[<1-4>//# note/<5-9>]", &[READ]),
            ("[<1-4>/#####/<5-9>]", &[READ]),
            ("x = []/<1-4>//<5-9>//<1-9>", &[Err(Spacing), READ]),
            ("[<1-8>]/[<1-9>]", &[Err(MissingRows(8)), READ]),
            ("[<1-8>/[0,0,0,0,8,0,0,7,9], ]/<1-9>", &[READ, READ]),
            ("[<1-7>/[0,0,0,4,1,9,0,0,5], ]/<1-9>", &[Err(MissingRows(8)), READ]),
            ("[<1-7>/[0,0,0,4,1,9,0,0,5] 5 ]/<9-9>", &[READ]),
            ("[<1-7>/[0,0,0,4,1,9,0,0,5] a ]/<9-9>", &[READ]),
            ("[<1-1>/6,0,0,1,9,5,0,0/<3-9>]", &[Err(RowLength(8))]),
            ("[<1-1>/[6,0,0,1,9,5,0,0],//<3-9>//<1-2>]", &[Err(RowLength(8))]),
            (
                "<1-4>/800060003/<1-4>",
                &[Err(MissingRows(4)), Err(MissingRows(1)), Err(MissingRows(4))],
            ),
        ],
    );
}

#[test]
fn a_list_over_several_lines() {
    let grid = rows("@,", ",", "0", &PUZZLE);
    let comment = |size: usize| format!("#{}", "a".repeat(size - 1));
    assert_outcomes(
        &grid,
        &[
            (&format!("[/<1-4>/# {}/<5-9>/]", "5 3 . ".repeat(9)), &[READ]),
            (&format!("[/<1-4>/{}/<5-9>/]", comment(16 * 1024 - 175)), &[READ]),
            (
                &format!("[/<1-4>/{}/<5-9>/]", comment(16 * 1024 - 174)),
                &[Err(MissingRows(4)), Err(MissingRows(5))],
            ),
            (
                &format!("[/<1-4>/{}/<5-9>/]", comment(20_000)),
                &[Err(MissingRows(4)), Err(MissingRows(5))],
            ),
            ("[/<1-2>/]", &[Err(MissingRows(2))]),
            ("f(a) = [/<1-4>//<5-9>/]", &[READ]),
            ("[/<1-9>/", &[READ]),
            ("<1-3>//<4-6>//<7-9>/[", &[READ]),
            ("[/<1-8>//<1-9>//<1-9>", &[Err(MissingRows(8)), READ, READ]),
        ],
    );
    for (form, between) in [("\t\t@", " "), ("@", "\t"), ("@", " | ")] {
        assert_outcomes(&rows(form, between, "0", &PUZZLE), &[("[/<1-4>//<5-9>/]", &[READ])]);
    }
    // A chunk could end within the tenth list, so the first nine are read without it.
    let tenth = "[<1-9>/[5,3,0,0,/7,0,0,0,0]]";
    assert_outcomes(&rows("[@],", ",", "0", &PUZZLE), &[(tenth, &[READ, Err(MissingRows(1))])]);
    // Ten rows of eight digits could be a list that was cut short.
    assert_outcomes(&",3,4,6,7,8,9,1,2\n".repeat(10), &[("[/<1-10>", &[Err(ExtraRows)])]);
    // With empty fields, the lines are rows, and the brackets around them say nothing.
    for between in [",", "\t", "|", " | "] {
        let grid = rows("@", between, "", &PUZZLE);
        assert_outcomes(&grid, &[("[/<1-9>/]", &[READ]), ("[/<1-3>/]", &[Err(MissingRows(3))])]);
    }
}

#[test]
fn sections_and_81_dashes() {
    let (dashes, line) = ("-".repeat(81), String::from_utf8(PUZZLE.into()).unwrap());
    assert_outcomes(
        &rows("@", "", ".", &PUZZLE),
        &[
            ("[Colours]/<1-9>", &[]),
            ("[PencilMarks]/<1-9>", &[]),
            ("[PencilMarks]/a 5+3+/a +5++/a +5+3/a ++5+/a +++5/[Puzzle]/<1-9>", &[READ]),
            (&format!("{dashes}/{}", line.replace('.', "-")), &[Ok([b'.'; 81]), READ]),
            (&format!("{dashes}/{}-", line.replace('.', "-")), &[Err(BoardLength(82))]),
        ],
    );
}
