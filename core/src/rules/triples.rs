//! A board as digit sets, three cells to a word, for the jobs that need more than a verdict.

use crate::board::text::Text;

/// Three cells that share a row and a box: three 16-bit fields, the leftmost cell lowest. A field
/// is a set of digits, with bit `d - 1` for the digit `d`. The word's top 16 bits mean nothing.
pub(crate) type Triple = u64;

/// Indexed by band, row in the band, and stack.
pub(crate) type Triples = [[[Triple; 3]; 3]; 3];

pub(crate) const FIELD_BITS: u32 = 16;
pub(crate) const EACH_FIELD: Triple = 1 | 1 << FIELD_BITS | 1 << (2 * FIELD_BITS);

/// The digit of each cell of a well-formed board, as text or as numbers: the low nibbles agree.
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

/// In each field, the digits of the cells to its left in the triple.
pub(crate) fn to_the_left(triple: Triple) -> Triple {
    triple << FIELD_BITS | triple << (2 * FIELD_BITS)
}

/// In each field, the digits of the triple's other two cells. The top 16 bits must be clear.
pub(crate) fn mates(triple: Triple) -> Triple {
    to_the_left(triple) | triple >> FIELD_BITS | triple >> (2 * FIELD_BITS)
}
