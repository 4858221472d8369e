//! Boards for tests and benchmarks. Every random one comes from a fixed seed.

use std::vec::Vec;

use fastrand::Rng;

pub type Board = [u8; 81];

pub const EMPTY: Board = [b'.'; 81];
pub const PUZZLE: Board =
    *b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLVED: Board =
    *b"534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Returns the board with each of these cells set to the given byte.
pub fn with(mut board: Board, cells: &[(usize, u8)]) -> Board {
    for &(cell, byte) in cells {
        board[cell] = byte;
    }
    board
}

/// Returns an equivalent puzzle, with its digits renamed and its rows and columns reordered.
pub fn shuffled(board: &Board, rng: &mut Rng) -> Board {
    fn order(rng: &mut Rng) -> Vec<usize> {
        let mut groups = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut groups);
        groups.iter_mut().for_each(|group| rng.shuffle(group));
        groups.concat()
    }
    let rows = order(rng);
    let columns = order(rng);
    let transposed = rng.bool();
    let mut names = *b"123456789";
    rng.shuffle(&mut names);
    std::array::from_fn(|cell| {
        let row = rows[cell / 9];
        let column = columns[cell % 9];
        let source = if transposed { column * 9 + row } else { row * 9 + column };
        match board[source] {
            digit @ b'1'..=b'9' => names[usize::from(digit - b'1')],
            empty => empty,
        }
    })
}

/// Returns a solvable board with `clues` digits.
pub fn puzzle(clues: usize, rng: &mut Rng) -> Board {
    let mut board = shuffled(&SOLVED, rng);
    for cell in rng.choose_multiple(0..81, 81 - clues) {
        board[cell] = b'.';
    }
    board
}

/// Returns boards that range from empty to full. Each has no fault, one, or many at once.
pub fn random(count: usize) -> impl Iterator<Item = Board> {
    let mut rng = Rng::with_seed(81);
    (0..count).map(move |_| {
        let clues = rng.usize(..100).min(81);
        let mut board = puzzle(clues, &mut rng).map(|b| match b {
            b'.' if rng.bool() => b'0',
            _ => b,
        });
        for _ in 0..[0, 0, 1, 1, 2, 3, 9, 60][rng.usize(..8)] {
            let cell = rng.usize(..81);
            match rng.u8(..40) {
                0 => board[cell] = rng.u8(..),
                // A swap keeps the count of every digit, so totals alone cannot see it.
                1..15 => board.swap(cell, rng.usize(..81)),
                _ => board[cell] = rng.u8(b'1'..=b'9'),
            }
        }
        board
    })
}

/// Returns every board whose only clues are two of the same digit.
pub fn pairs() -> impl Iterator<Item = Board> {
    let pairs = (0..81).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs.flat_map(|(a, b)| (b'1'..=b'9').map(move |digit| with(EMPTY, &[(a, digit), (b, digit)])))
}

/// Puts each of the 256 bytes in each cell of an empty board, and of a full one.
pub fn every_byte() -> impl Iterator<Item = Board> {
    let changes = (0..81).flat_map(|cell| (0..=255).map(move |byte| (cell, byte)));
    changes.flat_map(|change| [with(EMPTY, &[change]), with(SOLVED, &[change])])
}

/// Repeats each byte one to nine times along a row or down a column, or fills the board with it.
/// These boards catch a kernel whose 8-bit sums overflow.
pub fn runs() -> impl Iterator<Item = Board> {
    let runs = (0..=255).flat_map(|byte| (1..=9).map(move |length| (byte, length)));
    runs.flat_map(|(byte, length)| {
        let run = move |step: usize| (0..length).map(|i| (i * step, byte)).collect::<Vec<_>>();
        [with(EMPTY, &run(1)), with(EMPTY, &run(9)), [byte; 81]]
    })
}

/// Returns boards that validators are known to get wrong, each with a name and the right verdict.
pub fn traps() -> [(&'static str, Board, bool); 9] {
    let latin = std::array::from_fn(|cell| b'1' + ((cell / 9 + cell % 9) % 9) as u8);
    let same_boxes = std::array::from_fn(|cell| b'1' + (cell / 9 % 3 * 3 + cell % 3) as u8);
    let mut dead_end = with(EMPTY, &[(17, b'9')]);
    dead_end[..8].copy_from_slice(b"12345678");
    [
        ("only the last box is wrong", with(EMPTY, &[(69, b'4'), (80, b'4')]), false),
        ("only boxes are wrong", latin, false),
        ("only rows and columns are wrong", same_boxes, false),
        ("every unit adds up to 45", [b'5'; 81], false),
        ("the 81st cell is wrong", with(EMPTY, &[(8, b'7'), (80, b'7')]), false),
        ("near cells of two boxes", with(EMPTY, &[(20, b'3'), (30, b'3')]), true),
        ("valid but unsolvable", dead_end, true),
        ("0 is no digit", [b'0'; 81], true),
        ("both marks of empty", with(PUZZLE, &[(2, b'0'), (3, b'0')]), true),
    ]
}

/// Returns the boards of [`pairs`], [`every_byte`], [`runs`] and [`random`].
pub fn all() -> impl Iterator<Item = Board> {
    pairs().chain(every_byte()).chain(runs()).chain(random(30_000))
}

/// Returns the boards on which the solver is slowest, the worst first. Each comes with its number
/// of solutions, up to two, and the number of nodes that the search visits.
pub fn worst_for_the_solver() -> impl Iterator<Item = (Board, usize, u64)> {
    let lines = include_str!("worst_for_the_solver.txt").lines();
    lines.filter(|line| !line.starts_with('#')).map(|line| {
        let fields: Vec<&str> = line.split(' ').collect();
        let board = fields[0].as_bytes().try_into().unwrap();
        (board, fields[1].parse().unwrap(), fields[2].parse().unwrap())
    })
}
