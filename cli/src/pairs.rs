//! Two boards on one line, such as a puzzle and its answer.

use sudoku_validator_core::Position;

use crate::input::Item;

/// A board or damage, and the next on its line if there is one.
pub type Pair = (Item, Option<Item>);

/// Pairs the boards of each line, from one batch to the next.
#[derive(Default)]
pub struct Pairs {
    /// What stood in the place of a puzzle, and has no answer yet.
    waiting: Option<Item>,
}

impl Pairs {
    /// An empty batch ends the file.
    pub fn of(&mut self, items: &[Item]) -> Vec<Pair> {
        let mut pairs = Vec::new();
        for &item in items {
            match self.waiting.take() {
                Some(first) if position(&first).line == position(&item).line => {
                    pairs.push((first, Some(item)));
                }
                first => {
                    pairs.extend(first.map(|first| (first, None)));
                    self.waiting = Some(item);
                }
            }
        }
        pairs.extend(self.waiting.take_if(|_| items.is_empty()).map(|last| (last, None)));
        pairs
    }
}

fn position(item: &Item) -> Position {
    item.map_or_else(|error| error.position, |found| found.position)
}
