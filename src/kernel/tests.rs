//! One set of cases, run on every kernel.

use core::mem::MaybeUninit;
use std::vec::Vec;

use super::{Verdict, one_by_one, portable};
use crate::board::Board;
use crate::{boards, oracle};

fn agrees_with_the_oracle(
    verdict: impl Fn(&Board) -> Verdict,
    validate_many: impl Fn(&[u8], usize, &mut [MaybeUninit<u8>]),
) {
    for (trap, board, valid) in boards::traps() {
        assert_eq!(verdict(&board), valid.into(), "{trap}");
    }

    let mut boards: Vec<Board> = boards::all().collect();
    // Mixed, so that a fault which leaks into a neighbour's lane meets a valid board.
    fastrand::Rng::with_seed(1).shuffle(&mut boards);
    let mut batch = std::vec![MaybeUninit::new(2); boards.len()];
    validate_many(boards.as_flattened(), 81, &mut batch);
    for (board, in_batch) in boards.iter().zip(batch) {
        // SAFETY: every element was initialised above.
        let found = (verdict(board), unsafe { in_batch.assume_init() });
        let valid = oracle::is_valid(board);
        assert_eq!(
            found,
            (valid.into(), valid.into()),
            "{}",
            board.escape_ascii()
        );
    }
}

fn alone_agrees_with_the_oracle(verdict: fn(&Board) -> Verdict) {
    agrees_with_the_oracle(verdict, |boards, stride, valid| {
        one_by_one(boards, stride, valid, verdict)
    });
}

#[test]
fn portable() {
    alone_agrees_with_the_oracle(portable::verdict);
}

#[test]
#[cfg(all(
    target_arch = "aarch64",
    target_feature = "neon",
    target_endian = "little"
))]
fn neon() {
    alone_agrees_with_the_oracle(super::neon::verdict);
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86 {
    use std::io::{Write, stderr};
    use std::is_x86_feature_detected;

    use super::*;
    use crate::kernel::avx2;

    #[test]
    fn avx2() {
        if !is_x86_feature_detected!("avx2") {
            // Not `eprintln`, whose output the test runner hides.
            return writeln!(stderr(), "SKIPPED: this CPU has no AVX2").unwrap();
        }
        // SAFETY: the CPU has AVX2, as just checked.
        unsafe {
            agrees_with_the_oracle(
                |board| avx2::verdict(board),
                |boards, stride, valid| avx2::validate_many(boards, stride, valid),
            );
        }
    }

    #[test]
    fn detection_agrees_with_the_standard_library() {
        for _first_then_cached in 0..2 {
            assert_eq!(avx2::is_available(), is_x86_feature_detected!("avx2"));
        }
    }
}
