//! The AVX-512 kernel: sets of digits in 16-bit lanes, so that a repeat is one AND.
//!
//! A triple is the three cells that a row and a box share, and each of the 27 has a lane. Its
//! cells are dealt out to three vectors, `a`, `b` and `c`, along the diagonals:
//!
//! ```text
//! lanes of a band      vectors of its cells
//!   0   1   2          a b c  a b c  a b c
//!   3   4   5          c a b  c a b  c a b
//!   6   7   8          b c a  b c a  b c a
//! ```
//!
//! So `a | b | c` is the digits of each triple. Below each `a` stands a `c`, and below that a `b`,
//! so `a | down(c) | down(down(b))` is the digits of each third of a column.
//!
//! Every move wraps around within three, so comparing each part with the next compares all pairs.
//! Two cells that share a unit then meet in one of four tests:
//!
//! | the cells are in        | they meet in                       |
//! | ----------------------- | ---------------------------------- |
//! | one triple              | the majority of `a`, `b` and `c`   |
//! | two triples of a row    | `triples & right(triples)`         |
//! | two triples of a box    | `triples & down(triples)`          |
//! | two thirds of a column  | `thirds & next_band(thirds)`       |
//!
//! Two cells in one third of a column are in two triples of a box.

mod conflicts;

#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;

use super::x86::prefetch;
use super::{BLOCK, Block};
use crate::board::text::{self, CELLS, Text};
pub(super) use conflicts::conflicts;

/// The board is loaded in two overlapping parts, so that no load passes its end: a head of 64
/// cells, and a tail of 32 that starts at this cell.
const TAIL: usize = CELLS - 32;

/// The kernel's shuffles. Each table gives, for every lane, the lane that it is taken from. The
/// five spare lanes repeat the first five.
struct Moves {
    /// The bytes that each vector takes from the tail instead of the head. The head's cells there
    /// belong to other vectors, so one blend and one shuffle deal a vector's cells.
    from_tail: [[u8; 64]; 3],
    /// Moves each cell from those blended bytes to the low byte of its lane.
    deal: [[u16; 32]; 3],
    right: [u16; 32],
    down: [u16; 32],
    down_twice: [u16; 32],
    next_band: [u16; 32],
}

const MOVES: Moves = {
    const fn lane(band: usize, row: usize, stack: usize) -> u16 {
        (band % 3 * 9 + row % 3 * 3 + stack % 3) as u16
    }
    let mut moves = Moves {
        from_tail: [[0; 64]; 3],
        deal: [[0; 32]; 3],
        right: [0; 32],
        down: [0; 32],
        down_twice: [0; 32],
        next_band: [0; 32],
    };
    let mut index = 0;
    while index < 3 * 32 {
        let vector = index / 32;
        let to = index % 32;
        let band = to / 9;
        let row = to / 3 % 3;
        let stack = to % 3;
        let cell = 3 * (to % 27) + (vector + row) % 3;
        let byte = if cell < 64 { cell } else { cell - TAIL };
        moves.from_tail[vector][byte] = if cell < 64 { 0 } else { 0xFF };
        moves.deal[vector][to] = byte as u16;
        moves.right[to] = lane(band, row, stack + 1);
        moves.down[to] = lane(band, row + 1, stack);
        moves.down_twice[to] = lane(band, row + 2, stack);
        moves.next_band[to] = lane(band + 1, row, stack);
        index += 1;
    }
    moves
};

/// A lookup table from a low nibble to the one well-formed byte that has it, repeated in each
/// quarter of a vector. Looking up a well-formed byte gives that byte, and any other gives a
/// different one.
const WELL_FORMED: [u8; 64] = {
    let mut table = [0; 64];
    let mut index = 0;
    while index < 4 * 128 {
        if text::is_cell((index % 128) as u8) {
            table[index / 128 * 16 + index % 16] = (index % 128) as u8;
        }
        index += 1;
    }
    table
};

// `_mm512_ternarylogic_epi32` takes a truth table. These are the tables of its three operands, so
// an expression such as `A & (B | C)` evaluates to the table for that expression.
const A: i32 = 0xF0;
const B: i32 = 0xCC;
const C: i32 = 0xAA;

/// The bits of a set that stand for digits.
const DIGITS: __m512i = words([0b11_1111_1110; 32]);

#[inline]
#[target_feature(enable = "avx512vbmi,avx512vbmi2")]
pub(super) fn is_valid(board: &Text) -> bool {
    let [head, tail] = load(board);
    let [a, b, c] = deal(head, tail);
    let triples = any(a, b, c);
    let thirds = any(a, moved(MOVES.down, c), moved(MOVES.down_twice, b));

    let in_triples = majority(a, b, c);
    let right = moved(MOVES.right, triples);
    let down = moved(MOVES.down, triples);
    let in_bands = _mm512_ternarylogic_epi32::<{ A & (B | C) }>(triples, right, down);
    let next_band = moved(MOVES.next_band, thirds);
    let repeats = _mm512_ternarylogic_epi32::<{ A | B & C }>(in_triples, thirds, next_band);

    let mut faults = _mm512_ternarylogic_epi32::<{ (A | B) & C }>(repeats, in_bands, DIGITS);
    for cells in [head, tail] {
        let well_formed = _mm512_shuffle_epi8(bytes(WELL_FORMED), cells);
        faults = _mm512_ternarylogic_epi32::<{ A | B ^ C }>(faults, cells, well_formed);
    }
    _mm512_test_epi32_mask(faults, faults) == 0
}

/// Checks the boards one after another, in a loop that keeps the tables in registers.
#[target_feature(enable = "avx512vbmi,avx512vbmi2")]
pub(super) fn validate_block(block: &Block, ahead: &Block) -> [bool; BLOCK] {
    let mut verdicts = [false; BLOCK];
    for ((verdict, board), later) in verdicts.iter_mut().zip(block).zip(ahead) {
        prefetch(later);
        *verdict = is_valid(board);
    }
    verdicts
}

#[inline]
#[target_feature(enable = "avx512f")]
fn load(board: &Text) -> [__m512i; 2] {
    // SAFETY: the loads read 64 bytes and 32, which the slices have, and need no alignment.
    unsafe {
        let tail = _mm256_loadu_si256(board[TAIL..].as_ptr().cast());
        [_mm512_loadu_si512(board[..64].as_ptr().cast()), _mm512_broadcast_i64x4(tail)]
    }
}

/// Returns the vectors `a`, `b` and `c`, with each cell as a set of one bit. The cell's low nibble
/// chooses the bit: the digit `d` gets bit `d`, `0` gets bit 0, and `.` gets bit 14.
#[inline]
#[target_feature(enable = "avx512vbmi,avx512vbmi2")]
fn deal(head: __m512i, tail: __m512i) -> [__m512i; 3] {
    let sets = |vector: usize| {
        let from_tail = bytes(MOVES.from_tail[vector]);
        let one = words([1; 32]);
        let cells = _mm512_ternarylogic_epi32::<{ A & B | !A & C }>(from_tail, tail, head);
        _mm512_shldv_epi16(one, one, _mm512_permutexvar_epi8(words(MOVES.deal[vector]), cells))
    };
    [sets(0), sets(1), sets(2)]
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn moved(lanes: [u16; 32], vector: __m512i) -> __m512i {
    _mm512_permutexvar_epi16(words(lanes), vector)
}

#[inline]
#[target_feature(enable = "avx512f")]
fn any(a: __m512i, b: __m512i, c: __m512i) -> __m512i {
    _mm512_ternarylogic_epi32::<{ A | B | C }>(a, b, c)
}

#[inline]
#[target_feature(enable = "avx512f")]
fn majority(a: __m512i, b: __m512i, c: __m512i) -> __m512i {
    _mm512_ternarylogic_epi32::<{ A & B | A & C | B & C }>(a, b, c)
}

const fn words(lanes: [u16; 32]) -> __m512i {
    // SAFETY: the sizes match, and any bits are a valid vector.
    unsafe { core::mem::transmute(lanes) }
}

const fn bytes(lanes: [u8; 64]) -> __m512i {
    // SAFETY: the sizes match, and any bits are a valid vector.
    unsafe { core::mem::transmute(lanes) }
}
