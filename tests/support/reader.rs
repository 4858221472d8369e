//! Reads whole texts through `sudoku_read`, and checks its contract at every call.

use super::abi::sudoku_read;

pub const SYNTAX: Item = Err(-5);
pub const INCOMPLETE: Item = Err(-6);
pub const ENCODING: Item = Err(-7);
const END: i32 = 32;

/// A board, or the status of an error.
pub type Item = Result<[u8; 81], i32>;

/// One call: the item and where it starts, or nothing at the end of the text.
fn call(text: &[u8], offset: &mut usize) -> Option<(Item, usize)> {
    let (before, mut board, mut start) = (*offset, [0; 81], usize::MAX);
    // SAFETY: the sizes are those of the buffers.
    let status = unsafe {
        sudoku_read(
            text.as_ptr(),
            text.len(),
            offset,
            board.as_mut_ptr(),
            &mut start,
        )
    };
    let allowed: &[u8] = if status == 0 { b".123456789" } else { b"?" };
    assert!(board.iter().all(|cell| allowed.contains(cell)));
    if status == END || Err(status) == ENCODING {
        assert_eq!(*offset, text.len());
    }
    (status != END).then(|| {
        assert!(
            before <= start && start < *offset && *offset <= text.len(),
            "it must advance"
        );
        (if status == 0 { Ok(board) } else { Err(status) }, start)
    })
}

pub fn read_with_starts(text: &[u8]) -> Vec<(Item, usize)> {
    let mut offset = 0;
    std::iter::from_fn(|| call(text, &mut offset)).collect()
}

/// As the header tells a caller to read in chunks, with one more line at each refill.
pub fn read_in_chunks(text: &[u8]) -> Vec<(Item, usize)> {
    let (mut items, mut from, mut to) = (Vec::new(), 0, 0);
    loop {
        let mut offset = 0;
        let item = call(&text[from..to], &mut offset);
        if from + offset == to && to < text.len() {
            to += text[to..]
                .iter()
                .position(|&byte| byte == b'\n')
                .map_or(text.len() - to, |at| at + 1);
        } else if let Some((item, start)) = item {
            items.push((item, from + start));
            from += offset;
        } else {
            return items;
        }
    }
}

/// The items of a text, which must be the same whole and in chunks.
pub fn read(text: impl AsRef<[u8]>) -> Vec<Item> {
    let (text, whole) = (text.as_ref(), read_with_starts(text.as_ref()));
    assert!(
        whole == read_in_chunks(text),
        "chunks differ:\n{}",
        String::from_utf8_lossy(text)
    );
    whole.into_iter().map(|(item, _)| item).collect()
}
