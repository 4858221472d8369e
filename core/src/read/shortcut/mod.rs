//! The layouts that come by the thousand, known at a glance: one board a line, and a bare grid.
//!
//! These add nothing to the grammar. They give what the rest of the reader would, or give up.

pub(super) mod grid;
pub(super) mod line;
mod row;
#[cfg(test)]
mod tests;

/// Skips to the end of a line such as `# easy`.
fn past_comment(text: &[u8]) -> Option<&[u8]> {
    let ([b'#', b' ', comment @ ..] | [b'#', comment @ ..]) = text else { return None };
    comment.first().filter(|byte| byte.is_ascii_alphabetic())?;
    comment.get(comment.iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0))?..)
}

/// What follows the line end that `text` starts with.
fn past_line_end(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'\r', b'\n', rest @ ..] | [b'\r' | b'\n', rest @ ..] => Some(rest),
        _ => None,
    }
}
