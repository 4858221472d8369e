//! Counting and generating. `rival` sets solving beside other solvers.

use crate::boards::EMPTY;
use crate::library::Library;
use crate::timer::{contender, race};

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
