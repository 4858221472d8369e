//! `sudoku_solve` against a naive backtracker. `tests/c/solve.c` has its pointer rules.

mod support;

use fastrand::Rng;
use support::boards::{self, Board};
use support::{abi, oracle};

const UNTOUCHED: Board = [b'x'; 81];

/// Counts solutions up to two, always trying the cell with the fewest digits left.
fn count_solutions(board: &mut Board) -> usize {
    let options = |cell: usize| -> Vec<u8> {
        let seen: Vec<u8> = (0..81)
            .filter(|&i| oracle::shared_units(cell, i) != 0)
            .map(|i| board[i])
            .collect();
        (b'1'..=b'9')
            .filter(|digit| !seen.contains(digit))
            .collect()
    };
    let empty = (0..81).filter(|&cell| oracle::is_empty(board[cell]));
    let Some((cell, digits)) = empty
        .map(|cell| (cell, options(cell)))
        .min_by_key(|(_, digits)| digits.len())
    else {
        return 1;
    };
    let mut count = 0;
    for digit in digits {
        if count < 2 {
            board[cell] = digit;
            count += count_solutions(board);
        }
    }
    board[cell] = b'.';
    count.min(2)
}

/// How many solutions the library finds, up to two. What it writes must solve the board.
fn solve(board: &Board) -> usize {
    let (text, mut solution) = (board.escape_ascii(), UNTOUCHED);
    // SAFETY: both buffers have 81 bytes.
    let status = unsafe { abi::sudoku_solve(board.as_ptr(), solution.as_mut_ptr()) };
    let count = [8, 0, 16]
        .iter()
        .position(|&known| known == status)
        .expect("a count");
    if count == 0 {
        assert_eq!(solution, UNTOUCHED, "{text}");
    } else {
        let keeps_clues = board
            .iter()
            .zip(solution)
            .all(|(&clue, digit)| oracle::is_empty(clue) || clue == digit);
        let is_full = !solution.into_iter().any(oracle::is_empty);
        assert!(
            keeps_clues && is_full && oracle::is_valid(&solution),
            "{text}"
        );
    }
    count
}

#[test]
fn counts_as_a_naive_backtracker_does() {
    let mut rng = Rng::with_seed(6);
    let mut outcomes = [0; 3];
    for _ in 0..1200 {
        let mut board = boards::puzzle(rng.usize(24..50), &mut rng);
        // A wrong clue that conflicts with nothing is how a board comes to have no solution.
        for _ in 0..rng.usize(..6) {
            let changed = boards::with(board, &[(rng.usize(..81), rng.u8(b'0'..=b'9'))]);
            board = if oracle::is_valid(&changed) {
                changed
            } else {
                board
            };
        }
        let right = count_solutions(&mut board.clone());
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
