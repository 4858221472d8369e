//! Whether AVX2 can be used, with BMI and POPCNT, asked once.
//! The standard library's detection would bring in `std`.

#[cfg(target_arch = "x86")]
use core::arch::x86::{__cpuid, __cpuid_count, _xgetbv};
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::{__cpuid, __cpuid_count, _xgetbv};
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

const UNKNOWN: u8 = 0;
const ABSENT: u8 = 1;
const PRESENT: u8 = 2;

// Threads that race on the first call all store the same answer.
static AVX2: AtomicU8 = AtomicU8::new(UNKNOWN);

#[inline]
pub(crate) fn has_avx2() -> bool {
    let known = AVX2.load(Relaxed);
    !cfg!(portable_only) && (known == PRESENT || known == UNKNOWN && detect())
}

#[cold]
#[allow(unused_unsafe, reason = "older compilers call CPUID unsafe")]
fn detect() -> bool {
    const POPCNT_XGETBV_AND_AVX: u32 = 1 << 23 | 1 << 27 | 1 << 28;
    const OS_SAVES_XMM_AND_YMM: u64 = 0b110;
    const BMI1_AVX2_AND_BMI2: u32 = 1 << 3 | 1 << 5 | 1 << 8;

    // SAFETY: every x86 target of Rust has CPUID, and XGETBV runs only once CPUID has offered it.
    let present = unsafe {
        __cpuid(0).eax >= 7
            && __cpuid(1).ecx & POPCNT_XGETBV_AND_AVX == POPCNT_XGETBV_AND_AVX
            && _xgetbv(0) & OS_SAVES_XMM_AND_YMM == OS_SAVES_XMM_AND_YMM
            && __cpuid_count(7, 0).ebx & BMI1_AVX2_AND_BMI2 == BMI1_AVX2_AND_BMI2
    };
    AVX2.store(if present { PRESENT } else { ABSENT }, Relaxed);
    present
}

#[test]
fn detection_agrees_with_the_standard_library() {
    use std::is_x86_feature_detected as has;
    for _first_then_cached in 0..2 {
        assert_eq!(has_avx2(), has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt"));
    }
}
