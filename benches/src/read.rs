//! Times `sudoku_read`. Texts are read at two sizes, to show that the time is linear.

use std::ptr::null_mut;

use crate::boards::{Board, PUZZLE};
use crate::inputs::{LINE, lines, memchr, puzzles};
use crate::library::Library;
use crate::timer::{contender, race};

/// Returns a function that reads a text to its end, and counts its boards.
fn reader(product: &Library) -> impl Fn(&[u8]) -> usize + Copy {
    const END: i32 = 32;
    type Read = unsafe extern "C" fn(*const u8, usize, *mut usize, *mut u8, *mut usize) -> i32;
    // SAFETY: the type is the header's, the length is the slice's, and the board has 81 bytes.
    unsafe {
        let read: Read = product.function("sudoku_read");
        move |text| {
            let mut offset = 0;
            let mut board = [0; 81];
            let mut boards = 0;
            loop {
                match read(text.as_ptr(), text.len(), &mut offset, board.as_mut_ptr(), null_mut()) {
                    END => return boards,
                    status => boards += usize::from(status == 0),
                }
            }
        }
    }
}

pub fn one_board_a_line(product: &Library) {
    const COUNT: usize = 3_000_000;
    let (read, text) = (reader(product), &lines(COUNT));
    let lines_of = |count: usize| {
        contender(&format!("{count} lines"), count, move || {
            assert_eq!(read(&text[..count * LINE]), count)
        })
    };
    race("one board a line", vec![memchr(text, COUNT), lines_of(COUNT), lines_of(COUNT / 10)]);
}

pub fn grids(product: &Library) {
    const COUNT: usize = 1000;
    let (read, boards) = (reader(product), puzzles(30));
    let layout = |name: &str, [head, before, between, after, foot]: [&str; 5], empty: &str| {
        let cell =
            |&cell: &u8| if cell == b'.' { empty.into() } else { char::from(cell).to_string() };
        let row = |row: &[u8]| {
            format!(
                "{before}{}{after}\n",
                row.iter().map(cell).collect::<Vec<String>>().join(between)
            )
        };
        let grid =
            |board: &Board| format!("{head}{}{foot}", board.chunks(9).map(row).collect::<String>());
        let text: String = boards[..COUNT].iter().map(grid).collect();
        contender(name, COUNT, move || assert_eq!(read(text.as_bytes()), COUNT))
    };
    race(
        "a grid of nine rows",
        vec![
            layout("compact, with a title", ["Grid 01\n", "", "", "", ""], "0"),
            layout("spaced", ["", "", " ", "", "\n"], "."),
            layout("a spreadsheet", ["", "", ",", "", "\n"], ""),
            layout("with labels", ["", "Row: ", " ", "", "\n"], "."),
            layout("an array", ["[\n", "  [", ", ", "],", "]\n"], "0"),
        ],
    );
}

pub fn other_texts(product: &Library) {
    let read = reader(product);
    let puzzle = std::str::from_utf8(&PUZZLE).unwrap();

    for (title, pattern) in [
        ("a byte of rated puzzles", format!("0a1b2c3d4e5f {puzzle} 1.2\n")),
        ("a byte of boards on one line", format!("{puzzle} ")),
        ("a byte of one endless word", "5".into()),
        ("a byte of open brackets", "[".into()),
        ("a byte of lists and comment signs", "%[1,2,3,4]".into()),
        ("a byte of rows that are each an error", "5-3-7----\n{---------\n&\n".into()),
    ] {
        let at_size = |kilobytes: usize| {
            let text = pattern.repeat(kilobytes * 1000 / pattern.len());
            contender(&format!("{kilobytes} KB"), text.len(), move || read(text.as_bytes()))
        };
        race(title, vec![at_size(200), at_size(2000)]);
    }
}
