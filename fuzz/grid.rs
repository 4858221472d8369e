//! Fuzzes the grid engine with arbitrary groups and sums. It must not panic or overflow, must find only
//! true solutions, and must not guess more often than its effort allows.

#![no_main]

#[allow(dead_code, reason = "shared with the tests")]
#[path = "../core/tests/support/grids.rs"]
mod grids;

use grids::Puzzle;
use sudoku_validator_core::{MAX_GROUPS_LEN, Symmetry};

/// Each shape is a size and the width of a box.
const SHAPES: [(usize, usize); 8] =
    [(1, 0), (3, 0), (4, 2), (4, 0), (6, 3), (9, 3), (16, 4), (25, 5)];
const EFFORT: usize = 30;

/// Builds a puzzle from the fuzzer's bytes. The first picks the shape. If the second is 255, the groups
/// are repeated up to the engine's limit. The rest are groups: a byte for the count, a byte for the sum,
/// and two bytes for each cell.
fn puzzle(recipe: &[u8]) -> Option<Puzzle> {
    let (&[shape, repeats], mut rest) = recipe.split_first_chunk()?;
    let (size, box_width) = SHAPES[usize::from(shape) % SHAPES.len()];
    let mut puzzle = Puzzle::empty(size, box_width);
    while let [count, sum, tail @ ..] = rest
        && let Some((cells, tail)) = tail.split_at_checked(2 * (usize::from(*count) % size + 1))
    {
        let cell = |&bytes| usize::from(u16::from_le_bytes(bytes)) % (size * size);
        let mut cells: Vec<usize> = cells.as_chunks().0.iter().map(cell).collect();
        cells.sort_unstable();
        cells.dedup();
        puzzle.groups.push((if *sum == u8::MAX { u32::MAX } else { (*sum).into() }, cells));
        rest = tail;
    }
    let length: usize = puzzle.groups.iter().map(|(_, cells)| 2 + cells.len()).sum();
    if repeats == u8::MAX && length > 0 {
        puzzle.groups = vec![puzzle.groups; MAX_GROUPS_LEN / length].concat();
    }
    Some(puzzle)
}

libfuzzer_sys::fuzz_target!(|recipe: &[u8]| {
    let Some(puzzle) = puzzle(recipe) else { return };
    let (outcome, solutions, guesses) = puzzle.search(2, EFFORT);
    assert!(guesses <= EFFORT && (outcome.is_ok() || guesses == EFFORT));
    assert!(solutions.iter().all(|solution| puzzle.is_solved_by(solution)));
    let symmetries = &Symmetry::ALL[..recipe.len() % 4];
    if let Ok(new) = puzzle.generate_from(0, symmetries, 0, EFFORT) {
        assert_ne!(outcome, Ok(0));
        assert_eq!(new.search(2, EFFORT).0, Ok(1));
    }
});
