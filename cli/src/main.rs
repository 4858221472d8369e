//! The `sudoku-validator` command.

mod check;
mod finding;
mod input;
mod output;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand, value_parser};
use rayon::prelude::*;
use sudoku_validator_core::{Board, Found};

use finding::Finding;
use output::{Layout, Output, Report};

/// Enough work to share among the cores, and little enough to see results come.
const BATCH: usize = 1024;

/// Checks, solves, formats and generates 9x9 sudoku boards.
#[derive(Parser)]
#[command(name = "sudoku-validator", version)]
#[command(after_help = "Exits with 0 if all is well, 1 for a wrong board, and 2 for damaged or \
    unreadable input, no board, or a failed write.")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Report each board that has a digit twice in a row, column or box
    Check {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        demands: check::Demands,
        /// Print nothing: the exit status tells
        #[arg(short, long, conflicts_with = "json")]
        quiet: bool,
        /// Print each finding as one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Print each board's solution
    Solve {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        to: To,
    },
    /// Print each board in one layout
    Format {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        to: To,
    },
    /// Print new puzzles, each with one solution
    Generate {
        /// How many
        #[arg(short = 'n', long, default_value_t = 1)]
        count: u32,
        /// Stop emptying cells at this many; 0 is as few as will do. Few does not mean hard
        #[arg(long, default_value_t = 0, value_parser = value_parser!(u8).range(..=81))]
        clues: u8,
        /// The first puzzle's seed; each next one has one more [default: random]
        #[arg(long)]
        seed: Option<u32>,
        #[command(flatten)]
        to: To,
    },
}

#[derive(Args)]
struct Input {
    /// Lines, grids, spreadsheets or arrays; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
}

#[derive(Args)]
struct To {
    /// How to write boards
    #[arg(long = "to", value_enum, default_value_t)]
    layout: Layout,
}

fn main() -> ExitCode {
    let mut output = Output::default();
    let result = match Arguments::try_parse() {
        Ok(arguments) => run(arguments.command, &mut output),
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
        Command::Solve { input, to } => convert(&input.files, to.layout, check::solve, output),
        Command::Format { input, to } => {
            convert(&input.files, to.layout, |found| (Some(found.board), None), output)
        }
        Command::Generate { count, clues, seed, to } => {
            let seed = seed.unwrap_or_else(|| fastrand::u32(..));
            output.start("generating", Some(count.into()));
            for first in (0..count).step_by(BATCH) {
                let batch = (first..count).into_par_iter().take(BATCH);
                let puzzles: Vec<_> = batch
                    .map(|index| Board::generate(seed.wrapping_add(index), clues.into()))
                    .collect();
                puzzles.iter().for_each(|puzzle| output.board(puzzle, to.layout));
                output.flush(puzzles.len())?;
            }
            Ok(())
        }
    }
}

/// Prints what `change` makes of each board.
fn convert(
    files: &[PathBuf],
    layout: Layout,
    change: fn(&Found) -> (Option<Board>, Option<Finding>),
    output: &mut Output,
) -> io::Result<()> {
    files.iter().try_for_each(|path| {
        input::read(path, output, |items, output| {
            let change = |item: &input::Item| {
                item.as_ref().map_or_else(|&error| (None, Some(error.into())), change)
            };
            for (board, finding) in items.par_iter().map(change).collect::<Vec<_>>() {
                board.inspect(|board| output.board(board, layout));
                finding.inspect(|finding| output.finding(finding));
            }
        })
    })
}
