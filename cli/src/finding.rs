//! What the command has to say about a board or a file, as a compiler-style message or as JSON.

use std::fmt::{self, Write};

use anstyle::{AnsiColor, Style};
use serde_json::{Value, json};
use sudoku_validator_core::{Board, Cause, Cell, Fault, Found, Position, ReadError};

use crate::advice;
use crate::escape::printable;

const LOCATION_STYLE: Style = Style::new().bold();
const MARKED_STYLE: Style = AnsiColor::Red.on_default().bold();

/// How a finding bears on the exit status.
#[derive(Clone, Copy, PartialEq)]
pub enum Severity {
    /// Nothing is wrong.
    Success,
    /// The board was understood, and it is wrong.
    WrongBoard,
    /// The input was not understood, so there is no verdict on it.
    Error,
}

pub struct Finding {
    /// The finding's name for scripts, such as `conflict`. The manual lists them all.
    pub kind: &'static str,
    pub severity: Severity,
    message: String,
    /// This is `None` for a finding about a whole file.
    position: Option<Position>,
    /// This is `None` for an error.
    board: Option<Board>,
    /// The cells at fault.
    marked: Vec<Cell>,
}

impl Finding {
    /// An error about a whole file.
    pub fn about_file(kind: &'static str, message: String) -> Self {
        let severity = Severity::Error;
        Self { kind, severity, message, position: None, board: None, marked: Vec::new() }
    }

    /// An error at one place in a file.
    pub fn about_text(position: Position, kind: &'static str, message: String) -> Self {
        Self { position: Some(position), ..Self::about_file(kind, message) }
    }

    /// The outcome for a board that has nothing wrong with it. Its message is empty.
    pub fn success(found: &Found, kind: &'static str) -> Self {
        Self {
            kind,
            severity: Severity::Success,
            message: String::new(),
            position: Some(found.position),
            board: Some(found.board),
            marked: Vec::new(),
        }
    }

    fn wrong_board(found: &Found, kind: &'static str, message: String, marked: Vec<Cell>) -> Self {
        Self { severity: Severity::WrongBoard, message, marked, ..Self::success(found, kind) }
    }

    /// Describes a fault of a board that was judged by itself.
    pub fn of_fault(fault: Fault, found: &Found) -> Self {
        Self::of_answer(fault, &found.board, found)
    }

    /// Describes a fault of `answer`, which was judged against `puzzle`.
    pub fn of_answer(fault: Fault, puzzle: &Board, answer: &Found) -> Self {
        let board = answer.board;
        let name = |index| Cell::from_index(index).expect("a fault names a cell");
        let digit = |board: &Board, index: usize| char::from(board.to_text()[index]);
        match fault {
            Fault::Conflict { unit, cell, other } => {
                let repeated = digit(&board, cell);
                let cells = format!("{} and {}", name(other), name(cell));
                let message = format!("{repeated} stands twice in a {unit}: {cells}");
                let conflicts = board.conflicts();
                let marked = cells_where(|cell| !conflicts[cell].is_empty());
                Self::wrong_board(answer, "conflict", message, marked)
            }
            Fault::ClueChanged { cell } => {
                let clue = digit(puzzle, cell);
                let message = format!("the answer lacks the clue {clue} in {}", name(cell));
                let marked =
                    cells_where(|cell| puzzle[cell].is_some() && puzzle[cell] != board[cell]);
                Self::wrong_board(answer, fault.kind(), message, marked)
            }
            Fault::Unfinished { cell } => {
                let message = format!("{} is left empty", name(cell));
                let marked = cells_where(|cell| board[cell].is_none());
                Self::wrong_board(answer, fault.kind(), message, marked)
            }
            _ => Self::wrong_board(answer, fault.kind(), fault.to_string(), Vec::new()),
        }
    }

    /// Names the wrong digits on a player's board.
    pub fn of_mistakes(is_wrong: &[bool; 81], played: &Found) -> Self {
        let marked = cells_where(|cell| is_wrong[cell]);
        let name = |&cell: &Cell| Some(format!("{} in {cell}", played.board[cell]?));
        let names: Vec<String> = marked.iter().filter_map(name).collect();
        Self::wrong_board(played, "wrong-digit", format!("wrong: {}", names.join(", ")), marked)
    }

    pub fn with_message(self, message: String) -> Self {
        Self { message, ..self }
    }

    pub fn is_problem(&self) -> bool {
        self.severity != Severity::Success
    }

    /// Appends `file:line:column: message` to `text`, and then the board if any cell is at fault.
    pub fn write_text(&self, file: &str, text: &mut String) -> fmt::Result {
        write!(text, "{LOCATION_STYLE}{}:", printable(file))?;
        if let Some(Position { line, column, .. }) = self.position {
            write!(text, "{line}:{column}:")?;
        }
        writeln!(text, "{LOCATION_STYLE:#} {}", self.message)?;
        match &self.board {
            Some(board) if !self.marked.is_empty() => draw(board, &self.marked, text),
            _ => Ok(()),
        }
    }

    /// Returns the finding as an object, with its kind under the key `kind_key`.
    pub fn to_json(&self, file: &str, kind_key: &str) -> Value {
        json!({
            "file": file,
            "line": self.position.map(|position| position.line),
            "column": self.position.map(|position| position.column),
            kind_key: self.kind,
            "message": self.message,
            "board": self.board.map(|board| board.to_string()),
            "cells": self.marked.iter().map(|cell| cell.index()).collect::<Vec<_>>(),
        })
    }
}

impl From<ReadError> for Finding {
    fn from(ReadError { cause, position, .. }: ReadError) -> Self {
        let message = match cause {
            Cause::Nul => format!("{cause}. {}", advice::BINARY_FILE),
            _ => cause.to_string(),
        };
        Self::about_text(position, "damaged", message)
    }
}

fn cells_where(test: impl Fn(Cell) -> bool) -> Vec<Cell> {
    Cell::all().filter(|&cell| test(cell)).collect()
}

/// Appends the board to `text` as a ruled grid, with the `marked` cells in brackets.
fn draw(board: &Board, marked: &[Cell], text: &mut String) -> fmt::Result {
    for (cell, byte) in Cell::all().zip(board.to_text()) {
        text.push_str(match (cell.row(), cell.column()) {
            (3 | 6, 0) => "  ---------+---------+---------\n  ",
            (_, 0) => "  ",
            (_, 3 | 6) => "|",
            _ => "",
        });
        let digit = char::from(byte);
        let ends_row = cell.column() == 8;
        if marked.contains(&cell) {
            write!(text, "{MARKED_STYLE}[{digit}]{MARKED_STYLE:#}")?;
        } else if ends_row {
            write!(text, " {digit}")?;
        } else {
            write!(text, " {digit} ")?;
        }
        if ends_row {
            text.push('\n');
        }
    }
    Ok(())
}
