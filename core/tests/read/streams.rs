//! The stream reader's debug output, and how much text it makes its caller keep.

use sudoku_validator_core::{Reader, read};

#[test]
fn a_reader_shows_where_it_is() {
    let mut reader = Reader::new();
    assert_eq!(reader.feed(b"A title\n53.", |_| {}), 8);
    assert_eq!(
        format!("{reader:?} {:?}", read("")),
        "Reader { line: 2, .. } Boards { offset: 0, .. }"
    );
}

#[test]
fn the_caller_of_a_stream_keeps_at_most_16_kb() {
    let dashes = "-".repeat(81) + "\n";
    for opening in
        ["", "53..7....\n", "[\n", "[[5,3,0,0,7,0,0,0,0],\n", "[Puzzle]\n", "[State]\n", "/*\n"]
    {
        for line in [
            "# a comment\n",
            "\n",
            "-----\n",
            "A title\n",
            "1 2 3 4\n",
            "53..7....\n",
            "[\n",
            &dashes,
        ] {
            let mut reader = Reader::new();
            let mut held = Vec::from(opening);
            for _ in 0..20 {
                held.extend(line.repeat(10_000 / line.len()).bytes());
                held.drain(..reader.feed(&held, |_| {}));
                assert!(held.len() <= 16 * 1024 + opening.len(), "{opening:?}, then {line:?}");
            }
        }
    }
}
