//! Sets of numbers, such as a cell's candidates.

/// A bit set, in which bit `n - 1` stands for the number `n`.
pub(super) type Numbers = u32;

/// Returns the set that holds only `number`, which must not be 0.
pub(super) fn only(number: u8) -> Numbers {
    1 << (number - 1)
}

/// Returns the numbers from 1 to `last`. The set is empty if `last` is below 1.
pub(super) fn up_to(last: i32) -> Numbers {
    (1 << last.clamp(0, 31)) - 1
}

/// Returns true if the set has at most one number.
#[inline]
pub(super) fn is_single(numbers: Numbers) -> bool {
    numbers & numbers.wrapping_sub(1) == 0
}

pub(super) fn lowest(numbers: Numbers) -> u32 {
    numbers.trailing_zeros() + 1
}

pub(super) fn highest(numbers: Numbers) -> u32 {
    Numbers::BITS - numbers.leading_zeros()
}

/// Returns `sum - n` for each `n` in the set, leaving out results below 1. For example, the partners
/// of {1, 4, 7} for the sum 6 are {5, 2}.
pub(super) fn partners(numbers: Numbers, sum: i32) -> Numbers {
    // Reversing moves the number `n` to bit `64 - n`, and the shift then moves it to bit `sum - n - 1`.
    u64::from(numbers).reverse_bits().checked_shr((65 - sum) as u32).unwrap_or(0) as Numbers
}

/// Returns the index of each set bit, lowest first. An index is one less than its number.
pub(super) fn bits(mut set: Numbers) -> impl Iterator<Item = u32> + Clone {
    core::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        bit
    })
}
