//! 32 boards at a time, one in each byte lane.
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
use crate::board::{Board, CELLS};
use crate::kernel::one_by_one;

pub(in crate::kernel) const BLOCK: usize = 32;

/// Cell `i` of 32 boards, for each `i`.
type Cells = [__m256i; CELLS];

#[inline(never)]
#[target_feature(enable = "avx2")]
pub(in crate::kernel) fn validate_many(
    boards: &[u8],
    stride: usize,
    valid: &mut [MaybeUninit<u8>],
) {
    let (blocks, tail) = valid.as_chunks_mut::<BLOCK>();
    let mut cells = [_mm256_setzero_si256(); CELLS];
    let mut done = 0;
    for valid in blocks {
        let Some(block) = Block::at(boards, done, stride) else {
            break;
        };
        block.transpose(&mut cells);
        // The CPU's own prefetcher does not keep up: without this, large batches take twice as long.
        let ahead = Block::at(boards, done + 2 * BLOCK, stride).unwrap_or(block);
        let verdicts = verdicts(&cells, |step| ahead.prefetch(4 * step));
        // SAFETY: the sizes match, and any bytes are valid.
        *valid = unsafe { transmute::<__m256i, [MaybeUninit<u8>; BLOCK]>(verdicts) };
        done += BLOCK;
    }
    let rest = boards
        .get(done.saturating_mul(stride)..)
        .unwrap_or_default();
    one_by_one(rest, stride, tail, |board| verdict(board));
}

/// 32 boards, all of whose cells lie within `bytes`.
#[derive(Clone, Copy)]
struct Block<'a> {
    bytes: &'a [u8],
    stride: usize,
}

impl<'a> Block<'a> {
    fn at(boards: &'a [u8], first: usize, stride: usize) -> Option<Self> {
        let size = stride.checked_mul(BLOCK - 1)?.checked_add(CELLS)?;
        let bytes = boards.get(first.checked_mul(stride)?..)?.get(..size)?;
        Some(Self { bytes, stride })
    }

    /// `index` wraps around.
    fn board(self, index: usize) -> &'a Board {
        // SAFETY: `at` checked that the last of the 32 boards ends within `bytes`.
        unsafe { &*self.bytes.as_ptr().add(index % BLOCK * self.stride).cast() }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    #[allow(unused_unsafe, reason = "older compilers call a prefetch unsafe")]
    fn prefetch(self, first_of_four: usize) {
        for index in first_of_four..first_of_four + 4 {
            let board = self.board(index);
            for cell in [&board[0], &board[CELLS / 2]] {
                // SAFETY: the address is that of a cell.
                unsafe { _mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(cell).cast()) };
            }
        }
    }

    /// Works on four vectors at a time, in two passes: all sixteen at once would spill registers.
    #[inline(never)]
    #[target_feature(enable = "avx2")]
    fn transpose(self, cells: &mut Cells) {
        let [first_80 @ .., last] = cells;
        let mut last_cells = [0; BLOCK];
        for group in 0..4 {
            let boards = [0, 1, 2, 3].map(|i| [0, 16].map(|half| self.board(half + 4 * group + i)));
            for (part, cells) in first_80.as_chunks_mut::<16>().0.iter_mut().enumerate() {
                let [a, b, c, d] = boards
                    .map(|[low, high]| halves(&low.as_chunks().0[part], &high.as_chunks().0[part]));
                let (ab, cd) = (_mm256_unpacklo_epi8(a, b), _mm256_unpacklo_epi8(c, d));
                cells[group] = _mm256_unpacklo_epi16(ab, cd);
                cells[group + 4] = _mm256_unpackhi_epi16(ab, cd);
                let (ab, cd) = (_mm256_unpackhi_epi8(a, b), _mm256_unpackhi_epi8(c, d));
                cells[group + 8] = _mm256_unpacklo_epi16(ab, cd);
                cells[group + 12] = _mm256_unpackhi_epi16(ab, cd);
            }
            for (i, [low, high]) in boards.into_iter().enumerate() {
                last_cells[4 * group + i] = low[80];
                last_cells[16 + 4 * group + i] = high[80];
            }
        }
        // Each run of four vectors now holds four cells, with one group of boards in each vector.
        for cells in first_80.as_chunks_mut::<4>().0 {
            let [a, b, c, d] = *cells;
            let (ab, cd) = (_mm256_unpacklo_epi32(a, b), _mm256_unpacklo_epi32(c, d));
            cells[0] = _mm256_unpacklo_epi64(ab, cd);
            cells[1] = _mm256_unpackhi_epi64(ab, cd);
            let (ab, cd) = (_mm256_unpackhi_epi32(a, b), _mm256_unpackhi_epi32(c, d));
            cells[2] = _mm256_unpacklo_epi64(ab, cd);
            cells[3] = _mm256_unpackhi_epi64(ab, cd);
        }
        *last = vector(last_cells);
    }
}

/// Calls `prefetch` at each of the nine boxes, so that memory is kept busy while it adds.
#[inline]
#[target_feature(enable = "avx2")]
fn verdicts(cells: &Cells, prefetch: impl Fn(usize)) -> __m256i {
    let zero = _mm256_setzero_si256();
    let nothing = Planes {
        bits: zero,
        weights: zero,
    };
    let mut excess = zero;
    let mut check = |unit: Planes| excess = _mm256_or_si256(excess, unit.excess());

    let mut columns = [nothing; 9];
    for (band, cells) in cells.as_chunks::<27>().0.iter().enumerate() {
        let mut rows = [nothing; 3];
        for stack in 0..3 {
            prefetch(3 * band + stack);
            let mut square = nothing;
            for column in 3 * stack..3 * stack + 3 {
                let mut down = nothing;
                for (row, sum) in rows.iter_mut().enumerate() {
                    let cell = Planes::of(cells[9 * row + column]);
                    *sum = sum.plus(cell);
                    down = down.plus(cell);
                }
                square = square.plus(down);
                columns[column] = columns[column].plus(down);
            }
            check(square);
        }
        rows.iter().for_each(|&row| check(row));
    }
    columns.iter().for_each(|&column| check(column));
    let faults = _mm256_and_si256(excess, vector([!1; 32]));
    _mm256_subs_epu8(vector([1; 32]), faults)
}
