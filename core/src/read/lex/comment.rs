//! Decides whether `#`, `%`, `//` or `/*` starts a comment. Taking other text for a comment would
//! hide a board, so the text around the sign is examined first.

use super::After;
use super::alphabet::{Class, class};
use crate::board::text;
use crate::read::limits::{
    COMMENT_LOOKAHEAD, MAX_DIGITS_PER_SIGN, MAX_LABEL_DIGITS, MIN_BOARD_CELLS,
    MIN_CELLS_AFTER_FIELD, MIN_REPEATED_SIGNS,
};
use crate::read::source::Bytes;

/// A sign that may start a comment, with its surroundings.
pub(super) struct CommentSign<'a> {
    /// The first character of the sign.
    pub(crate) byte: u8,
    pub(crate) after: After,
    /// The classes of the characters before and after `byte`.
    pub(crate) previous: Class,
    pub(crate) next: Class,
    /// The text after `byte`.
    pub(crate) rest: Bytes<'a>,
}

impl CommentSign<'_> {
    /// Whether the sign's neighbours show that it starts no comment.
    pub(crate) fn is_ordinary_text(&self) -> bool {
        match (self.byte, self.previous, self.next, self.after) {
            // `int grid; /* a remark`
            (_, _, _, After::Prose) if self.may_span_lines() => false,
            // `Puzzle # 4`
            (_, _, _, After::Prose) => true,
            // The slash in `53*/*7*` separates cells.
            (b'/', previous, Class::Stroke, After::Other) => previous.is_in_word(),
            (b'/', ..) => false,
            // The sign ends a field, as in `45 %,` or `"50 %"`.
            (_, _, Class::Comma, _) => true,
            (_, _, Class::Quote, After::Other | After::BoardOrList) => true,
            // The sign starts a field, as in `,#ff0000`.
            (_, Class::Comma | Class::Quote, next, _) if next != Class::Space => true,
            // `#12`
            (sign, ..) => sign == b'#' && self.starts_label(),
        }
    }

    /// Whether the sign is a `/*` that stands apart, unlike the one in a path such as `~/*.txt`.
    pub(crate) fn may_span_lines(&self) -> bool {
        use Class::{Comma, LineEnd, Open, Space, Tab};
        self.byte == b'/'
            && self.rest.get(0) == Some(b'*')
            && matches!(self.previous, LineEnd | Space | Tab | Comma | Open)
    }

    /// If the sign starts the first field of a table's row, as in `#N/A,` or `#ff0000,`, returns
    /// the length of the rest of that field. A field of cells is a row or a board that was
    /// commented out.
    pub(crate) fn first_field_len(&self) -> Option<usize> {
        if self.byte != b'#' || self.after != After::LineStart {
            return None;
        }
        let is_in_field = |byte| class(byte).is_in_word() || matches!(byte, b'/' | b'!' | b'#');
        let is_separator = |byte| matches!(byte, b',' | b';' | b'\t' | b'|');
        let len = self.rest.first(MIN_BOARD_CELLS).span(is_in_field);
        let field = || self.rest.first(len).iter();
        // The field is a name if it cannot be cells: it has a letter, or it is the `######` that a
        // spreadsheet shows for too wide a value, or it is a number with fewer digits than a row.
        let is_name = field().any(|byte| class(byte) == Class::Letter || byte == b'#')
            || (1..9).contains(&len) && field().all(|byte| byte.is_ascii_digit());
        let [next] = self.rest.peek(len);
        let line = self.rest.after(len).iter().take_while(|&byte| class(byte) != Class::LineEnd);
        let mut cells = line.filter(|&byte| class(byte).is_cell() || is_separator(byte));
        (is_name && is_separator(next) && cells.nth(MIN_CELLS_AFTER_FIELD - 1).is_some())
            .then_some(len)
    }

    fn starts_label(&self) -> bool {
        let digits = self.rest.first(MAX_LABEL_DIGITS + 1).span(|byte| byte.is_ascii_digit());
        let [next] = self.rest.peek(digits);
        (1..=MAX_LABEL_DIGITS).contains(&digits) && !class(next).is_cell()
    }

    /// If the sign stands among cells, and so starts no comment, returns how many bytes were
    /// examined to learn that. Further signs within those bytes start no comment either.
    pub(crate) fn span_among_cells(&self) -> Option<usize> {
        let mut len = 0;
        let mut signs = 0;
        let mut cells = 0;
        let mut clues = 0;
        let mut has_marks = false;
        let mut has_letters = false;
        // A comment such as `/* easy */` could hide nothing beyond its own end.
        let max_len =
            if self.byte == b'/' { self.comment_len(COMMENT_LOOKAHEAD) } else { COMMENT_LOOKAHEAD };
        for byte in self.rest.iter().take(max_len) {
            match class(byte) {
                Class::LineEnd => break,
                // Nine signs among nothing but digits are enough to decide.
                _ if signs >= 9 && clues > 0 && !has_marks && !has_letters => break,
                Class::Letter => has_letters = true,
                class => has_marks |= class == Class::Mark || byte == b'0',
            }
            len += 1;
            signs += usize::from(byte == self.byte && byte != b'/');
            cells += usize::from(text::is_cell(byte));
            clues += usize::from(text::is_digit(byte));
        }
        let recurs = signs >= MIN_REPEATED_SIGNS && clues > 0;
        let is_doubled = self.rest.get(0) == Some(self.byte);
        let is_among_cells = match self.after {
            // `1 # 53..7....6..195....98....6.`
            After::Other if cells >= MIN_BOARD_CELLS => true,
            // In `# 5 3 . . 7` the empty cells have another mark, so the sign is not one.
            _ if has_marks || signs == 0 => false,
            // `#N/A,5,#N/A,#N/A,#N/A`, but not `### Puzzle 1 ###`
            _ if has_letters => recurs && clues <= MAX_DIGITS_PER_SIGN * signs && !is_doubled,
            // `# 5 3 # # 7 #`, or `5 3 8 6 1 4 # 7 #`
            after => recurs || after == After::Other,
        };
        is_among_cells.then_some(len)
    }

    /// Returns the length of the comment without its first byte, but at most about `max_len`. The
    /// comment ends before a line end or a NUL, or after the `*/` that closes it.
    pub(crate) fn comment_len(&self, max_len: usize) -> usize {
        let can_close = self.byte == b'/' && self.rest.get(0) == Some(b'*');
        let mut len = usize::from(can_close);
        loop {
            match self.rest.peek(len) {
                _ if len == max_len => return len,
                [b'\n' | b'\r' | 0] => return len,
                [b'*'] if can_close && self.rest.get(len + 1) == Some(b'/') => return len + 2,
                _ => len += 1,
            }
        }
    }
}
