//! How files are read, and what is said about those that cannot be.

use crate::{PUZZLE, command, conflicting, findings, objects, outcome, run};

#[test]
fn bad_input_is_named() {
    assert_eq!(
        findings("", format!("{}\n{}\n", &PUZZLE[1..], conflicting())),
        (2, vec!["1 damaged".into(), "2 conflict".into()])
    );
    assert_eq!(findings("", "Only a title\n"), (2, vec!["null no-board".into()]));
    assert_eq!(findings("", "5\x003\0\n".repeat(100_000)), (2, vec!["1 damaged".into()]));
    assert_eq!(findings(" missing.txt . -", PUZZLE), (2, vec!["null unreadable".into(); 2]));
    let (status, text, _) = run("check", format!("{PUZZLE}\n{}\n", " ".repeat((32 << 20) + 1)));
    assert_eq!(
        (status, &*text),
        (2, "<stdin>: a line is longer than 32 MB\nvalid: 1, not valid: 0, errors: 1\n")
    );
    assert_eq!(run("generate --clues 82", "").0, 2);
}

#[test]
fn a_board_in_place_of_a_file_gets_advice() {
    for board in [PUZZLE, &PUZZLE[1..], &format!("-{}", &PUZZLE[1..])] {
        let (status, output, report) = run(&format!("solve {board}"), "");
        assert!(status == 2 && output.is_empty() && report.contains("pipe it"), "{report}");
    }
    assert!(!run("solve 123456789", "").2.contains("pipe it"));
}

#[test]
fn whatever_it_writes_it_reads_back() {
    for clues in [0, 79, 80, 81] {
        let generate = format!("generate --seed 1 --count 400 --clues {clues}");
        let lines = run(&generate, "").1;
        let written = ["grade", "grade --json", "format --to grids", "format --to json"];
        for (arguments, text) in written.map(|arguments| (arguments, run(arguments, &*lines).1)) {
            assert!(run("format", text) == (0, lines.clone(), String::new()), "{arguments}");
        }
        let solved = run("solve --json", &*lines).1;
        assert_eq!(run("check --answers", solved).1, "right: 400, wrong: 0, errors: 0\n");
    }
}

#[test]
fn utf16_with_a_byte_order_mark_is_read_as_utf8_is() {
    // The text spans several chunks, and its title has a character that takes two UTF-16 units.
    let lines = format!("{PUZZLE}\r\n").repeat(2000);
    let text = format!("Rätsel 🧩\r\n{lines}{}\r\n{}", PUZZLE.replace('.', "·"), &PUZZLE[1..]);
    let expected = run("format", &*text);
    assert!(expected.1 == format!("{PUZZLE}\n").repeat(2001));
    assert_eq!(expected.2, "<stdin>:2003:1: this board has 80 cells, not 81\n");

    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/utf16.txt");
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = format!("\u{FEFF}{text}").encode_utf16().flat_map(to_bytes).collect();
        std::fs::write(path, &bytes).unwrap();
        assert!(outcome(command("format").arg(path)).1 == expected.1);
        assert!(run("format", bytes) == expected);
    }
}

#[test]
fn other_bytes_reach_the_reader_unchanged() {
    // Decoding would turn the Latin-1 byte into three bytes, and so move the board's column.
    let line = [b"\xE9t\xE9 ", conflicting().as_bytes()].concat();
    for first_line in ["\n", "\u{FEFF}\n"] {
        let output = run("check --json", [first_line.as_bytes(), &line].concat()).1;
        assert_eq!(objects(&output)[0]["column"], 5);
    }
}

#[test]
fn a_binary_file_gets_the_advice_to_save_it_as_text() {
    let workbook = b"PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0[Content_Types].xml";
    for arguments in ["check", "check --json", "solve", "hint --json"] {
        let (status, output, report) = run(arguments, *workbook);
        let text = output + &report;
        assert!(status == 2 && text.contains("save it as CSV or text"), "{text}");
        assert!(!text.contains("9x9"), "{text}");
    }
}

#[test]
fn the_note_on_sizes_appears_only_where_the_size_may_be_the_cause() {
    let other_sizes = [
        "1 . 3 .\n".repeat(4),
        "1..4.6\n".repeat(6),
        "1..4.6..".repeat(8),
        "1 . A . 5 . . B . 9 . 2\n".repeat(12),
        "1,0,10,0,5,0,0,12,0,9,0,2,".repeat(12),
        ".1A..F3.9..B.2.7\n".repeat(16),
        "ABCDEFGHIJKLMNOP\n".repeat(16),
        "1.A..G3.F..B7C.E".repeat(16),
    ];
    for text in other_sizes {
        let note = "<stdin>: note: this command reads only 9x9 boards\n";
        assert_eq!(run("check", &*text).2, note, "{text}");
        assert_eq!(run("check --quiet", text), (2, String::new(), String::new()));
    }
    let row = "53..7....\n";
    let other_causes = [
        PUZZLE[1..].into(),
        format!("{PUZZLE}1"),
        PUZZLE.replacen('1', "l", 1),
        PUZZLE.replacen('.', "O", 1),
        PUZZLE.replacen('9', "g", 1),
        row.repeat(8) + &row.replace('3', "B"),
        "Only a title\n".into(),
        row.repeat(8),
        row.repeat(8) + &row[1..],
        format!("{PUZZLE}\n{}", &PUZZLE[..64]),
        " \n".into(),
        String::new(),
    ];
    for text in other_causes {
        let (status, _, note) = run("check", &*text);
        assert_eq!((status, &*note), (2, ""), "{text}");
    }
}
