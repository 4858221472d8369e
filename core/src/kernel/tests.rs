//! One set of cases, run on every kernel.

use std::io::{Write, stderr};
use std::vec::Vec;

use super::{BLOCK, portable, vector};
use crate::text::Text;
use crate::{boards, oracle};

fn agrees_with_the_oracle(is_valid: impl Fn(&Text) -> bool) {
    for (trap, board, valid) in boards::traps() {
        assert_eq!(is_valid(&board), valid, "{trap}");
    }
    for board in boards::all() {
        assert_eq!(is_valid(&board), oracle::is_valid(&board), "{}", board.escape_ascii());
    }
}

#[test]
fn portable() {
    agrees_with_the_oracle(portable::is_valid);
}

#[test]
fn the_one_for_this_cpu() {
    agrees_with_the_oracle(vector::is_valid);
}

#[test]
fn in_blocks() {
    let mut boards: Vec<Text> = boards::all().collect();
    // Mixed, so that a fault which leaks into a neighbour's lane meets a valid board.
    fastrand::Rng::with_seed(1).shuffle(&mut boards);
    for block in boards.as_chunks::<BLOCK>().0 {
        let block = block.each_ref();
        let Some(verdicts) = vector::validate_block(&block, &block) else {
            // Not `eprintln`, whose output the test runner hides.
            return writeln!(stderr(), "SKIPPED: this CPU has no kernel for blocks").unwrap();
        };
        assert_eq!(verdicts, block.map(oracle::is_valid));
    }
}
