//! The `hint` subcommand, which names a player's wrong digits and then explains the next cell.

use std::io;
use std::path::PathBuf;

use serde_json::{Value, json};
use sudoku_validator_core::{Cell, Digit, Digits, Fault, Found, Hint};

use crate::finding::Finding;
use crate::output::Output;
use crate::pairs::{Line, Lines};
use crate::{input, parallel};

/// What there is to say about one line.
struct Help {
    /// The problem with the line if it has one, and otherwise `hinted` or `complete`.
    finding: Finding,
    /// The hint, and the board that it is for. A board with wrong digits still gets one.
    hint: Option<(Found, Hint)>,
}

pub fn run(paths: &[PathBuf], output: &mut Output) -> io::Result<()> {
    let mut lines = Lines::default();
    input::read(paths, output, |items, output| {
        for help in parallel::map(&lines.group(items), help_with_line) {
            print(help, output);
        }
    })
}

fn help_with_line(line: &Line) -> Help {
    match line.pair() {
        Ok((puzzle, played)) => help_with_board(puzzle, played.unwrap_or(puzzle))
            .unwrap_or_else(|fault| Help { finding: Finding::of_fault(fault, puzzle), hint: None }),
        Err(error) => Help { finding: *error, hint: None },
    }
}

/// Helps with `played`, a player's work on `puzzle`. Fails unless the puzzle has one solution.
fn help_with_board(puzzle: &Found, played: &Found) -> Result<Help, Fault> {
    let is_wrong = puzzle.board.mistakes(&played.board)?;

    // The hint is for the player's board without its wrong digits, and with any lost clue put back.
    let mut corrected = played.board;
    for cell in Cell::all().filter(|&cell| is_wrong[cell] || played.board[cell].is_none()) {
        corrected[cell] = puzzle.board[cell];
    }
    let hint = corrected.hint()?;

    let finding = if is_wrong.contains(&true) {
        Finding::of_mistakes(&is_wrong, played)
    } else if hint.is_some() {
        Finding::success(played, "hinted")
    } else {
        // The corrected board is full, but the player's own may still lack a clue.
        match puzzle.board.check_answer(played.board.to_text()) {
            Ok(()) => Finding::success(played, "complete"),
            Err(fault) => Finding::of_answer(fault, &puzzle.board, played),
        }
    };
    Ok(Help { finding, hint: hint.map(|hint| (*played, hint)) })
}

fn print(Help { finding, hint }: Help, output: &mut Output) {
    if output.wants_outcomes() {
        output.outcome(&finding, hint.map(|(_, hint)| to_json(hint)).into());
        return;
    }
    if finding.is_problem() {
        output.finding(&finding);
    } else if hint.is_none() {
        output.finding(&finding.with_message("the board is complete".into()));
    }
    if let Some((played, hint)) = hint {
        output.finding(&Finding::success(&played, "hinted").with_message(to_text(hint)));
    }
}

fn to_text(hint: Hint) -> String {
    let heading = format!("{} hint: {} in {}", hint.level, hint.digit, hint.cell);
    hint.steps().fold(heading, |text, step| format!("{text}\n  {step}"))
}

fn to_json(hint: Hint) -> Value {
    let candidates = |masks: [Digits; 81]| -> Vec<Value> {
        let digits = |cell: usize| masks[cell].iter().map(Digit::get).collect::<Vec<_>>();
        let cells = (0..81).filter(|&cell| !masks[cell].is_empty());
        cells.map(|cell| json!({ "cell": cell, "digits": digits(cell) })).collect()
    };
    let steps = hint.steps().map(|step| {
        json!({
            "kind": step.kind.name(),
            "pattern": candidates(step.pattern),
            "struck": candidates(step.struck),
            "message": step.to_string(),
        })
    });
    json!({
        "cell": hint.cell.index(),
        "digit": hint.digit.get(),
        "level": hint.level.name(),
        "unit": hint.unit.map(|unit| unit.to_string()),
        "message": hint.to_string(),
        "steps": steps.collect::<Vec<_>>(),
    })
}
