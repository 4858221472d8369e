//! Seeded grids and rules for the tests of the grid engine.

use fastrand::Rng;
use sudoku_validator_core::{DEFAULT_EFFORT, Group};

use super::grids::Puzzle;

pub fn full_grid(size: usize, box_width: usize, seed: u32) -> Vec<u8> {
    Puzzle::empty(size, box_width).generate(seed, usize::MAX, DEFAULT_EFFORT).unwrap().numbers
}

/// Returns an empty grid, cut into cages of up to `largest` cells whose sums are those of a solution.
pub fn killer(size: usize, box_width: usize, largest: usize, rng: &mut Rng) -> Puzzle {
    // The solution is a fixed pattern with its numbers shuffled. It does not come from the generator, so
    // that the cages stay the same when the generator changes.
    let mut names: Vec<u32> = (1..=size as u32).collect();
    // `Rng::shuffle` would give another order where `usize` has 32 bits.
    names.sort_by_cached_key(|_| rng.u32(..));
    let height = size / box_width;
    let number = |cell: usize| {
        names[(cell / size % height * box_width + cell / size / height + cell) % size]
    };
    let mut puzzle = Puzzle::empty(size, box_width);
    let mut is_free = vec![true; size * size];
    while let Some(first) = is_free.iter().position(|&is_free| is_free) {
        let mut cage = vec![first];
        for _ in 0..4 * largest {
            let from = cage[rng.u32(..cage.len() as u32) as usize];
            let next = if rng.bool() && (from + 1) % size != 0 { from + 1 } else { from + size };
            let is_new = |cell| cage.iter().all(|&other| number(other) != number(cell));
            if cage.len() < largest && is_free.get(next) == Some(&true) && is_new(next) {
                cage.push(next);
            }
        }
        cage.iter().for_each(|&cell| is_free[cell] = false);
        puzzle.groups.push((cage.iter().map(|&cell| number(cell)).sum(), cage));
    }
    puzzle
}

pub fn with_diagonals(size: usize, box_width: usize) -> Puzzle {
    let groups = Group::diagonals(size).map(|group| (0, group.cells().collect())).into();
    Puzzle { groups, ..Puzzle::empty(size, box_width) }
}

/// Returns an empty grid whose boxes have traded cells across their borders. It may have no solution.
pub fn jigsaw(size: usize, box_width: usize, trades: usize, rng: &mut Rng) -> Puzzle {
    let height = size / box_width;
    let mut map: Vec<usize> = (0..size * size)
        .map(|cell| cell / size / height * height + cell % size / box_width)
        .collect();
    let beside = |cell: usize| {
        let row = cell / size;
        let column = cell % size;
        (0..size * size).filter(move |it| row.abs_diff(it / size) + column.abs_diff(it % size) == 1)
    };
    let mut traded = 0;
    while traded < trades {
        let [a, b] = [(); 2].map(|()| rng.u32(..map.len() as u32) as usize);
        let touches = |cell, other| beside(cell).any(|it| it != other && map[it] == map[other]);
        if map[a] != map[b] && touches(a, b) && touches(b, a) {
            map.swap(a, b);
            traded += 1;
        }
    }
    let groups = Group::regions(&map).map(|group| (0, group.cells().collect())).collect();
    Puzzle { groups, ..Puzzle::empty(size, 0) }
}

/// Returns a puzzle with 2,048 cages that overlap at random, and the first `clues` cells of `full`.
pub fn under_many_cages(full: &[u8], box_width: usize, clues: usize) -> Puzzle {
    let mut rng = Rng::with_seed(9);
    let mut puzzle = Puzzle::empty(full.len().isqrt(), box_width);
    for _ in 0..2048 {
        let mut cage = Vec::from_iter((0..6).map(|_| rng.u32(..full.len() as u32) as usize));
        cage.sort_by_key(|&cell| full[cell]);
        cage.dedup_by_key(|cell| full[*cell]);
        puzzle.groups.push((cage.iter().map(|&cell| u32::from(full[cell])).sum(), cage));
    }
    puzzle.numbers[..clues].copy_from_slice(&full[..clues]);
    puzzle
}
