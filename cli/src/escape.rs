//! Keeps control characters in the user's text from reaching a terminal, which would obey them.

use std::fmt::{self, Write};

use serde_json::Value;

/// Returns a file's name or an argument with its control and invisible characters escaped.
pub fn printable(name: &str) -> String {
    let escape = |character: char| match character {
        // `escape_debug` would also escape these, but backslashes, quotes and combining accents
        // are harmless and usual in the names of files.
        '\\' | '"' | '\'' | '\u{300}'..='\u{36F}' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    name.chars().map(escape).collect()
}

/// Appends `object` to `text` as one line of JSON.
pub fn write_json(object: &Value, text: &mut String) -> fmt::Result {
    // JSON allows DEL and the C1 controls in a string, so `serde_json` does not escape them.
    for character in object.to_string().chars() {
        if character.is_control() {
            write!(text, "\\u{:04x}", u32::from(character))?;
        } else {
            text.push(character);
        }
    }
    writeln!(text)
}
