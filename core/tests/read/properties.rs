//! Seeded tests of what must hold for any board in any layout.

use fastrand::Rng;
use sudoku_validator_core::Cause::{BoardLength, RowLength};

use crate::layouts::{self, Layout};
use crate::support::boards::{self, Board};
use crate::support::{self, mix};
use crate::{assert_reads, read};

const TITLES: &[&str] = &[
    "Grid 01\n",
    "\nPuzzle 123456789\n",
    "\n# 530070000\n",
    "\n\n9 9\n",
    "\n1465\n\n",
    "\n9x9\n",
    "Grille n°3, très facile\n",
    "Seed: 123456789\n",
    "\n2024-12-31\n",
    "[Easy] (123456789)\n",
    "*** 12 ***\n",
    "数独 20241231\n",
    "20241231\n",
    "\n2.5\n",
];

/// Chooses a mark for empty cells with which none of `boards` has two readings.
fn empty_mark(layout: &Layout, boards: &[Board], rng: &mut Rng) -> &'static str {
    let rows = || boards.iter().flat_map(|board| board.chunks(9));
    let has_empty_row = rows().any(|row| row == [b'.'; 9]);
    let mark = rng.choice(layout.empties).unwrap();
    let may_be_rule = layout.has_compact_rows() && has_empty_row || boards.contains(&boards::EMPTY);
    let has_empty_first_column = |board: &Board| board.iter().step_by(9).all(|&cell| cell == b'.');
    let may_be_margin =
        layout.has_trailing_separator() && boards.iter().any(has_empty_first_column);
    if *mark == "-" && may_be_rule || mark.is_empty() && may_be_margin { "." } else { mark }
}

#[test]
fn any_board_reads_back() {
    let mut rng = Rng::with_seed(1);
    for layout in layouts::ALL {
        for round in 0..150 {
            let clues = [0, 3, 17, 30, 60, 81][round % 6];
            let mut boards = [(); 3].map(|()| boards::puzzle(clues, &mut rng));
            // A board with conflicts is read like any other.
            boards[1][rng.usize(..81)] = rng.u8(b'1'..=b'9');
            let empty = empty_mark(layout, &boards, &mut rng);

            let mut text = String::from(if rng.bool() { "\u{feff}" } else { "" });
            for board in &boards {
                text += rng.choice(TITLES).unwrap();
                text += &layout.write(&layouts::cells(board, empty));
            }
            if rng.bool() {
                text.pop();
            }
            let line_end = rng.choice(["\n", "\r\n", "\r"]).unwrap();
            assert_reads(text.replace('\n', line_end), &boards.map(Ok));
        }
    }
}

#[test]
fn grids_need_no_title_between_them() {
    let mut rng = Rng::with_seed(2);
    for layout in layouts::ALL {
        for round in 0..60 {
            let boards = [(); 4].map(|()| boards::puzzle([17, 30, 81][round % 3], &mut rng));
            let empty = empty_mark(layout, &boards, &mut rng);
            let grids = boards.map(|board| layout.write(&layouts::cells(&board, empty)));
            assert_reads(grids.join("\n"), &boards.map(Ok));
        }
    }
}

#[test]
fn a_slip_is_an_error_and_spares_the_neighbours() {
    let mut rng = Rng::with_seed(3);
    for layout in layouts::ALL {
        for round in 0..120 {
            let boards = [(); 3].map(|()| boards::puzzle(40, &mut rng));
            let empty = empty_mark(layout, &boards, &mut rng);
            let mut grids = boards.map(|board| layouts::cells(&board, empty));
            let (row, column) = (rng.usize(..9), rng.usize(..9));
            match round % 4 {
                0 => drop(grids[1][row].remove(column)),
                1 => grids[1][row].insert(column, "7".into()),
                2 => grids[1][row][column] = rng.choice(["a", "O", "l", "é"]).unwrap().into(),
                _ => drop(grids[1].remove(row)),
            }
            let [before, slip, after] = grids.map(|grid| layout.write(&grid));
            let text = [before, slip.clone(), after].join("\nNext\n");
            let items = read(&text);
            let found: Vec<Board> = items.iter().flatten().copied().collect();
            assert!(items.len() > 2 && found == [boards[0], boards[2]], "{text}");
            let alone = read(&slip);
            assert!(!alone.is_empty() && alone.iter().all(Result::is_err), "{slip}");
        }
    }
}

/// The middle one of three boards lacks a cell. They are separated by an empty line or a title.
#[test]
fn a_missing_cell_is_one_true_error() {
    let mut rng = Rng::with_seed(7);
    let mut wrong = Vec::new();
    for layout in layouts::ALL {
        for round in 0..300 {
            let clues = [17, 30, 50, 70, 80][round % 5];
            let mut boards = [(); 3].map(|()| boards::puzzle(clues, &mut rng));
            let (row, column) = (rng.usize(..9), rng.usize(..9));
            // Without one of its cells, each of these rows could be a date or decimals.
            let like_numbers =
                [b"206400000", b"199910125", b"4853.7912", b"6..1954.2", b".5..7.1.4"];
            if rng.bool() {
                boards[1][9 * row..][..9].copy_from_slice(*rng.choice(&like_numbers).unwrap());
                boards[1].iter_mut().filter(|cell| **cell == b'0').for_each(|cell| *cell = b'.');
            }
            let empty = empty_mark(layout, &boards, &mut rng);
            // Eight strokes are read as a rule. On one line, a group like a date is read as a date.
            let is_rule = "-_*".contains(empty)
                && boards[1][9 * row..][..9].iter().filter(|&&it| it != b'.').count() <= 1;
            if is_rule || layout.between_rows == "/" && boards[1][9 * row] <= b'2' {
                continue;
            }
            let [before, mut middle, after] = boards.map(|board| layouts::cells(&board, empty));
            let whole = layout.write(&middle);
            let gap = layout.write_without(&mut middle, row, column);
            let [before, after] = [before, after].map(|grid| layout.write(&grid));
            let between = if layout.between_rows == "\n\n" {
                "\n\n"
            } else {
                *rng.choice(&["\n", "\nNext\n"]).unwrap()
            };
            let text = [&before[..], &gap, &after].join(between);

            let same = whole.lines().zip(gap.lines()).take_while(|(a, b)| a == b).count();
            let line = (before + between).lines().count() + same + 1;
            let is_right = match support::reader::read(&text)[..] {
                [Ok(first), Err(error), Ok(last)] => {
                    [first, last].map(|found| found.board.to_text()) == [boards[0], boards[2]]
                        && matches!(error.cause, RowLength(8) | BoardLength(80))
                        // A list over several lines is blamed where it starts.
                        && (error.position.line == line || layout.has_long_lists() && error.position.line < line)
                }
                _ => false,
            };
            if !is_right {
                wrong.push(format!(
                    "{:?} for line {line} of\n{gap}",
                    support::reader::read(&text)
                        .iter()
                        .map(|it| it.map(|_| ()).map_err(|it| (it.position.line, it.cause)))
                        .collect::<Vec<_>>()
                ));
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_board_whose_only_empty_cell_is_its_last_reads_back() {
    let board = boards::with(boards::SOLVED, &[(80, b'.')]);
    for layout in layouts::ALL.iter().filter(|layout| layout.empties.contains(&".")) {
        assert_reads(layout.write(&layouts::cells(&board, ".")), &[Ok(board)]);
    }
}

/// The middle one of three boards has one slip of the hand.
#[test]
fn no_slip_loses_a_board_unseen() {
    let mut rng = Rng::with_seed(5);
    for layout in layouts::ALL {
        for _ in 0..150 {
            // Every row has a clue, since an empty row can pass for a margin.
            let boards = [(); 3].map(|()| {
                let full = boards::puzzle(81, &mut rng);
                std::array::from_fn(|cell| {
                    if cell % 10 == 0 || rng.u8(..10) < 3 { full[cell] } else { b'.' }
                })
            });
            let empty = empty_mark(layout, &boards, &mut rng);
            let [before, middle, after] =
                boards.map(|board| layout.write(&layouts::cells(&board, empty)));
            // A slip in `#4 ` makes a comment of the board, and one in `[Puzzle]` may hide the
            // section.
            if middle.starts_with('#') {
                break;
            }
            let mut slip: Vec<char> = middle.chars().collect();
            let at = rng.usize(..slip.len() - 1);
            let stray = char::from(*rng.choice(b"5.0 ,|[]{}()\"'aOl:-\n").unwrap());
            match rng.u8(..3) {
                0 => _ = slip.remove(at),
                1 => slip.insert(at, stray),
                _ => slip[at] = stray,
            }
            let text = [before, slip.into_iter().collect(), after].join("\nNext\n");
            let items = read(&text);
            let [first, inner @ .., last] = &items[..] else { panic!("{text}") };
            let is_near =
                |board: &Board| board.iter().zip(boards[1]).filter(|(a, b)| *a != b).count() <= 1;
            let is_seen =
                inner.iter().any(Result::is_err) || matches!(inner, [Ok(board)] if is_near(board));
            assert!(
                is_seen && [*first, *last] == [Ok(boards[0]), Ok(boards[2])],
                "{inner:?}\n{text}"
            );
        }
    }
}

#[test]
fn any_text_reads_the_same_in_chunks() {
    let mut rng = Rng::with_seed(4);
    let mut boards_found = 0;
    for _ in 0..3000 {
        let layout = rng.choice(layouts::ALL).unwrap();
        let empty = rng.choice(layout.empties).unwrap();
        let mut grid =
            || layout.write(&layouts::cells(&boards::puzzle(rng.usize(..30), &mut rng), empty));
        let text = [grid(), grid(), grid()].concat();
        let mut lines: Vec<&str> = text.lines().collect();
        for _ in 0..rng.usize(..3) {
            let at = rng.usize(..lines.len());
            match rng.u8(..4) {
                0 => drop(lines.remove(at)),
                1 => lines.insert(at, lines[rng.usize(..lines.len())]),
                _ => lines
                    .insert(at, rng.choice(["", "", "[", "12", "[State]", ",,,,,,,,"]).unwrap()),
            }
        }
        boards_found += read(lines.join("\n")).iter().flatten().count();
    }
    assert!(boards_found > 3000);
}

#[test]
fn any_mix_of_lines_reads_the_same_in_chunks() {
    let mut rng = Rng::with_seed(6);
    let mut outcomes = [0; 2];
    for _ in 0..8000 {
        let recipe: Vec<u8> = (0..2 * rng.usize(1..10)).map(|_| rng.u8(..)).collect();
        for item in read(mix::text(&recipe)) {
            outcomes[usize::from(item.is_ok())] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 1000), "{outcomes:?}");
}

/// These texts would take hours if each result made the reader go over its line again, and would
/// overflow the stack if it recursed.
#[test]
fn long_texts_end() {
    let board = String::from_utf8(boards::PUZZLE.into()).unwrap() + " ";
    let repeated = |part: &str| sudoku_validator_core::read(&part.repeat(200_000)).count();
    assert_eq!(repeated(&board), 200_000);
    assert_eq!(repeated("[1,2,3,4,5,6,7,8,9],"), 200_000_usize.div_ceil(9));
    assert_eq!(repeated("- - - - - - - - -\n"), 200_000 / 9);
    for (part, errors) in [
        ("[", 0),
        ("(", 0),
        ("[\n", 0),
        ("{a", 0),
        ("/*", 0),
        ("\"", 0),
        ("1", 1),
        ("1 ", 1),
        ("1\n", 1),
    ] {
        assert_eq!(repeated(part), errors, "{part:?}");
    }
}
