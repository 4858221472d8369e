//! The `check` subcommand, which reports each wrong board and then a tally.

use std::io;
use std::path::PathBuf;

use sudoku_validator_core::{Board, Fault};

use crate::arguments::CheckOptions;
use crate::finding::Finding;
use crate::input::{self, Item};
use crate::output::Output;
use crate::pairs::{Line, Lines};
use crate::parallel;
use crate::solve::solve;

/// What is wrong, if anything. The finding is boxed to keep a batch of good boards small.
type Verdict = Option<Box<Finding>>;

pub fn run(paths: &[PathBuf], options: CheckOptions, output: &mut Output) -> io::Result<()> {
    let mut good = 0;
    let mut lines = Lines::default();
    input::read(paths, output, |items, output| {
        let verdicts = if options.answers {
            parallel::map(&lines.group(items), |line| check_answer(line, options))
        } else if options.unique {
            parallel::map(items, |item| check_item(item, options))
        } else {
            // Without solving, a check is quicker than handing it to another thread.
            items.iter().map(|item| check_item(item, options)).collect()
        };
        for verdict in verdicts {
            match verdict {
                Some(finding) => output.finding(&finding),
                None => good += 1,
            }
        }
    })?;
    let (good_label, wrong_label) = match options {
        CheckOptions { answers: true, .. } => ("right", "wrong"),
        CheckOptions { complete: true, .. } => ("complete", "not complete"),
        CheckOptions { unique: true, .. } => ("unique", "not unique"),
        _ => ("valid", "not valid"),
    };
    output.summary(&[(good_label, good)], wrong_label)
}

fn check_item(item: &Item, options: CheckOptions) -> Verdict {
    let finding = match item {
        Ok(found) => Finding::of_fault(fault_of(&found.board, options)?, found),
        Err(error) => (*error).into(),
    };
    Some(Box::new(finding))
}

fn check_answer(line: &Line, options: CheckOptions) -> Verdict {
    let finding = match line.pair() {
        Err(error) => *error,
        Ok((puzzle, None)) => {
            let message = "this puzzle has no whole answer on its line";
            Finding::about_text(puzzle.position, "no-answer", message.into())
        }
        Ok((puzzle, Some(answer))) => match puzzle.board.check_answer(answer.board.to_text()) {
            Err(fault) => Finding::of_answer(fault, &puzzle.board, answer),
            // The answer is right, but `--unique` may still find fault with its puzzle.
            Ok(()) => Finding::of_fault(fault_of(&puzzle.board, options)?, puzzle),
        },
    };
    Some(Box::new(finding))
}

fn fault_of(board: &Board, options: CheckOptions) -> Option<Fault> {
    if options.complete {
        // A board is complete if it is a right answer to itself. It then has exactly one solution,
        // so this covers `--unique` too.
        board.check_answer(board.to_text()).err()
    } else if options.unique {
        let (_, fault) = solve(board);
        fault
    } else {
        board.check().err()
    }
}
