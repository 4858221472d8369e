//! Reads a puzzle, plays a wrong move, shows the conflicts in brackets, and solves the puzzle.
//!
//! Usage: cargo run --example game [FILE]

#![forbid(unsafe_code)]

use std::error::Error;
use std::{env, fs};

use sudoku_validator_core::{Board, Cell, Digit, Solutions, read};

fn main() -> Result<(), Box<dyn Error>> {
    let puzzle = match env::args_os().nth(1) {
        Some(path) => read(&fs::read(path)?).next().ok_or("the file has no board")??.board,
        None => Board::generate(2026, 30),
    };

    let cell = Cell::all().find(|&cell| puzzle[cell].is_none()).ok_or("the board is full")?;
    println!("{cell} could be {:?}", puzzle.candidates()[cell]);

    // Play a digit that the cell's row, column or box already has.
    let mut board = puzzle;
    board[cell] = Digit::all().find(|&digit| !puzzle.can_place(cell, digit));
    let conflicts = board.conflicts();
    for cell in Cell::all() {
        let digit = board[cell].map_or(".".into(), |digit| digit.to_string());
        if conflicts[cell].is_empty() {
            print!(" {digit} ");
        } else {
            print!("[{digit}]");
        }
        if cell.column() == 8 {
            println!();
        }
    }

    match puzzle.solve() {
        Solutions::One(solution) => println!("The solution:\n{solution:#}"),
        Solutions::Many(solution) => println!("One of several solutions:\n{solution:#}"),
        Solutions::None => println!("There is no solution."),
    }
    Ok(())
}
