//! A summary of a line that needs no grammar. The review stage compares these.

use crate::read::lex::alphabet::{Class, class};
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
    pub(crate) letters: Option<Letters>,
}

/// Describes a line of nine letters and marks, such as `EC..G....` or `E C 0 | 0 G 0 | 0 0 0`.
#[derive(Clone, Copy)]
pub(crate) struct Letters {
    /// The first letter, and its offset in the line.
    pub(crate) first: u8,
    pub(crate) offset: u8,
    /// The number of marks before the last letter.
    pub(crate) marks_before: u8,
}

impl Letters {
    fn of(line: Bytes) -> Option<Self> {
        let mut letters: Option<Self> = None;
        let mut cells = 0;
        let mut marks = 0;
        for (offset, byte) in (0..u8::MAX).zip(line.iter()) {
            match class(byte) {
                Class::Letter if byte.is_ascii_alphabetic() => {
                    let first = letters.unwrap_or(Self { first: byte, offset, marks_before: 0 });
                    letters = Some(Self { marks_before: marks, ..first });
                }
                Class::Mark | Class::Stroke => marks += 1,
                Class::Digit if byte == b'0' => marks += 1,
                Class::Digit | Class::Letter | Class::Sign => return None,
                _ => continue,
            }
            cells += 1;
        }
        letters.filter(|_| cells == 9)
    }
}

impl Fingerprint {
    pub(super) fn of(line: Bytes) -> Self {
        let mut fingerprint = Self { letters: Letters::of(line), ..Self::default() };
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
