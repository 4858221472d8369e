//! Sets of up to nine things, stored as bits.

/// A set of digits, of lines, or of positions in a unit. Bit 0 stands for the first: the digit 1,
/// row or column 1, or the unit's first cell. Bits above the ninth are ignored, so `!set` is the
/// complement.
pub(super) type SmallSet = u16;

/// Returns the positions of the bits in `set`, lowest first.
pub(super) fn members(set: SmallSet) -> impl Iterator<Item = usize> + Clone {
    let without_lowest = |&set: &SmallSet| Some(set & set.wrapping_sub(1));
    core::iter::successors(Some(set & 0o777), without_lowest)
        .take_while(|&set| set != 0)
        .map(|set| set.trailing_zeros() as usize)
}

/// Returns the number of members. It uses a table, because the library is built for CPUs that may
/// have no instruction to count bits.
pub(super) fn count(set: SmallSet) -> u8 {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut set = 0;
        while set < 512 {
            counts[set] = set.count_ones() as u8;
            set += 1;
        }
        counts
    };
    COUNTS[usize::from(set) % 512]
}
