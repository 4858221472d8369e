//! Boards for tests and benchmarks. Every random one comes from a fixed seed.

use std::vec::Vec;

use fastrand::Rng;

pub type Board = [u8; 81];

pub const EMPTY: Board = [b'.'; 81];
pub const PUZZLE: Board =
    *b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLVED: Board =
    *b"534678912672195348198342567859761423426853791713924856961537284287419635345286179";

pub fn with(mut board: Board, cells: &[(usize, u8)]) -> Board {
    for &(cell, byte) in cells {
        board[cell] = byte;
    }
    board
}

/// The same puzzle with its digits renamed and its rows and columns reordered.
pub fn shuffled(board: &Board, rng: &mut Rng) -> Board {
    fn order(rng: &mut Rng) -> Vec<usize> {
        let mut groups = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut groups);
        groups.iter_mut().for_each(|group| rng.shuffle(group));
        groups.concat()
    }
    let (rows, columns, transposed) = (order(rng), order(rng), rng.bool());
    let mut names = *b"123456789";
    rng.shuffle(&mut names);
    std::array::from_fn(|cell| {
        let (row, column) = (rows[cell / 9], columns[cell % 9]);
        let (row, column) = if transposed { (column, row) } else { (row, column) };
        match board[row * 9 + column] {
            digit @ b'1'..=b'9' => names[usize::from(digit - b'1')],
            empty => empty,
        }
    })
}

/// A solvable board with `clues` digits.
pub fn puzzle(clues: usize, rng: &mut Rng) -> Board {
    let mut board = shuffled(&SOLVED, rng);
    for cell in rng.choose_multiple(0..81, 81 - clues) {
        board[cell] = b'.';
    }
    board
}

/// Boards from empty to full, with no fault, one, or many at once.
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

/// Every digit in every pair of cells.
pub fn pairs() -> impl Iterator<Item = Board> {
    let pairs = (0..81).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs.flat_map(|(a, b)| (b'1'..=b'9').map(move |digit| with(EMPTY, &[(a, digit), (b, digit)])))
}

/// All 256 bytes in every cell, of an empty board and of a full one.
pub fn every_byte() -> impl Iterator<Item = Board> {
    let changes = (0..81).flat_map(|cell| (0..=255).map(move |byte| (cell, byte)));
    changes.flat_map(|change| [with(EMPTY, &[change]), with(SOLVED, &[change])])
}

/// Every byte one to nine times in a row and in a column, where narrow sums overflow.
pub fn runs() -> impl Iterator<Item = Board> {
    let runs = (0..=255).flat_map(|byte| (1..=9).map(move |length| (byte, length)));
    runs.flat_map(|(byte, length)| {
        let run = move |step: usize| (0..length).map(|i| (i * step, byte)).collect::<Vec<_>>();
        [with(EMPTY, &run(1)), with(EMPTY, &run(9)), [byte; 81]]
    })
}

/// Mistakes that validators are known to make, each with the right verdict.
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

/// The pairs, bytes, runs and random boards.
pub fn all() -> impl Iterator<Item = Board> {
    pairs().chain(every_byte()).chain(runs()).chain(random(30_000))
}

/// Each with its number of solutions, up to two, and the nodes that the search takes.
pub fn worst_for_the_solver() -> impl Iterator<Item = (Board, usize, u64)> {
    let lines = include_str!("worst_for_the_solver.txt").lines();
    lines.filter(|line| !line.starts_with('#')).map(|line| {
        let fields: Vec<&str> = line.split(' ').collect();
        let board = fields[0].as_bytes().try_into().unwrap();
        (board, fields[1].parse().unwrap(), fields[2].parse().unwrap())
    })
}
