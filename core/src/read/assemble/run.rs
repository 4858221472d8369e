//! A run is rows that follow one another, and so may be a grid. It is fetched from the window only
//! as far as its rows are asked for.

use crate::read::Position;
use crate::read::classify::{Line, Role, Row, Window};
use crate::read::limits::{MAX_RULES, MIN_PARTIAL_ROW};
use crate::read::source::Source;

/// A run has room for two grids with a heading each.
const MAX_ROWS: usize = 20;

pub(super) struct Run<'a, 'text> {
    window: &'a mut Window,
    source: &'a mut Source<'text>,
    /// The rows so far. Lines of strokes that proved to be rules are left out.
    pub(crate) rows: [Row; MAX_ROWS],
    /// The index of each row in the window.
    entries: [u8; MAX_ROWS],
    len: usize,
    /// The index in the window of the first line after the rows.
    next_entry: usize,
    has_ended: bool,
    /// Whether the rows are lists within an array. Empty lines and comments mean nothing there.
    pub(crate) in_array: bool,
}

/// Whether `row` could belong to the same grid as `last`, the row before it.
pub(super) fn follows(last: &Row, row: &Row, in_array: bool) -> bool {
    let could_be_list = |row: &Row| row.format.is_list || row.is_damaged();
    let is_alike =
        row.format.is_list == last.format.is_list || could_be_list(row) && could_be_list(last);
    let is_title = row.evidence.may_be_title && row.format != last.format && !last.is_damaged();
    let is_in_same_array = last.nesting.depth >= 0 && row.nesting.depth <= 0;
    is_alike && !is_title && is_in_same_array && (in_array || !row.above.has_comment)
}

impl<'a, 'text> Run<'a, 'text> {
    /// Starts a run at the window's first entry, which is the row `first`.
    pub(crate) fn new(window: &'a mut Window, source: &'a mut Source<'text>, first: &Row) -> Self {
        Self {
            window,
            source,
            rows: Default::default(),
            entries: Default::default(),
            len: 0,
            next_entry: 0,
            has_ended: false,
            in_array: first.format.is_list && (first.nesting.depth > 0 || first.above.opens_array),
        }
    }

    /// Returns the row at `index`, or `None` if the run ends before it.
    pub(crate) fn row(&mut self, index: usize) -> Option<&Row> {
        while self.len <= index && !self.has_ended {
            self.has_ended = self.fetch().is_none();
        }
        self.rows.get(index).filter(|_| index < self.len)
    }

    /// Returns the position of a row that has been fetched.
    pub(crate) fn position(&self, row: usize) -> Position {
        self.window.at(self.entry(row)).position
    }

    /// Returns how many entries of the window the first `rows` rows take up. There is at least one.
    pub(crate) fn entries_for(&self, rows: usize) -> usize {
        self.entry(rows - 1) + 1
    }

    fn entry(&self, row: usize) -> usize {
        self.entries.get(row).map_or(0, |&entry| entry.into())
    }

    /// Counts the rows from `first` up to the next empty line, but stops at `max`.
    pub(crate) fn adjacent_rows(&mut self, first: usize, max: usize) -> usize {
        let mut count = 0;
        while count < max
            && self.row(first + count).is_some_and(|row| count == 0 || row.above.empty_lines == 0)
        {
            count += 1;
        }
        count
    }

    /// Whether the row could be a heading, a margin, a rule or prose instead.
    pub(crate) fn may_be_decoration(&mut self, index: usize) -> bool {
        match self.row(index) {
            // `So 5 3 4 6 7 8 9 1 2 then`
            Some(&Row { role: Role::Ordinary, format, .. }) => {
                format.has_remark
                    && format.words_before > 0
                    && self.row(index + 1).is_some_and(|next| next.format != format)
            }
            row => row.is_some_and(|row| !row.evidence.is_clear),
        }
    }

    /// Whether the row at `index` is a damaged one that would be skipped as a title on its own.
    pub(crate) fn is_title_alone(&mut self, index: usize) -> bool {
        self.row(index).is_some_and(Row::is_damaged)
            && match &self.window.at(self.entry(index)).line {
                Line::Row(row) => !row.evidence.is_clear && row.stray == '\0',
                _ => true,
            }
    }

    /// Returns a window entry as it was classified, if it is a row or the run's first line.
    fn line(&mut self, entry: usize) -> Option<&Row> {
        match &self.window.get(entry, self.source)?.line {
            Line::Row(row) => Some(row),
            Line::Title(row) if entry == 0 => Some(row),
            _ => None,
        }
    }

    /// Returns a window entry as a row, taking its neighbours into account. Inside a grid, a line
    /// that is formatted like its neighbour counts as a damaged row, even if on its own it would be
    /// a date, a decimal or a title.
    fn line_in_context(&mut self, entry: usize) -> Option<Row> {
        let is_full = self.is_full();
        let (mut row, is_title) = match self.window.get(entry, self.source)?.line {
            Line::Row(row) if !row.is_damaged() => return Some(row),
            Line::Row(row) => (row, false),
            Line::Title(row) if !is_full => (row, true),
            _ => return None,
        };
        // The first row is a poor model, since it may have extra text such as `int grid[9][9] =`.
        let below = if self.len < 2 { self.line(entry + 1).copied() } else { None };
        let neighbour = below.or(self.rows.get(self.len.wrapping_sub(1)).copied());
        let Some(size) = neighbour.and_then(|neighbour| row.size_beside(&neighbour)) else {
            return (!is_title).then_some(row);
        };
        row.size = size;
        row.stray = '\0';
        row.evidence.has_content = true;
        row.evidence.is_clear |= is_title;
        // The first line of a run may still prove to be a title, if a whole grid follows it.
        row.evidence.may_be_title = is_title && self.len == 0;
        Some(row)
    }

    /// Whether the run has nine rows, not counting a first row that may be a heading.
    fn is_full(&self) -> bool {
        self.len >= 9 + usize::from(!matches!(self.rows[0].role, Role::Ordinary | Role::Strokes(_)))
    }

    /// Appends the next row, after skipping any rules. Returns `None` if the run ends instead.
    fn fetch(&mut self) -> Option<()> {
        let mut entry = self.next_entry;
        let mut row = self.line_in_context(entry)?;
        while self.is_rule(row.role, entry) {
            let rule = row;
            entry += 1;
            if entry - self.next_entry > MAX_RULES {
                return None;
            }
            row = self.line_in_context(entry)?;
            row.above.empty_lines = row.above.empty_lines.saturating_add(rule.above.empty_lines);
            row.above.has_comment |= rule.above.has_comment;
            row.above.has_dashes = rule.above.has_dashes || rule.role == Role::Dashes;
            row.above.has_rule = true;
        }
        if row.role == Role::Dashes {
            row.role = Role::Strokes(b'-');
        }
        if self.in_array {
            row.above.empty_lines = 0;
        }
        if self.len > 0 && !self.continues_with(&row, entry) {
            return None;
        }
        *self.rows.get_mut(self.len)? = row;
        *self.entries.get_mut(self.len)? = entry as u8;
        self.len += 1;
        self.next_entry = entry + 1;
        Some(())
    }

    /// Whether the line at `entry`, which has this `role`, is a rule rather than an empty row.
    fn is_rule(&mut self, role: Role, entry: usize) -> bool {
        match role {
            Role::Dashes => entry > 9 || !self.has_rows_of_dashes(),
            Role::Strokes(stroke) => !self.marks_empty_cells_with(stroke),
            _ => false,
        }
    }

    /// Whether `---------` is an empty row in this grid. For that, the other rows must be compact
    /// and use dashes too, there must be just nine lines, and any empty lines must follow a band.
    fn has_rows_of_dashes(&mut self) -> bool {
        // Dashes after the third row and the sixth are the rules of a grid that was cut short.
        const BETWEEN_BANDS: u16 = 1 << 3 | 1 << 7;
        let mut lines_of_dashes = 0;
        let mut marks_with_dashes = false;
        let first = usize::from(self.line(0).is_some_and(Row::is_damaged));
        for index in 0..9 {
            let is_in_place = |row: &&Row| row.above.empty_lines == 0 || index % 3 == 0;
            match self.line(first + index).filter(is_in_place) {
                Some(row) if row.role == Role::Dashes => lines_of_dashes |= 1 << index,
                Some(row) if row.format.is_compact && row.fields.marks().all(|it| it == b'-') => {
                    marks_with_dashes |= row.fields.has_marks();
                }
                _ => return false,
            }
        }
        let is_apart = |row: &Row| {
            row.above.empty_lines > 0 || row.above.has_comment || row.evidence.may_be_title
        };
        marks_with_dashes
            && lines_of_dashes != BETWEEN_BANDS
            && self.line(first + 9).is_none_or(is_apart)
    }

    /// Whether this grid marks its empty cells with `stroke`. The first ordinary row with a mark
    /// decides. Without one, all nine rows must consist of that stroke.
    fn marks_empty_cells_with(&mut self, stroke: u8) -> bool {
        let mut entry = 0;
        let mut rows = 0;
        let mut rows_of_strokes = 0;
        while rows < 9
            && let Some(row) = self.line(entry)
        {
            if row.role == Role::Ordinary && row.fields.has_marks() {
                return row.fields.has(stroke);
            }
            rows_of_strokes += usize::from(row.role == Role::Strokes(stroke));
            rows += usize::from(match row.role {
                Role::Strokes(other) => other == stroke,
                Role::Heading | Role::Dashes => false,
                _ => !row.evidence.may_be_title,
            });
            entry += 1;
        }
        rows_of_strokes == 9
    }

    /// Whether `row`, which is at `entry` in the window, belongs to this run.
    fn continues_with(&mut self, row: &Row, entry: usize) -> bool {
        let last = self.rows.get(self.len - 1).filter(|last| follows(last, row, self.in_array));
        let Some(last) = last else { return false };
        // After nine rows, a line that could be a footer is taken for one, and spoils no grid.
        if self.is_full() {
            let is_footer = match row.role {
                Role::Damaged => !row.evidence.is_clear,
                Role::Heading if row.fields.get().len() < last.fields.get().len() => true,
                _ => row.format.words_before != last.format.words_before && !last.is_damaged(),
            };
            return !is_footer && !row.nesting.opens_list;
        }
        // A line such as `12` numbers the next grid, unless the rest of a broken row follows it.
        let is_number = usize::from(row.size) < MIN_PARTIAL_ROW && !last.is_damaged();
        !is_number || self.line(entry + 1).is_some_and(Row::is_damaged)
    }
}
