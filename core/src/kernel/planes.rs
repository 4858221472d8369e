//! The method that the AVX2 and NEON kernels share.
//!
//! Nine digits do not fit the bits of a byte, so each cell becomes two bytes, in two planes:
//!
//! | cell      | bit            | weight     |
//! | --------- | -------------- | ---------- |
//! | empty     | 0              | 0          |
//! | 1 to 8    | `1 << (d - 1)` | 2          |
//! | 9         | 0              | 1          |
//! | malformed | at most one    | 16 or more |
//!
//! Add up a unit in both planes: bits with wrapping, weights with saturation. Distinct bits all
//! survive in the sum, but a repeat carries and leaves fewer set than went in. So
//!
//! ```text
//! excess = weights - 2 * popcount(bits)
//! ```
//!
//! is 0 for a good unit without a 9, and 1 for a good unit with one. Any repeat or malformed byte
//! makes it 2 or more. No term is negative, so faults cannot cancel.

/// The bit of a cell, indexed by its low nibble.
pub(super) const BITS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];

/// A cell's weight is its byte XOR the entry for its low nibble.
///
/// Each entry holds the one well-formed byte with that nibble, so any other byte keeps a bit in
/// its high nibble. A table lookup gives 0 for a byte above 127, which then weighs itself.
pub(super) const WEIGHT_KEYS: [u8; 16] = {
    // No byte below 128 can clear this bit.
    let mut keys = [0x80; 16];
    keys[b'.' as usize % 16] = b'.';
    keys[0] = b'0';
    let mut digit = 1;
    while digit <= 8 {
        keys[digit as usize] = (b'0' + digit) ^ 2;
        digit += 1;
    }
    keys[9] = b'9' ^ 1;
    keys
};
