//! The `sudoku-validator` command.

mod answer;
mod arguments;
mod check;
mod finding;
mod hint;
mod input;
mod output;
mod pairs;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use rayon::prelude::*;
use sudoku_validator_core::Board;

use arguments::{Command, Order};
use output::{Layout, Output, Report};

/// Enough work to share among the cores, and little enough to see results come.
const BATCH: usize = 1024;

fn main() -> ExitCode {
    let mut output = Output::default();
    let result = match arguments::parse() {
        Ok(command) => run(command, &mut output),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => help.print(),
    };
    let status = output.finish();
    match result {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            _ = writeln!(io::stderr(), "sudoku-validator: cannot write: {error}");
            ExitCode::from(2)
        }
        _ => ExitCode::from(status),
    }
}

fn run(command: Command, output: &mut Output) -> io::Result<()> {
    match command {
        Command::Check { input, demands, quiet, json } => {
            output.report = match (quiet, json) {
                (true, _) => Report::Quiet,
                (_, true) => Report::Json,
                _ => Report::Text,
            };
            check::files(&input.files, demands, output)
        }
        Command::Solve { input, json: true, .. } => {
            output.report = Report::Outcomes { answer_key: "solution" };
            answer::json(&input.files, answer::solve, "solved", output)
        }
        Command::Grade { input, json: true } => {
            output.report = Report::Outcomes { answer_key: "level" };
            answer::json(&input.files, answer::grade, "graded", output)
        }
        Command::Solve { input, to, .. } => {
            answer::boards(&input.files, answer::solve, to.layout, output)
        }
        Command::Grade { input, .. } => answer::levels(&input.files, output),
        Command::Hint { input, json } => {
            output.report =
                if json { Report::Outcomes { answer_key: "hint" } } else { Report::Text };
            hint::files(&input.files, output)
        }
        Command::Format { input, to } => {
            answer::boards(&input.files, |found| (Some(found.board), None), to.layout, output)
        }
        Command::Generate { order, to } => generate(&order, to.layout, output),
    }
}

fn generate(order: &Order, layout: Layout, output: &mut Output) -> io::Result<()> {
    let (seed, clues) = (order.seed.unwrap_or_else(|| fastrand::u32(..)), order.clues.into());
    let puzzle = |index| {
        let (seed, symmetries) = (seed.wrapping_add(index), order.symmetry.iter().flatten());
        match order.level {
            Some(level) => Board::generate_graded(seed, level, symmetries.copied(), clues),
            None => Board::generate(seed, clues),
        }
    };
    output.start("generating", Some(order.count.into()));
    for first in (0..order.count).step_by(BATCH) {
        let puzzles: Vec<_> =
            (first..order.count).into_par_iter().take(BATCH).map(puzzle).collect();
        puzzles.iter().for_each(|puzzle| output.board(puzzle, layout));
        output.flush(puzzles.len())?;
    }
    Ok(())
}
