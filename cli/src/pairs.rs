//! Groups boards by their line, for `check --answers` and `hint`. Both take a line with two boards
//! as a puzzle and then someone's work on it.

use sudoku_validator_core::{Board, Cell, Found, Position, ReadError};

use crate::finding::Finding;
use crate::input::Item;

/// What the reader found on one line. Only the first two boards are kept, so a line of any length
/// takes the same memory.
pub struct Line {
    first: Item,
    second_board: Option<Found>,
    later_error: Option<ReadError>,
    board_count: usize,
}

impl Line {
    fn new(first: Item) -> Self {
        Self { first, second_board: None, later_error: None, board_count: first.is_ok().into() }
    }

    fn add(&mut self, item: Item) {
        match item {
            Ok(found) => {
                self.second_board.get_or_insert(found);
                self.board_count += 1;
            }
            Err(error) => _ = self.later_error.get_or_insert(error),
        }
    }

    /// Returns the puzzle and the board after it, if there is one. Fails if the line is damaged, or
    /// if it is unclear which of its boards is the puzzle and which is the answer.
    pub fn pair(&self) -> Result<(&Found, Option<&Found>), Box<Finding>> {
        let unclear = |kind, message| Finding::about_text(position(&self.first), kind, message);
        let error = match (&self.first, self.later_error, &self.second_board) {
            _ if self.board_count > 2 => {
                let count = self.board_count;
                let message = format!(
                    "this line has {count} boards, but more than two cannot be paired: \
                     keep only the puzzle and its answer"
                );
                unclear("too-many-boards", message)
            }
            (&Err(error), _, _) | (_, Some(error), _) => error.into(),
            (Ok(first), _, Some(second)) if is_full(&first.board) && !is_full(&second.board) => {
                let message = "this line's first board is full, and its second is not: \
                               put the puzzle before its answer";
                unclear("answer-first", message.into())
            }
            (Ok(puzzle), _, second) => return Ok((puzzle, second.as_ref())),
        };
        Err(Box::new(error))
    }
}

/// Groups items into lines, even where a line's items are split between two batches.
#[derive(Default)]
pub struct Lines {
    /// The last line so far, to which the next batch may add.
    open: Option<Line>,
}

impl Lines {
    /// Takes the next batch, and returns the lines that are known to have ended. An empty batch
    /// marks the end of a file, and so ends its last line.
    pub fn group(&mut self, items: &[Item]) -> Vec<Line> {
        let mut ended = Vec::new();
        for item in items {
            match &mut self.open {
                Some(line) if position(&line.first).line == position(item).line => line.add(*item),
                _ => {
                    ended.extend(self.open.take());
                    self.open = Some(Line::new(*item));
                }
            }
        }
        if items.is_empty() {
            ended.extend(self.open.take());
        }
        ended
    }
}

fn position(item: &Item) -> Position {
    item.map_or_else(|error| error.position, |found| found.position)
}

fn is_full(board: &Board) -> bool {
    Cell::all().all(|cell| board[cell].is_some())
}
