//! One set of cases, run on every kernel.

use crate::board::Board;
use crate::{boards, oracle};

fn agrees_with_the_oracle(is_valid: impl Fn(&Board) -> bool) {
    for (trap, board, valid) in boards::traps() {
        assert_eq!(is_valid(&board), valid, "{trap}");
    }
    for board in boards::all() {
        let valid = oracle::is_valid(&board);
        assert_eq!(is_valid(&board), valid, "{}", board.escape_ascii());
    }
}

#[test]
fn portable() {
    agrees_with_the_oracle(super::portable::is_valid);
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86 {
    use std::io::{Write, stderr};
    use std::is_x86_feature_detected;

    use super::*;
    use crate::kernel::{avx2, cpuid};

    #[test]
    fn avx2() {
        if !is_x86_feature_detected!("avx2") {
            // Not `eprintln`, whose output the test runner hides.
            return writeln!(stderr(), "SKIPPED: this CPU has no AVX2").unwrap();
        }
        // SAFETY: the CPU has AVX2, as just checked.
        agrees_with_the_oracle(|board| unsafe { avx2::is_valid(board) });
    }

    #[test]
    fn detection_agrees_with_the_standard_library() {
        for _first_then_cached in 0..2 {
            assert_eq!(cpuid::has_avx2(), is_x86_feature_detected!("avx2"));
        }
    }
}
