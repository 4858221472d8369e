//! Tests of `generate`.

use std::collections::HashSet;

use sudoku_validator_core::Board;

use crate::{PUZZLE, nth_seed, run};

#[test]
fn the_order_is_kept_through_every_layout() {
    let lines = |clues| {
        (0..3000_u32)
            .map(|index| format!("{}\n", Board::generate(nth_seed(u32::MAX - 5, index), clues)))
            .collect::<String>()
    };
    for layout in ["lines", "grids", "json"] {
        let (status, puzzles, _) =
            run(&format!("generate -n 3000 --clues 60 --seed {} --to {layout}", u32::MAX - 5), "");
        assert!(status == 0 && run("format", &*puzzles) == (0, lines(60), String::new()));
        assert!(run("solve", puzzles) == (0, lines(81), String::new()));
    }
    assert!(run("format --to json", PUZZLE).1.starts_with("[[5,3,0,0,7,0,0,0,0],[6,"));
    assert_ne!(run("generate", ""), run("generate", ""));
}

#[test]
fn runs_with_nearby_seeds_share_no_puzzle() {
    let mut puzzles = HashSet::new();
    for seed in [1, 2, 42] {
        let output = run(&format!("generate --count 1000 --clues 75 --seed {seed}"), "").1;
        assert!(output.starts_with(&Board::generate(seed, 75).to_string()));
        puzzles.extend(output.lines().map(String::from));
    }
    assert_eq!(puzzles.len(), 3000);
}

#[test]
fn generate_says_how_many_puzzles_missed_the_count_of_clues() {
    // Puzzles may miss with too many clues, or with too few where more would lower their level.
    for (clues, options) in
        [(17, ""), (24, ""), (70, " --level extreme"), (40, " --level easy --symmetry half-turn")]
    {
        let (status, output, note) =
            run(&format!("generate --seed 1 --count 20 --clues {clues}{options}"), "");
        let missed = output.lines().filter(|line| line.replace('.', "").len() != clues).count();
        let words = format!("{missed} of 20 puzzles missed the count of {clues} clues");
        assert_eq!((status, note), (0, format!("sudoku-validator: note: {words}\n")));
    }
    assert_eq!(run("generate --seed 1 --count 20 --clues 40", "").2, "");
    assert_eq!(run("generate --seed 1 --count 20", "").2, "");
}
