//! Tests grades, hints and new puzzles of a given level against a naive player.

mod support;

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use fastrand::Rng;
use sudoku_validator_core::Level::{self, *};
use sudoku_validator_core::{Board, Cell, Conflicts, Fault, Symmetry};
use support::boards;
use support::player::Step::*;
use support::player::{Player, steps};

/// Returns, for each seed, a puzzle of every level, a minimal one, and one with 35 clues.
fn puzzles(seeds: u32) -> impl Iterator<Item = Board> {
    (0..seeds).flat_map(|seed| {
        let graded = Level::ALL.map(|level| Board::generate_graded(seed, level, None, 0));
        graded.into_iter().chain([0, 35].map(|clues| Board::generate(seed, clues)))
    })
}

/// Returns `None`, and then each symmetry.
fn symmetries() -> impl Iterator<Item = Option<Symmetry>> {
    [None].into_iter().chain(Symmetry::ALL.iter().copied().map(Some))
}

fn clues(board: &Board) -> impl Iterator<Item = Cell> {
    Cell::all().filter(|&cell| board[cell].is_some())
}

#[test]
fn the_grade_agrees_with_a_naive_player() {
    for puzzle in puzzles(20) {
        let right = Player::new(&puzzle.to_text()).grade();
        assert_eq!(puzzle.grade().map(|level| level as usize), Ok(right), "{puzzle}");
    }
}

#[test]
fn a_shuffle_keeps_the_grade() {
    let mut rng = Rng::with_seed(12);
    for puzzle in puzzles(30) {
        for _ in 0..4 {
            let shuffled = Board::from_text(boards::shuffled(&puzzle.to_text(), &mut rng)).unwrap();
            assert_eq!(shuffled.grade(), puzzle.grade(), "{puzzle}");
        }
    }
}

#[test]
fn hints_solve_a_puzzle_and_the_hardest_is_its_grade() {
    for puzzle in puzzles(30) {
        let mut board = puzzle;
        let mut hardest = Easy;
        while let Some(hint) = board.hint().unwrap() {
            assert_eq!(board[hint.cell].replace(hint.digit), None);
            hardest = hardest.max(hint.level);
        }
        assert_eq!(puzzle.check_answer(board.to_text()), Ok(()));
        assert_eq!(puzzle.grade(), Ok(hardest), "{puzzle}");
    }
}

#[test]
fn hints_are_equal_if_their_fields_are() {
    let hint = |solution: Board, cell| {
        let mut board = solution;
        board[Cell::new(0, cell).unwrap()] = None;
        board.hint().unwrap().unwrap()
    };
    let hints =
        Vec::from_iter((0..40).map(|seed| hint(Board::generate(seed, 81), seed as usize % 2)));
    let hash = |hint| BuildHasherDefault::<DefaultHasher>::new().hash_one(hint);
    for (a, b) in hints.iter().flat_map(|a| hints.iter().map(move |b| (a, b))) {
        let is_alike = (a.cell, a.digit) == (b.cell, b.digit);
        assert_eq!((a == b, hash(a) == hash(b)), (is_alike, is_alike));
    }
}

#[test]
fn a_hint_is_proven_at_its_level_and_at_none_below() {
    for mut board in puzzles(3) {
        while let Some(hint) = board.hint().unwrap() {
            let mut player = Player::new(&board.to_text());
            for lower in 1..hint.level as usize {
                assert_eq!(player.proofs(&steps(lower)), [], "{board}");
            }
            let unit = hint.unit.map_or(0, |unit| Conflicts::from(unit).bits().into());
            if hint.level == Extreme {
                let counts = player.candidates.iter().map(Vec::len).filter(|&count| count > 0);
                let count = player.candidates[hint.cell.index()].len();
                assert_eq!((Some(count), unit), (counts.min(), 0), "{board}");
            } else {
                let proof = (hint.cell.index(), b'0' + hint.digit.get(), unit);
                assert!(player.proofs(&steps(hint.level as usize)).contains(&proof), "{board}");
            }
            board[hint.cell] = Some(hint.digit);
        }
    }
}

#[test]
fn each_step_has_a_position_that_needs_it() {
    #[rustfmt::skip]
    let positions = [
        (HiddenSingleInBox, Easy, "51439827687645239129361758432796184545872316916984572374.13695.63528941798.57463."),
        (LastCell, Easy, ".9.174358487539261351826974..8.4.59353.9187469.4365182.45.918378.345.619..9.83425"),
        (HiddenSingleInLine, Medium, ".4..7.36.8762534911...4675..8..67214427...68.6.142857.314785926768..21452..614837"),
        (NakedSingle, Medium, "....79514471235968....41723687493251352716489194528637....8734.....6.8757.835.19."),
        (Pointing, Hard, "5.7.9.4..2.95.4.7.8.47.6.95392617548158342769746958.3.681475923975.....4423..9.57"),
        (Claiming, Hard, "547382691638719542219.4.873492....861764.89.58539....49....34.73.4.7..697...94..8"),
        (Subset(2), Expert, "758624913129583647643179582.3196.4.8.8.31...6..68453.1365.918.4....38.658.2456.39"),
        (Subset(3), Expert, ".8.2...1.5378619421.27..6.8275683194.6.142375413957826.2..76.......29.8.7...1826."),
        (Subset(4), Expert, "....8....98..7..1674...638583...2......83.1.....7..8.33.5..8.414..3.9..86.8..7.32"),
        (Fish(2), Expert, "75826.3.4.6...872..9.7.3865985136472437892..662147593884.3..6.751.68724..76..4.8."),
        (Fish(3), Expert, "42.8936..98674.2.3..7.6.9481.9.864...42.79.6576...4.3929.41..866749385.....6...94"),
    ];
    for (step, level, position) in positions {
        let board: Board = position.parse().unwrap();
        let mut others = steps(level as usize);
        others.retain(|&other| other != step);
        assert_eq!(Player::new(&board.to_text()).proofs(&others), [], "{step:?}");
        assert_eq!(board.hint().unwrap().unwrap().level, level, "{step:?}");
    }
}

#[test]
fn only_a_board_with_one_solution_has_a_grade_or_a_hint() {
    for (start, fault) in [
        ("", Fault::ManySolutions),
        ("12345678.........9", Fault::NoSolution),
        ("11", Board::from_numbers(&[1; 81]).unwrap().check().unwrap_err()),
    ] {
        let board: Board = format!("{start:.<81}").parse().unwrap();
        assert_eq!((board.grade(), board.hint()), (Err(fault), Err(fault)));
    }
}

#[test]
fn a_new_puzzle_has_its_level_and_symmetry_and_is_minimal() {
    let mut solutions = BTreeSet::new();
    for (level, symmetry) in Level::ALL.iter().flat_map(|&l| symmetries().map(move |s| (l, s))) {
        let image = |cell: &Cell| match (symmetry, cell.row(), cell.column()) {
            (None, row, column) => Cell::new(row, column),
            (Some(Symmetry::HalfTurn), row, column) => Cell::new(8 - row, 8 - column),
            (Some(Symmetry::QuarterTurn), row, column) => Cell::new(8 - column, row),
            (Some(Symmetry::Mirror), row, column) => Cell::new(row, 8 - column),
            (Some(Symmetry::Flip), row, column) => Cell::new(8 - row, column),
            (_, row, column) => Cell::new(column, row),
        };
        let orbit = |cell| std::iter::successors(Some(cell), image).take(4);
        let [minimal, fuller] =
            [0, 45].map(|clues| Board::generate_graded(3, level, symmetry, clues));
        for puzzle in [minimal, fuller] {
            assert_eq!(puzzle.grade(), Ok(level));
            assert!(clues(&puzzle).flat_map(orbit).all(|cell| puzzle[cell].is_some()), "{puzzle}");
        }
        // Emptying any orbit of the minimal puzzle raises its level or allows a second solution.
        for clue in clues(&minimal) {
            let mut fewer = minimal;
            orbit(clue).for_each(|cell| fewer[cell] = None);
            assert!(!fewer.grade().is_ok_and(|grade| grade <= level), "{minimal}");
            assert_eq!(fuller[clue], minimal[clue]);
        }

        minimal.for_each_solution(1, |solution| {
            assert!(solutions.insert(solution));
            let keeps_level = |empty| {
                let mut more = fuller;
                orbit(empty).for_each(|cell| more[cell] = solution[cell]);
                more != fuller && more.grade() == Ok(level)
            };
            // The last orbit may add up to four clues. The puzzle may stay below 45 only if every
            // further orbit would lower its level.
            let count = clues(&fuller).count();
            assert!((45..49).contains(&count) || count < 45 && !Cell::all().any(keeps_level));
        });
    }
}

/// Games store seeds, so the expected values in this test must never change.
#[test]
fn a_graded_seed_keeps_its_puzzle() {
    #[rustfmt::skip]
    let puzzles = [
        (Easy, "...4.9...5..12...63..6....7..1.48.5...5.1.4......9.....18..3.....6...532.......89"),
        (Medium, "..1......3...8.4...45.37......5..948....4.32....2..5..2.7.6.....6.9..8..5.3...2.."),
        (Hard, ".43......6..9.4...85....3......45.....5.9....2......8...6.....77....24..98..5..6."),
        (Expert, ".....94..6...13..8..1.4.......7..3.....8.467.2....1.5..9........37...5...1..7..4."),
        (Extreme, ".5.......6..58.127....2.35.8.9...53..6.....7...7.1.89........6....39....5.4..6..."),
    ];
    for (level, puzzle) in puzzles {
        assert_eq!(Board::generate_graded(2026, level, None, 0).to_string(), puzzle);
    }

    // Each row is a level. Its hashes are for no symmetry, for each one alone, and for all
    // together.
    let hashes: [[u32; 7]; 5] = [
        [2133849282, 3719570520, 739978578, 1272854345, 2032438692, 1621595344, 1289285465],
        [3238127679, 3419991492, 213172659, 2570610849, 2258977580, 1660283089, 3751841977],
        [976528134, 2206258014, 1749808940, 2331135879, 1244991944, 574963344, 2079566131],
        [3161384502, 4091714614, 500771246, 1212631703, 4061124533, 4112756261, 397676823],
        [801220635, 2597961675, 1469281545, 2789678725, 3412171231, 2131588655, 3842829567],
    ];
    let hash = |puzzles: &[Board]| {
        let cells = puzzles.iter().flat_map(Board::to_text);
        cells.fold(0_u32, |hash, cell| hash.wrapping_mul(31).wrapping_add(cell.into()))
    };
    for (level, right) in Level::ALL.into_iter().zip(hashes) {
        let with_one = symmetries().map(|symmetry| {
            let arguments = [(0, 0), (1, 0), (2026, 40), (u32::MAX, 81)];
            hash(
                &arguments
                    .map(|(seed, clues)| Board::generate_graded(seed, level, symmetry, clues)),
            )
        });
        let with_all = hash(&[Board::generate_graded(7, level, Symmetry::ALL.iter().copied(), 0)]);
        assert_eq!(with_one.chain([with_all]).collect::<Vec<_>>(), right, "{level}");
    }
}
