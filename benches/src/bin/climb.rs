//! Looks for the boards on which the solver visits the most positions, or nodes. It hill-climbs from
//! several families of boards, and prints the worst of each as a line for `worst_for_the_solver.txt`.
//!
//! Usage: climb SECONDS [SEED]

#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../../core/tests/support/boards.rs"]
mod boards;

use std::time::{Duration, Instant};

use fastrand::Rng;

use boards::Board;

/// A climb ends after this many steps that gain nothing.
const MAX_IDLE_STEPS: usize = 4000;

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

/// A board, with the number of nodes that the solver visits on it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Scored {
    nodes: u64,
    board: Board,
}

fn parse(board: &Board) -> counting_core::Board {
    counting_core::Board::from_text(board).unwrap()
}

/// Changes a board step by step, and keeps each change that does not lower its nodes. With
/// `stays_solvable`, a change is also refused if it leaves no solution.
fn climb(start: Board, stays_solvable: bool, deadline: Instant, rng: &mut Rng) -> Scored {
    let mut best = Scored { nodes: 0, board: start };
    let mut idle_steps = 0;
    while idle_steps < MAX_IDLE_STEPS && Instant::now() < deadline {
        // The starting board is scored before it is changed.
        let text = if best.nodes == 0 { best.board } else { step(best.board, rng) };
        let board = parse(&text);
        let nodes = if board.is_valid() { board.nodes() } else { 0 };
        // A step that gains nothing is taken too, so that the climb can cross a plateau.
        if nodes >= best.nodes && (!stays_solvable || board.count_solutions(1) > 0) {
            if nodes > best.nodes {
                idle_steps = 0;
            }
            best = Scored { nodes, board: text };
        }
        idle_steps += 1;
    }
    best
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, seconds, seed @ ..] = &arguments[..] else { panic!("usage: climb SECONDS [SEED]") };
    let rng = &mut Rng::with_seed(seed.first().map_or(1, |seed| seed.parse().unwrap()));

    let known: Vec<Board> = boards::worst_for_the_solver().map(|(board, ..)| board).collect();
    type Start<'a> = &'a dyn Fn(&mut Rng) -> Board;
    // Each family has a name, says whether its boards must stay solvable, and makes starting boards.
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
        let deadline = Instant::now() + share;
        let mut worst = Scored { nodes: 0, board: boards::EMPTY };
        while Instant::now() < deadline {
            worst = worst.max(climb(start(rng), stays_solvable, deadline, rng));
        }
        let board = parse(&worst.board);
        println!("# {name}\n{board} {} {}", board.count_solutions(2), worst.nodes);
    }
}
