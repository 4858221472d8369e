//! The NEON kernel. Read [`planes`](super::planes) first.
//!
//! The 81 cells are added up in two steps of three. The first makes 54 thirds of units, in four
//! vectors, of which each pair overlaps so that no load passes the board's end:
//!
//! ```text
//! 0, 1   cells 3t, 3t + 1 and 3t + 2, for t in 0-15 and 11-26    thirds of rows and boxes
//! 2, 3   cells i, i + 27 and i + 54,  for i in 0-15 and 11-26    thirds of columns
//! ```
//!
//! The second gathers the three thirds of each unit into one lane, by table lookup, and adds them.

use core::arch::aarch64::*;
use core::mem::transmute;

use super::planes::{BITS, WEIGHT_KEYS};
use crate::board::text::Text;

/// The indices for the second step. `THIRDS[k]` spans two vectors with a lane for each unit, which
/// says where that unit's `k`th third is among the four vectors of sums. The five spare lanes hold
/// an index that is out of range, for which the lookup gives 0.
const THIRDS: [[[u8; 16]; 2]; 3] = {
    const fn lane(sum: usize) -> u8 {
        (if sum < 16 { sum } else { sum + 16 - 11 }) as u8
    }
    let mut thirds = [[0xFF; 32]; 3];
    let mut i = 0;
    while i < 27 {
        let third = i / 9;
        let unit = i % 9;
        thirds[third][unit] = lane(3 * unit + third); // a row
        thirds[third][9 + unit] = lane(unit / 3 * 9 + unit % 3 + 3 * third); // a box
        thirds[third][18 + unit] = 32 + lane(unit + 9 * third); // a column
        i += 1;
    }
    // SAFETY: both types are the same 96 bytes, in differently nested arrays.
    unsafe { transmute(thirds) }
};

pub(crate) fn is_valid(board: &Text) -> bool {
    // SAFETY: this file is compiled only for targets that always have NEON.
    unsafe { neon_is_valid(board) }
}

#[inline]
#[target_feature(enable = "neon")]
fn neon_is_valid(board: &Text) -> bool {
    let across = |first: usize| {
        // SAFETY: the load reads 48 bytes, and the slice has them.
        let cells = unsafe { vld3q_u8(board[3 * first..][..48].as_ptr()) };
        [cells.0, cells.1, cells.2]
    };
    let down = |first: usize| {
        // SAFETY: the load reads 16 bytes, and the slice has them.
        [0, 27, 54].map(|band| unsafe { vld1q_u8(board[band + first..][..16].as_ptr()) })
    };
    let cells = [across(0), across(11), down(0), down(11)];

    // x86's lookup ignores bits 4 to 6 of an index, but NEON's does not, so they are cleared here.
    // Bit 7 is kept, so that a byte above 127 is out of range and gives 0, as it does on x86.
    let look_up = |table, cells| vqtbl1q_u8(vector(table), vandq_u8(cells, vdupq_n_u8(0x8F)));
    let bits = unit_sums(&cells, |c| look_up(BITS, c), |a, b| vaddq_u8(a, b));
    let weight = |c| veorq_u8(c, look_up(WEIGHT_KEYS, c));
    let weights = unit_sums(&cells, weight, |a, b| vqaddq_u8(a, b));

    let excess = |half: usize| vmlsq_u8(weights[half], vcntq_u8(bits[half]), vdupq_n_u8(2));
    vmaxvq_u8(vorrq_u8(excess(0), excess(1))) < 2
}

/// Adds up one plane of the cells, and returns the sums of the 27 units in two vectors.
#[inline]
#[target_feature(enable = "neon")]
fn unit_sums(
    cells: &[[uint8x16_t; 3]; 4],
    plane: impl Fn(uint8x16_t) -> uint8x16_t,
    add: impl Fn(uint8x16_t, uint8x16_t) -> uint8x16_t,
) -> [uint8x16_t; 2] {
    let sum = |[a, b, c]: [uint8x16_t; 3]| add(add(plane(a), plane(b)), plane(c));
    let sums = uint8x16x4_t(sum(cells[0]), sum(cells[1]), sum(cells[2]), sum(cells[3]));
    let units = |half: usize| {
        let third = |third: usize| vqtbl4q_u8(sums, vector(THIRDS[third][half]));
        add(add(third(0), third(1)), third(2))
    };
    [units(0), units(1)]
}

const fn vector(lanes: [u8; 16]) -> uint8x16_t {
    // SAFETY: the sizes match, and any bytes are a valid vector.
    unsafe { transmute(lanes) }
}
