//! What may stand around cells, and how they may be spelled.

use sudoku_validator_core::Cause::*;

use crate::support::boards::{Board, PUZZLE, SOLVED};
use crate::{assert_reads, assert_refuses};

/// Writes nine lines of `form`. In it, `@` stands for the row's cells, and these letters stand for
/// a label: `N` counts from 1, `Z` from 0, `T` from 8, `D` down from 9, and `L` from `A`.
pub fn rows(form: &str, between: &str, empty: &str, board: &Board) -> String {
    let line = |(row, cells): (usize, &[u8])| {
        let cell =
            |&cell: &u8| if cell == b'.' { empty.into() } else { char::from(cell).to_string() };
        let part = |letter| match letter {
            '@' => cells.iter().map(cell).collect::<Vec<String>>().join(between),
            'N' => (row + 1).to_string(),
            'Z' => row.to_string(),
            'T' => (row + 8).to_string(),
            'D' => (9 - row).to_string(),
            'L' => "ABCDEFGHI"[row..=row].into(),
            _ => letter.into(),
        };
        form.chars().map(part).collect::<String>() + "\n"
    };
    board.chunks(9).enumerate().map(line).collect()
}

#[test]
fn any_format_that_the_rows_share() {
    let labels = [
        "Row N: @",
        "Row N @",
        "rN @",
        "L | @",
        "N | @",
        "N @",
        "D @",
        "T @",
        "N00 @",
        "N. @",
        "N) @",
        "(N) @",
        "Z\t@",
        "Row #N: @",
        "#N @",
        "**Row N:** @",
        "第N行：@",
        "12:00:01 @",
    ];
    let others = [
        "> @",
        "- @",
        "* @",
        "- [@]",
        "@ | N",
        "N | @ | N",
        "@  row N",
        "@ // N",
        "@ % N",
        "@ (row N)",
        "g[Z] = {@};",
        "\"@\",",
        "<row>@</row>",
        "@ = 45",
        "@ \\\\",
        "vec![@],",
        "/* N */ @",
    ];
    for form in labels.iter().chain(&others) {
        for (between, empty, board) in [
            (" ", ".", PUZZLE),
            ("", "0", PUZZLE),
            (", ", "0", PUZZLE),
            (" ", "-", PUZZLE),
            ("", "", SOLVED),
        ] {
            let grid = rows(form, between, empty, &board);
            assert_reads(format!("Title\n{grid}\n{grid}{grid}"), &[Ok(board); 3]);
        }
    }
}

#[test]
fn labels_beside_fields_that_may_be_empty() {
    let sheets =
        ["Z,@", "N,@", "L,@", ",@", "@,", "@,,,", "@,N", "Row N,@", "@,row N", "Z,@,", ",N,@"]
            .map(|form| (form, ","));
    let tables = ["| N | @ |", "| L | @ |", "L | @ |", "N | @ |", "| @ | N |", "|| @ ||", "| @"]
        .map(|form| (form, " | "));
    let others = [
        ("@ \\\\ \\hline", " & "),
        ("Z\t@", "\t"),
        ("<tr><td>@</td></tr>", "</td><td>"),
        ("|@|", "|"),
        ("@ # N", "|"),
        ("[@],", ","),
    ];
    for (form, between) in sheets.into_iter().chain(tables).chain(others) {
        for empty in ["", " ", "0"] {
            assert_reads(rows(form, between, empty, &PUZZLE), &[Ok(PUZZLE)]);
        }
    }
    let spacers = rows("@", ",", "0", &PUZZLE)
        .lines()
        .map(|row| [&row[..6], &row[6..12], &row[12..]].join(",") + "\n")
        .collect::<String>();
    assert_reads(spacers, &[Ok(PUZZLE)]);
}

#[test]
fn a_column_that_could_be_a_label_or_cells() {
    let mut board = PUZZLE;
    (0..9).for_each(|row| board[9 * row] = b'1' + row as u8);
    assert_reads(rows("@", " ", ".", &board), &[Ok(board)]);
    assert_reads(rows("@,", ",", "0", &board), &[Ok(board)]);
    assert_refuses(&rows("@,", ",", "", &board), TwoReadings);
    assert_refuses(&rows("@ N", " ", ".", &board), TwoReadings);
    // Here the last column is empty. An index is still recognised if it starts at 0 or has bars.
    let mut board = PUZZLE;
    (0..9).for_each(|row| board[9 * row + 8] = b'.');
    assert_reads(rows("Z,@", ",", "", &board), &[Ok(board)]);
    assert_reads(rows("N | @", " | ", " ", &board), &[Ok(board)]);
    assert_reads(rows("@", ",", "", &board), &[Ok(board)]);
    assert_refuses(&rows(",@,", ",", "", &board), TwoReadings);

    // Here the first column is empty, and no other cell is.
    let mut board = SOLVED;
    (0..9).for_each(|row| board[9 * row] = b'.');
    assert_reads(rows("@", ",", "", &board), &[Ok(board)]);
    assert_refuses(&rows("@,", ",", "", &board), MarginOrTrailingSeparator);
    // If other empty cells have a mark, then an empty first column is one that was lost.
    assert_refuses(&rows("@", ",", "", &board).replace('5', "0"), RowLength(8));

    for ten_wide in ["@ 4", "4 @", "4,@"] {
        assert_refuses(
            &rows(ten_wide, &ten_wide.replace(['@', '4'], ""), "0", &PUZZLE),
            RowLength(10),
        );
    }
    for (eight_wide, cut, size) in [("N | @", 2, 9), ("| @ |", 4, 8)] {
        let between = if cut == 2 { " " } else { " | " };
        let cut_row = |row: &str| format!("{}\n", &row[..row.len() - cut]);
        assert_refuses(
            &rows(eight_wide, between, ".", &PUZZLE).lines().map(cut_row).collect::<String>(),
            RowLength(size),
        );
    }
}

#[test]
fn headings_and_footers() {
    const NUMBERS: &str = "  1 2 3 4 5 6 7 8 9\n";
    for (head, form, between, empty, foot) in [
        (",0,1,2,3,4,5,6,7,8\n", "Z,@", ",", "", ""),
        ("   0  1  2  3  4  5  6  7  8\n", "Z  @", "  ", "NaN", ""),
        ("\"\",\"V1\",\"V2\",\"V3\"\n", "\"N\",@", ",", "NA", ""),
        (" [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n", "[N,] @", " ", "0", ""),
        ("col 1 col 2 col 3 col 4 col 5 col 6 col 7 col 8 col 9\n", "@", " ", "0", ""),
        (
            "Use 1, 2, 3, 4, 5, 6, 7, 8, 9 once.\n",
            "@",
            " ",
            ".",
            "Row 1 is 5 3 4 6 7 8 9 1 2 then.\n",
        ),
        ("ED=1.2/1.2/1.2\n", "@", "", ".", "123456789 nodes\n"),
        (NUMBERS, "@", " ", ".", NUMBERS),
        (NUMBERS, "N @", " ", ".", NUMBERS),
        (NUMBERS, "L | @", " ", ".", NUMBERS),
    ] {
        let grid = rows(form, between, empty, &PUZZLE);
        let lines: Vec<&str> = grid.split_inclusive('\n').collect();
        for body in
            [lines.concat(), lines.chunks(3).map(<[&str]>::concat).collect::<Vec<_>>().join("\n")]
        {
            if foot == NUMBERS && form == "@" && body.contains("\n\n") {
                continue;
            }
            assert_reads(format!("{head}{body}{foot}"), &[Ok(PUZZLE)]);
        }
    }
    let eight = |grid: String| grid.split_once('\n').unwrap().1.to_owned();
    assert_refuses(
        &format!("0,1,2,3,4,5,6,7,8\n{}", eight(rows("@", ",", "0", &PUZZLE))),
        MissingRows(8),
    );
    assert_refuses(
        &format!("Seed: 123456789\n{}", eight(rows("@", "", "0", &PUZZLE))),
        MissingRows(8),
    );
    assert_refuses(
        &format!("Sudoku 7,,,,,,,,\n{}", eight(rows("@", ",", "", &PUZZLE))),
        MissingRows(8),
    );
    assert_refuses(
        &format!("{}Seed: 123456789\n", eight(rows("@", "", "0", &PUZZLE))),
        MissingRows(8),
    );
}

#[test]
fn the_first_and_last_row_may_carry_more() {
    let around = [
        ("<answer>", "</answer>"),
        ("Answer: ", ""),
        ("The answer is ", " as required"),
        ("x = \"\"\"", "\"\"\""),
        ("m <- c(", "), nrow=9"),
        ("[", ""),
        ("\\boxed{", "}"),
    ];
    for (before, after) in around {
        for (between, board) in [(" ", SOLVED), ("", PUZZLE), (",", SOLVED)] {
            let grid = rows("@", between, ".", &board);
            assert_reads(format!("{before}{}{after}\n", grid.trim_end()), &[Ok(board)]);
        }
    }
    assert_reads(format!("x = \"{}\"", rows("@", "", "", &SOLVED).trim_end()), &[Ok(SOLVED)]);
}

#[test]
fn every_unicode_space_parts_cells() {
    for space in (' '..=char::MAX).filter(|space| space.is_whitespace()) {
        assert_reads(rows("@", &space.to_string(), ".", &PUZZLE), &[Ok(PUZZLE)]);
    }
}

#[test]
fn spellings() {
    for empty in [
        "·", "•", "□", "×", "–", "−", "．", "０", "null", "None", "NaN", "nil", "NA", "\"\"",
        "“ ”", "0.0", "0E+00",
    ] {
        for between in
            [" ", "\u{A0}", "\u{2009}", "\u{3000}", "，", "、", "\u{200B} ", " │ ", " : ", "!"]
        {
            assert_reads(rows("@", between, empty, &PUZZLE), &[Ok(PUZZLE)]);
        }
    }
    let line = String::from_utf8(PUZZLE.into()).unwrap();
    let wide = |cell: char| char::from_u32(cell as u32 + 0xFEE0).unwrap();
    let thirds = [&line[..27], &line[27..54], &line[54..]].join(" ");
    let escaped = rows("@", " ", ".", &PUZZLE).replace('\n', "\\n");
    let starred = rows("@", " ", "*", &PUZZLE).trim_end().replace('\n', "/");
    for text in [
        starred,
        line.chars().map(wide).collect(),
        format!("**{line}**"),
        format!("{line}# note"),
        thirds,
        escaped,
    ] {
        assert_reads(text, &[Ok(PUZZLE)]);
    }
    assert_reads(rows("**@**", "", ".", &PUZZLE), &[Ok(PUZZLE)]);
    assert_reads(rows("@#N", "", ".", &PUZZLE), &[Ok(PUZZLE)]);
    assert_reads(rows("@.0000000", ".0000000 ", "0", &PUZZLE), &[Ok(PUZZLE)]);

    // These look like numbers, but are cells among their neighbours.
    let mut board = [b'.'; 81];
    board[0] = b'5';
    assert_reads(format!("5.0000000\n{}", ".........\n".repeat(8)), &[Ok(board)]);
    assert_reads(format!("5.0 ... ...\n{}", "... ... ...\n".repeat(8)), &[Ok(board)]);
    assert_reads(format!("5.{:0<79} a:b", ""), &[Ok(board)]);
}

#[test]
fn an_empty_grid_of_strokes_between_rules_of_another() {
    let (row, rule) = ("_ _ _ _ _ _ _ _ _\n", "- - - - - - - - -\n");
    for rows_in_a_band in [1, 3, 9] {
        let bands = (row.repeat(rows_in_a_band) + rule).repeat(9 / rows_in_a_band);
        assert_reads(format!("Puzzle 123456789\n{rule}{bands}"), &[Ok([b'.'; 81])]);
    }
}
