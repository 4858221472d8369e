//! The class of each character.

use crate::read::source::Bytes;

/// What a character means to the lexer. The order matters: cells come first, and then letters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub(crate) enum Class {
    Digit,
    /// A mark for an empty cell, such as `.`.
    Mark,
    /// A mark for an empty cell that is also used to draw rules, such as `-`.
    Stroke,
    /// Any character that has no other class.
    Letter,
    Space,
    Tab,
    /// A character that separates fields as a comma does.
    Comma,
    Bar,
    /// A character that draws rules and is never a cell, such as `+`.
    Ruling,
    Quote,
    Open,
    Close,
    LineEnd,
    Nul,
    /// A character whose meaning depends on its neighbours, such as `#` or `:`.
    Sign,
}

impl Class {
    pub(crate) fn is_cell(self) -> bool {
        self < Self::Letter
    }

    pub(crate) fn is_in_word(self) -> bool {
        self <= Self::Letter
    }
}

static CLASSES: [Class; 256] = {
    let mut classes = [Class::Letter; 256];
    let mut byte = 0_u8;
    while byte.is_ascii() {
        classes[byte as usize] = match byte {
            b'0'..=b'9' => Class::Digit,
            b'.' | b'x' | b'X' | b'?' => Class::Mark,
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

pub(crate) const fn class(byte: u8) -> Class {
    CLASSES[byte as usize]
}

/// Returns the first character of `text` and its width in bytes. A byte that is not valid UTF-8
/// counts as one character.
pub(crate) fn decode(text: Bytes) -> (char, usize) {
    let bytes: [u8; 4] = text.peek(0);
    let chunk = bytes.utf8_chunks().next();
    let first = chunk.and_then(|chunk| chunk.valid().chars().next());
    first.map_or((char::REPLACEMENT_CHARACTER, 1), |first| (first, first.len_utf8()))
}

/// Returns the ASCII byte that means the same as the first character of `text`, and that
/// character's width in bytes. If there is no such byte, it returns one above 127, which is a
/// letter.
#[cold]
pub(crate) fn fold(text: Bytes) -> Option<(u8, usize)> {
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
        // Invisible characters, such as a byte-order mark, count as spaces.
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => b' ',
        _ if character.is_whitespace() => b' ',
        _ => character as u8 | 0x80,
    };
    Some((byte, width))
}
