//! A board as sets of digits, packed three cells to a word. The code that finds conflicts and
//! candidates uses this form to work on three cells at once.

use crate::board::text::Text;

/// Three cells that share a row and a box: three 16-bit fields, the leftmost cell lowest. A field
/// is a set of digits, with bit `d - 1` for the digit `d`. The word's top 16 bits are ignored.
pub(crate) type Triple = u64;

/// A board's 27 triples, indexed by band, then by row in the band, then by stack.
pub(crate) type Triples = [[[Triple; 3]; 3]; 3];

pub(crate) const FIELD_BITS: u32 = 16;
/// The lowest bit of each field. Multiplying a set by this repeats it in all three fields.
pub(crate) const EACH_FIELD: Triple = 1 | 1 << FIELD_BITS | 1 << (2 * FIELD_BITS);

/// Packs a well-formed board into triples. The board may be text or the numbers 0 to 9, because
/// only the low four bits of each byte are read, and those are the same for `b'7'` as for 7.
pub(crate) fn of(board: &Text) -> Triples {
    static BY_LOW_NIBBLE: [u16; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
    let mut triples = Triples::default();
    let flat = triples.as_flattened_mut().as_flattened_mut();
    for (triple, cells) in flat.iter_mut().zip(board.as_chunks::<3>().0) {
        let digit = |place: usize| Triple::from(BY_LOW_NIBBLE[usize::from(cells[place] & 0xF)]);
        *triple = digit(0) | digit(1) << FIELD_BITS | digit(2) << (2 * FIELD_BITS);
    }
    triples
}

/// Returns a word in which each field holds the digits of the triple's cells to its left.
pub(crate) fn to_the_left(triple: Triple) -> Triple {
    triple << FIELD_BITS | triple << (2 * FIELD_BITS)
}

/// Returns a word in which each field holds the digits of the triple's other two cells. The top 16
/// bits of `triple` must be clear.
pub(crate) fn other_two(triple: Triple) -> Triple {
    to_the_left(triple) | triple >> FIELD_BITS | triple >> (2 * FIELD_BITS)
}
