//! The `sudoku-validator` command.
//!
//! `arguments` parses the command line, and each subcommand has a module of its own name. A
//! subcommand gets batches of boards from `input`, asks the core about them, and hands the results
//! to `output`, which also decides the exit status. Whatever is said about a board or a file is a
//! `Finding`.

mod advice;
mod arguments;
mod check;
mod escape;
mod finding;
mod format;
mod generate;
mod grade;
mod hint;
mod input;
mod output;
mod pairs;
mod parallel;
mod solve;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use arguments::Command;
use output::{Output, Report};

fn main() -> ExitCode {
    let mut output = Output::new();
    let written = match arguments::parse() {
        Ok(command) => run(command, &mut output),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => help.print(),
    };
    let status = output.finish();
    match written {
        // A closed pipe is no failure: it is how a program such as `head` says that it has enough.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            _ = writeln!(io::stderr(), "sudoku-validator: cannot write: {error}");
            ExitCode::from(2)
        }
        _ => ExitCode::from(status),
    }
}

/// Runs a subcommand. It fails only if a write does, since trouble with the input is a finding.
fn run(command: Command, output: &mut Output) -> io::Result<()> {
    output.report = report_for(&command);
    match command {
        Command::Check { input, options, .. } => check::run(&input.files, options, output),
        Command::Solve { input, to, .. } => solve::run(&input.files, to.layout, output),
        Command::Grade { input, .. } => grade::run(&input.files, output),
        Command::Hint { input, .. } => hint::run(&input.files, output),
        Command::Format { input, to } => format::run(&input.files, to.layout, output),
        Command::Generate { options, to } => generate::run(&options, to.layout, output),
    }
}

fn report_for(command: &Command) -> Report {
    match command {
        Command::Check { quiet: true, .. } => Report::Quiet,
        Command::Check { json: true, .. } => Report::JsonFindings,
        Command::Solve { json: true, .. } => Report::JsonOutcomes { result_key: "solution" },
        Command::Grade { json: true, .. } => Report::JsonOutcomes { result_key: "level" },
        Command::Hint { json: true, .. } => Report::JsonOutcomes { result_key: "hint" },
        Command::Check { .. } | Command::Hint { .. } => Report::TextToStdout,
        _ => Report::TextToStderr,
    }
}
