//! The command line.

use std::env;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, value_parser};
use sudoku_validator_core::{Level, Symmetry};

use crate::check::Demands;
use crate::finding::printable;
use crate::input::pipe_hint;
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
        demands: Demands,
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
        /// Print one line of JSON for each board or damage, with its outcome
        #[arg(long, conflicts_with = "layout")]
        json: bool,
    },
    /// Print each board with its level, from easy to extreme, and then a tally
    Grade {
        #[command(flatten)]
        input: Input,
        /// Print one line of JSON for each board or damage, with its outcome
        #[arg(long)]
        json: bool,
    },
    /// Explain each board's next cell. After a puzzle on its line, a board's wrong digits come first
    Hint {
        #[command(flatten)]
        input: Input,
        /// Print one line of JSON for each board or damage, with its outcome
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
        order: Order,
        #[command(flatten)]
        to: To,
    },
}

#[derive(Args)]
pub struct Input {
    /// Lines, grids, spreadsheets or arrays; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    pub files: Vec<PathBuf>,
}

#[derive(Args)]
pub struct To {
    /// How to write boards
    #[arg(long = "to", value_enum, default_value_t)]
    pub layout: Layout,
}

/// Which puzzles to make.
#[derive(Args)]
pub struct Order {
    /// How many
    #[arg(short = 'n', long, default_value_t = 1)]
    pub count: u32,
    /// Aim for this many clues; 0 is as few as will do. Few does not mean hard
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u8).range(..=81))]
    pub clues: u8,
    /// The first puzzle's seed; each next one has one more [default: random]
    #[arg(long)]
    pub seed: Option<u32>,
    /// What solving it takes
    #[arg(long, value_parser = one_of(Level::ALL.map(|level| (level.name(), level)).into()))]
    pub level: Option<Level>,
    /// What the pattern of clues obeys; part several with commas. Needs --level
    #[arg(long, requires = "level", value_delimiter = ',', value_parser = one_of(symmetries()))]
    pub symmetry: Vec<Symmetries>,
}

/// `none`, or one.
type Symmetries = Option<Symmetry>;

fn symmetries() -> Vec<(&'static str, Symmetries)> {
    let named = Symmetry::ALL.iter().map(|&symmetry| (symmetry.name(), Some(symmetry)));
    [("none", None)].into_iter().chain(named).collect()
}

fn one_of<T: Copy + Send + Sync + 'static>(
    choices: Vec<(&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|(name, _)| name)).map(move |chosen| {
        choices.iter().find(|(name, _)| *name == chosen).expect("a possible value").1
    })
}

/// An error quotes the arguments, so it is made from a copy that a terminal would not obey.
pub fn parse() -> Result<Command, clap::Error> {
    Arguments::try_parse().map(|arguments| arguments.command).map_err(|error| {
        let escaped: Vec<_> = env::args_os().map(|it| printable(&it.to_string_lossy())).collect();
        // A board whose first cell is an empty `-` looks like an option.
        let hint = escaped.iter().filter(|it| it.starts_with('-')).find_map(|it| pipe_hint(it));
        match (error.kind(), hint) {
            (ErrorKind::UnknownArgument, Some(hint)) => {
                Arguments::command().error(error.kind(), hint)
            }
            (kind, _) => Arguments::try_parse_from(escaped).err().unwrap_or(clap::Error::new(kind)),
        }
    })
}
