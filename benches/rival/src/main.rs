//! `sudoku_solve` beside the `sudoku` crate, both counting solutions up to two.
//!
//! Usage: rival LIBRARY STRESS_FILE PUZZLE_FILE... 2>&1 | grep '^|'
//!
//! Each file has a board at the start of each line. The crate never gets the stress boards, some
//! of which stall it: the slowest is set against its mean on the last file of puzzles.

#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../../tests/support/boards.rs"]
mod boards;
#[allow(dead_code, reason = "shared with the other benchmarks")]
#[path = "../../src/library.rs"]
mod library;
#[path = "../../src/timer.rs"]
mod timer;

use std::time::Instant;
use std::{env, fs, iter};

use sudoku::Sudoku;

use boards::Board;
use library::Library;
use timer::{on_each, race};

const ARRANGEMENTS: usize = 2000;

fn boards_in(path: &str) -> Vec<Board> {
    let text = fs::read_to_string(path).expect(path);
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| *line.as_bytes().first_chunk().expect(line))
        .collect()
}

fn crate_count(board: &Board) -> usize {
    let numbers = board.map(|cell| cell.saturating_sub(b'0'));
    Sudoku::from_bytes(numbers)
        .unwrap()
        .solutions_count_up_to(2)
}

/// Of the boards, each as it stands and in many random arrangements.
fn slowest(boards: &[Board], count: impl Fn(&Board) -> usize) -> Board {
    let mut rng = fastrand::Rng::with_seed(1);
    let shuffled = iter::repeat_n(boards, ARRANGEMENTS)
        .flatten()
        .map(|board| boards::shuffled(board, &mut rng));
    let time = |board: &Board| {
        let start = Instant::now();
        count(board);
        start.elapsed()
    };
    boards
        .iter()
        .copied()
        .chain(shuffled)
        .max_by_key(|board| time(board).min(time(board)))
        .unwrap()
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [library, stress, .., last_puzzles] = &arguments[..] else {
        panic!("usage: rival LIBRARY STRESS_FILE PUZZLE_FILE...");
    };
    let library = Library::open(library);
    // SAFETY: the type is the header's, and both boards have 81 bytes.
    let count = unsafe {
        let solve: unsafe extern "C" fn(*const u8, *mut u8) -> i32 =
            library.function("sudoku_solve");
        move |board: &Board| match solve(board.as_ptr(), [0; 81].as_mut_ptr()) {
            0 => 1,
            16 => 2,
            _ => 0,
        }
    };

    for path in &arguments[2..] {
        let puzzles = boards_in(path);
        assert!(
            puzzles
                .iter()
                .all(|board| count(board) == crate_count(board))
        );
        race(
            path,
            vec![
                on_each("the crate", &puzzles, crate_count),
                on_each("`sudoku_solve`", &puzzles, count),
            ],
        );
    }
    let (puzzles, worst) = (
        boards_in(last_puzzles),
        [slowest(&boards_in(stress), count)],
    );
    race(
        stress,
        vec![
            on_each("the crate's mean", &puzzles, crate_count),
            on_each("our slowest", &worst, count),
        ],
    );
}
