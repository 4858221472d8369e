//! The AVX2 kernel for batches. It checks 32 boards at a time, one in each byte lane.
//!
//! A block of boards is first transposed, so that vector `i` holds cell `i` of every board:
//!
//! ```text
//! board 0:  a0 a1 a2 ... a80          cells[0]:  a0 b0 c0 ...
//! board 1:  b0 b1 b2 ... b80    ->    cells[1]:  a1 b1 c1 ...
//! ```
//!
//! A unit is then a plain sum of nine vectors, with no shuffling between lanes.

use core::mem::{MaybeUninit, transmute};

use super::*;
use crate::board::text::CELLS;
use crate::kernel::x86::prefetch;

/// Cell `i` of 32 boards, for each `i`.
type Transposed = [__m256i; CELLS];

#[target_feature(enable = "avx2")]
pub(in crate::kernel) fn validate_block(block: &Block, ahead: &Block) -> [bool; BLOCK] {
    // The buffer is left uninitialised, because clearing it would take a sixth of the time.
    let mut cells = [MaybeUninit::uninit(); CELLS];
    let cells = transpose(block, &mut cells);
    let verdicts = verdicts(cells, |step| {
        ahead.as_chunks::<4>().0[step % 8].iter().for_each(|board| prefetch(board))
    });
    // SAFETY: the sizes match, and each byte is 0 or 1.
    unsafe { transmute(verdicts) }
}

/// Transposes a block into `cells`. It works on four vectors at a time, in two passes, because
/// sixteen vectors at once would not fit in the registers.
#[target_feature(enable = "avx2")]
fn transpose<'a>(block: &Block, cells: &'a mut [MaybeUninit<__m256i>; CELLS]) -> &'a Transposed {
    let [first_80 @ .., last] = &mut *cells;
    let mut last_cells = [0; BLOCK];
    for group in 0..4 {
        let boards = [0, 1, 2, 3].map(|i| [0, 16].map(|half| block[half + 4 * group + i]));
        for (part, cells) in first_80.as_chunks_mut::<16>().0.iter_mut().enumerate() {
            let [a, b, c, d] = boards
                .map(|[low, high]| halves(&low.as_chunks().0[part], &high.as_chunks().0[part]));
            let ab = _mm256_unpacklo_epi8(a, b);
            let cd = _mm256_unpacklo_epi8(c, d);
            cells[group].write(_mm256_unpacklo_epi16(ab, cd));
            cells[group + 4].write(_mm256_unpackhi_epi16(ab, cd));
            let ab = _mm256_unpackhi_epi8(a, b);
            let cd = _mm256_unpackhi_epi8(c, d);
            cells[group + 8].write(_mm256_unpacklo_epi16(ab, cd));
            cells[group + 12].write(_mm256_unpackhi_epi16(ab, cd));
        }
        for (i, [low, high]) in boards.into_iter().enumerate() {
            last_cells[4 * group + i] = low[80];
            last_cells[16 + 4 * group + i] = high[80];
        }
    }
    last.write(vector(last_cells));
    // SAFETY: all 81 vectors are initialised. Each of the four groups wrote four of the 16 vectors
    // in each of the five parts, and the line above wrote the 81st.
    let cells: &mut Transposed = unsafe { transmute(cells) };
    // Each run of four vectors now holds four cells, with one group of boards in each vector.
    for cells in cells.as_chunks_mut::<4>().0 {
        let [a, b, c, d] = *cells;
        let ab = _mm256_unpacklo_epi32(a, b);
        let cd = _mm256_unpacklo_epi32(c, d);
        cells[0] = _mm256_unpacklo_epi64(ab, cd);
        cells[1] = _mm256_unpackhi_epi64(ab, cd);
        let ab = _mm256_unpackhi_epi32(a, b);
        let cd = _mm256_unpackhi_epi32(c, d);
        cells[2] = _mm256_unpacklo_epi64(ab, cd);
        cells[3] = _mm256_unpackhi_epi64(ab, cd);
    }
    cells
}

/// Returns a byte for each board: 1 if it is valid, and 0 if not. It calls `prefetch` once for each
/// of the nine boxes, so that later boards are loaded while these are added up.
#[inline]
#[target_feature(enable = "avx2")]
fn verdicts(cells: &Transposed, prefetch: impl Fn(usize)) -> __m256i {
    let zero = _mm256_setzero_si256();
    let nothing = Planes { bits: zero, weights: zero };
    let mut excess = zero;
    let mut check = |unit: Planes| excess = _mm256_or_si256(excess, unit.excess());

    let mut columns = [nothing; 9];
    for (band, cells) in cells.as_chunks::<27>().0.iter().enumerate() {
        let mut rows = [nothing; 3];
        for stack in 0..3 {
            prefetch(3 * band + stack);
            let mut box_sum = nothing;
            for column in 3 * stack..3 * stack + 3 {
                let mut down = nothing;
                for (row, sum) in rows.iter_mut().enumerate() {
                    let cell = Planes::of(cells[9 * row + column]);
                    *sum = sum.plus(cell);
                    down = down.plus(cell);
                }
                box_sum = box_sum.plus(down);
                columns[column] = columns[column].plus(down);
            }
            check(box_sum);
        }
        rows.iter().for_each(|&row| check(row));
    }
    columns.iter().for_each(|&column| check(column));
    let faults = _mm256_and_si256(excess, vector([!1; 32]));
    _mm256_subs_epu8(vector([1; 32]), faults)
}
