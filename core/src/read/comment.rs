//! Whether `#`, `%`, `//` or `/*` starts a comment. Taking other text for one would hide a board.

use super::alphabet::{Class, class};
use super::limits::{BOARD_WORTH, COMMENT_SAMPLE, DIGITS_TO_A_SIGN, FEWEST_SIGNS, LABEL_DIGITS};
use super::source::Bytes;
use crate::board::text;

/// What a comment sign follows on its line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum After {
    #[default]
    Nothing,
    Prose,
    Other,
    /// A board or a list, however long ago.
    Find,
}

pub(super) struct Sign<'a> {
    /// Its first character.
    pub(super) byte: u8,
    pub(super) after: After,
    /// The classes of the characters on each side of that one.
    pub(super) before: Class,
    pub(super) next: Class,
    pub(super) rest: Bytes<'a>,
}

impl Sign<'_> {
    /// Whether its neighbours show it to be ordinary text.
    pub(super) fn is_plainly_text(&self) -> bool {
        match (self.byte, self.before, self.next, self.after) {
            // `Puzzle # 4`
            (_, _, _, After::Prose) => true,
            // The slash in `53*/*7*`
            (b'/', before, Class::Stroke, After::Other) => before <= Class::Letter,
            (b'/', ..) => false,
            // A column: `45 %,` or `"50 %"` or `,#ff0000`
            (_, _, Class::Comma, _) | (_, _, Class::Quote, After::Other | After::Find) => true,
            (_, Class::Comma | Class::Quote, next, _) if next != Class::Space => true,
            // `#12`
            (sign, ..) => sign == b'#' && self.starts_label(),
        }
    }

    fn starts_label(&self) -> bool {
        let digits = self.rest.first(LABEL_DIGITS + 1).span(|byte| byte.is_ascii_digit());
        let [next] = self.rest.peek(digits);
        (1..=LABEL_DIGITS).contains(&digits) && class(next) >= Class::Letter
    }

    /// If it stands among cells, how many bytes show that. Its like in them is no comment either.
    pub(super) fn among_cells(&self) -> Option<usize> {
        let (mut len, mut signs, mut cells, mut clues) = (0, 0, 0, 0);
        let (mut has_marks, mut has_letters) = (false, false);
        // `/* easy */` hides only itself.
        let most =
            if self.byte == b'/' { self.comment_len(COMMENT_SAMPLE) } else { COMMENT_SAMPLE };
        for byte in self.rest.iter().take(most) {
            match class(byte) {
                Class::LineEnd => break,
                // A row's worth of it among bare digits settles the matter.
                _ if signs >= 9 && clues > 0 && !has_marks && !has_letters => break,
                Class::Letter => has_letters = true,
                class => has_marks |= class == Class::Blank || byte == b'0',
            }
            len += 1;
            signs += usize::from(byte == self.byte && byte != b'/');
            cells += usize::from(text::is_cell(byte));
            clues += usize::from(text::is_digit(byte));
        }
        let recurs = signs >= FEWEST_SIGNS && clues > 0;
        let is_doubled = self.rest.get(0) == Some(self.byte);
        let is_among_cells = match self.after {
            // `1 # 53..7....6..195....98....6.`
            After::Other if cells >= BOARD_WORTH => true,
            // `# 5 3 . . 7`: empty cells have another mark.
            _ if has_marks || signs == 0 => false,
            // `#N/A,5,#N/A,#N/A,#N/A`, but not `### Puzzle 1 ###`
            _ if has_letters => recurs && clues <= DIGITS_TO_A_SIGN * signs && !is_doubled,
            // `# 5 3 # # 7 #`, or `5 3 8 6 1 4 # 7 #`
            after => recurs || after == After::Other,
        };
        is_among_cells.then_some(len)
    }

    /// The bytes of the comment after its first: up to a line end or a NUL, or through `*/`.
    pub(super) fn comment_len(&self, most: usize) -> usize {
        let can_close = self.byte == b'/' && self.rest.get(0) == Some(b'*');
        let mut len = usize::from(can_close);
        loop {
            match self.rest.peek(len) {
                _ if len == most => return len,
                [b'\n' | b'\r' | 0] => return len,
                [b'*'] if can_close && self.rest.get(len + 1) == Some(b'/') => return len + 2,
                _ => len += 1,
            }
        }
    }
}
