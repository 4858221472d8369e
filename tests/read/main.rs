//! The grammar of `sudoku_read`. `tests/c/read.c` has its pointer rules.

mod cases;
mod layouts;
mod properties;
#[path = "../support/mod.rs"]
mod support;

use support::reader::{Item, read};

#[track_caller]
fn assert_reads(text: impl AsRef<[u8]>, right: &[Item]) {
    let show = |items: &[Item]| -> Vec<_> {
        items
            .iter()
            .map(|item| item.map(|board| board.escape_ascii().to_string()))
            .collect()
    };
    let text = text.as_ref();
    assert_eq!(
        show(&read(text)),
        show(right),
        "\n{}",
        String::from_utf8_lossy(text)
    );
}

#[track_caller]
fn assert_refuses(text: &str) {
    let items = read(text);
    assert!(
        !items.is_empty() && items.iter().all(Result::is_err),
        "{items:?}\n{text}"
    );
}
