//! Times solving, counting and generating. The package in `rival/` compares us with other solvers.

use crate::Libraries;
use crate::boards::EMPTY;
use crate::library::Library;
use crate::timer::{contender, on_each, race};

/// Times the solver with each instruction set, to show that the intrinsics are worth their `unsafe`.
pub fn builds(Libraries { product, sse2, portable, .. }: &Libraries) {
    let puzzles: Vec<_> = (0..1000).map(|seed| product.generator()(seed, 0)).collect();
    let builds = [("AVX2", product), ("SSE2", sse2), ("plain code", portable)];
    let solve =
        |(name, library): (_, &Library)| on_each(name, &puzzles, library.filler("sudoku_solve"));
    race("solving a minimal puzzle", builds.map(solve).into());
}

pub fn list_and_generate(product: &Library) {
    const SEEDS: u32 = 100;
    let (count, generate) = (product.counter(), product.generator());
    let up_to = |limit: usize| {
        contender(&limit.to_string(), limit, move || assert_eq!(count(&EMPTY, limit), limit))
    };
    race("a solution of the empty board, counting to", vec![up_to(1000), up_to(100_000)]);

    let with = |clues: i32| {
        contender(&format!("{clues} clues"), SEEDS as usize, move || {
            (0..SEEDS).map(|seed| generate(seed, clues)[0]).max()
        })
    };
    race("a new puzzle", [0, 40, 81].map(with).into());
}
