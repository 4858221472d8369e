//! A summary of a line that needs no grammar. The review stage compares these.

use crate::read::source::Bytes;

/// All of these counts wrap around, since only the differences between lines matter.
#[derive(Clone, Copy, Default)]
pub(crate) struct Fingerprint {
    /// The number of unbroken runs of digits.
    pub(crate) numbers: u16,
    pub(crate) digits: u16,
    /// The number of bytes that are not digits.
    pub(crate) others: u16,
    /// The sum of those other bytes. Spaces add nothing, because they may have been trimmed.
    pub(crate) sum: u16,
    /// A hash of where the numbers stand among the other bytes.
    pub(crate) pattern: u16,
}

impl Fingerprint {
    pub(super) fn of(line: Bytes) -> Self {
        let mut fingerprint = Self::default();
        let mut in_number = false;
        let add = |count: &mut u16, more| *count = count.wrapping_add(more);
        for (at, byte) in line.iter().enumerate() {
            if byte.is_ascii_digit() {
                add(&mut fingerprint.digits, 1);
                if !in_number {
                    add(&mut fingerprint.numbers, 1);
                    fingerprint.pattern =
                        fingerprint.pattern.wrapping_mul(31) ^ !fingerprint.others;
                }
            } else {
                // The row labels `A` to `I` all count as `A`, so that they do not change the sum.
                let is_label = matches!(byte, b'A'..=b'I')
                    && matches!(line.get(at + 1), Some(..b'0' | b':' | b'|'));
                let value = if is_label { b'A' } else { byte }.saturating_sub(b' ');
                add(&mut fingerprint.others, 1);
                add(&mut fingerprint.sum, value.into());
            }
            in_number = byte.is_ascii_digit();
        }
        fingerprint
    }
}
