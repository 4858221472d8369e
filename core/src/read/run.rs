//! The rows that follow one another in the window, fetched only as far as they are asked for.

use super::classify::{Line, Role, Row};
use super::limits::{FRAGMENT, MOST_RULES};
use super::window::Window;
use super::{Position, Source};

/// A grid that may be a row too long, and the grid after it.
const CAPACITY: usize = 20;

pub(super) struct Run<'a, 'text> {
    window: &'a mut Window,
    source: &'a mut Source<'text>,
    /// Lines of strokes that are rules are left out.
    pub(super) rows: [Row; CAPACITY],
    /// Where each row is in the window.
    entries: [u8; CAPACITY],
    len: usize,
    /// How many entries of the window the rows take up.
    taken: usize,
    has_ended: bool,
    /// Within an array, empty lines and comments mean nothing.
    pub(super) in_array: bool,
}

/// Whether a row could belong to the same grid as the one before it.
pub(super) fn follows(last: &Row, row: &Row, in_array: bool) -> bool {
    let could_be_list = |row: &Row| row.frame.is_list || row.is_damaged();
    let is_alike =
        row.frame.is_list == last.frame.is_list || could_be_list(row) && could_be_list(last);
    let is_title = row.is_number && row.frame != last.frame && !last.is_damaged();
    let is_in_same_array = last.depth >= 0 && row.depth <= 0;
    is_alike && !is_title && is_in_same_array && (in_array || !row.above.has_comment)
}

impl<'a, 'text> Run<'a, 'text> {
    /// The window starts with the row `first`.
    pub(super) fn new(window: &'a mut Window, source: &'a mut Source<'text>, first: &Row) -> Self {
        let in_array = first.frame.is_list && (first.depth > 0 || first.above.opens_array);
        let (rows, entries) = Default::default();
        Self { window, source, rows, entries, len: 0, taken: 0, has_ended: false, in_array }
    }

    pub(super) fn row(&mut self, index: usize) -> Option<&Row> {
        while self.len <= index && !self.has_ended {
            self.has_ended = self.fetch().is_none();
        }
        self.rows.get(index).filter(|_| index < self.len)
    }

    /// Where a row starts that has been asked for.
    pub(super) fn position(&self, row: usize) -> Position {
        self.window.at(self.entry(row)).position
    }

    pub(super) fn entry(&self, row: usize) -> usize {
        self.entries.get(row).map_or(0, |&entry| entry.into())
    }

    /// How many rows from `first` on have no empty line between them, up to `most`.
    pub(super) fn block(&mut self, first: usize, most: usize) -> usize {
        let mut size = 0;
        while size < most
            && self.row(first + size).is_some_and(|row| size == 0 || row.above.blanks == 0)
        {
            size += 1;
        }
        size
    }

    /// Whether the row could be a heading, a margin, a rule or prose instead.
    pub(super) fn is_optional(&mut self, index: usize) -> bool {
        match self.row(index) {
            Some(&Row { role: Role::Certain, frame, .. }) => {
                frame.has_remark
                    && frame.words_before > 0
                    && self.row(index + 1).is_some_and(|next| next.frame != frame)
            }
            row => row.is_some_and(|row| !row.is_plain),
        }
    }

    fn line(&mut self, entry: usize) -> Option<&Row> {
        match &self.window.get(entry, self.source)?.line {
            Line::Row(row) => Some(row),
            Line::Title(row) if entry == 0 => Some(row),
            _ => None,
        }
    }

    /// A line that is no sound row is judged by its neighbour. In that row's frame it is
    /// a row of the grid, even if alone it would be a date, a decimal or a title.
    fn judged_line(&mut self, entry: usize) -> Option<Row> {
        let is_full = self.is_full();
        let (row, is_title) = match self.window.get(entry, self.source)?.line {
            Line::Row(row) if !row.is_damaged() => return Some(row),
            Line::Row(row) => (row, false),
            Line::Title(row) if !is_full => (row, true),
            _ => return None,
        };
        // The first row may carry more, such as `int grid[9][9] =`, so the next is asked first.
        let after = if self.len < 2 { self.line(entry + 1).copied() } else { None };
        let neighbour = after.or(self.rows.get(self.len.wrapping_sub(1)).copied());
        let Some(size) = neighbour.and_then(|neighbour| row.size_beside(&neighbour)) else {
            return (!is_title).then_some(row);
        };
        // At the top it may still be a title, if a whole grid follows.
        let (is_number, is_plain) = (is_title && self.len == 0, row.is_plain || is_title);
        Some(Row { size, stray: '\0', has_content: true, is_number, is_plain, ..row })
    }

    /// Whether it has nine rows, besides any heading.
    fn is_full(&self) -> bool {
        self.len >= 9 + usize::from(!matches!(self.rows[0].role, Role::Certain | Role::Strokes(_)))
    }

    fn fetch(&mut self) -> Option<()> {
        let mut entry = self.taken;
        let mut row = self.judged_line(entry)?;
        while match row.role {
            Role::Dashes => entry > 9 || !self.has_rows_of_dashes(),
            Role::Strokes(stroke) => !self.writes_empty_as(stroke),
            _ => false,
        } {
            let rule = row;
            entry += 1;
            (entry - self.taken <= MOST_RULES).then_some(())?;
            row = self.judged_line(entry)?;
            row.above.blanks = row.above.blanks.saturating_add(rule.above.blanks);
            row.above.has_comment |= rule.above.has_comment;
            row.above.has_dashes = rule.above.has_dashes || rule.role == Role::Dashes;
            row.above.has_rule = true;
        }
        if row.role == Role::Dashes {
            row.role = Role::Strokes(b'-');
        }
        if self.in_array {
            row.above.blanks = 0;
        }
        if self.len > 0 && !self.continues_with(&row, entry) {
            return None;
        }
        (*self.rows.get_mut(self.len)?, *self.entries.get_mut(self.len)?) = (row, entry as u8);
        (self.len, self.taken) = (self.len + 1, entry + 1);
        Some(())
    }

    /// Whether `---------` is an empty row: the others are written so, and with it there are
    /// just nine lines, with empty ones only between bands.
    fn has_rows_of_dashes(&mut self) -> bool {
        // After the third row and the sixth, they are the rules of a grid that was cut short.
        const AS_RULES: u16 = 1 << 3 | 1 << 7;
        let (mut dashes, mut marks_with_dashes) = (0, false);
        let first = usize::from(self.line(0).is_some_and(Row::is_damaged));
        for index in 0..9 {
            let is_in_place = |row: &&Row| row.above.blanks == 0 || index % 3 == 0;
            match self.line(first + index).filter(is_in_place) {
                Some(row) if row.role == Role::Dashes => dashes |= 1 << index,
                Some(row) if row.frame.is_compact && row.slots.marks().all(|it| it == b'-') => {
                    marks_with_dashes |= row.slots.has_marks();
                }
                _ => return false,
            }
        }
        let ends = |row: &Row| row.above.blanks > 0 || row.above.has_comment || row.is_number;
        marks_with_dashes && dashes != AS_RULES && self.line(first + 9).is_none_or(ends)
    }

    /// Whether the first row with an empty cell marks it with this stroke, or nine rows are all
    /// strokes.
    fn writes_empty_as(&mut self, stroke: u8) -> bool {
        // It looks no further than the ninth line that could be a row.
        let (mut entry, mut lines, mut lines_of_strokes) = (0, 0, 0);
        while lines < 9
            && let Some(row) = self.line(entry)
        {
            if row.role == Role::Certain && row.slots.has_marks() {
                return row.slots.has(stroke);
            }
            lines_of_strokes += usize::from(row.role == Role::Strokes(stroke));
            lines += usize::from(match row.role {
                Role::Strokes(other) => other == stroke,
                Role::Heading | Role::Dashes => false,
                _ => !row.is_number,
            });
            entry += 1;
        }
        lines_of_strokes == 9
    }

    fn continues_with(&mut self, row: &Row, entry: usize) -> bool {
        let last = self.rows.get(self.len - 1).filter(|last| follows(last, row, self.in_array));
        let Some(last) = last else { return false };
        // What could be a footer is not held against nine rows that are sure.
        if self.is_full() {
            let is_footer = match row.role {
                Role::Damaged => !row.is_plain,
                Role::Heading if row.slots.get().len() < last.slots.get().len() => true,
                _ => row.frame.words_before != last.frame.words_before && !last.is_damaged(),
            };
            return !is_footer && !row.opens_list;
        }
        let is_count = usize::from(row.size) < FRAGMENT && !last.is_damaged();
        !is_count || self.line(entry + 1).is_some_and(Row::is_damaged)
    }
}
