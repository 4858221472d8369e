//! Grading and hints beside solving, and puzzles of a level beside QQWing's, which must be installed.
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

/// Each with QQWing's nearest. Its `simple` is near easy too, but ten times as slow.
const LEVELS: [(&str, &str); 5] = [
    ("easy", "easy"),
    ("medium", "easy"),
    ("hard", "intermediate"),
    ("expert", "intermediate"),
    ("extreme", "expert"),
];
/// One OR of flags for each distinct set of orbits.
const SYMMETRIES: [i32; 9] = [0, 1, 2, 4, 8, 16, 12, 17, 31];
const SEEDS: u32 = 10_000;

fn microseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64() * 1e6
}

/// An interruption must not pass for slow work.
fn best_of_three<T>(mut work: impl FnMut() -> T) -> f64 {
    (0..3).map(|_| microseconds(&mut work)).fold(f64::MAX, f64::min)
}

fn main() {
    let mut arguments = env::args().skip(1);
    let library = Library::open(&arguments.next().expect("usage: levels LIBRARY PUZZLE_FILE..."));
    arguments.for_each(|path| grade_and_hint(&library, &path));
    generate(&library);
}

fn grade_and_hint(library: &Library, path: &str) {
    let text = fs::read_to_string(path).expect(path);
    let puzzles: Vec<[u8; 81]> =
        text.lines().map(|it| *it.as_bytes().first_chunk().unwrap()).collect();
    let (mut solve, grade) = (library.filler("sudoku_solve"), library.filler("sudoku_grade"));
    race(
        path,
        vec![
            on_each("`sudoku_solve`", &puzzles, solve),
            on_each("`sudoku_grade`", &puzzles, grade),
        ],
    );

    type Hint = unsafe extern "C" fn(*const u8, *mut i32, *mut i32, *mut i32, *mut i32) -> i32;
    // SAFETY: the type is the header's, and a board has 81 bytes.
    let hint = unsafe {
        let hint: Hint = library.function("sudoku_hint");
        move |board: &[u8; 81]| hint(board.as_ptr(), &mut 0, &mut 0, &mut 0, &mut 0)
    };
    // The median of several rounds, since the machine's speed drifts between the two.
    let mut extra = |puzzle| {
        let round = |_| best_of_three(|| hint(puzzle)) - best_of_three(|| solve(puzzle));
        let mut rounds = [0; 5].map(round);
        rounds.sort_by(f64::total_cmp);
        rounds[2]
    };
    let most = puzzles.iter().map(&mut extra).fold(0.0, f64::max);
    println!("| the slowest hint, beyond solving | {most:.1} µs | |");
}

fn generate(library: &Library) {
    type Generate = unsafe extern "C" fn(u32, i32, i32, i32, *mut u8) -> i32;
    // SAFETY: the type is the header's, and a board has 81 bytes.
    let generate = unsafe {
        let generate: Generate = library.function("sudoku_generate_graded");
        move |seed, level, symmetry| generate(seed, level, symmetry, 0, [0; 81].as_mut_ptr())
    };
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
