//! Hill-climbs on the nodes that the solver takes, from several families of boards, and prints the
//! worst of each as a line for `worst_for_the_solver.txt`.
//!
//! Usage: climb SECONDS [SEED]

#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../../core/tests/support/boards.rs"]
mod boards;

use std::time::{Duration, Instant};

use fastrand::Rng;

use boards::Board;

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
    let [_, seconds, seed @ ..] = &arguments[..] else { panic!("usage: climb SECONDS [SEED]") };
    let rng = &mut Rng::with_seed(seed.first().map_or(1, |seed| seed.parse().unwrap()));
    let parse = |board: &Board| counting_core::Board::from_text(board).unwrap();

    let known: Vec<Board> = boards::worst_for_the_solver().map(|(board, ..)| board).collect();
    type Start<'a> = &'a dyn Fn(&mut Rng) -> Board;
    // A climb from a board with solutions stays among such boards, if the family says so.
    let families: [(&str, bool, Start); 5] = [
        ("8 clues", false, &|rng| boards::puzzle(8, rng)),
        ("8 clues, solvable", true, &|rng| boards::puzzle(8, rng)),
        ("17 clues", false, &|rng| boards::puzzle(17, rng)),
        ("minimal puzzles, solvable", true, &|rng| {
            counting_core::Board::generate(rng.u32(..), 0).to_text()
        }),
        ("the worst known", false, &|rng| known[rng.usize(..known.len())]),
    ];
    let share = Duration::from_secs(seconds.parse().unwrap()) / families.len() as u32;
    for (name, stays_solvable, start) in families {
        let (deadline, mut worst) = (Instant::now() + share, (0, boards::EMPTY));
        while Instant::now() < deadline {
            let (mut best, mut idle) = ((0, start(rng)), 0);
            while idle < PATIENCE && Instant::now() < deadline {
                let text = if best.0 == 0 { best.1 } else { step(best.1, rng) };
                let board = parse(&text);
                let nodes = if board.is_valid() { board.nodes() } else { 0 };
                // A step that costs nothing is taken too, to cross a plateau.
                if nodes >= best.0 && (!stays_solvable || board.count_solutions(1) > 0) {
                    (idle, best) = (if nodes > best.0 { 0 } else { idle }, (nodes, text));
                }
                idle += 1;
            }
            worst = worst.max(best);
        }
        let (nodes, board) = (worst.0, parse(&worst.1));
        println!("# {name}\n{board} {} {nodes}", board.count_solutions(2));
    }
}
