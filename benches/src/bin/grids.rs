//! Times the search of grids of other sizes and rules. It also times generating them, beside Solo,
//! which must be installed.
//!
//! Usage: grids LIBRARY HARDEST_9X9_FILE COSTLY_GRID_FILE GRID_FILE...
//!
//! A line of a grid file is JSON: `[name, values, size, box width, [[sum, cells], ...]]`.

#[allow(dead_code, reason = "shared with the other benchmarks")]
#[path = "../library.rs"]
mod library;

use std::process::Command;
use std::ptr::{null, null_mut};
use std::time::Instant;
use std::{env, fs};

use counting_core::{DEFAULT_EFFORT, Grid, Group};
use library::Library;

type Line = (String, Vec<i32>, i32, i32, Vec<(i32, Vec<i32>)>);

const GAVE_UP: i32 = 2048;

/// Runs the contenders in turn, three times over, and returns the best time of each. A run takes
/// seconds, which is too long for Criterion's many samples.
fn best_seconds<const N: usize>(contenders: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut best = [f64::MAX; N];
    for turn in (0..N).cycle().take(3 * N) {
        let start = Instant::now();
        contenders[turn]();
        best[turn] = best[turn].min(start.elapsed().as_secs_f64());
    }
    best
}

fn packed(groups: &[(i32, Vec<i32>)]) -> Vec<i32> {
    groups
        .iter()
        .flat_map(|(sum, cells)| [&[cells.len() as i32, *sum], &cells[..]].concat())
        .collect()
}

fn lines(path: &str) -> Vec<Line> {
    let text = fs::read_to_string(path).expect(path);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn effort_for((_, values, _, width, groups): &Line) -> usize {
    let group = |(sum, cells): &(i32, Vec<i32>)| {
        Group::new(cells.iter().map(|&it| it as usize)).with_sum(*sum as u32)
    };
    let grid = Grid::new(values, *width as usize).unwrap();
    let mut effort = 0..DEFAULT_EFFORT;
    _ = grid.for_each_solution(groups.iter().map(group), 2, &mut effort, |_| {});
    effort.start
}

/// Counts the solutions to two, and says whether it gave up.
fn gives_up(library: &Library, (_, values, size, width, groups): &Line, effort: usize) -> bool {
    type Search = unsafe extern "C" fn(
        *const i32,
        i32,
        i32,
        *const i32,
        usize,
        usize,
        usize,
        *mut i32,
        *mut usize,
    ) -> i32;
    let groups = packed(groups);
    assert_eq!(values.len(), (size * size) as usize);
    // SAFETY: the type is the header's, and each length is checked or is that of its list.
    let status = unsafe {
        let search: Search = library.function("sudoku_grid_solutions");
        search(
            values.as_ptr(),
            *size,
            *width,
            groups.as_ptr(),
            groups.len(),
            effort,
            2,
            null_mut(),
            &mut 0,
        )
    };
    assert!([0, GAVE_UP].contains(&status));
    status == GAVE_UP
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [library, hardest, costly, files @ ..] = &arguments[..] else {
        panic!("usage: grids LIBRARY HARDEST_9X9_FILE COSTLY_GRID_FILE GRID_FILE...");
    };
    let library = Library::open(library);
    files.iter().for_each(|path| search(&library, path));
    time_a_unit_of_effort(&library, hardest, costly);
    generate(&library);
}

fn search(library: &Library, path: &str) {
    let grids = lines(path);
    let mut given_up = 0;
    let [seconds] = best_seconds([&mut || {
        given_up = grids.iter().filter(|grid| gives_up(library, grid, DEFAULT_EFFORT)).count();
    }]);
    println!(
        "| {path} | {:.0} ms | given up: {given_up} | most effort: {} |",
        seconds * 1e3,
        grids.iter().map(effort_for).max().unwrap_or(0),
    );
}

fn time_a_unit_of_effort(library: &Library, hardest: &str, costly: &str) {
    const UNITS: usize = 5000;
    let hardest = fs::read_to_string(hardest).expect(hardest);
    let boards = hardest.lines().map(|it| it.as_bytes().first_chunk::<81>().unwrap()).cycle();
    let mut solve = library.filler("sudoku_solve");
    for grid in lines(costly) {
        let [units, solves] =
            best_seconds([&mut || assert!(gives_up(library, &grid, UNITS)), &mut || {
                boards.clone().take(UNITS).for_each(|board| _ = solve(board))
            }]);
        let micros = units * 1e6 / UNITS as f64;
        println!(
            "| a unit of effort on {} | {micros:.0} µs | {:.1} solves |",
            grid.0,
            units / solves
        );
    }
}

fn generate(library: &Library) {
    type Generate = unsafe extern "C" fn(
        *const i32,
        i32,
        i32,
        *const i32,
        usize,
        usize,
        u32,
        i32,
        i32,
        *mut i32,
    ) -> i32;
    const HALF_TURN: i32 = 1;
    // Solo draws a new layout for each jigsaw, and we are given one.
    let map = b"aaabbbbcc aaabbbccc aadebbccc adddeefcf ddeeeffff ddgeehiff dggehhiif gggghhiii gghhhhiii";
    let labels: Vec<u8> = map.iter().copied().filter(|&label| label != b' ').collect();
    let region = |group: Group| (0, group.cells().map(|cell| cell as i32).collect());
    let jigsaw = packed(&Group::regions(&labels).map(region).collect::<Vec<_>>());
    for (name, size, width, groups, solo, count) in [
        ("6x6", 6, 3, &[][..], "2x3r2db", 1000),
        ("jigsaw", 9, 0, &jigsaw, "9jr2db", 100),
        ("16x16", 16, 4, &[], "4x4r2db", 50),
        ("25x25", 25, 5, &[], "5x5r2db", 3),
    ] {
        let mut command = Command::new("/usr/games/sgt-solo");
        command.args(["--generate", &count.to_string(), &format!("{solo}#1")]);
        // SAFETY: the type is the header's, and there is room for the largest grid.
        let ours = |seed| unsafe {
            let generate: Generate = library.function("sudoku_generate_from_grid");
            let (list, len) = (groups.as_ptr(), groups.len());
            let mut puzzle = [0; 625];
            let room = puzzle.as_mut_ptr();
            assert_eq!(generate(null(), size, width, list, len, 0, seed, HALF_TURN, 0, room), 0);
        };
        let [ours, theirs] = best_seconds([&mut || (0..count).for_each(ours), &mut || {
            assert!(command.output().expect("sgt-solo").status.success())
        }]);
        println!(
            "| a new {name} | {:.2} ms | {:.1}x as fast as Solo |",
            ours * 1e3 / f64::from(count),
            theirs / ours
        );
    }
}
