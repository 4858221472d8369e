//! The benchmarks behind `make bench`. Every call goes through a shared library.

#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/boards.rs"]
mod boards;
mod library;
mod report;
mod single;
mod timer;

use std::env;

use fastrand::Rng;

use boards::Board;
use library::Library;
use report::Report;

struct Libraries {
    product: Library,
    portable: Library,
    baselines: Library,
}

/// Puzzles and full boards, of which a random half repeat a digit in a row, column or box.
fn half_invalid(count: usize) -> Vec<Board> {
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

fn main() {
    let mut paths = env::args_os().skip(1);
    let mut next = || Library::open(paths.next().expect("run this through `make bench`"));
    let libraries = Libraries {
        product: next(),
        portable: next(),
        baselines: next(),
    };
    let mut report = Report::default();
    single::validate(&libraries, &mut report);
    print!("{}", report.text);
}
