//! The `hint` command: a player's wrong digits, and then the next cell with its steps.

use std::io;
use std::path::PathBuf;

use rayon::prelude::*;
use serde_json::{Value, json};
use sudoku_validator_core::{Cell, Digit, Digits, Found, Hint};

use crate::finding::Finding;
use crate::input;
use crate::output::{Output, Report};
use crate::pairs::{Pair, Pairs};

/// What is wrong, and the board that was asked about with its hint. A line may have both.
type Help = (Option<Finding>, Option<(Found, Option<Hint>)>);

pub fn files(paths: &[PathBuf], output: &mut Output) -> io::Result<()> {
    paths.iter().try_for_each(|path| {
        let mut pairs = Pairs::default();
        input::read(path, output, |items, output| {
            for help in pairs.of(items).into_par_iter().map(help).collect::<Vec<_>>() {
                print(help, output);
            }
        })
    })
}

fn help(pair: Pair) -> Help {
    let (puzzle, played) = match pair {
        (Err(error), _) | (_, Some(Err(error))) => return (Some(error.into()), None),
        (Ok(puzzle), None) => (puzzle, puzzle),
        (Ok(puzzle), Some(Ok(played))) => (puzzle, played),
    };
    let helped = puzzle.board.mistakes(&played.board).and_then(|is_wrong| {
        // The hint is for the board without its wrong digits, and with all of its clues.
        let mut mended = played.board;
        for cell in Cell::all().filter(|&cell| is_wrong[cell] || played.board[cell].is_none()) {
            mended[cell] = puzzle.board[cell];
        }
        Ok((Finding::of_mistakes(&is_wrong, &played), Some((played, mended.hint()?))))
    });
    helped.unwrap_or_else(|fault| (Some(Finding::of_fault(fault, &puzzle.board, &puzzle)), None))
}

fn print((finding, asked): Help, output: &mut Output) {
    let hint = asked.and_then(|(_, hint)| hint);
    let about_board =
        |kind, text: &str| asked.map(|(found, _)| Finding::about_board(&found, kind, text));
    finding.as_ref().inspect(|finding| output.finding(finding));
    if output.report == Report::Text {
        about_board("", &to_text(hint)).inspect(|note| output.note(note));
    } else {
        let outcome =
            finding.or(about_board(if hint.is_some() { "hinted" } else { "complete" }, ""));
        outcome
            .filter(Finding::is_about_a_board)
            .inspect(|it| output.outcome(it, hint.map(to_json)));
    }
}

fn to_text(hint: Option<Hint>) -> String {
    let Some(hint) = hint else { return "the board is complete".into() };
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
