//! Asks the core about each board, and turns its verdicts into findings.

use std::io;
use std::path::PathBuf;

use clap::Args;
use rayon::prelude::*;
use sudoku_validator_core::Found;

use crate::answer;
use crate::finding::Finding;
use crate::input::{self, Item};
use crate::output::Output;
use crate::pairs::{Pair, Pairs};

#[derive(Args, Clone, Copy)]
pub struct Demands {
    /// Also report puzzles that have no solution, or several
    #[arg(long)]
    unique: bool,
    /// Take each line's two boards as a puzzle and its answer
    #[arg(long)]
    answers: bool,
    /// Also report boards that have an empty cell
    #[arg(long, conflicts_with = "answers")]
    complete: bool,
}

pub fn files(paths: &[PathBuf], demands: Demands, output: &mut Output) -> io::Result<()> {
    let mut good = 0;
    for path in paths {
        let mut pairs = Pairs::default();
        input::read(path, output, |items, output| {
            let findings: Vec<Option<Box<Finding>>> = if demands.answers {
                let judge = |pair| pair_finding(pair, demands).map(Box::new);
                pairs.of(items).into_par_iter().map(judge).collect()
            } else {
                let judge = |item: &Item| {
                    item.as_ref()
                        .map_or_else(
                            |&error| Some(error.into()),
                            |found| puzzle_finding(found, demands),
                        )
                        .map(Box::new)
                };
                // Without solving, there is less work than sharing it would take.
                if demands.unique {
                    items.par_iter().map(judge).collect()
                } else {
                    items.iter().map(judge).collect()
                }
            };
            for finding in findings {
                finding.map_or_else(|| good += 1, |finding| output.finding(&finding));
            }
        })?;
    }
    let [if_good, if_wrong] = match demands {
        Demands { answers: true, .. } => ["right", "wrong"],
        Demands { complete: true, .. } => ["complete", "not complete"],
        Demands { unique: true, .. } => ["unique", "not unique"],
        _ => ["valid", "not valid"],
    };
    output.summary(&[(if_good, good)], if_wrong)
}

fn puzzle_finding(found: &Found, demands: Demands) -> Option<Finding> {
    let board = &found.board;
    // A complete board is its own answer, and its own only solution.
    let verdict = match demands {
        Demands { complete: true, .. } => board.check_answer(board.to_text()),
        Demands { unique: true, .. } => return answer::solve(found).1,
        _ => board.check(),
    };
    verdict.err().map(|fault| Finding::of_fault(fault, board, found))
}

fn pair_finding(pair: Pair, demands: Demands) -> Option<Finding> {
    match pair {
        (Err(error), _) | (_, Some(Err(error))) => Some(error.into()),
        (Ok(puzzle), None) => {
            let message = "this puzzle has no whole answer on its line".into();
            Some(Finding::about_text(puzzle.position, "no-answer", message))
        }
        (Ok(puzzle), Some(Ok(answer))) => match puzzle.board.check_answer(answer.board.to_text()) {
            Ok(()) => puzzle_finding(&puzzle, demands),
            Err(fault) => Some(Finding::of_fault(fault, &puzzle.board, &answer)),
        },
    }
}
