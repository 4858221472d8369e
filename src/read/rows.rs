//! The rows that follow one another in the text, fetched only as far as they are asked for.

use super::line::{self, Kind, Role, Row};
use super::word;

/// Two grids, and a little more.
const CAPACITY: usize = 20;

#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub(super) row: Row,
    pub(super) start: usize,
    pub(super) end: usize,
    /// How many empty lines part it from the row before.
    pub(super) gap: usize,
    pub(super) follows_rule: bool,
}

/// A set of the marks `-`, `_` and `*`.
type Strokes = u8;

fn strokes_in(row: &Row) -> Strokes {
    // The three differ in these bits.
    let bit = |cell: u8| Strokes::from(word::is_stroke(cell)) << (cell & 3);
    row.cells.iter().fold(0, |set, &cell| set | bit(cell))
}

pub(super) struct Rows<'a> {
    text: &'a [u8],
    at: usize,
    /// Within an array, only brackets end a grid.
    pub(super) in_array: bool,
    /// A line of nine of these is an empty row. Of the others, it is a rule.
    strokes_as_rows: Strokes,
    rows: [Option<Placed>; CAPACITY],
    count: usize,
    has_ended: bool,
    strokes_in_rows: Strokes,
    strokes_as_rules: Strokes,
}

impl<'a> Rows<'a> {
    /// The first nine rows decide whether a line of strokes is one of them: it is if the others
    /// write their empty cells with that stroke, or if there are no others.
    pub(super) fn at(text: &'a [u8], start: usize, in_array: bool) -> Self {
        let mut rows = Self::new(text, start, in_array, !0);
        let (mut in_lines, mut in_others, mut has_others) = (0, 0, false);
        for Placed { row, .. } in (0..9).map_while(|i| rows.get(i)) {
            if row.role == Role::Strokes {
                in_lines |= strokes_in(&row);
            } else {
                in_others |= strokes_in(&row);
                has_others |= row.role != Role::Heading;
            }
        }
        rows.strokes_as_rows = if has_others { in_others } else { in_lines };
        if in_lines & !rows.strokes_as_rows != 0 {
            rows = Self::new(text, start, in_array, rows.strokes_as_rows);
            // At least as far as before, in case that was the end of the text.
            rows.get(8);
        }
        rows
    }

    #[inline(never)]
    fn new(text: &'a [u8], at: usize, in_array: bool, strokes_as_rows: Strokes) -> Self {
        Self {
            text,
            at,
            in_array,
            strokes_as_rows,
            rows: [None; CAPACITY],
            count: 0,
            has_ended: false,
            strokes_in_rows: 0,
            strokes_as_rules: 0,
        }
    }

    /// Whether a line was taken for a rule that could have been an empty row.
    pub(super) fn may_lack_one(&self) -> bool {
        self.strokes_as_rules & self.strokes_in_rows != 0
    }

    #[inline(never)]
    pub(super) fn get(&mut self, index: usize) -> Option<Placed> {
        while self.count <= index && index < CAPACITY {
            let row = self.fetch()?;
            *self.rows.get_mut(self.count)? = Some(row);
            self.count += 1;
        }
        *self.rows.get(index)?
    }

    /// How many rows from `first` on have no empty line between them, up to `most`.
    #[inline(never)]
    pub(super) fn block(&mut self, first: usize, most: usize) -> usize {
        let joined = |&i: &usize| {
            self.get(first + i)
                .is_some_and(|row| i == 0 || row.gap == 0)
        };
        (0..most).take_while(joined).count()
    }

    /// Where reading goes on after `count` rows.
    ///
    /// If the end of the text was seen, more text could change the result, and the caller learns
    /// that from an offset at the end. Lookahead is short enough that no board is lost by it.
    #[inline(never)]
    pub(super) fn end_of(&mut self, count: usize) -> usize {
        match count.checked_sub(1).and_then(|last| self.get(last)) {
            Some(last) if !(self.has_ended && self.at == self.text.len()) => last.end,
            _ => self.at,
        }
    }

    /// Where reading goes on after the first block, however long it is.
    pub(super) fn end_of_block(&mut self) -> usize {
        let count = self.block(0, CAPACITY);
        let mut end = self.end_of(count);
        if count < CAPACITY {
            return end;
        }
        while let Some(row) = self.fetch() {
            if row.gap > 0 {
                return end;
            }
            end = row.end;
        }
        self.at
    }

    #[inline(never)]
    fn fetch(&mut self) -> Option<Placed> {
        let (mut gap, mut follows_rule) = (0, false);
        while !self.has_ended && self.at < self.text.len() {
            let line = line::at(self.text, self.at);
            let row = match line.kind {
                Kind::Row(row) => Some(row),
                // Within a grid, a piece of a row is likelier than a count.
                Kind::Short {
                    size: size @ 3.., ..
                } if gap == 0 && self.count < 9 => Some(Row::damaged(size, false)),
                Kind::Blank | Kind::Comment if self.in_array => None,
                Kind::Blank => {
                    gap += 1;
                    None
                }
                Kind::Rule | Kind::Unclosed { .. } => None,
                _ => break,
            };
            if let Some(row) = row {
                let strokes = strokes_in(&row);
                if row.role == Role::Dashes
                    || row.role == Role::Strokes && strokes & self.strokes_as_rows == 0
                {
                    self.strokes_as_rules |= strokes;
                } else if self.rows[0].is_none_or(|first| first.row.is_list == row.is_list) {
                    self.strokes_in_rows |= strokes;
                    self.at = line.end;
                    return Some(Placed {
                        row,
                        start: line.start,
                        end: line.end,
                        gap,
                        follows_rule,
                    });
                } else {
                    break;
                }
            }
            follows_rule |= !matches!(line.kind, Kind::Blank);
            self.at = line.end;
        }
        self.has_ended = true;
        None
    }
}
