//! Finds the end of a `/* */` comment that goes on past its first line.

use super::segment::Span;
use crate::read::lex::alphabet::class;
use crate::read::limits::MAX_COMMENT_BYTES;
use crate::read::source::Bytes;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// The comment ends with `*/`, or at a NUL.
    Closed,
    /// Another `/*` comes first. Either a `*/` was forgotten, or the comments are meant to nest.
    Reopened,
    TextEnded,
    TooLong,
}

/// Measures the rest of a comment. `text` starts with the comment's second line.
pub(super) fn rest(text: Bytes) -> (Span, Ending) {
    let mut span = Span::default();
    let mut is_closed = false;
    let is_in_word = |byte| class(byte).is_in_word();
    loop {
        let rest = text.after(span.end);
        if let Some(len) = rest.line_end() {
            span.end += len;
            span.lines += 1;
            span.last_line_end = span.end;
            if is_closed {
                return (span, Ending::Closed);
            } else if span.end > MAX_COMMENT_BYTES {
                return (span, Ending::TooLong);
            }
            continue;
        }
        match rest.peek(0) {
            // If nothing else follows the `*/`, its line is taken whole, or it would count as
            // empty.
            [b' ' | b'\t', _] => span.end += 1,
            _ if is_closed => return (span, Ending::Closed),
            _ if rest.len() == 0 => return (span, Ending::TextEnded),
            [0, _] => return (span, Ending::Closed),
            // A path such as `puzzles/*.txt` opens nothing.
            [b'/', b'*'] if !text.get(span.end.wrapping_sub(1)).is_some_and(is_in_word) => {
                span.end = span.last_line_end;
                return (span, Ending::Reopened);
            }
            [b'*', b'/'] => {
                is_closed = true;
                span.end += 2;
            }
            _ => span.end += 1,
        }
    }
}
