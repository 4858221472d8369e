//! The `generate` subcommand, which prints new puzzles.

use std::io;

use sudoku_validator_core::{Board, Cell};

use crate::arguments::GenerateOptions;
use crate::output::{Layout, Output};
use crate::parallel::{self, BATCH_SIZE};

/// The distance between the seeds of one puzzle and the next, modulo 2^32.
///
/// The step is odd, so a run never repeats a seed. It is the inverse of the golden-ratio constant
/// 0x9e3779b9, which keeps the runs of nearby seeds apart: two runs whose seeds differ by less than
/// 1,000 have none of their first 1.9 million seeds in common.
const SEED_STEP: u32 = 0x144c_bc89;

pub fn run(options: &GenerateOptions, layout: Layout, output: &mut Output) -> io::Result<()> {
    let GenerateOptions { count, clues, .. } = *options;
    let first_seed = options.seed.unwrap_or_else(|| fastrand::u32(..));
    let seed_of = |index: u32| first_seed.wrapping_add(index.wrapping_mul(SEED_STEP));
    let mut missed: u32 = 0;

    let progress = output.start("generating", Some(count.into()));
    for start in (0..count).step_by(BATCH_SIZE) {
        let seeds: Vec<u32> = (start..count).take(BATCH_SIZE).map(seed_of).collect();
        for puzzle in parallel::map(&seeds, |&seed| generate(seed, options)) {
            output.board(&puzzle, layout);
            // 0 asks for as few clues as possible, so no puzzle can miss it.
            if clues != 0 && count_clues(&puzzle) != usize::from(clues) {
                missed += 1;
            }
        }
        progress.inc(seeds.len() as u64);
        output.flush()?;
    }
    if missed > 0 {
        let note = format!("{missed} of {count} puzzles missed the count of {clues} clues");
        output.note("sudoku-validator", &note);
    }
    Ok(())
}

fn generate(seed: u32, options: &GenerateOptions) -> Board {
    let clues = options.clues.into();
    let symmetries = options.symmetry.iter().flatten().copied();
    match options.level {
        Some(level) => Board::generate_graded(seed, level, symmetries, clues),
        None => Board::generate(seed, clues),
    }
}

fn count_clues(puzzle: &Board) -> usize {
    Cell::all().filter(|&cell| puzzle[cell].is_some()).count()
}
