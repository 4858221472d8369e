//! The commands that give an answer for each board: `format`, `solve` and `grade`.

use std::fmt::Display;
use std::io;
use std::path::PathBuf;

use rayon::prelude::*;
use sudoku_validator_core::{Board, Fault, Found, Level, Solutions};

use crate::finding::Finding;
use crate::input::{self, Item};
use crate::output::{Layout, Output};

/// A board may have both: one of several solutions, and the finding that there are several.
type Outcome<T> = (Option<T>, Option<Finding>);

/// Prints the board that `change` makes of each.
pub fn boards(
    files: &[PathBuf],
    change: fn(&Found) -> Outcome<Board>,
    layout: Layout,
    output: &mut Output,
) -> io::Result<()> {
    each(files, output, change, |_, (board, _), output| {
        board.inspect(|board| output.board(board, layout));
    })
}

/// Prints each board with its level, or with the kind of its fault, and then a tally.
pub fn levels(files: &[PathBuf], output: &mut Output) -> io::Result<()> {
    let mut counts = Level::ALL.map(|level| (level.name(), 0));
    each(files, output, grade, |Found { board, .. }, outcome, output| match outcome {
        (Some(level), _) => {
            counts[*level as usize - 1].1 += 1;
            output.line(format_args!("{board} {level}"));
        }
        (_, finding) => {
            _ = finding.as_ref().inspect(|it| output.line(format_args!("{board} {}", it.kind)))
        }
    })?;
    output.summary(&counts, "not unique")
}

/// Prints an object for each board or damage. A board without a finding has the outcome `success`.
pub fn json<T: Display + Send>(
    files: &[PathBuf],
    ask: fn(&Found) -> Outcome<T>,
    success: &'static str,
    output: &mut Output,
) -> io::Result<()> {
    each(files, output, ask, |found, (answer, finding), output| {
        let answer = answer.as_ref().map(T::to_string);
        match finding {
            Some(finding) => output.outcome(finding, answer),
            None => output.outcome(&Finding::about_board(found, success, ""), answer),
        }
    })
}

pub fn solve(found: &Found) -> Outcome<Board> {
    let (solution, fault) = match found.board.solve() {
        Solutions::One(solution) => (Some(solution), None),
        Solutions::Many(solution) => (Some(solution), Some(Fault::ManySolutions)),
        Solutions::None => (None, found.board.check().err().or(Some(Fault::NoSolution))),
    };
    (solution, fault.map(|fault| Finding::of_fault(fault, &found.board, found)))
}

pub fn grade(found: &Found) -> Outcome<Level> {
    let grade = found.board.grade();
    (grade.ok(), grade.err().map(|fault| Finding::of_fault(fault, &found.board, found)))
}

/// Asks about the boards on every core, and then prints them in order, each before its finding.
fn each<T: Send>(
    files: &[PathBuf],
    output: &mut Output,
    ask: fn(&Found) -> Outcome<T>,
    mut print: impl FnMut(&Found, &Outcome<T>, &mut Output),
) -> io::Result<()> {
    let ask = |item: &Item| item.as_ref().map_or_else(|&error| (None, Some(error.into())), ask);
    files.iter().try_for_each(|path| {
        input::read(path, output, |items, output| {
            for (item, outcome) in items.iter().zip(items.par_iter().map(ask).collect::<Vec<_>>()) {
                if let Ok(found) = item {
                    print(found, &outcome, output);
                }
                outcome.1.inspect(|finding| output.finding(finding));
            }
        })
    })
}
