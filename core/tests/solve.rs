//! Tests solving, listing solutions and generating against a naive backtracker.

mod support;

use std::collections::BTreeSet;

use fastrand::Rng;
use sudoku_validator_core::{Board, Solutions};
use support::{boards, oracle};

type Text = [u8; 81];

/// Lists solutions up to `limit`, always trying the cell with the fewest digits left.
fn naive_solutions(board: Text, limit: usize) -> Vec<Text> {
    let options = |cell: usize| -> Vec<u8> {
        let seen: Vec<u8> =
            (0..81).filter(|&i| oracle::shared_units(cell, i) != 0).map(|i| board[i]).collect();
        (b'1'..=b'9').filter(|digit| !seen.contains(digit)).collect()
    };
    let empty = (0..81).filter(|&cell| oracle::is_empty(board[cell]));
    let Some((cell, digits)) =
        empty.map(|cell| (cell, options(cell))).min_by_key(|(_, digits)| digits.len())
    else {
        return vec![board];
    };
    let solutions = digits
        .into_iter()
        .flat_map(|digit| naive_solutions(boards::with(board, &[(cell, digit)]), limit));
    solutions.take(limit).collect()
}

fn solves(board: &Text, solution: &Text) -> bool {
    let keeps_clues =
        board.iter().zip(solution).all(|(clue, digit)| oracle::is_empty(*clue) || clue == digit);
    keeps_clues && !solution.iter().copied().any(oracle::is_empty) && oracle::is_valid(solution)
}

/// Returns how many solutions the library finds, up to two, and checks the one that it gives.
fn solve(board: &Text) -> usize {
    let (count, solution) = match Board::from_text(board).unwrap().solve() {
        Solutions::None => return 0,
        Solutions::One(solution) => (1, solution),
        Solutions::Many(solution) => (2, solution),
    };
    assert!(solves(board, &solution.to_text()), "{}", board.escape_ascii());
    count
}

/// Returns the solutions that the library lists. It checks that they are distinct, and that the
/// library counts the same number.
fn listed(board: &Text, limit: usize) -> BTreeSet<Text> {
    let board = Board::from_text(board).unwrap();
    let mut solutions = BTreeSet::new();
    let count =
        board.for_each_solution(limit, |solution| assert!(solutions.insert(solution.to_text())));
    assert_eq!([count, board.count_solutions(limit)], [solutions.len(); 2]);
    solutions
}

#[test]
fn counts_as_a_naive_backtracker_does() {
    let mut rng = Rng::with_seed(6);
    let mut outcomes = [0; 3];
    for _ in 0..1200 {
        let mut board = boards::puzzle(rng.usize(24..50), &mut rng);
        // Change some cells without making a conflict, so that some boards have no solution.
        for _ in 0..rng.usize(..6) {
            let changed = boards::with(board, &[(rng.usize(..81), rng.u8(b'0'..=b'9'))]);
            if oracle::is_valid(&changed) {
                board = changed;
            }
        }
        let right = naive_solutions(board, 2).len();
        assert_eq!(solve(&board), right, "{}", board.escape_ascii());
        outcomes[right] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}

#[test]
fn sparse_and_full_boards() {
    let mut rng = Rng::with_seed(7);
    // No board of fewer than 17 clues has a single solution.
    for clues in (0..17).cycle().take(500) {
        assert_eq!(solve(&boards::puzzle(clues, &mut rng)), 2);
    }
    assert_eq!(solve(&boards::SOLVED), 1);
}

#[test]
fn the_worst_boards_in_any_arrangement() {
    let mut rng = Rng::with_seed(8);
    for (board, solutions, _) in boards::worst_for_the_solver() {
        assert_eq!(solve(&board), solutions);
        for _ in 0..10 {
            assert_eq!(solve(&boards::shuffled(&board, &mut rng)), solutions);
        }
    }
}

#[test]
fn lists_what_a_naive_backtracker_does() {
    let mut rng = Rng::with_seed(9);
    for _ in 0..100 {
        let board = boards::puzzle(rng.usize(32..45), &mut rng);
        let right = BTreeSet::from_iter(naive_solutions(board, usize::MAX));
        assert_eq!(listed(&board, usize::MAX), right);
        let limit = rng.usize(..5);
        assert_eq!(listed(&board, limit).intersection(&right).count(), limit.min(right.len()));
    }
    assert!(listed(&[b'5'; 81], 9).is_empty());
}

#[test]
fn long_searches_list_no_solution_twice() {
    let worst = boards::worst_for_the_solver().filter(|&(_, solutions, _)| solutions > 1);
    for board in worst.map(|(board, ..)| board).chain([boards::EMPTY]) {
        let solutions = listed(&board, 10_000);
        assert!(solutions.len() > 1 && solutions.iter().all(|solution| solves(&board, solution)));
    }
}

#[test]
fn generated_puzzles_are_unique_and_minimal() {
    for seed in 0..12 {
        let [minimal, easy, full] = [0, 40, 81].map(|clues| Board::generate(seed, clues).to_text());
        assert_eq!(naive_solutions(minimal, 2), [full]);
        assert_eq!(easy.iter().filter(|&&cell| cell != b'.').count(), 40);
        assert!(solves(&easy, &full));
        for cell in (0..81).filter(|&cell| minimal[cell] != b'.') {
            assert_eq!(easy[cell], minimal[cell]);
            assert_eq!(naive_solutions(boards::with(minimal, &[(cell, b'.')]), 2).len(), 2);
        }
    }
}

/// Games store seeds, so the expected values in this test must never change.
#[test]
fn a_seed_keeps_its_puzzle() {
    for (seed, clues, puzzle) in [
        (
            0,
            81,
            "841925376937648215265371984379814562186259743524736891718562439653497128492183657",
        ),
        (0, 0, ".4.......9.7.....5.65371..437..1.5....62....3.......9..1...2439...4...28........."),
        (
            2026,
            30,
            "84.3..9..2....8..7....9.......24...6..3.5..4..6.........2...6.5.9.564.7265712.3..",
        ),
        (
            u32::MAX,
            0,
            ".49..8...13..........2.........5..8..74.........3..61.8...35...6...1.59.....6...7",
        ),
    ] {
        assert_eq!(Board::generate(seed, clues).to_string(), puzzle);
    }
    let cells = (0..300).flat_map(|seed| Board::generate(seed, 0).to_text());
    assert_eq!(
        cells.fold(0_u32, |hash, cell| hash.wrapping_mul(31).wrapping_add(cell.into())),
        4_233_015_184
    );
}
