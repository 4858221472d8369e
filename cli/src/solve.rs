//! The `solve` subcommand. It prints exactly one output for each board or damaged board, so that
//! its outputs can be matched to the puzzles by their order.

use std::io;
use std::path::PathBuf;

use sudoku_validator_core::{Board, Fault, Solutions};

use crate::finding::Finding;
use crate::input::{self, Item};
use crate::output::{Layout, Output};
use crate::parallel;

pub fn run(paths: &[PathBuf], layout: Layout, output: &mut Output) -> io::Result<()> {
    input::read(paths, output, |items, output| {
        for (finding, solution) in parallel::map(items, solve_item) {
            if output.wants_outcomes() {
                output.outcome(&finding, solution.map(|board| board.to_string()).into());
                continue;
            }
            match solution {
                Some(solution) => output.board(&solution, layout),
                None => output.placeholder(finding.kind, layout),
            }
            if finding.is_problem() {
                output.finding(&finding);
            }
        }
    })
}

/// Returns a solution if there is any, and a fault unless there is exactly one.
pub fn solve(board: &Board) -> (Option<Board>, Option<Fault>) {
    match board.solve() {
        Solutions::One(solution) => (Some(solution), None),
        Solutions::Many(solution) => (Some(solution), Some(Fault::ManySolutions)),
        Solutions::None => (None, Some(board.check().err().unwrap_or(Fault::NoSolution))),
    }
}

fn solve_item(item: &Item) -> (Finding, Option<Board>) {
    let found = match item {
        Ok(found) => found,
        Err(error) => return ((*error).into(), None),
    };
    let (solution, fault) = solve(&found.board);
    let finding = match fault {
        Some(fault) => Finding::of_fault(fault, found),
        None => Finding::success(found, "solved"),
    };
    (finding, solution)
}
