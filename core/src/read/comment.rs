//! Whether `#`, `%`, `//` or `/*` starts a comment. Taking other text for one would hide a board.

use super::alphabet::{Class, class};
use super::lex::After;
use super::limits::{BOARD_WORTH, COMMENT_SAMPLE, DIGITS_TO_A_SIGN, FEWEST_SIGNS, LABEL_DIGITS};
use super::source::Bytes;
use crate::text;

pub(super) struct Sign<'a> {
    /// Its first character.
    pub(super) byte: u8,
    pub(super) after: After,
    /// The classes of the characters on each side of that one.
    pub(super) before: Class,
    pub(super) next: Class,
    pub(super) rest: Bytes<'a>,
}

/// What the rest of a line holds, as far as it is looked at.
#[derive(Default)]
struct Sample {
    len: usize,
    signs: usize,
    cells: usize,
    clues: usize,
    has_marks: bool,
    has_letters: bool,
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
        let mut sample = Sample::default();
        // `/* easy */` hides only itself.
        let len = if self.byte == b'/' { self.comment_len(COMMENT_SAMPLE) } else { COMMENT_SAMPLE };
        for byte in self.rest.iter().take(len) {
            match class(byte) {
                Class::LineEnd => break,
                // A row's worth of it among bare digits settles the matter.
                _ if sample.signs >= 9
                    && sample.clues > 0
                    && !sample.has_marks
                    && !sample.has_letters =>
                {
                    break;
                }
                Class::Letter => sample.has_letters = true,
                class => sample.has_marks |= class == Class::Blank || byte == b'0',
            }
            sample.len += 1;
            sample.signs += usize::from(byte == self.byte && byte != b'/');
            sample.cells += usize::from(text::is_cell(byte));
            sample.clues += usize::from(text::is_digit(byte));
        }
        // `1 # 53..7....6..195....98....6.`
        let is_before_board = self.after == After::Other && sample.cells >= BOARD_WORTH;
        (is_before_board || self.marks_empty_cells(&sample)).then_some(sample.len)
    }

    fn marks_empty_cells(&self, sample: &Sample) -> bool {
        let recurs = sample.signs >= FEWEST_SIGNS && sample.clues > 0;
        match sample {
            // `# 5 3 . . 7`: empty cells have another mark.
            Sample { has_marks: true, .. } | Sample { signs: 0, .. } => false,
            // `#N/A,5,#N/A,#N/A,#N/A`, but not `### Puzzle 1 ###`
            Sample { has_letters: true, .. } => {
                let is_doubled = self.rest.get(0) == Some(self.byte);
                recurs && sample.clues <= DIGITS_TO_A_SIGN * sample.signs && !is_doubled
            }
            // `# 5 3 # # 7 #`, or `5 3 8 6 1 4 # 7 #`
            _ => recurs || self.after == After::Other,
        }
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
