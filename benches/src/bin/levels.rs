//! Times grading and hints beside solving. It also times making puzzles of each level, beside QQWing,
//! which must be installed.
//!
//! Usage: levels LIBRARY PUZZLE_FILE... 2>&1 | grep '^|'

#[allow(dead_code, reason = "shared with the other benchmarks")]
#[path = "../library.rs"]
mod library;
#[path = "../timer.rs"]
mod timer;

use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use library::Library;
use timer::{on_each, race};

/// Each of our levels, with QQWing's nearest. QQWing's `simple` is also near our easy, but it takes
/// ten times as long, so it would flatter us.
const LEVELS: [(&str, &str); 5] = [
    ("easy", "easy"),
    ("medium", "easy"),
    ("hard", "intermediate"),
    ("expert", "intermediate"),
    ("extreme", "expert"),
];
/// Many combinations of symmetry flags give the same pattern. This list has one for each pattern.
const SYMMETRIES: [i32; 9] = [0, 1, 2, 4, 8, 16, 12, 17, 31];
const SEEDS: u32 = 10_000;

fn microseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64() * 1e6
}

/// Times `work` three times and returns the best, so that an interruption does not pass for slow work.
fn best_of_three<T>(mut work: impl FnMut() -> T) -> f64 {
    (0..3).map(|_| microseconds(&mut work)).fold(f64::MAX, f64::min)
}

fn main() {
    let mut arguments = env::args().skip(1);
    let library = Library::open(&arguments.next().expect("usage: levels LIBRARY PUZZLE_FILE..."));
    arguments.for_each(|path| grade_and_hint(&library, &path));
    let experts: Vec<_> = (0..1000).map(|seed| generator(&library)(seed, 4, 0)).collect();
    slowest_hint(&library, "1,000 expert puzzles", &experts);
    generate(&library);
}

fn grade_and_hint(library: &Library, path: &str) {
    let text = fs::read_to_string(path).expect(path);
    let puzzles: Vec<[u8; 81]> =
        text.lines().map(|it| *it.as_bytes().first_chunk().unwrap()).collect();
    let (solve, grade) = (library.filler("sudoku_solve"), library.filler("sudoku_grade"));
    race(
        path,
        vec![
            on_each("`sudoku_solve`", &puzzles, solve),
            on_each("`sudoku_grade`", &puzzles, grade),
        ],
    );
    slowest_hint(library, path, &puzzles);
}

/// Times `sudoku_hint` and then each `sudoku_hint_step`, at every point on the way to each solution,
/// and prints the slowest.
fn slowest_hint(library: &Library, name: &str, puzzles: &[[u8; 81]]) {
    type Hint = unsafe extern "C" fn(*const u8, *mut i32, *mut i32, *mut i32, *mut i32) -> i32;
    type Step =
        unsafe extern "C" fn(*const u8, i32, *mut i32, *mut u16, *mut u16, *mut u8, usize) -> i32;
    // SAFETY: the types are the header's, and so are the sizes of the buffers.
    let explain = unsafe {
        let (hint, step): (Hint, Step) =
            (library.function("sudoku_hint"), library.function("sudoku_hint_step"));
        move |board: &[u8; 81]| {
            let mut cell = 0;
            let mut digit = 0;
            let mut masks = [0; 81];
            let mut message = [0; 256];
            let status = hint(board.as_ptr(), &mut cell, &mut digit, &mut 0, &mut 0);
            let (masks, message) = (masks.as_mut_ptr(), message.as_mut_ptr());
            (0..).find(|&index| {
                step(board.as_ptr(), index, &mut 0, masks, masks, message, 256) != 0
            });
            (status == 0).then_some((cell as usize, b'0' + digit as u8))
        }
    };
    let mut slowest: f64 = 0.0;
    for mut board in puzzles.iter().copied() {
        while let Some((cell, digit)) = explain(&board) {
            if microseconds(|| explain(&board)) > slowest {
                slowest = slowest.max(best_of_three(|| explain(&board)));
            }
            board[cell] = digit;
        }
    }
    println!("| the slowest hint with all its steps, in {name} | {slowest:.0} µs | |");
}

fn generator(library: &Library) -> impl Fn(u32, i32, i32) -> [u8; 81] + Copy {
    type Generate = unsafe extern "C" fn(u32, i32, i32, i32, *mut u8) -> i32;
    // SAFETY: the type is the header's, and a board has 81 bytes.
    unsafe {
        let generate: Generate = library.function("sudoku_generate_graded");
        move |seed, level, symmetry| {
            let mut puzzle = [0; 81];
            assert_eq!(generate(seed, level, symmetry, 0, puzzle.as_mut_ptr()), 0);
            puzzle
        }
    }
}

fn generate(library: &Library) {
    let generate = generator(library);
    let qqwing = |level: &str, symmetry: &str| {
        let mut command = Command::new("qqwing");
        command.args([
            "--generate",
            "200",
            "--one-line",
            "--difficulty",
            level,
            "--symmetry",
            symmetry,
        ]);
        microseconds(|| assert!(command.output().expect("qqwing").status.success())) / 200.0
    };
    println!(
        "| level | µs | QQWing's against it | with a half turn | QQWing's against it | slowest, ms |"
    );
    for (level, (name, nearest)) in (1..).zip(LEVELS) {
        let mut slowest: f64 = 0.0;
        let mut mean = |symmetry| {
            let time = |seed| {
                let time = microseconds(|| generate(seed, level, symmetry));
                if time > slowest {
                    slowest = slowest.max(best_of_three(|| generate(seed, level, symmetry)));
                }
                time
            };
            (0..SEEDS).map(time).sum::<f64>() / f64::from(SEEDS)
        };
        print!("| {name} |");
        for (symmetry, theirs) in SYMMETRIES.into_iter().zip(["none", "rotate180"]) {
            let ours = mean(symmetry);
            print!(" {ours:.0} | {:.0} |", qqwing(nearest, theirs) / ours);
        }
        SYMMETRIES[2..].iter().for_each(|&symmetry| _ = mean(symmetry));
        println!(" {:.1} |", slowest / 1e3);
    }
}
