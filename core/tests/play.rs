//! Tests conflicts, candidates, moves and answers against the oracle.

mod support;

use fastrand::Rng;
use sudoku_validator_core::{Board, Cell, Conflicts, Digit, Fault};
use support::{as_the_oracle_says, boards, oracle};

/// Returns the OR of the kinds of unit that `cell` shares with other cells that hold `digit`.
fn clashes(board: &[u8; 81], cell: usize, digit: u8) -> i32 {
    let holders = (0..81).filter(|&other| board[other] == digit && !oracle::is_empty(digit));
    holders.fold(0, |units, other| units | oracle::shared_units(cell, other))
}

fn well_formed(texts: impl Iterator<Item = [u8; 81]>) -> impl Iterator<Item = ([u8; 81], Board)> {
    texts.filter_map(|text| Some((text, Board::from_text(text).ok()?)))
}

#[test]
fn conflicts_and_completeness() {
    for (text, board) in well_formed(boards::random(5000).chain(boards::pairs())) {
        let right: [u8; 81] = std::array::from_fn(|cell| clashes(&text, cell, text[cell]) as u8);
        let is_complete = oracle::is_valid(&text) && !text.into_iter().any(oracle::is_empty);
        assert_eq!(board.conflicts().map(Conflicts::bits), right, "{board}");
        assert_eq!(board.is_complete(), is_complete, "{board}");
    }
}

#[test]
fn candidates_and_moves() {
    for (text, board) in well_formed(boards::random(600)) {
        let candidates = board.candidates();
        for cell in Cell::all() {
            for digit in Digit::all() {
                let is_free = clashes(&text, cell.index(), b'0' + digit.get()) == 0;
                let found = [board.can_place(cell, digit), candidates[cell].contains(digit)];
                assert_eq!(found, [is_free; 2], "{digit} in {cell} of {board}");
            }
        }
        assert!(candidates.iter().all(|digits| digits.bits() < 1 << 9));
    }
}

#[test]
fn answers() {
    let mut rng = Rng::with_seed(9);
    let mut statuses = std::collections::BTreeSet::new();
    for _ in 0..5000 {
        let solution = boards::puzzle(81, &mut rng);
        let puzzle = solution.map(|digit| if rng.u8(..3) == 0 { digit } else { b'0' });
        let mut answer = solution;
        for _ in 0..rng.usize(..4) {
            answer[rng.usize(..81)] = rng.choice(*b"...000123456789x").unwrap();
        }

        let checked = oracle::check(&answer);
        let changed =
            (0..81).find(|&cell| !oracle::is_empty(puzzle[cell]) && puzzle[cell] != answer[cell]);
        let right = match (checked.0, changed, answer.into_iter().position(oracle::is_empty)) {
            (0.., Some(cell), _) => (oracle::CLUE_CHANGED, cell as i32, -1),
            (0, _, Some(cell)) => (oracle::UNFINISHED, cell as i32, -1),
            _ => checked,
        };
        let puzzle = Board::from_text(puzzle).unwrap();
        assert_eq!(as_the_oracle_says(puzzle.check_answer(answer)), right, "{puzzle}");
        assert_eq!(puzzle.check_answer(&answer[1..]), Err(Fault::Length));
        statuses.insert(right.0);
    }
    // The answers must have covered success, the three conflicts, and the three other faults.
    assert_eq!(statuses.len(), 7, "{statuses:?}");
}
