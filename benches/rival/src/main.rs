//! Times our solver beside tdoku and the `sudoku` crate, all counting solutions up to two, and our
//! generator beside the crate's.
//!
//! Usage: rival LIBRARY TDOKU_LIBRARY STRESS_FILE PUZZLE_FILE... 2>&1 | grep '^|'
//!
//! Each file has a board at the start of each line. The rivals never get the stress boards, some
//! of which stall them: our slowest is set against tdoku's mean on the last file of puzzles.

#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../../core/tests/support/boards.rs"]
mod boards;
#[allow(dead_code, reason = "shared with the other benchmarks")]
#[path = "../../src/library.rs"]
mod library;
#[path = "../../src/timer.rs"]
mod timer;

use std::time::Instant;
use std::{env, fs, iter};

use sudoku::{Sudoku, Symmetry};

use boards::Board;
use library::Library;
use timer::{contender, on_each, race};

const ARRANGEMENTS: usize = 500;

fn boards_in(path: &str) -> Vec<Board> {
    let text = fs::read_to_string(path).expect(path);
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| *line.as_bytes().first_chunk().expect(line))
        .collect()
}

fn crate_count(board: &Board) -> usize {
    let numbers = board.map(|cell| cell.saturating_sub(b'0'));
    Sudoku::from_bytes(numbers).unwrap().solutions_count_up_to(2)
}

/// Returns the board on which `count` is slowest. Each is tried as it stands, and in many random
/// arrangements.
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
    boards.iter().copied().chain(shuffled).max_by_key(|board| time(board).min(time(board))).unwrap()
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [library, tdoku, stress, .., last_puzzles] = &arguments[..] else {
        panic!("usage: rival LIBRARY TDOKU_LIBRARY STRESS_FILE PUZZLE_FILE...");
    };
    let (library, tdoku) = (Library::open(library), Library::open(tdoku));
    type Tdoku = unsafe extern "C" fn(*const u8, usize, u32, *mut u8, *mut usize) -> usize;
    // SAFETY: the types are those of the headers. tdoku reads 82 bytes, and the others are boards.
    let (count, tdoku_count) = unsafe {
        let solve: unsafe extern "C" fn(*const u8, *mut u8) -> i32 =
            library.function("sudoku_solve");
        let tdoku: Tdoku = tdoku.function("TdokuSolverDpllTriadSimd");
        let count = move |board: &Board| match solve(board.as_ptr(), [0; 81].as_mut_ptr()) {
            0 => 1,
            16 => 2,
            _ => 0,
        };
        let tdoku_count = move |board: &Board| {
            let mut terminated = [0; 82];
            terminated[..81].copy_from_slice(board);
            tdoku(terminated.as_ptr(), 2, 0, [0; 81].as_mut_ptr(), &mut 0)
        };
        (count, tdoku_count)
    };

    for path in &arguments[3..] {
        let puzzles = boards_in(path);
        assert!(
            puzzles
                .iter()
                .all(|board| [crate_count(board), tdoku_count(board)] == [count(board); 2])
        );
        let contenders = vec![
            on_each("tdoku", &puzzles, tdoku_count),
            on_each("the crate", &puzzles, crate_count),
            on_each("`sudoku_solve`", &puzzles, count),
        ];
        race(path, contenders);
    }
    let (puzzles, worst) = (boards_in(last_puzzles), [slowest(&boards_in(stress), count)]);
    race(
        stress,
        vec![on_each("tdoku's mean", &puzzles, tdoku_count), on_each("our slowest", &worst, count)],
    );

    let generate = library.generator();
    let theirs = || (0..100).map(|_| Sudoku::generate_with_symmetry(Symmetry::None)).max();
    let ours = || (0..100).map(|seed| generate(seed, 0)).max();
    race(
        "a minimal puzzle",
        vec![contender("the crate", 100, theirs), contender("`sudoku_generate`", 100, ours)],
    );
}
