//! What each character is to the lexer.

use super::source::Bytes;

/// The first four make up words, and the next five part them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub(super) enum Class {
    Digit,
    /// A mark for an empty cell.
    Blank,
    /// A mark for an empty cell that also draws rules.
    Stroke,
    Letter,
    Space,
    Tab,
    Comma,
    Bar,
    /// Draws rules, and is never a cell.
    Ruling,
    Quote,
    Open,
    Close,
    LineEnd,
    Nul,
    /// What it is depends on its neighbours.
    Sign,
}

static CLASSES: [Class; 256] = {
    let mut classes = [Class::Letter; 256];
    let mut byte = 0_u8;
    while byte.is_ascii() {
        classes[byte as usize] = match byte {
            b'0'..=b'9' => Class::Digit,
            b'.' | b'x' | b'X' | b'?' => Class::Blank,
            b'-' | b'_' | b'*' => Class::Stroke,
            b'\t' => Class::Tab,
            b',' | b';' | b'&' => Class::Comma,
            b'|' | b'!' => Class::Bar,
            b'+' | b'~' => Class::Ruling,
            b'"' | b'\'' | b'`' => Class::Quote,
            b'[' | b'{' | b'(' => Class::Open,
            b']' | b'}' | b')' => Class::Close,
            b'\n' | b'\r' => Class::LineEnd,
            0 => Class::Nul,
            b'#' | b'%' | b'/' | b':' | b'=' | b'<' | b'>' | b'\\' => Class::Sign,
            _ if byte <= b' ' => Class::Space,
            _ => Class::Letter,
        };
        byte += 1;
    }
    classes
};

pub(super) const fn class(byte: u8) -> Class {
    CLASSES[byte as usize]
}

/// The character that `text` starts with, and its width. A byte that is not UTF-8 is one by itself.
pub(super) fn decode(text: Bytes) -> (char, usize) {
    let bytes: [u8; 4] = text.peek(0);
    let chunk = bytes.utf8_chunks().next();
    let first = chunk.and_then(|chunk| chunk.valid().chars().next());
    first.map_or((char::REPLACEMENT_CHARACTER, 1), |first| (first, first.len_utf8()))
}

/// The ASCII byte that means the same as the character that `text` starts with, or else a letter
/// above 127. Also gives its width.
#[cold]
pub(super) fn fold(text: Bytes) -> Option<(u8, usize)> {
    text.get(0)?;
    let (character, width) = decode(text);
    const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;
    let byte = match character {
        '\0'..='\x7F' => character as u8,
        '！'..='～' => (character as u32 - FULL_WIDTH) as u8,
        '·' | '•' | '∙' | '⋅' | '・' | '□' => b'.',
        '×' => b'x',
        '←'..='⇿' | '⟵'..='⟿' | '➔' | '➜' | '➡' => b'>',
        '‐'..='―' | '−' => b'-',
        '‘'..='‟' => b'"',
        '、' => b',',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => b'|',
        '─'..='╿' => b'+',
        // Spaces, and the marks that take no room.
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => b' ',
        _ if character.is_whitespace() => b' ',
        _ => character as u8 | 0x80,
    };
    Some((byte, width))
}
