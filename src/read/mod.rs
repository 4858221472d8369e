//! Text to boards. `docs/layouts.md` states the grammar.
//!
//! ```text
//! token, word    bytes to tokens
//! scan, cells    what a line holds, and where its cells go
//! line           what a line is: a board, a row, a rule, a title...
//! rows, grid     rows to a board
//! sections       the parts of a SadMan file
//! shortcut       one board a line, without any of the above
//! ```
//!
//! A result depends on nothing before the offset, and looks at most a few rows past its own end.
//! That keeps the time linear, and lets a caller pass the text in chunks.

mod cells;
mod grid;
mod line;
mod rows;
mod scan;
mod sections;
mod shortcut;
mod token;
mod word;

use crate::board::Board;
use line::Kind;
use sections::Section;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Error {
    Syntax,
    Incomplete,
    Encoding,
    /// No further board.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Found {
    pub(crate) result: Result<(), Error>,
    /// Where the board or the faulty line starts.
    pub(crate) start: usize,
    /// Where reading goes on.
    pub(crate) end: usize,
}

/// This many short numbers on successive lines are a small grid, not a count and a size.
const SMALLEST_GRID: usize = 4;

/// The next board or fault in `text[offset..]`. After a fault, `board` holds nonsense.
pub(crate) fn next(text: &[u8], offset: usize, board: &mut Board) -> Found {
    let found = match shortcut::board_line(text, offset) {
        Some((cells, start, end)) => {
            *board = *cells;
            Found {
                result: Ok(()),
                start,
                end,
            }
        }
        None => by_grammar(text, offset, board),
    };
    board.iter_mut().for_each(|cell| *cell = word::plain(*cell));
    found
}

#[inline(never)]
fn by_grammar(text: &[u8], offset: usize, board: &mut Board) -> Found {
    let found = search(text, offset, board);
    let mut line_start = offset;
    for (at, byte) in (offset..found.end).zip(text.get(offset..).unwrap_or_default()) {
        match byte {
            0 => {
                return Found {
                    result: Err(Error::Encoding),
                    start: line_start,
                    end: text.len(),
                };
            }
            b'\r' | b'\n' => line_start = at + 1,
            _ => {}
        }
    }
    found
}

fn search(text: &[u8], mut at: usize, board: &mut Board) -> Found {
    let (mut in_array, mut in_puzzle_section) = (false, false);
    let (mut numbers, mut first_number) = (0, at);
    let mut found = loop {
        let line = (at < text.len()).then(|| line::at(text, at));
        if let Some(Kind::Short {
            has_digits: true, ..
        }) = line.as_ref().map(|line| &line.kind)
        {
            first_number = if numbers == 0 { at } else { first_number };
            numbers += 1;
        } else if core::mem::take(&mut numbers) >= SMALLEST_GRID {
            break Found {
                result: Err(Error::Syntax),
                start: first_number,
                end: at,
            };
        }
        let Some(line::Line {
            kind,
            start,
            mut end,
        }) = line
        else {
            break Found {
                result: Err(Error::End),
                start: at,
                end: at,
            };
        };
        match kind {
            Kind::Board(cells) => {
                *board = cells;
                break Found {
                    result: Ok(()),
                    start,
                    end,
                };
            }
            Kind::BadBoard
            | Kind::Unclosed {
                is_like_a_row: true,
            } => {
                break Found {
                    result: Err(Error::Syntax),
                    start,
                    end,
                };
            }
            Kind::Row(row) => match grid::at(text, at, in_array && row.is_list, board) {
                Ok(found) => break found,
                Err(after_decoration) => end = after_decoration,
            },
            Kind::Title { opens } => {
                in_array = opens;
                match sections::at(text, at) {
                    Some(Section::Puzzle) => in_puzzle_section = true,
                    Some(other) if in_puzzle_section || other == Section::Game => {
                        end = sections::next_puzzle(text, end);
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        at = end;
    };
    if in_puzzle_section {
        found.end = sections::past_game(text, found.end);
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::{PUZZLE, SOLVED};

    #[test]
    fn the_shortcut_agrees_with_the_grammar() {
        let pieces: [&[u8]; 24] = [
            &PUZZLE,
            &PUZZLE,
            &SOLVED,
            &SOLVED[..40],
            b"\n",
            b"\n",
            b"\r",
            b" ",
            b" ",
            b",",
            b"\t",
            b"#",
            b" #",
            b"/>",
            b"\"",
            b":",
            b"=",
            b"7",
            b"easy",
            b"2024-12-31",
            b"[1,2,3,4]",
            b"\0",
            b"/",
            b"x",
        ];
        let mut rng = fastrand::Rng::with_seed(3);
        let mut taken = 0;
        for _ in 0..200_000 {
            let mut text: std::vec::Vec<u8> = (0..7)
                .flat_map(|_| rng.choice(pieces).unwrap())
                .copied()
                .collect();
            if rng.bool() {
                let changed = rng.usize(..text.len());
                text[changed] = rng.u8(..);
            }
            if let Some((cells, start, end)) = shortcut::board_line(&text, 0) {
                let mut board = [0; 81];
                let found = by_grammar(&text, 0, &mut board);
                let quick = (
                    Found {
                        result: Ok(()),
                        start,
                        end,
                    },
                    *cells,
                );
                assert_eq!((found, board), quick, "{}", text.escape_ascii());
                taken += 1;
            }
        }
        assert!(taken > 5000, "only {taken} lines took the shortcut");
    }
}
