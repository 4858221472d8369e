//! One set of cases, run on every kernel.

use std::vec::Vec;

use super::{BLOCK, Block, portable};
use crate::board::text::Text;
use crate::{boards, kernel, oracle};

fn agrees_with_the_oracle(is_valid: impl Fn(&Text) -> bool) {
    for (trap, board, valid) in boards::traps() {
        assert_eq!(is_valid(&board), valid, "{trap}");
    }
    for board in boards::all() {
        assert_eq!(is_valid(&board), oracle::is_valid(&board), "{}", board.escape_ascii());
    }
}

fn agrees_in_blocks(validate_block: impl Fn(&Block, &Block) -> [bool; BLOCK]) {
    let mut boards: Vec<Text> = boards::all().collect();
    // Shuffling puts valid boards beside invalid ones, to catch a fault that leaks between lanes.
    fastrand::Rng::with_seed(1).shuffle(&mut boards);
    for block in boards.as_chunks::<BLOCK>().0 {
        let block = block.each_ref();
        assert_eq!(validate_block(&block, &block), block.map(oracle::is_valid));
    }
}

#[test]
fn portable() {
    agrees_with_the_oracle(portable::is_valid);
}

#[test]
fn the_one_for_this_cpu() {
    agrees_with_the_oracle(kernel::is_valid);
    agrees_in_blocks(|block, ahead| {
        kernel::validate_block(block, ahead).unwrap_or_else(|| block.map(kernel::is_valid))
    });
}

#[cfg(target_feature = "sse2")]
mod x86 {
    use std::io::{Write, stderr};

    use super::super::{avx2, avx512};
    use super::{agrees_in_blocks, agrees_with_the_oracle};
    use crate::simd::cpuid::Vectors;
    use crate::{Board, boards};

    fn can_run(kernel: Vectors) -> bool {
        if Vectors::widest() < kernel {
            // The test runner would hide the output of `eprintln`.
            let tests = "for the oracle here or the guard pages in tests/c";
            writeln!(stderr(), "SKIPPED: this CPU cannot run the {kernel:?} kernel, {tests}")
                .unwrap();
        }
        Vectors::widest() >= kernel
    }

    #[test]
    fn avx2() {
        if can_run(Vectors::Avx2) {
            // SAFETY: `can_run` has just checked that the CPU supports this kernel.
            unsafe {
                agrees_with_the_oracle(|board| avx2::is_valid(board));
                agrees_in_blocks(|block, ahead| avx2::validate_block(block, ahead));
            }
        }
    }

    #[test]
    fn avx512() {
        if can_run(Vectors::Avx512) {
            // SAFETY: `can_run` has just checked that the CPU supports this kernel.
            unsafe {
                agrees_with_the_oracle(|board| avx512::is_valid(board));
                agrees_in_blocks(|block, ahead| avx512::validate_block(block, ahead));
                // On this CPU, `tests/play.rs` compares the AVX-512 conflicts with the oracle. So
                // comparing them with the portable code here tests that code too.
                for board in
                    boards::pairs().chain(boards::random(10_000)).flat_map(Board::from_text)
                {
                    let flags = avx512::conflicts(&board.to_numbers());
                    assert_eq!(flags, board.conflicts_on_any_cpu(), "{board}");
                }
            }
        }
    }
}
