//! The `grade` subcommand, which prints each board with its level, and then a tally.

use std::io;
use std::path::PathBuf;

use sudoku_validator_core::Level;

use crate::finding::Finding;
use crate::input::{self, Item};
use crate::output::Output;
use crate::parallel;

pub fn run(paths: &[PathBuf], output: &mut Output) -> io::Result<()> {
    let mut tally = Vec::from(Level::ALL.map(|level| (level.name(), 0)));
    input::read(paths, output, |items, output| {
        for (item, (finding, level)) in items.iter().zip(parallel::map(items, grade_item)) {
            if output.wants_outcomes() {
                output.outcome(&finding, level.map(Level::name).into());
                continue;
            }
            let label = level.map_or(finding.kind, Level::name);
            if let Ok(found) = item {
                output.labelled_board(&found.board, label);
            }
            if finding.is_problem() {
                output.finding(&finding);
            } else {
                add_one(&mut tally, label);
            }
        }
    })?;
    output.summary(&tally, "not unique")
}

fn grade_item(item: &Item) -> (Finding, Option<Level>) {
    match item {
        Err(error) => ((*error).into(), None),
        // The core grades a full board as easy, but it is no puzzle. In a file of puzzles with
        // their solutions, every solution would count as an easy puzzle.
        Ok(found) if found.board.is_complete() => (Finding::success(found, "complete"), None),
        Ok(found) => match found.board.grade() {
            Ok(level) => (Finding::success(found, "graded"), Some(level)),
            Err(fault) => (Finding::of_fault(fault, found), None),
        },
    }
}

/// Counts one more board under `label`, which joins the tally if it is new.
fn add_one(tally: &mut Vec<(&'static str, u64)>, label: &'static str) {
    match tally.iter_mut().find(|(name, _)| *name == label) {
        Some((_, count)) => *count += 1,
        None => tally.push((label, 1)),
    }
}
