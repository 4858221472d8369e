//! Hill-climbs on the solver's time, from several families of boards, and prints the slowest.
//!
//! Usage: climb LIBRARY SECONDS [SEED]

#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../../core/tests/support/boards.rs"]
mod boards;
#[allow(dead_code, reason = "shared with the other benchmarks")]
#[path = "../library.rs"]
mod library;

use std::time::{Duration, Instant};

use fastrand::Rng;

use boards::Board;
use library::Library;

/// A climb ends after this many steps that gain nothing.
const PATIENCE: usize = 4000;

/// Adds, changes, moves or removes a few clues.
fn step(mut board: Board, rng: &mut Rng) -> Board {
    for _ in 0..rng.usize(1..4) {
        let clues: Vec<usize> = (0..81).filter(|&cell| board[cell] != b'.').collect();
        let (clue, cell) = (rng.choice(clues).unwrap_or(0), rng.usize(..81));
        match rng.u8(..4) {
            0 => board[cell] = rng.u8(b'1'..=b'9'),
            1 => board[clue] = rng.u8(b'1'..=b'9'),
            2 => board.swap(clue, cell),
            _ => board[clue] = b'.',
        }
    }
    board
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, library, seconds, seed @ ..] = &arguments[..] else {
        panic!("usage: climb LIBRARY SECONDS [SEED]")
    };
    let library = Library::open(library);
    let (count, generate) = (library.counter(), library.generator());
    let rng = &mut Rng::with_seed(seed.first().map_or(1, |seed| seed.parse().unwrap()));
    let time = |board: &Board| {
        let start = Instant::now();
        count(board, 2);
        start.elapsed()
    };

    let known: Vec<Board> = boards::worst_for_the_solver().map(|(board, ..)| board).collect();
    type Start<'a> = &'a dyn Fn(&mut Rng) -> Board;
    // A climb from a board with solutions stays among such boards, if the family says so.
    let families: [(&str, bool, Start); 5] = [
        ("8 clues", false, &|rng| boards::puzzle(8, rng)),
        ("8 clues, solvable", true, &|rng| boards::puzzle(8, rng)),
        ("17 clues", false, &|rng| boards::puzzle(17, rng)),
        ("minimal puzzles, solvable", true, &|rng| generate(rng.u32(..), 0)),
        ("the worst known", false, &|rng| known[rng.usize(..known.len())]),
    ];
    let share = Duration::from_secs(seconds.parse().unwrap()) / families.len() as u32;
    for (name, stays_solvable, start) in families {
        let (deadline, mut worst) = (Instant::now() + share, (Duration::ZERO, boards::EMPTY));
        while Instant::now() < deadline {
            let (mut best, mut idle) = ((Duration::ZERO, start(rng)), 0);
            while idle < PATIENCE && Instant::now() < deadline {
                let board = if best.0.is_zero() { best.1 } else { step(best.1, rng) };
                // An interruption must not pass for a slow board.
                let times =
                    (0..3).map(|_| time(&board)).map_while(|time| (time > best.0).then_some(time));
                let (runs, least) = times
                    .fold((0, Duration::MAX), |(runs, least), time| (runs + 1, least.min(time)));
                if runs == 3 && (!stays_solvable || count(&board, 1) > 0) {
                    (best, idle) = ((least, board), 0);
                }
                idle += 1;
            }
            worst = worst.max(((0..20).map(|_| time(&best.1)).min().unwrap(), best.1));
        }
        let (time, board) = worst;
        println!("| {name} | {:.0?} | {} | {} |", time, board.escape_ascii(), count(&board, 2));
    }
}
