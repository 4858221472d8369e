//! How single lines are classified, with cases on both sides of the thresholds in `limits.rs`.

use sudoku_validator_core::Cause::{self, *};

use crate::decoration::rows;
use crate::support::boards::PUZZLE;
use crate::{assert_cases, outcomes};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Line {
    Board,
    Error(Cause),
    Row,
    Rule,
    Damaged(Cause),
    /// A title or a comment.
    Text,
    Empty,
}

/// Finds out what a line is by putting it between the fourth and the fifth row of a grid.
fn kind(line: &str) -> Line {
    let grid = rows("@", "", ".", &PUZZLE);
    let (above, below) = grid.split_at(40);
    match outcomes(format!("{above}{line}\n{below}"))[..] {
        // An empty line differs from a rule only if another grid follows.
        [Ok(PUZZLE)] => match outcomes(format!("{above}{line}\n{below}\n{grid}"))[..] {
            [Err(Spacing), _] => Line::Empty,
            _ => Line::Rule,
        },
        [Ok(_), Err(MissingRows(1))] | [Err(ExtraRows)] => Line::Row,
        [Err(cause)] => Line::Damaged(cause),
        [Err(MissingRows(4)), Err(MissingRows(5))] => Line::Text,
        [Err(MissingRows(4)), Ok(_), Err(MissingRows(5))] => Line::Board,
        [Err(MissingRows(4)), Err(cause), Err(MissingRows(5))] => Line::Error(cause),
        ref other => panic!("{line:?} gave {other:?}"),
    }
}

#[track_caller]
fn assert_kinds(cases: &[(&str, Line)]) {
    assert_cases(cases.iter().map(|&(line, right)| (line, kind(line), right)));
}

fn board(between: &str, empty: &str) -> String {
    rows("@", between, empty, &PUZZLE).trim_end_matches('\n').replace('\n', between)
}

#[test]
fn words() {
    assert_kinds(&[
        ("5.000e+00", Line::Text),
        ("5.0000000", Line::Row),
        ("5e+01 3 4 6 7 8 9 1 2", Line::Damaged(RowLength(8))),
        ("5e+ 3 4 6 7 8 9 1 2", Line::Damaged(RowLength(8))),
        ("5 3 4 6 **l** 8 9 1 2", Line::Damaged(NotACell('l'))),
        ("**53..7**", Line::Row),
        ("**53.l7....**", Line::Damaged(NotACell('l'))),
        ("19991231", Line::Damaged(RowLength(8))),
        ("Played 19991231", Line::Text),
        ("1999-12-31", Line::Text),
        ("5 3 . . 7 . . . µ", Line::Damaged(NotACell('µ'))),
        (&"*".repeat(85), Line::Rule),
        ("19834256", Line::Damaged(RowLength(8))),
        ("19..1.3.", Line::Damaged(RowLength(8))),
        ("5 3 . 2024-12-31 7 . . . .", Line::Damaged(RowLength(8))),
        ("4.8.3..1", Line::Damaged(RowLength(8))),
        ("4853-791", Line::Damaged(RowLength(8))),
        ("4853.791", Line::Damaged(RowLength(8))),
        ("53o o7o ooo", Line::Damaged(NotACell('o'))),
        ("53ab7...", Line::Damaged(NotACell('a'))),
        ("5ab7...", Line::Text),
        ("53abc7......", Line::Damaged(NotACell('a'))),
        ("53abc7.....", Line::Text),
        ("0A1B2C3D4E", Line::Text),
        ("0A1020304050", Line::Damaged(NotACell('A'))),
    ]);
}

#[test]
fn separators() {
    let far = |filler: &str| format!("5 3 . . 7 . . .{}.", filler.repeat(300));
    assert_kinds(&[
        ("│       │       │", Line::Rule),
        ("│ 5 │ 3 │   │   │ 7 │   │", Line::Damaged(RowLength(6))),
        (&far(" "), Line::Row),
        (&far("+"), Line::Row),
        (&format!("5,3,,,7,,,,{}", ",".repeat(248)), Line::Error(BoardLength(132))),
        ("5 3 . . 7 \\ . . . .", Line::Damaged(RowLength(9))),
        ("5 3 . . 7 <> . . . .", Line::Damaged(RowLength(9))),
        ("5 3 . . 7 = . . . .", Line::Damaged(RowLength(9))),
        ("5 3 . . 7 : . . . .", Line::Row),
        ("5 3 . . 7 so : . . . .", Line::Damaged(RowLength(9))),
        ("5,3,,,7,,, and", Line::Damaged(RowLength(7))),
    ]);
}

#[test]
fn comments() {
    let line = board("", ".");
    assert_kinds(&[
        ("53..7....//5", Line::Row),
        ("5 3 * * 7 * * * * /* 5 */", Line::Row),
        ("5 3 . . 7 /* a */ . . . .", Line::Row),
        ("5 3 . . 7 // a */ . . . .", Line::Damaged(RowLength(5))),
        ("5 3 . . 7 #* a */ . . . .", Line::Damaged(RowLength(5))),
        ("# 5 3 8 6 1 # # #", Line::Damaged(NotACell('#'))),
        ("# 5 3 8 6 1 4 # #", Line::Text),
        ("# # # # # # # # #", Line::Text),
        ("#a,5,3,#a,#a,#a,8,6,1,4", Line::Damaged(NotACell('#'))),
        ("# a,5,3,#a,#a,#a,8,6,1,4,2", Line::Text),
        ("## a 5 3 8 6 1 4 # # #", Line::Text),
        ("# 5 3 8 6 1 # # # 0", Line::Text),
        ("# 5 3 8 6 1 # # # .", Line::Text),
        ("5 3 8 6 1 4 2 # 7 #", Line::Damaged(NotACell('#'))),
        ("# 9 8 7 6 1 5 4 3", Line::Text),
        (&format!("{line} easy # {line}"), Line::Board),
        (&format!("1 # {}", &line[..27]), Line::Error(BoardLength(27))),
        (&format!("1 # {}", &line[..26]), Line::Text),
        (&format!("Puzzle # {}", &line[..20]), Line::Damaged(NotACell('#'))),
    ]);
}

#[test]
fn enough_cells_for_a_board() {
    let (line, spaced) = (board("", "."), board("", " "));
    let prose = "Here is one more board for you to try, if any of them was too easy so far:";
    assert_kinds(&[
        (&line[..27], Line::Error(BoardLength(27))),
        (&line[..26], Line::Damaged(RowLength(26))),
        (&format!("[{}5]", "5,".repeat(26)), Line::Error(BoardLength(27))),
        (&format!("[{}5]", "5,".repeat(25)), Line::Error(RowLength(26))),
        (&".".repeat(27), Line::Error(BoardLength(27))),
        (&format!("Name {:.<27}", "1.2."), Line::Text),
        (&format!("Name {:.<27}", "1.2.3"), Line::Error(BoardLength(27))),
        (&format!("{prose} {}", "5oo3ooooo".repeat(3)), Line::Error(NotACell('o'))),
        (&"5 o 3 ".repeat(9), Line::Error(NotACell('o'))),
        (&"5 foo 3 bar 7 baz ".repeat(5), Line::Error(NotACell('f'))),
        (&format!("1,2{}3", ",".repeat(49)), Line::Error(BoardLength(51))),
        (&format!("1,2{}3", ",".repeat(48)), Line::Damaged(RowLength(50))),
        (&spaced, Line::Error(UnknownMarks)),
        (&spaced.replace("  ", "=="), Line::Error(UnknownMarks)),
        (&"12345678901234567890 ".repeat(3), Line::Damaged(RowLength(60))),
        (&"5.3 ".repeat(10), Line::Error(BoardLength(30))),
    ]);
}

#[test]
fn boards_of_separated_cells() {
    let (spaced, zeros, dashes) = (board(" ", "."), board(",", "0"), "--------- ".repeat(8));
    assert_kinds(&[
        (&format!("{spaced},5"), Line::Board),
        (&format!("5,{spaced}"), Line::Board),
        (&format!("{} 5", spaced.replacen(" 6 ", ",6 ", 1)), Line::Error(IndexOrExtraCell)),
        (&format!("12 {spaced} 34"), Line::Board),
        (&format!("{spaced} 12 34"), Line::Board),
        (&format!("12 {spaced} 34 56"), Line::Error(BoardLength(84))),
        (&format!("{} 34", spaced.replacen(" 6 ", " 56 6 ", 1)), Line::Error(BoardLength(83))),
        (&format!("{zeros},"), Line::Board),
        (&format!(",{zeros},,"), Line::Board),
        (&board(",", ""), Line::Board),
        (&board("|", ""), Line::Error(UnknownMarks)),
        (&zeros.replacen(",0,", ",,", 1), Line::Board),
        (&format!("{},", &zeros[..159]), Line::Error(BoardLength(81))),
        (&format!("{},", &board(",", "1")[..159]), Line::Board),
        (&format!("5,3,4,6,7,8,9,1,2{}", ",".repeat(72)), Line::Board),
        (&format!("{dashes}---------"), Line::Rule),
        (&format!("{dashes}53--7----"), Line::Board),
        (&"_________ ".repeat(9), Line::Board),
        (&format!("{} {}", "-".repeat(81), board("", ".")), Line::Board),
        (&format!("{} ] {}", board("", "."), "5 ".repeat(8)), Line::Board),
    ]);
}

#[test]
fn rows_and_damaged_rows() {
    assert_kinds(&[
        ("5 3 12 . 7 . . . . 34", Line::Damaged(RowLength(10))),
        ("5 3 . 12 . 7 . . . . 34", Line::Damaged(RowLength(11))),
        ("53..7.... 53..7....", Line::Damaged(RowLength(18))),
        ("53..7.... = 53..7.... = 5", Line::Damaged(RowLength(19))),
        ("5.3", Line::Damaged(RowLength(3))),
        ("53,,,7,,,,", Line::Damaged(RowLength(9))),
        ("53|||7||||", Line::Damaged(RowLength(7))),
        ("12 34 56 78", Line::Damaged(RowLength(4))),
        ("12 34 56", Line::Damaged(RowLength(6))),
        ("5 3 7", Line::Damaged(RowLength(3))),
        ("5 3", Line::Text),
        ("Row 5 3 . . 7 . .", Line::Damaged(RowLength(7))),
        ("Row 5 3 . . 7 .", Line::Text),
        ("Row 12 13 14 15 16 17 18", Line::Damaged(RowLength(7))),
        ("Row . . . . . . . .", Line::Text),
        (&format!("Row 5.3.7.. {}", "-".repeat(27)), Line::Damaged(RowLength(34))),
        ("one two three four 5 3 . . 7 . . .", Line::Damaged(RowLength(8))),
        ("one two three four 5 3 . . 7 . .", Line::Text),
        ("5 [] [] 7 [] [] []", Line::Damaged(RowLength(7))),
        ("5 ] ] ] ] 7 ] ] ] ]", Line::Text),
        ("Sudoku 7,,,,,,,", Line::Text),
        ("Sudoku 7.,,,,,,,", Line::Text),
        ("Row 5.3.,,,,,,,", Line::Damaged(RowLength(11))),
        ("5 o o o o o o o o", Line::Damaged(NotACell('o'))),
        ("12,34,56,78,12,34", Line::Text),
        ("12,34,56,78,12,34,56", Line::Damaged(RowLength(7))),
        ("-- 1 2 3 4 --", Line::Text),
        ("-- 1 2 3 4 5 --", Line::Damaged(RowLength(7))),
    ]);
}

#[test]
fn rules_titles_and_empty_lines() {
    assert_kinds(&[
        ("+ | + | + | + | + | + | + | + | + | +", Line::Rule),
        ("-|-|-|+|-|-|-|+|-|-|-", Line::Rule),
        ("=====", Line::Rule),
        ("|       |       |", Line::Rule),
        (".---.---.---.", Line::Rule),
        ("-.-.-.-", Line::Damaged(RowLength(7))),
        (".--.--", Line::Damaged(RowLength(6))),
        (". . . | . . . | . .", Line::Damaged(RowLength(8))),
        (". . . + . . . + . . .", Line::Row),
        ("Title", Line::Text),
        ("Version 2.5", Line::Text),
        ("```", Line::Text),
        ("# note", Line::Text),
        (" \t", Line::Empty),
    ]);
}

/// Returns how many copies of `line` give an error, if fewer than nine do.
fn repeats_for_an_error(line: &str) -> Option<usize> {
    (1..9).find(|&count| !outcomes(format!("{line}\n").repeat(count)).is_empty())
}

#[test]
fn when_rows_that_make_no_grid_are_an_error() {
    for (line, repeats) in [
        ("53..7....", Some(1)),
        ("53..7.... ok", Some(1)),
        ("53..7..", Some(1)),
        (".......", Some(1)),
        ("5,3,,,7,,", Some(1)),
        ("5.3 1.2 4.6", Some(1)),
        ("53..7.", Some(3)),
        ("5 3 7 1", Some(4)),
        ("Row 53..7....", Some(3)),
        ("534678912 ok", Some(3)),
        ("1 2 3 4 5 6 7 8 9", Some(3)),
        ("Row 5.3 ... 1.2", Some(3)),
        ("Row 53. 19. 46.", Some(3)),
        ("Row 5.3 1.2 4.6", None),
        ("Row --------- ok", Some(3)),
        ("\"---------\"", Some(1)),
        ("---------,", Some(1)),
        ("...|...", None),
        ("=,=,=,=,=,=,=,=,=", None),
        ("|   |   |   |   |   |   |   |   |   |", None),
        (",,,,,,,,", None),
    ] {
        assert_eq!(repeats_for_an_error(line), repeats, "{line}");
    }
}
