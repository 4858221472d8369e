//! What the benchmarks feed to the library.

use fastrand::Rng;

use crate::boards::{self, Board};
use crate::timer::{Contender, contender};

/// This many boards fit in the second-level cache, but are too many for the branch predictor to learn.
pub const CACHED: usize = 4096;

pub fn puzzles(clues: usize) -> Vec<Board> {
    let mut rng = Rng::with_seed(1);
    (0..CACHED).map(|_| boards::puzzle(clues, &mut rng)).collect()
}

/// Returns puzzles and full boards, of which a random half repeat a digit in a row, column or box.
pub fn half_invalid(count: usize) -> Vec<Board> {
    let mut rng = Rng::with_seed(2);
    let mut board = || {
        let mut board = boards::puzzle(if rng.bool() { 81 } else { 30 }, &mut rng);
        if rng.bool() {
            let cell = 3 * rng.usize(..3) + 27 * rng.usize(..3);
            let digit = rng.u8(b'1'..=b'9');
            board[cell] = digit;
            board[cell + [1, 9, 10][rng.usize(..3)]] = digit;
        }
        board
    };
    (0..count).map(|_| board()).collect()
}

/// The length of a board with its line end.
pub const LINE: usize = 82;

/// Returns a text of one board a line, half of them invalid. `count` must be a multiple of 100,000.
pub fn lines(count: usize) -> Vec<u8> {
    let mut text = half_invalid(100_000).join(&b'\n');
    text.push(b'\n');
    text.repeat(count / 100_000)
}

/// Searches the text for a byte that is not there, which is the least that any pass over it can cost.
pub fn memchr(text: &[u8], items: usize) -> Contender<'_> {
    contender("`memchr`", items, move || {
        // SAFETY: the length is the slice's.
        unsafe { libc::memchr(std::hint::black_box(text).as_ptr().cast(), 0, text.len()) }
    })
}
