//! Text that is mostly cells is a board or an error that names its cause. Other text is skipped.

use fastrand::Rng;
use sudoku_validator_core::Cause::{self, *};

use crate::decoration::rows;
use crate::support::boards::{Board, EMPTY, PUZZLE, SOLVED};
use crate::support::reader;
use crate::{INCOMPLETE, SYNTAX, assert_reads, assert_refuses, outcomes, read};

const LINE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

const SPARSE: Board =
    *b".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...";

fn separated(between: &str) -> String {
    LINE.split_inclusive(|_| true).collect::<Vec<_>>().join(between)
}

fn bands_of_16x16(count: usize) -> String {
    ("0 12 0 0 3 0 16 0 0 9 0 0 11 0 0 4\n".repeat(4) + "\n").repeat(count)
}

#[test]
fn unknown_marks_for_empty_are_errors() {
    for empty in ["o", "#", "@", "$", "◻"] {
        let stray = NotACell(empty.parse().unwrap());
        for between in ["", " ", ","] {
            assert_refuses(&rows("@", between, empty, &PUZZLE), stray);
            assert_refuses(&rows("Row N: @", between, empty, &PUZZLE), stray);
            assert_refuses(&format!("p = {}", separated(between).replace('.', empty)), stray);
        }
    }
    for (empty, in_grid, in_line) in [
        ("-1", RowLength(9), BoardLength(81)),
        ("Nothing", NotACell('N'), NotACell('N')),
        ("[]", RowLength(9), UnknownMarks),
        ("__", RowLength(9), BoardLength(81)),
        (" ", UnknownMarks, UnknownMarks),
        (":", UnknownMarks, UnknownMarks),
    ] {
        assert_refuses(&rows("@", " ", empty, &PUZZLE), in_grid);
        assert_refuses(&format!("p = {}", separated(" ").replace('.', empty)), in_line);
    }
    assert_refuses(&rows("@", "", " ", &PUZZLE), UnknownMarks);
    assert_refuses(&format!("p = \"{}\"", LINE.replace('.', " ")), UnknownMarks);
    assert_refuses(&rows("Some(@)", "), Some(", "0", &PUZZLE), RowLength(25));
    assert_refuses(&separated("\n"), RowLength(1));
    assert_refuses(&".".repeat(80), BoardLength(80));
}

#[test]
fn no_spelling_of_empty_cells_hides_a_grid() {
    let forms = ["@", "Row N: @", "L | @ |", "vec![@],", "[INFO] row N of the grid is: @ (fine)"];
    for board in [PUZZLE, SPARSE] {
        for (form, between) in forms.iter().flat_map(|form| ["", " ", ", "].map(|b| (form, b))) {
            for empty in [" ", "+", "=", "~", "__", "n/a", "■", "[ ]", "#N/A"] {
                let grid = rows(form, between, empty, &board);
                let items = read(&grid);
                let is_refused = !items.is_empty() && items.iter().all(Result::is_err);
                assert!(is_refused || items == [Ok(board)], "{items:?}\n{grid}");
            }
        }
    }
    for (between, empty) in [("", "="), (" ", "__"), ("][", " "), (" ", "\\")] {
        let cause = if empty == "__" { BoardLength(81) } else { UnknownMarks };
        assert_refuses(&format!("p = {}", separated(between).replace('.', empty)), cause);
    }
}

#[test]
fn lines_that_look_alike_are_named_as_a_grid() {
    let (grid, good) = (rows("Row N: @", "", "+", &PUZZLE), rows("@", "", ".", &SOLVED));
    let error = "this looks like a board, but its empty cells need a mark such as `.`";
    for (above, line) in [("", 1), ("Grid 1\n", 2), ("Grid 1234\n", 2), ("Row 1:\nRow 22: ++\n", 3)]
    {
        let first = reader::read(format!("{above}{grid}"))[0].unwrap_err();
        assert_eq!(first.to_string(), format!("line {line}, column 1: {error}"));
    }
    assert_reads(format!("{grid}\n{good}{grid}"), &[SYNTAX, Ok(SOLVED), SYNTAX]);
    assert_reads(grid.replace('\n', "\n<br/>\n"), &[SYNTAX]);

    let lines = ["5+3+ ok\n", "+5++ ok\n", "+5+3 ok\n", "++5+ ok\n", "+++5 ok\n"];
    for above in ["", "Grid 1\n", "12345 ok\n"] {
        assert_reads(format!("{above}{}", lines.concat()), &[SYNTAX]);
        for (repeats, right) in [(4, &[SYNTAX][..]), (5, &[])] {
            let (four, more) = (lines[..4].concat(), lines[3].repeat(repeats));
            assert_reads(format!("{above}{four}{more}{}", lines[4]), right);
        }
    }
}

#[test]
fn logs_tables_and_lists_are_skipped() {
    let mut rng = Rng::with_seed(1);
    let forms: [fn(&mut Rng) -> String; 7] = [
        |rng| format!("r{}c{} = {}", rng.u8(1..10), rng.u8(1..10), rng.u8(1..10)),
        |rng| format!("Givens: {}, guesses: {}", rng.u8(17..40), rng.u16(..) >> rng.u8(..16)),
        |rng| format!("easy {:6} {:6}", rng.u16(..) >> rng.u8(..16), rng.u16(..) >> rng.u8(..16)),
        |rng| format!("easy,{},{}", rng.u8(..), rng.choice(["", "5", "12"]).unwrap()),
        |rng| format!("The next cell may still hold{}", " 5".repeat(rng.usize(1..7))),
        |rng| format!("{:016x}{:016x}", rng.u64(..), rng.u64(..)),
        // The hash always has a letter, since ten digits could be a row.
        |rng| format!("commit {:010X} took {} ms", rng.u32(..) | 0xA, rng.u8(..)),
    ];
    for form in forms {
        assert_reads((0..300).map(|_| form(&mut rng) + "\n").collect::<String>(), &[]);
    }
}

#[test]
fn grids_side_by_side_are_errors() {
    for (form, between) in [("@ @", ""), ("@  ->  @", " "), ("[@] [@]", ", "), ("@ | @", " ")] {
        assert_refuses(&rows(form, between, "0", &PUZZLE), SideBySide);
    }
}

#[test]
fn other_text_is_skipped() {
    let hashes = [
        "9e107d9d372bb6826bd81d3542a419d6",
        "12345678901234567890123456789A12",
        "550e8400-e29b-41d4-a716-446655440000",
        "00015097c6c3",
    ];
    let dates =
        ["2024-12-31", "31.12.2024", "19991231", "2024-12-31T12:30:45Z", "31/12/2024", "12:30:45"];
    let figures = [
        "7.2",
        "12.5 13.25 99.1 100.25",
        "1,3.5,120,0.25",
        "1,24,45,120",
        "1\t24\t45\t120",
        "Nodes: 12345678",
        "45% 50% 60%",
        "| easy | 1000 | 12 | 0.5 |",
    ];
    let prose = [
        "r1c3 = 4",
        "Place 5 at row 3, column 4.",
        "Givens: 24, Singles: 45, Hidden: 12, Pairs: 0",
        "*** 12 ***",
        "a b c d e f g h i",
        "2024,,,,,,,,",
    ];
    let long = [
        "1".repeat(127) + "a",
        format!("Chapter 1 {:.<50} 5", ""),
        "=".repeat(81),
        "-".repeat(80),
        "- ".repeat(80),
    ];
    let grid = rows("@", " ", ".", &PUZZLE);
    for line in hashes
        .into_iter()
        .chain(dates)
        .chain(figures)
        .chain(prose)
        .chain(long.iter().map(String::as_str))
    {
        assert_reads(format!("{grid}{}{grid}", format!("{line}\n").repeat(9)), &[Ok(PUZZLE); 2]);
        assert_reads(format!("{line},{LINE},{line}\n"), &[Ok(PUZZLE)]);
    }
}

#[test]
fn a_comment_sign_in_a_column_hides_no_board() {
    for before in
        ["1,45%,", "2,\"50 %\",", "#15,", "#,", "3, # hard,", "3,#ff0000,", "Puzzle # 4: ", "1 // "]
    {
        assert_reads(format!("{before}{LINE}\n"), &[Ok(PUZZLE)]);
    }
    for between in [",45%,", ",\"50 %\",", ",#ff0000,", " #15 ", ",\"#a\","] {
        assert_reads(format!("{LINE}{between}{LINE}\n"), &[Ok(PUZZLE); 2]);
    }
    for sign in ["#", "# ", "## ", "//", "% ", "  # "] {
        assert_reads(format!("{sign}{LINE}\n{LINE} {sign}{LINE}\n"), &[Ok(PUZZLE)]);
    }
    assert_reads(format!("## {LINE} ###\n#1234567 {LINE}\n"), &[]);
}

#[test]
fn dashes_are_a_board_only_above_one_of_dashes() {
    let (rule, dashed) = ("-".repeat(81), LINE.replace('.', "-"));
    assert_reads(format!("{rule}\n{dashed}\n"), &[Ok(EMPTY), Ok(PUZZLE)]);
    assert_reads(format!("{rule}\n{rule}\n{LINE}\n{rule}\n"), &[Ok(PUZZLE)]);
    assert_reads([rule.as_bytes(), b"\n", &SOLVED].concat(), &[Ok(SOLVED)]);
}

#[test]
fn a_stray_bracket_hides_nothing() {
    for (between, empty) in [("", "0"), (",", ""), ("\t", ""), (" | ", " ")] {
        let grid = rows("@", between, empty, &PUZZLE);
        assert_reads(format!("[\n{grid}\n{grid}"), &[Ok(PUZZLE); 2]);
    }
    let grid = rows("@", "", "0", &PUZZLE);
    assert_reads(format!("{}(\n{grid}", &LINE[..30]), &[SYNTAX, Ok(PUZZLE)]);
    assert_reads(grid.replacen('\n', "(\n", 1) + &grid[..10], &[Ok(PUZZLE), INCOMPLETE]);
    assert_reads(format!("{grid}[5300\n\n{grid}\n{grid}"), &[Ok(PUZZLE); 3]);
    assert_reads(
        grid.replace("800060003", "[800060003") + &grid + &grid,
        &[SYNTAX, Ok(PUZZLE), Ok(PUZZLE)],
    );
}

#[test]
fn an_error_costs_only_its_own_board() {
    let grid = rows("@", " ", "0", &PUZZLE);
    let banded = grid
        .split_inclusive('\n')
        .collect::<Vec<_>>()
        .chunks(3)
        .map(<[&str]>::concat)
        .collect::<Vec<_>>()
        .join("\n");
    for slipped in [
        banded.replacen("\n\n", "\n", 1),
        banded.replacen('\n', "\n\n", 1),
        banded.replace("3\n4", "3\n\n4"),
    ] {
        assert_reads(format!("{slipped}\n{banded}\n{banded}"), &[SYNTAX, Ok(PUZZLE), Ok(PUZZLE)]);
    }
    assert_reads(rows("@", "", "o", &PUZZLE).repeat(2) + "End\n", &[SYNTAX; 2]);
    assert_eq!(outcomes(bands_of_16x16(8)), [Err(Cause::OtherSize(16)); 2]);
    assert_reads(grid.replace("8 0 0 0 6", "8\n0 0 0 6") + &grid, &[SYNTAX, Ok(PUZZLE)]);
    let spaced = grid.replace('\n', "\n\n");
    assert_reads(
        format!("{}\n{spaced}", spaced.split_once("\n\n").unwrap().1),
        &[INCOMPLETE, Ok(PUZZLE)],
    );
    assert_reads(
        format!("{LINE},{},{LINE},{}\n", &LINE[..30], &LINE[1..]),
        &[Ok(PUZZLE), SYNTAX, Ok(PUZZLE), SYNTAX],
    );

    let array = |grid: &str| {
        format!("[{}]", grid.lines().map(|row| format!("[{row}]")).collect::<Vec<_>>().join(","))
    };
    let (short, long) = (grid.split_once('\n').unwrap().1, format!("{grid}1 2 3 4 5 6 7 8 0"));
    let arrays =
        [array(short), array(&grid), array(&long), array(&grid), array(&grid[2..]), array(&grid)];
    assert_reads(
        arrays.join(","),
        &[INCOMPLETE, Ok(PUZZLE), SYNTAX, Ok(PUZZLE), SYNTAX, Ok(PUZZLE)],
    );
}

#[test]
fn an_error_names_its_cause_and_its_place() {
    let (grid, labelled, sheet) = (
        rows("@", " ", ".", &PUZZLE),
        rows("Row N: @", " ", ".", &PUZZLE),
        rows("@", ",", "", &PUZZLE),
    );
    let row_4 = |grid: &str, slip| grid.replace("8 . . . 6", slip);
    for (text, message) in [
        (row_4(&grid, "8 . . 6"), "line 4, column 1: this row has 8 cells, not 9"),
        (row_4(&grid, "8 . . . . 6"), "line 4, column 1: this row has 10 cells, not 9"),
        (row_4(&labelled, "8 . . 6"), "line 4, column 1: this row has 8 cells, not 9"),
        (row_4(&grid, "8 . l . 6"), "line 4, column 5: `l` is not a cell"),
        (row_4(&grid, "é . . . 6"), "line 4, column 1: `é` is not a cell"),
        (row_4(&grid, "8 . \x7F . 6"), "line 4, column 5: `\\u{7f}` is not a cell"),
        (
            row_4(&grid, "8 . 12 . 6"),
            "line 4, column 1: this row is not nine single cells, grouped evenly",
        ),
        (
            row_4(&grid, "Oops: 8 . . . 6"),
            "line 4, column 1: this row is not written as the others are",
        ),
        (
            grid.replace("4 . . 8", "Oops: 4 . . 8"),
            "line 5, column 1: this row is not written as the others are",
        ),
        (
            row_4(&grid, "\n8 . . . 6") + "\n" + &grid,
            "line 5, column 1: empty lines must follow both rows 3 and 6, every row, or none",
        ),
        (sheet.replace("8,,,,6", "8,,,6"), "line 4, column 1: this row has 8 cells, not 9"),
        (sheet.replace("8,,,,6", "8,,,,,6"), "line 4, column 1: this row has 10 cells, not 9"),
        (sheet.replace("8,,,,6", "8,,oops,,6"), "line 4, column 4: `o` is not a cell"),
        (rows("@ 4", " ", ".", &PUZZLE), "line 1, column 1: this row has 10 cells, not 9"),
        (rows("| @ | 4 |", " | ", " ", &PUZZLE), "line 1, column 1: this row has 10 cells, not 9"),
        (format!("\r\n\r{}", &grid[..54]), "line 3, column 1: this grid has 3 rows, not 9"),
        (grid[..18].into(), "line 1, column 1: this grid has 1 row, not 9"),
        (
            format!("{labelled}{}", &labelled[..25]),
            "line 1, column 1: this grid has more than 9 rows",
        ),
        (bands_of_16x16(4), "line 1, column 1: this looks like a 16x16 grid"),
        (",3,,2\n,,4,\n,1,,\n3,,2,\n".into(), "line 1, column 1: this looks like a 4x4 grid"),
        ("123456\n".repeat(6), "line 1, column 1: this looks like a 6x6 grid"),
        (
            "[[1,0,0,4],[0,0,1,0],[0,1,0,0],[4,0,0,1]]".into(),
            "line 1, column 2: this looks like a 4x4 grid",
        ),
        (format!("id {}", &LINE[1..]), "line 1, column 1: this board has 80 cells, not 81"),
        (
            separated(" ").replacen(' ', "", 3),
            "line 1, column 1: this board's cells are not grouped evenly",
        ),
        (LINE.repeat(3), "line 1, column 1: this line has far more than 81 cells"),
        (
            format!("[\n{}]\n{}", separated(",\n"), LINE.replace("195", "l95")),
            "line 83, column 13: `l` is not a cell",
        ),
        (
            "a\nb\0".into(),
            "line 2, column 1: the text holds a NUL byte: it is UTF-16 or binary, not UTF-8",
        ),
    ] {
        let errors: Vec<String> =
            reader::read(&text).iter().filter_map(|item| Some(item.err()?.to_string())).collect();
        assert_eq!(errors, [message], "\n{text}");
    }
    let margins = format!(",,,,,,,,\n{},,,,,,,,\n", sheet.split_once('\n').unwrap().1);
    assert_eq!(reader::read(margins)[0].unwrap_err().cause, Cause::TwoReadings);
}

#[test]
fn letters_for_digits_are_an_error() {
    for letters in ["abcdefghi", "qrstuvwxy", "WORDSMITH", "αβγδεζηθι"] {
        let letters: Vec<char> = letters.chars().collect();
        for (board, empty) in [(PUZZLE, '.'), (PUZZLE, '0'), (SPARSE, '-'), (SOLVED, '.')] {
            let letter =
                |cell: u8| *letters.get(cell.wrapping_sub(b'1') as usize).unwrap_or(&empty);
            for between in ["", " ", ","] {
                let line = board.map(|cell| letter(cell).to_string()).join(between);
                let items = outcomes(format!("{LINE}\n{line}\n{LINE}\n"));
                assert!(matches!(items[..], [Ok(_), Err(NotACell(_)), Ok(_)]), "{line}: {items:?}");
            }
        }
    }
    let lettered = PUZZLE.map(|cell| if cell == b'.' { cell } else { cell - b'1' + b'A' });
    for (group, between) in [(3, " "), (9, "/"), (9, ",")] {
        let groups: Vec<_> = lettered.chunks(group).map(String::from_utf8_lossy).collect();
        let line = groups.join(between);
        assert_eq!(outcomes(format!("{LINE}\n{line}\n")), [Ok(PUZZLE), Err(NotACell('E'))]);
        assert_reads(format!("{LINE}\n// {line}\n"), &[Ok(PUZZLE)]);
    }
    assert_reads(format!("{:.<80}5\n{}\n", "Introduction", "■".repeat(81)), &[]);
}

#[test]
fn nine_rows_with_letters_for_digits_are_an_error() {
    let lettered = PUZZLE.map(|cell| if cell == b'.' { cell } else { cell - b'1' + b'A' });
    for (form, between, column) in [("@", "", 1), ("| @ |", " ", 3), ("@", ",", 1)] {
        for empty in [".", "-"] {
            let grid = rows(form, between, empty, &lettered);
            let text = format!("{LINE}\n{grid}{LINE}\n");
            assert_eq!(outcomes(&text), [Ok(PUZZLE), Err(NotACell('E')), Ok(PUZZLE)], "{grid}");
            let position = reader::read(&text)[1].unwrap_err().position;
            assert_eq!((position.line, position.column), (2, column));
        }
    }
    assert_reads("Saving...\n".repeat(20), &[]);
}

#[test]
fn slashes_for_empty_cells_are_an_error() {
    for between in ["", " "] {
        for board in [PUZZLE, SPARSE] {
            let grid = rows("@", between, "/", &board);
            assert_refuses(&grid, UnknownMarks);
            assert_refuses(&grid.replace('\n', between), UnknownMarks);
        }
    }
}

#[test]
fn pencil_marks_are_named() {
    let candidates = |cell: usize| ["124", "37", "1258", "23456789", "369", "58"][cell % 6];
    let cells: Vec<String> = (0..81)
        .map(|at| if PUZZLE[at] == b'.' { candidates(at).into() } else { LINE[at..=at].into() })
        .collect();
    for (form, between, width) in
        [("@", " ", 0), ("@", ",", 0), ("| @ |", " ", 9), ("Row: @", " ", 0), ("[@],", ", ", 0)]
    {
        let row = |cells: &[String]| {
            let padded: Vec<String> = cells.iter().map(|it| format!("{it:width$}")).collect();
            form.replace('@', &padded.join(between)) + "\n"
        };
        let lines: Vec<String> = cells.chunks(9).map(row).collect();
        let bands: Vec<String> = lines.chunks(3).map(<[String]>::concat).collect();
        for rule in ["", "+-----+-----+-----+\n"] {
            assert_eq!(outcomes(bands.join(rule)), [Err(PencilMarks)], "{form}");
        }
    }
    assert_eq!(outcomes(cells.join(" ")), [Err(PencilMarks)]);
    assert_refuses("Row: 12. .23 ..3 12. .2. 1.. ... .23 1..", PencilMarks);

    // Here each of a cell's nine candidates has a place of its own.
    let places = |cell: &String, digits: &str| -> String {
        digits.chars().map(|digit| if cell.contains(digit) { digit } else { '.' }).collect()
    };
    let long: String = cells.iter().map(|cell| places(cell, "123456789")).collect();
    assert_eq!(outcomes(long), [Err(PencilMarks)]);
    let lines = |row: &[String]| {
        let line = |digits| row.iter().map(|cell| places(cell, digits) + " ").collect::<String>();
        ["123", "456", "789"].map(line).join("\n") + "\n\n"
    };
    assert_eq!(outcomes(cells.chunks(9).map(lines).collect::<String>()), [Err(PencilMarks)]);
    let with_spaces = cells.chunks(9).map(lines).collect::<String>().replace('.', " ");
    assert_eq!(outcomes(with_spaces)[0], Err(PencilMarks));
}

#[test]
fn an_82nd_field_may_be_an_index() {
    for empty in ["0", ""] {
        let cells = separated(",").replace('.', empty);
        assert_eq!(outcomes(format!("9,{cells}\n")), [Err(IndexOrExtraCell)]);
    }
    assert_refuses(&format!("9{LINE}"), BoardLength(82));
    assert_refuses(&format!("9 {}", separated(" ")), BoardLength(82));
}

#[test]
fn the_longest_messages_fit_the_128_bytes_that_the_header_promises() {
    for cause in [TwoReadings, MarginOrTrailingSeparator, BoardOrTriples, UnclosedComment] {
        assert!(cause.to_string().len() < 128, "{cause}");
    }
}
