//! The command line. The doc comments of subcommands and options are the text of `--help`.

use std::env;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, value_parser};
use sudoku_validator_core::{Level, Symmetry};

use crate::advice;
use crate::escape::printable;
use crate::output::Layout;

/// Checks, solves, grades, explains, formats and generates 9x9 sudoku boards.
#[derive(Parser)]
#[command(name = "sudoku-validator", version)]
#[command(after_help = "Exits with 0 if all is well, 1 for a wrong board, and 2 for damaged or \
    unreadable input, no board, or a failed write.")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Report each board that has a digit twice in a row, column or box
    Check {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        options: CheckOptions,
        /// Print nothing, and only set the exit status
        #[arg(short, long, conflicts_with = "json")]
        quiet: bool,
        /// Print each finding as one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Print each board's solution, or a placeholder if it has none
    Solve {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        to: To,
        /// Print one line of JSON for each board, damaged or not, with its outcome
        #[arg(long, conflicts_with = "layout")]
        json: bool,
    },
    /// Print each board with its level, from easy to extreme, and then a tally
    Grade {
        #[command(flatten)]
        input: Input,
        /// Print one line of JSON for each board, damaged or not, with its outcome
        #[arg(long)]
        json: bool,
    },
    /// Explain each board's next cell. If a line has a puzzle and then a player's board, first name
    /// the player's wrong digits
    Hint {
        #[command(flatten)]
        input: Input,
        /// Print one line of JSON for each board, damaged or not, with its outcome
        #[arg(long)]
        json: bool,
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
        #[command(flatten)]
        options: GenerateOptions,
        #[command(flatten)]
        to: To,
    },
}

#[derive(Args)]
pub struct Input {
    /// Text with boards as lines, grids, CSV or arrays; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    pub files: Vec<PathBuf>,
}

#[derive(Args)]
pub struct To {
    /// How to write boards
    #[arg(long = "to", value_enum, default_value_t)]
    pub layout: Layout,
}

#[derive(Args, Clone, Copy)]
pub struct CheckOptions {
    /// Also report puzzles that have no solution, or several
    #[arg(long)]
    pub unique: bool,
    /// Take each line's two boards as a puzzle and its answer
    #[arg(long)]
    pub answers: bool,
    /// Also report boards that have an empty cell
    #[arg(long, conflicts_with = "answers")]
    pub complete: bool,
}

#[derive(Args)]
pub struct GenerateOptions {
    /// How many puzzles to make
    #[arg(short = 'n', long, default_value_t = 1)]
    pub count: u32,
    /// Aim for this many clues; 0 removes every clue that can go. For difficulty, use --level
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u8).range(..=81))]
    pub clues: u8,
    /// The first puzzle's seed, from which the others' are derived [default: random]
    #[arg(long)]
    pub seed: Option<u32>,
    /// How hard the puzzles are
    #[arg(long, value_parser = one_of(Level::ALL.map(|level| (level.name(), level)).into()))]
    pub level: Option<Level>,
    /// The symmetry of the pattern of clues; separate several with commas. Needs --level
    #[arg(long, requires = "level", value_delimiter = ',', value_parser = one_of(symmetries()))]
    pub symmetry: Vec<SymmetryChoice>,
}

/// One value of `--symmetry`, where `none` is `None`. The alias keeps clap from giving `Option` a
/// meaning of its own.
type SymmetryChoice = Option<Symmetry>;

fn symmetries() -> Vec<(&'static str, SymmetryChoice)> {
    let named = Symmetry::ALL.iter().map(|&symmetry| (symmetry.name(), Some(symmetry)));
    [("none", None)].into_iter().chain(named).collect()
}

/// Returns a parser that accepts the name of any of the `choices`, and gives its value.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: Vec<(&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|(name, _)| name)).map(move |chosen| {
        choices.iter().find(|(name, _)| *name == chosen).expect("a possible value").1
    })
}

/// Parses the command line. As is usual with clap, the text of `--help` is also an error.
pub fn parse() -> Result<Command, clap::Error> {
    let kind = match Arguments::try_parse() {
        Ok(arguments) => return Ok(arguments.command),
        Err(error) => error.kind(),
    };
    let escaped: Vec<String> =
        env::args_os().map(|argument| printable(&argument.to_string_lossy())).collect();

    // A board whose first cell is empty, and written as `-`, looks like an unknown option.
    let is_dashed_board =
        |argument: &String| argument.starts_with('-') && advice::is_a_board(argument);
    if kind == ErrorKind::UnknownArgument && escaped.iter().any(is_dashed_board) {
        return Err(Arguments::command().error(kind, advice::BOARD_AS_ARGUMENT));
    }
    // Clap's error quotes the arguments, control characters and all. Parsing the escaped copy gives
    // the same error in a form that is safe to print.
    Err(Arguments::try_parse_from(escaped).err().unwrap_or(clap::Error::new(kind)))
}
