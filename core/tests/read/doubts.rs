//! Texts that are easily taken for something else.

use sudoku_validator_core::Cause::*;

use crate::decoration::rows;
use crate::support::boards::{Board, PUZZLE, SOLVED, with};
use crate::support::reader;
use crate::{assert_reads, assert_refuses, outcomes};

fn text(board: &Board) -> &str {
    str::from_utf8(board).unwrap()
}

/// Writes the board on one line, with `between` after each cell but the last.
fn separated(board: &Board, between: &str, empty: &str) -> String {
    rows("@", between, empty, board).lines().collect::<Vec<_>>().join(between)
}

/// Puts an empty line after every third line.
fn banded(grid: &str) -> String {
    let lines: Vec<&str> = grid.split_inclusive('\n').collect();
    lines.chunks(3).map(<[&str]>::concat).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_title_of_nine_characters_is_no_first_row() {
    for (empty, board) in [(".", PUZZLE), ("0", PUZZLE), ("-", PUZZLE), ("", SOLVED)] {
        let grid = rows("@", "", empty, &board);
        for title in ["2023-2024", "Season 2023-2024", "1998-1999 (finals)"] {
            assert_reads(format!("{title}\n{grid}"), &[Ok(board)]);
            assert_refuses(&format!("{title}\n{}", &grid[10..]), MissingRows(8));
        }
    }
    let grid = rows("@", "", ".", &PUZZLE);
    for title in ["1-12-2024", "555-12345", "202400017", "123456789"] {
        assert_refuses(&format!("{title}\n{grid}"), TwoReadings);
    }
    assert_refuses(&format!("555-12345\n{grid}{grid}"), TwoReadings);

    let full_row_first = std::array::from_fn(|cell| if cell < 9 { SOLVED } else { PUZZLE }[cell]);
    assert_reads(rows("@", "", ".", &full_row_first) + &grid, &[Ok(full_row_first), Ok(PUZZLE)]);
}

#[test]
fn one_labelled_number_makes_no_grid() {
    for title in ["25/06/2024", "16:27:11", "Time 22:16", "Rating 7.2", "No. 2015"] {
        let titles = format!("Seed 123456789\n{title}\n");
        assert_reads(&titles, &[]);
        assert_reads(format!("{titles}{}\n", text(&PUZZLE)), &[Ok(PUZZLE)]);
        for (form, empty) in [("@", "."), ("* @", "_"), ("Row N: @", "0"), ("rN @", "0")] {
            let grid = rows(form, "", empty, &PUZZLE);
            for grid in [banded(&grid), grid.replace('\n', "\n\n"), grid] {
                assert_reads(format!("{titles}{grid}"), &[Ok(PUZZLE)]);
            }
        }
    }
    let short_second_row = rows("Row N: @", "", "0", &PUZZLE).replace("600195000", "60019500");
    assert_eq!(outcomes(short_second_row), [Err(RowLength(8))]);
}

#[test]
fn a_full_stop_is_no_cell() {
    let in_nines = rows("@", "", "", &SOLVED).trim_end().replace('\n', " ");
    for whole in [text(&SOLVED), &in_nines] {
        for form in [
            "The answer is @.",
            "Is it @?",
            "So @. Hope that helps.",
            "It is @. Done.",
            "Answer 12: @.",
        ] {
            assert_reads(form.replace('@', whole), &[Ok(SOLVED)]);
            assert_refuses(&form.replace('@', &whole[..whole.len() - 1]), FullStop);
        }
    }
    assert_reads(format!("So **{}**.", text(&SOLVED)), &[Ok(SOLVED)]);
    assert_reads(format!("Solve {}.", separated(&PUZZLE, "", "0")), &[Ok(PUZZLE)]);
    assert_refuses(&format!("Solve {}.", text(&PUZZLE)), BoardLength(82));

    let last_empty = with(SOLVED, &[(80, b'.')]);
    for form in [
        "@",
        "@ # nearly",
        "17 @ 1.2",
        "Bo,@,easy",
        "{\"puzzle\": \"@\"}",
        "@ easy",
        "@ very hard",
        "Bo @ easy",
        "Bo @ 1.2",
        "0a1b2c3d4e5f @",
        "id,puzzle\n1,@",
        "https://example.com/play?board=@",
        "https://example.com/@",
        "See https://example.com/?b=@ now, please",
    ] {
        assert_reads(form.replace('@', text(&last_empty)) + "\n", &[Ok(last_empty)]);
    }
}

#[test]
fn an_arrow_is_never_a_cell() {
    let grid = rows("@", " ", ".", &SOLVED);
    for arrow in
        [" -> ok", " --> ok", "-> ok", " => ok", " \u{2192} ok", " <- ok", " <-- ok", " ->"]
    {
        let with_arrow = |row: &str| grid.replace("1 2\n6", &format!("{row}{arrow}\n6"));
        assert_reads(with_arrow("1 2"), &[Ok(SOLVED)]);
        assert_eq!(outcomes(with_arrow("1")), [Err(RowLength(8))], "{arrow}");
    }
}

#[test]
fn the_column_before_an_arrow_is_no_label() {
    let mut ends_empty = PUZZLE;
    let mut counts_up = PUZZLE;
    for row in 0..9 {
        ends_empty[9 * row + 8] = b'.';
        counts_up[9 * row + 8] = b'1' + row as u8;
    }
    for board in [ends_empty, counts_up] {
        for (between, empty) in [(", ", "_"), (" ", "_"), (" ", "-"), (",", "*")] {
            for form in ["* @ -> ok", "- @ -> ok", "N. @ <- done"] {
                assert_reads(rows(form, between, empty, &board), &[Ok(board)]);
            }
        }
        assert_refuses(&rows("- @ ok", " ", "-", &board), TwoReadings);
    }
}

#[test]
fn bold_rows_are_rows_and_stars_are_still_marks() {
    for (form, between) in
        [("**@**", " "), ("**@**", ", "), ("Row: **@**", " "), ("**Row: @**", " ")]
    {
        let grid = rows(form, between, ".", &PUZZLE);
        assert_reads(&grid, &[Ok(PUZZLE)]);
        assert_eq!(
            outcomes(grid.replacen(&format!("9{between}"), "", 1)),
            [Err(RowLength(8))],
            "{form}"
        );
    }
    let starry = with(SOLVED, &[(0, b'.'), (1, b'.'), (7, b'.'), (8, b'.')]);
    let threes = rows("@", "", "*", &starry)
        .lines()
        .map(|row| format!("{} {} {}\n", &row[..3], &row[3..6], &row[6..]))
        .collect::<String>();
    assert_reads(threes, &[Ok(starry)]);
}

#[test]
fn bold_closes_after_a_last_row_that_starts_with_stars() {
    assert!(PUZZLE[72..].starts_with(b".."));
    for between in [" ", "|", "/"] {
        let line = rows("@", "", "*", &PUZZLE).trim_end().replace('\n', between);
        for form in ["**@**", "1: **@** -> ok", "**Board: @**"] {
            assert_reads(form.replace('@', &line), &[Ok(PUZZLE)]);
        }
    }
}

#[test]
fn a_stray_space_never_hides_a_board() {
    for at in 1..81 {
        let (start, end) = text(&PUZZLE).split_at(at);
        for form in ["puzzles.add(\"@\");", "[@]", "@", "Puzzle: \"@\" (easy)"] {
            let items = outcomes(form.replace('@', &format!("{start} {end}")));
            assert!(matches!(items[..], [Err(_)]), "{form} at {at}: {items:?}");
        }
    }
}

#[test]
fn numbers_in_another_column_are_no_damage() {
    for count in [4, 8, 9, 12, 20, 54, 81] {
        let numbers: Vec<_> = (0..count).map(|index| (index * 37 + 11) % 81).collect();
        let list = format!("\"{numbers:?}\"");
        for board in [text(&PUZZLE).into(), format!("\"[{}]\"", separated(&PUZZLE, ", ", "0"))] {
            assert_reads(
                format!("Monday,{list},{board}\nFriday,{board},{list}\n"),
                &[Ok(PUZZLE); 2],
            );
        }
        assert_refuses(&format!("{list},{}", &text(&PUZZLE)[1..]), BoardLength(80));
    }
}

#[test]
fn small_boards_on_one_line_are_named() {
    for board in ["1..4..1..1..4..1", "1004001001004001;1234341221434321"] {
        for form in ["@", "7,@,easy", "Puzzle 7: @", "{\"board\": \"@\"}"] {
            assert_eq!(outcomes(form.replace('@', board)), [Err(OtherSize(4))], "{form} {board}");
        }
    }
    assert_refuses("Puzzle: 1004/0010/0100/4001", OtherSize(4));
    assert_refuses(&format!("7,{}", "6..2.1".repeat(6)), OtherSize(6));
    assert_reads("2021,2022,2023,2024\nid 0000000000000012\n", &[]);
}

#[test]
fn cells_with_a_prefix_are_named() {
    for every in [1, 2, 3, 7] {
        let cell = |(cell, &digit): (usize, &u8)| {
            let (prefix, end) =
                (if cell % every == 0 { "u" } else { "" }, [" ", "\n"][cell % 9 / 8]);
            format!("{prefix}{}{end}", char::from(digit))
        };
        assert_refuses(&SOLVED.iter().enumerate().map(cell).collect::<String>(), NotACell('u'));
    }
    for heading in ["c1 c2 c3 c4 c5 c6 c7 c8 c9", "A1,B1,C1,D1,E1,F1,G1,H1,I1"] {
        assert_reads(format!("{heading}\n{}", rows("@", " ", ".", &PUZZLE)), &[Ok(PUZZLE)]);
    }
}

#[test]
fn damage_after_a_board_is_reported_to_every_caller() {
    let grid = rows("@", "", ".", &PUZZLE);
    let text = banded(&grid) + &"..7....\n".repeat(3);
    assert_eq!(outcomes(format!("{text}End\n")), [Ok(PUZZLE), Err(RowLength(7))]);
    // More rows could follow here, so the first result uses up the text and must be the error.
    assert_refuses(&text, RowLength(7));
}

#[test]
fn json_indented_with_tabs() {
    let list = |depth: usize, items: Vec<String>| {
        let (outer, inner) = ("\t".repeat(depth), "\t".repeat(depth + 1));
        format!("[\n{inner}{}\n{outer}]", items.join(&format!(",\n{inner}")))
    };
    let cells = |cells: &[u8]| cells.iter().map(|it| it.saturating_sub(b'0').to_string()).collect();
    for depth in [0, 1, 2, 9] {
        let nested = list(depth, PUZZLE.chunks(9).map(|row| list(depth + 1, cells(row))).collect());
        assert_reads(nested, &[Ok(PUZZLE)]);
        assert_reads(list(depth, cells(&PUZZLE)), &[Ok(PUZZLE)]);
    }
}

#[test]
fn a_heading_that_numbers_81_columns() {
    let line = separated(&PUZZLE, ",", "0");
    for (first, more) in [(0, ""), (1, ""), (0, ",level")] {
        let numbers: Vec<String> = (first..first + 81).map(|it| it.to_string()).collect();
        assert_reads(format!("{}{more}\n{line}\n{line}\n", numbers.join(",")), &[Ok(PUZZLE); 2]);
    }
}

#[test]
fn an_empty_row_of_dashes() {
    for row in 0..9 {
        let mut board = PUZZLE;
        board[9 * row..][..9].fill(b'.');
        let grid = rows("@", "", "-", &board);
        assert_reads(format!("Title\n{grid}\n{}\n{grid}", banded(&grid)), &[Ok(board); 3]);
    }
    let ruled = banded(&rows("@", "", "-", &PUZZLE)).replace("\n\n", "\n---------\n");
    assert_reads(format!("---------\n{ruled}---------\n"), &[Ok(PUZZLE)]);
    assert_refuses(&ruled[..90], MissingRows(7));
}

#[test]
fn a_latex_matrix_on_one_line() {
    for empty in ["0", "", "\\cdot"] {
        for between in [" \\\\ ", "\\\\\\hline "] {
            let rows = rows("@", " & ", empty, &PUZZLE).trim_end().replace('\n', between);
            for end in ["", " \\\\"] {
                assert_reads(
                    format!("$\\begin{{bmatrix}} {rows}{end} \\end{{bmatrix}}$"),
                    &[Ok(PUZZLE)],
                );
            }
        }
    }
}

#[test]
fn rows_between_tags_with_words_on_either_side() {
    let grid = rows("@", "", "", &SOLVED);
    for (open, close) in [("<final>", "</final>"), ("<a> ", " </a>"), ("\"", "\""), ("```", "```")]
    {
        assert_reads(format!("It is: {open}{}{close} I hope.", grid.trim_end()), &[Ok(SOLVED)]);
    }
    for title in ["Seed: <b>123456789</b>", "<p>Seed: 123456789</p>", "Seed: 123456789<br>"] {
        assert_reads(format!("{title}\n{grid}"), &[Ok(SOLVED)]);
    }
}

#[test]
fn the_true_cause_at_the_right_line() {
    let (puzzle, solved, grid) = (text(&PUZZLE), text(&SOLVED), rows("@", "", ".", &PUZZLE));
    for (text, line, cause) in [
        (rows("@    @", "", ".", &PUZZLE), 1, SideBySide),
        (banded(&rows("| @ |   | @ |", " ", ".", &PUZZLE)), 1, SideBySide),
        (rows("@   @   @", " ", "0", &PUZZLE), 1, SideBySide),
        (rows("@", " ", " ", &PUZZLE), 1, UnknownMarks),
        (rows("@", "", ":", &PUZZLE), 1, UnknownMarks),
        (separated(&PUZZLE, "", ":"), 1, UnknownMarks),
        (grid[3..].into(), 1, RowLength(6)),
        (banded(&grid)[5..].into(), 1, RowLength(4)),
        (format!("12\n{}", &grid[10..]), 2, MissingRows(8)),
        (format!("{puzzle},{}", &solved[..36]), 1, BoardLength(36)),
        (format!("{puzzle},{},27,2.2", &solved[1..]), 1, BoardLength(80)),
        (format!("3,Bo,{},2.5", &puzzle[1..]), 1, BoardLength(80)),
        (format!("3,Bo,{},2.5", puzzle.replace("195", "l95")), 1, NotACell('l')),
        (format!("3,Bo,{}", &separated(&PUZZLE, ",", "0")[2..]), 1, BoardLength(80)),
    ] {
        let error = reader::read(format!("Title\n{text}")).iter().find_map(|it| it.err()).unwrap();
        assert_eq!((error.position.line - 1, error.cause), (line, cause), "\n{text}");
    }
}

#[test]
fn a_board_that_a_spreadsheet_rounded_is_an_error_at_its_line() {
    let board = text(&PUZZLE);
    for number in ["4.30E+78", "4,3E+78", "5E+80", "1.23457e+60", "4.3E+078", "\"4,30E+78\""] {
        for form in ["@", "7;@", "easy,@,2.5", "Bo\t@\t", "7 @ easy"] {
            let line = form.replace('@', number);
            let file = format!("id,puzzle\n{}{board}\n{line}", format!("{line}\n").repeat(9));
            let mut right = vec![Err(Rounded); 9];
            right.extend([Ok(PUZZLE), Err(Rounded)]);
            assert_eq!(outcomes(&file), right, "{line}");
            assert_eq!(reader::read(&file)[3].unwrap_err().position.line, 5);
        }
        assert_eq!(outcomes(format!("{board};{number}\n")), [Ok(PUZZLE), Err(Rounded)]);
        assert_eq!(outcomes(format!("{number};{board}\n")), [Err(Rounded), Ok(PUZZLE)]);
        assert_eq!(outcomes(format!("1;{number};{number}\n")), [Err(Rounded); 2]);
    }
    for remark in
        ["6.67E+21", "1E+59", "1E+81", "1E+700", "E+70", "about 1E+80", "1E+80 atoms in all"]
    {
        assert_reads(format!("{board},{remark}\n"), &[Ok(PUZZLE)]);
    }
}
