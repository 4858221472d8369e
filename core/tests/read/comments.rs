//! Comments hide what is in them, and nothing else.

use sudoku_validator_core::Cause::UnclosedComment;

use crate::decoration::rows;
use crate::support::boards::{PUZZLE, SOLVED};
use crate::support::reader;
use crate::{assert_reads, outcomes};

/// Replaces `@` with the puzzle, `$` with the solution, and `&` with the puzzle as nine rows.
fn fill(form: &str) -> String {
    form.replace('@', str::from_utf8(&PUZZLE).unwrap())
        .replace('$', str::from_utf8(&SOLVED).unwrap())
        .replace('&', &rows("@", " ", ".", &PUZZLE))
}

#[test]
fn a_first_field_may_start_with_a_hash() {
    let cells = rows("@", ",", "0", &PUZZLE).trim_end().replace('\n', ",");
    for field in
        ["#N/A", "#ff0000", "#DIV/0!", "#NAME?", "#VALUE!", "#Н/Д", "#12", "#00336699", "########"]
    {
        for form in [",@", ";@;easy", "\t@", ", \"@\"", ",a long note about it,@"] {
            assert_reads(fill(&format!("$\n{field}{form}\n")), &[Ok(SOLVED), Ok(PUZZLE)]);
        }
        assert_reads(format!("{field},{cells}\n"), &[Ok(PUZZLE)]);
    }
    assert_reads(rows("#ff0000,@", ",", "", &PUZZLE), &[Ok(PUZZLE)]);
}

#[test]
fn a_line_that_was_commented_out_stays_a_comment() {
    for line in ["# text,@", "#@,$", "#old one,@", "#id,puzzle", "#[5,3,0,0,7,0,0,0,0],", "#x,x,@"]
    {
        let array = rows("[@],", ",", "0", &SOLVED).replacen('\n', &format!("\n{line}\n"), 1);
        assert_reads(fill(&format!("{line}\n[\n{array}]\n")), &[Ok(SOLVED)]);
    }
}

#[test]
fn a_comment_may_span_lines() {
    for comment in [
        "/*\n@\n*/",
        "/* @\n   @ */",
        "/**\n * An old one:\n * @\n */",
        "/*\n\n&\n*/",
        "int grid; /* see old/*.txt\n@\n*/",
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = fill(&format!("$\n{comment}\n$ /* and\n@\n*/ $\n")).replace('\n', line_end);
            assert_reads(&text, &[Ok(SOLVED); 3]);
            let last = reader::read(&text)[2].unwrap().position;
            assert_eq!((last.line, last.column), (text.matches(line_end).count(), 4));
        }
    }
    let remarks = rows("{@}, /* row N\n   of nine */", ",", "0", &PUZZLE);
    assert_reads(format!("int grid[9][9] = {{\n{remarks}}};\n"), &[Ok(PUZZLE)]);
}

#[test]
fn a_path_opens_no_comment() {
    for title in ["From puzzles/*.txt", "~/*.txt", "# see /* below"] {
        assert_reads(fill(&format!("{title}\n@\n*/\n")), &[Ok(PUZZLE)]);
    }
}

#[test]
fn an_unclosed_comment_is_an_error_if_it_hides_anything() {
    const UNCLOSED: Result<[u8; 81], sudoku_validator_core::Cause> = Err(UnclosedComment);
    assert_eq!(outcomes(fill("$\n/* old\n@\n")), [Ok(SOLVED), UNCLOSED]);
    assert_eq!(outcomes(fill("@ /* easy\n$ /* done */\n")), [UNCLOSED, Ok(SOLVED)]);
    assert_eq!(outcomes(fill("53..7....\n/*\n@\n")), [UNCLOSED]);
    assert_eq!(outcomes(fill("[State]\n/*\n[Puzzle]\n&")), [UNCLOSED]);
    assert_eq!(outcomes(fill("@ /* easy\n\n")), [Ok(PUZZLE)]);

    let comment = |bytes: usize| fill(&format!("/*\n{}\n*/\n$\n", "a".repeat(bytes - 1)));
    assert_eq!(outcomes(comment(16 * 1024)), [Ok(SOLVED)]);
    assert_eq!(outcomes(comment(16 * 1024 + 1)), [UNCLOSED, Ok(SOLVED)]);
}
