//! Compares two versions of the reader. `run.sh` builds this program once with each of them.
//!
//! `compare-reader print` writes one line of results for each text. `compare-reader compare` takes
//! those lines on its standard input, and reports each text for which its own results differ.

#[allow(dead_code, reason = "shared with the reader's tests")]
#[path = "../../core/tests/read/layouts.rs"]
mod layouts;
#[allow(dead_code, reason = "shared with the core's tests")]
#[path = "../../core/tests/support"]
mod support {
    pub mod boards;
    pub mod mix;
}
mod texts;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use sudoku_validator_core::{Position, read};

fn main() -> io::Result<ExitCode> {
    match std::env::args().nth(1).as_deref() {
        Some("print") => print(),
        Some("compare") => compare(),
        _ => Err(io::Error::other("the argument must be `print` or `compare`")),
    }
}

fn print() -> io::Result<ExitCode> {
    let mut output = BufWriter::new(io::stdout().lock());
    for text in texts::all() {
        writeln!(output, "{}", results(&text))?;
    }
    output.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn compare() -> io::Result<ExitCode> {
    let mut base_results = io::stdin().lines();
    let mut output = io::stdout().lock();
    let mut total = 0;
    let mut different = 0;
    for text in texts::all() {
        let base = base_results.next().ok_or(io::Error::other("the base stopped early"))??;
        let ours = results(&text);
        total += 1;
        if base != ours {
            different += 1;
            writeln!(output, "text: {}\nbase: {base}\ntree: {ours}\n", text.escape_ascii())?;
        }
    }
    writeln!(output, "{different} of {total} texts differ")?;
    Ok(if different == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Describes each board or error in `text`, with its position and the offset where reading resumes.
fn results(text: &[u8]) -> String {
    let mut boards = read(text);
    let mut results = Vec::new();
    while let Some(result) = boards.next() {
        let (what, Position { offset, line, column, .. }) = match result {
            Ok(found) => (found.board.to_text().escape_ascii().to_string(), found.position),
            Err(error) => (error.cause.to_string(), error.position),
        };
        results.push(format!("{line}:{column} (bytes {offset}..{}) {what}", boards.offset()));
    }
    results.join(" | ")
}
