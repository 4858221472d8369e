//! A text with two sound readings is an error. If only one reading is sound, that one is taken.

use sudoku_validator_core::Cause::*;

use crate::decoration::rows;
use crate::support::boards::{Board, EMPTY, PUZZLE, SOLVED};
use crate::{assert_reads, assert_refuses, outcomes};

/// Writes the board on one line, with `between` after every `group` cells.
fn line(board: &Board, group: usize, between: &str) -> String {
    let groups: Vec<&str> = board.chunks(group).map(|it| str::from_utf8(it).unwrap()).collect();
    groups.join(between)
}

#[test]
fn triples_beside_a_board_are_not_read_as_another() {
    let puzzle = line(&PUZZLE, 81, "");
    let triples: Vec<String> =
        (0..27).map(|it| format!("{}{}{}", it * 4 % 9 + 1, it / 3 + 1, it * 7 % 9 + 1)).collect();
    for (form, between) in [
        (":0100:6:@:$:632::", " "),
        ("@,\"$\"", " "),
        ("@ [$]", ", "),
        ("$, @", " "),
        (":@:$:$:", " "),
    ] {
        let text = form.replace('@', &puzzle).replace('$', &triples.join(between));
        assert_eq!(outcomes(text), [Err(BoardOrTriples)], "{form}");
    }
    let placed = format!(":0100:6:{}:{}::", puzzle.replace('8', "+8"), triples.join(" "));
    assert_eq!(outcomes(placed), [Err(BoardOrTriples)]);
    let solution = line(&SOLVED, 3, " ");
    assert_reads(format!("{puzzle}:{solution}"), &[Ok(PUZZLE), Ok(SOLVED)]);
    let mut other = PUZZLE;
    other.reverse();
    assert_reads(format!("{},{solution}", line(&other, 3, " ")), &[Ok(other), Ok(SOLVED)]);
}

#[test]
fn a_sorted_list_of_27_clues_is_not_a_grid() {
    let clues = PUZZLE.iter().enumerate().filter(|&(_, &cell)| cell != b'.').take(27);
    let triples: Vec<String> = clues
        .map(|(cell, &digit)| format!("{}{}{}", cell / 9 + 1, cell % 9 + 1, char::from(digit)))
        .collect();
    let text: String = triples.chunks(3).map(|three| three.join(" ") + "\n").collect();
    assert_eq!(outcomes(text), [Err(BoardOrTriples)]);
}

#[test]
fn an_empty_field_at_both_ends_of_every_row() {
    let mut board = PUZZLE;
    board.iter_mut().step_by(9).for_each(|cell| *cell = b'.');
    for separator in [",", ";", "\t"] {
        let form = format!("@{separator}");
        assert_eq!(outcomes(rows(&form, separator, "", &board)), [Err(MarginOrTrailingSeparator)]);
        assert_reads(rows(&form, separator, ".", &board), &[Ok(board)]);
        assert_reads(rows(&form, separator, "", &PUZZLE), &[Ok(PUZZLE)]);
    }
    assert_reads(rows("@,", ",", "", &EMPTY), &[Ok(EMPTY)]);
}

#[test]
fn two_boards_with_separated_cells_on_one_line() {
    for (group, between, form) in [
        (1, " ", "@,$"),
        (1, " ", "@\t$"),
        (1, " ", "@ | $"),
        (1, " ", "@   $"),
        (1, " ", "7,@,$,2.5"),
        (1, " ", "[\"@\", \"$\"]"),
        (1, ",", "\"@\",\"$\""),
        (1, ",", "@ $"),
        (3, " ", "@;$"),
        (9, "/", "@,$"),
    ] {
        let [puzzle, solved] = [PUZZLE, SOLVED].map(|board| line(&board, group, between));
        let pair = |first: &str, second: &str| form.replace('@', first).replace('$', second);
        assert_reads(pair(&puzzle, &solved), &[Ok(PUZZLE), Ok(SOLVED)]);
    }
    let [puzzle, solved] = [PUZZLE, SOLVED].map(|board| line(&board, 1, " "));
    assert_eq!(outcomes(format!("{},{solved}", &puzzle[2..])), [Err(BoardLength(80)), Ok(SOLVED)]);
    assert_eq!(outcomes(format!("{puzzle},{}", &solved[2..])), [Ok(PUZZLE), Err(BoardLength(80))]);
}

#[test]
fn just_nine_rows_may_have_an_empty_line_anywhere() {
    for (form, between, empty) in [("@", "", "."), ("@", ",", ""), ("Row N: @", " ", "0")] {
        let grid = rows(form, between, empty, &PUZZLE);
        let lines: Vec<&str> = grid.split_inclusive('\n').collect();
        for at in 1..9 {
            let split = format!("{}\n{}", lines[..at].concat(), lines[at..].concat());
            assert_reads(format!("{split}Next\n{split}"), &[Ok(PUZZLE); 2]);
        }
    }
    let grid = rows("@", " ", ".", &PUZZLE).replacen('\n', "\n\n", 1);
    assert_reads(format!("1 2 3 4 5 6 7 8 9\n{grid}"), &[Ok(PUZZLE)]);
}

#[test]
fn an_empty_line_does_not_join_a_title_to_eight_rows() {
    for (title, between) in [("1 2 3 4 5 6 7 8 9", " "), ("555-12345", ""), ("534678912", " ")] {
        let grid = rows("@", between, ".", &PUZZLE);
        assert_refuses(&format!("{title}\n\n{}", grid.split_once('\n').unwrap().1), Spacing);
    }
}

#[test]
fn titles_with_numbers_may_touch_a_whole_grid() {
    let grid = rows("@", "", ".", &PUZZLE);
    for titles in ["Seed: 271828182\ntel 555-010-123\n20250607\n", "order 555-010-123\n"] {
        assert_reads(format!("{titles}{grid}"), &[Ok(PUZZLE)]);
    }
    assert_refuses(&format!("555-010-123\n{grid}"), RowLength(11));
}

#[test]
fn a_misspelt_puzzle_section_is_not_skipped() {
    let [puzzle, solved] = [PUZZLE, SOLVED].map(|board| rows("@", "", ".", &board));
    for name in ["Puzle", "Puzzel", "Puzzles", "Ouzzle"] {
        let file =
            format!("[Puzzle]\n{puzzle}[State]\n{solved}[{name}]\n{puzzle}[State]\n{solved}");
        assert_reads(file, &[Ok(PUZZLE); 2]);
    }
}

#[test]
fn a_line_of_pencil_marks_is_not_cut_into_boards() {
    let text = format!("{} {}", "124, ".repeat(54), ["124"; 27].join(", "));
    assert!(outcomes(&text).iter().all(Result::is_err), "{text}");
}
