//! Runs the command as a user does. This file has the helpers, and its modules have the tests.

mod check;
mod generate;
mod grade;
mod hint;
mod input;
mod solve;
mod system;

use assert_cmd::Command;
use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku-validator");
const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn command(arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split(' ')).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
}

/// Returns the exit status, standard output and standard error.
fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(arguments: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    outcome(command(arguments).write_stdin(input))
}

/// Returns the exit status of `check --json`, and the line and kind of each finding.
fn findings(options: &str, input: impl Into<Vec<u8>>) -> (i32, Vec<String>) {
    let (status, output, _) = run(&format!("check --json{options}"), input);
    let brief = |it: &Value| format!("{} {}", it["line"], it["kind"].as_str().unwrap());
    (status, objects(&output).iter().map(brief).collect())
}

fn objects(json_lines: &str) -> Vec<Value> {
    json_lines.lines().map(|line| line.parse().unwrap()).collect()
}

/// A board that has a second 8 in its first box and its first column.
fn conflicting() -> String {
    PUZZLE.replacen('5', "8", 1)
}

/// A board that has no conflict and no solution: no digit fits the end of its first row.
fn unsolvable() -> String {
    format!("{:.<81}", "12345678.........9")
}

/// The seed of puzzle number `index` in a run, as the manual gives it.
fn nth_seed(first: u32, index: u32) -> u32 {
    first.wrapping_add(index.wrapping_mul(0x144c_bc89))
}
