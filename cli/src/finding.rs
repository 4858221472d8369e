//! What is wrong and where, as a compiler would say it or as JSON.

use std::fmt::{self, Write};

use anstyle::{AnsiColor, Style};
use serde_json::{Value, json};
use sudoku_validator_core::{Board, Cell, Fault, Found, Position, ReadError};

const PLACE: Style = Style::new().bold();
const MARKED: Style = AnsiColor::Red.on_default().bold();

pub struct Finding {
    pub kind: &'static str,
    message: String,
    position: Option<Position>,
    /// The board that is wrong. Without one, it is the input that is.
    board: Option<Board>,
    marked: Vec<Cell>,
}

impl Finding {
    pub fn about_file(kind: &'static str, message: String) -> Self {
        Self { kind, message, position: None, board: None, marked: Vec::new() }
    }

    pub fn about_text(position: Position, kind: &'static str, message: String) -> Self {
        Self { position: Some(position), ..Self::about_file(kind, message) }
    }

    pub fn about_board(found: &Found, kind: &'static str, message: &str) -> Self {
        Self { board: Some(found.board), ..Self::about_text(found.position, kind, message.into()) }
    }

    /// The fault is that of `found`, which may be an answer to `puzzle`.
    pub fn of_fault(fault: Fault, puzzle: &Board, found: &Found) -> Self {
        let board = found.board;
        let name = |index| Cell::from_index(index).expect("a fault names a cell");
        let digit = |board: &Board, index: usize| char::from(board.to_text()[index]);
        let cells = |test: &dyn Fn(Cell) -> bool| Cell::all().filter(|&cell| test(cell)).collect();
        let kind = if let Fault::Conflict { .. } = fault { "conflict" } else { fault.kind() };
        let (message, marked) = match fault {
            Fault::Conflict { unit, cell, other } => {
                let conflicts = board.conflicts();
                let message = format!(
                    "{} stands twice in a {unit}: {} and {}",
                    digit(&board, cell),
                    name(other),
                    name(cell)
                );
                (message, cells(&|cell| !conflicts[cell].is_empty()))
            }
            Fault::ClueChanged { cell } => (
                format!("the answer lacks the clue {} in {}", digit(puzzle, cell), name(cell)),
                cells(&|cell| puzzle[cell].is_some() && puzzle[cell] != board[cell]),
            ),
            Fault::Unfinished { cell } => {
                (format!("{} is left empty", name(cell)), cells(&|cell| board[cell].is_none()))
            }
            _ => (fault.to_string(), Vec::new()),
        };
        Self { marked, ..Self::about_board(found, kind, &message) }
    }

    /// Names a player's wrong digits, if there are any.
    pub fn of_mistakes(is_wrong: &[bool; 81], found: &Found) -> Option<Self> {
        let marked: Vec<Cell> = Cell::all().filter(|&cell| is_wrong[cell]).collect();
        let name = |&cell: &Cell| Some(format!("{} in {cell}", found.board[cell]?));
        let names: Vec<String> = marked.iter().filter_map(name).collect();
        let message = format!("wrong: {}", names.join(", "));
        (!marked.is_empty())
            .then(|| Self { marked, ..Self::about_board(found, "wrong-digit", &message) })
    }

    pub fn is_about_a_board(&self) -> bool {
        self.board.is_some()
    }

    pub fn write_text(&self, file: &str, text: &mut String) -> fmt::Result {
        write!(text, "{PLACE}{}:", printable(file))?;
        if let Some(Position { line, column, .. }) = self.position {
            write!(text, "{line}:{column}:")?;
        }
        writeln!(text, "{PLACE:#} {}", self.message)?;
        let Some(board) = self.board.filter(|_| !self.marked.is_empty()) else {
            return Ok(());
        };
        for (cell, byte) in Cell::all().zip(board.to_text()) {
            *text += match (cell.row(), cell.column()) {
                (3 | 6, 0) => "  ---------+---------+---------\n  ",
                (_, 0) => "  ",
                (_, 3 | 6) => "|",
                _ => "",
            };
            let (digit, end) = (char::from(byte), if cell.column() == 8 { "\n" } else { "" });
            if self.marked.contains(&cell) {
                write!(text, "{MARKED}[{digit}]{MARKED:#}{end}")?;
            } else {
                write!(text, " {digit}{}", if end.is_empty() { " " } else { end })?;
            }
        }
        Ok(())
    }

    /// Its kind stands under `kind_key`.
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

pub fn write_json(object: &Value, text: &mut String) -> fmt::Result {
    // JSON lets DEL and the C1 controls through, and a terminal would obey them.
    for character in object.to_string().chars() {
        if character.is_control() {
            write!(text, "\\u{:04x}", u32::from(character))?
        } else {
            text.push(character)
        }
    }
    writeln!(text)
}

impl From<ReadError> for Finding {
    fn from(error: ReadError) -> Self {
        Self::about_text(error.position, "damaged", error.cause.to_string())
    }
}

/// A file's name or an argument, with whatever a terminal would obey escaped.
pub fn printable(name: &str) -> String {
    let escape = |character: char| match character {
        '\\' | '"' | '\'' | '\u{300}'..='\u{36F}' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    name.chars().map(escape).collect()
}
