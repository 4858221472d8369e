//! Sets of numbers, such as a cell's candidates.

/// Bit `n - 1` is the number `n`.
pub(super) type Numbers = u32;

/// The set of just this number, which is not 0.
pub(super) fn only(number: u8) -> Numbers {
    1 << (number - 1)
}

/// The numbers from 1 to `last`.
pub(super) fn up_to(last: i32) -> Numbers {
    (1 << last.clamp(0, 31)) - 1
}

/// Whether it has one number, or none.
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

/// `sum` less each of the numbers, where that is a number too.
pub(super) fn partners(numbers: Numbers, sum: i32) -> Numbers {
    // Reversed, the number `n` is bit `64 - n`.
    u64::from(numbers).reverse_bits().checked_shr((65 - sum) as u32).unwrap_or(0) as Numbers
}

/// The bits of a set, from the lowest.
pub(super) fn bits(mut set: Numbers) -> impl Iterator<Item = u32> + Clone {
    core::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        bit
    })
}
