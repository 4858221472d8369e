//! Detects which vector instructions an x86 CPU and its operating system support, and caches the
//! answer. `is_x86_feature_detected!` does the same, but it needs `std`.

#[cfg(target_arch = "x86")]
use core::arch::x86::{__cpuid, __cpuid_count, _xgetbv};
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::{__cpuid, __cpuid_count, _xgetbv};
use core::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

/// A level of vector support. Each level includes all the instructions of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Vectors {
    Sse2 = 1,
    /// AVX2, together with BMI1, BMI2 and POPCNT.
    Avx2,
    /// AVX-512 F, BW, VL, VBMI and VBMI2, together with FMA and F16C, which the compiler assumes
    /// that they imply. Intel has these since Ice Lake, and AMD since Zen 4.
    Avx512,
}

/// The detected [`Vectors`] as a number, or 0 before detection. Threads that race on the first call
/// all store the same answer.
static WIDEST: AtomicU8 = AtomicU8::new(0);
static IS_DOUBLE_PUMPED: AtomicBool = AtomicBool::new(false);

impl Vectors {
    /// Returns the highest level that this CPU supports. The first call detects it.
    #[inline]
    pub(crate) fn widest() -> Self {
        let all = [Self::Avx512, Self::Avx2, Self::Sse2];
        all.into_iter().find(|vectors| vectors.are_known_as_widest()).unwrap_or_else(Self::detect)
    }

    /// Returns whether this level is the cached result of [`widest`](Self::widest). It never runs
    /// the detection, so it is false for every level until `widest` has been called.
    #[inline]
    pub(crate) fn are_known_as_widest(self) -> bool {
        WIDEST.load(Relaxed) == self as u8
    }

    /// Returns whether the CPU runs a 512-bit instruction as two 256-bit halves, as Zen 4 does.
    /// Call [`widest`](Self::widest) first, which detects this too.
    #[inline]
    pub(crate) fn are_double_pumped() -> bool {
        IS_DOUBLE_PUMPED.load(Relaxed)
    }

    #[cold]
    fn detect() -> Self {
        const EXTENDED_FAMILY_OF_ZEN_4: u8 = 0x0A;
        let (offered, extended_family) = Self::offered();
        // The benchmarks set `--cfg widest` to measure the code that older CPUs run.
        let widest = match offered {
            _ if cfg!(any(widest = "sse2", widest = "none")) => Self::Sse2,
            Self::Avx512 if cfg!(widest = "avx2") => Self::Avx2,
            offered => offered,
        };
        let is_zen_4 = widest == Self::Avx512 && extended_family == EXTENDED_FAMILY_OF_ZEN_4;
        IS_DOUBLE_PUMPED.store(is_zen_4, Relaxed);
        WIDEST.store(widest as u8, Relaxed);
        widest
    }

    /// Asks the CPU for the highest level that it supports, and for its extended family number.
    fn offered() -> (Self, u8) {
        const POPCNT_XGETBV_AND_AVX: u32 = 1 << 23 | 1 << 27 | 1 << 28;
        const BMI1_AVX2_AND_BMI2: u32 = 1 << 3 | 1 << 5 | 1 << 8;
        const AVX512_F_BW_AND_VL: u32 = 1 << 16 | 1 << 30 | 1 << 31;
        const VBMI_AND_VBMI2: u32 = 1 << 1 | 1 << 6;
        const XMM_AND_YMM: u32 = 0b110;
        const MASKS_AND_BOTH_PARTS_OF_ZMM: u32 = 0b1110_0000;
        const FMA_AND_F16C: u32 = 1 << 12 | 1 << 29;
        let has = |bits: u32, wanted: u32| bits & wanted == wanted;

        // A register can be used only if the operating system saves it when it switches threads.
        // XGETBV says which registers it saves.
        // SAFETY: every CPU with SSE2 has CPUID, and XGETBV runs only once CPUID has offered it.
        let (basics, cpu, saved_by_system) = unsafe {
            let basics = __cpuid(1);
            if __cpuid(0).eax < 7 || !has(basics.ecx, POPCNT_XGETBV_AND_AVX) {
                return (Self::Sse2, 0);
            }
            (basics, __cpuid_count(7, 0), _xgetbv(0) as u32)
        };
        let widest = if !has(cpu.ebx, BMI1_AVX2_AND_BMI2) || !has(saved_by_system, XMM_AND_YMM) {
            Self::Sse2
        } else if has(cpu.ebx, AVX512_F_BW_AND_VL)
            && has(cpu.ecx, VBMI_AND_VBMI2)
            && has(basics.ecx, FMA_AND_F16C)
            && has(saved_by_system, MASKS_AND_BOTH_PARTS_OF_ZMM)
        {
            Self::Avx512
        } else {
            Self::Avx2
        };
        (widest, (basics.eax >> 20) as u8)
    }
}

#[test]
fn detection_agrees_with_the_standard_library() {
    use std::is_x86_feature_detected as has;
    let avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt");
    let avx512 = avx2 && has!("avx512vl") && has!("avx512vbmi") && has!("avx512vbmi2");
    for _first_then_cached in 0..2 {
        let widest = Vectors::widest();
        assert_eq!([widest >= Vectors::Avx2, widest == Vectors::Avx512], [avx2, avx512]);
    }
}
