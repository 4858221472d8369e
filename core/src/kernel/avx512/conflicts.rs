//! Finds the cells that repeat a digit, and the units in which they do.
//!
//! The lanes are laid out as in the [parent module](super). To say whether a board is valid, it is
//! enough to compare each third of a unit with the next. Here each is compared with both of the
//! others, so that both cells of a conflict are flagged.

use core::mem::transmute;

use super::*;
use crate::Conflicts;

/// The shuffle that puts the flags back in reading order. It reads two vectors: the first has the
/// flags of `a` and `b` in the low and high byte of each lane, and the second has those of `c`.
const COLLECT: [[u8; 64]; 2] = {
    let mut from = [[0; 64]; 2];
    let mut cell = 0;
    while cell < CELLS {
        let vector = (cell % 3 + 3 - cell / 9 % 3) % 3;
        from[cell / 64][cell % 64] = (cell / 3 * 2 + [0, 1, 64][vector]) as u8;
        cell += 1;
    }
    from
};

#[target_feature(enable = "avx512vbmi,avx512vbmi2")]
pub(in crate::kernel) fn conflicts(numbers: &Text) -> [Conflicts; CELLS] {
    let [head, tail] = load(numbers);
    let [a, b, c] = deal(head, tail);
    // Takes the three cells of one third of a unit, and returns the digits that would be a conflict
    // there: those that it has twice, and those that either of the unit's other thirds has.
    let clashing = |[a, b, c]: [__m512i; 3], to_next_third| {
        let next = moved(to_next_third, any(a, b, c));
        _mm512_and_si512(any(majority(a, b, c), next, moved(to_next_third, next)), DIGITS)
    };
    let in_row = clashing([a, b, c], MOVES.right);
    let in_box = clashing([a, b, c], MOVES.down);
    let third = [a, moved(MOVES.down, c), moved(MOVES.down_twice, b)];
    let in_column_of_a = clashing(third, MOVES.next_band);

    let flags = |cells, in_column| {
        let flag = |clashing, flag: Conflicts| {
            _mm512_maskz_set1_epi16(_mm512_test_epi16_mask(cells, clashing), flag.bits().into())
        };
        any(
            flag(in_row, Conflicts::ROW),
            flag(in_column, Conflicts::COLUMN),
            flag(in_box, Conflicts::BOX),
        )
    };
    let a = flags(a, in_column_of_a);
    let b = flags(b, moved(MOVES.down, in_column_of_a));
    let c = flags(c, moved(MOVES.down_twice, in_column_of_a));

    let a_and_b = _mm512_or_si512(a, _mm512_slli_epi16::<8>(b));
    let collect = |part: usize| _mm512_permutex2var_epi8(a_and_b, bytes(COLLECT[part]), c);
    // SAFETY: the sizes match, and any byte is a valid `Conflicts`.
    let flags: [Conflicts; 128] = unsafe { transmute([collect(0), collect(1)]) };
    core::array::from_fn(|cell| flags[cell])
}
