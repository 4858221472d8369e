//! The AVX2 kernel for one board, with all 27 units in one vector.
//!
//! A band is three rows. Its 27 cells form nine triples, numbered as on the left, and fill one
//! vector. Byte shuffles cannot cross between the vector's halves, so the halves overlap:
//!
//! ```text
//! 0 1 2     low half (cells 0-15)     high half (cells 11-26)
//! 3 4 5     000 111 222 333 444 -     - 444 555 666 777 888
//! 6 7 8
//! ```
//!
//! The 81 cells are added up in two steps of three:
//!
//! 1. `down` adds the three bands lane by lane: a third of a column in each lane. `across` adds
//!    the cells of each triple: a third of a row or box, with one band in each lane of the triple.
//! 2. Three thirds are added into each whole unit, as [`RECIPES`] lists.

use super::*;

/// Says how three units are added up: from which sums, in which half of the vector, and from which
/// three triples.
///
/// The totals land in the lanes of the first triple. The second triple lies in the same half. The
/// third lies in the other half, unless it is 0 or 8, which `unit_sums` keeps from crossing.
struct Recipe(Sums, usize, [usize; 3]);

enum Sums {
    Across,
    Down,
}

const LOW: usize = 0;
const HIGH: usize = 1;
const FIRST_CELL: [usize; 2] = [0, 11];

const RECIPES: [Recipe; 9] = [
    Recipe(Sums::Across, LOW, [2, 1, 0]), // the top row of each band
    Recipe(Sums::Across, HIGH, [4, 5, 3]), // the middle rows
    Recipe(Sums::Across, HIGH, [6, 7, 8]), // the bottom rows
    Recipe(Sums::Across, LOW, [0, 3, 6]), // the left box of each band
    Recipe(Sums::Across, LOW, [1, 4, 7]), // the middle boxes
    Recipe(Sums::Across, HIGH, [8, 5, 2]), // the right boxes
    Recipe(Sums::Down, LOW, [3, 0, 6]),   // the three left columns
    Recipe(Sums::Down, LOW, [4, 1, 7]),   // the middle columns
    Recipe(Sums::Down, HIGH, [5, 8, 2]),  // the right columns
];

/// The shuffles and masks that carry out the layout above.
struct Lanes {
    /// Selects the first, second or third lane of every triple.
    place: [[u8; 32]; 3],
    /// Rotates every triple by one lane, or by two.
    rotate: [[u8; 32]; 2],
    /// Brings each unit's second third to the lane of its total.
    second_triple: [u8; 32],
    /// Does the same for its last third, once the halves have been swapped.
    third_triple: [u8; 32],
    /// Selects the lanes whose total is that of a column.
    holds_column: [u8; 32],
    /// In the lanes that hold a unit, the bits that mark an excess of 2 or more.
    fault_bits: [u8; 32],
}

const LANES: Lanes = {
    let mut lanes = Lanes {
        place: [[0; 32]; 3],
        rotate: [[0; 32]; 2],
        second_triple: [0; 32],
        third_triple: [0; 32],
        holds_column: [0; 32],
        fault_bits: [0; 32],
    };
    let mut lane = 0;
    while lane < 32 {
        let place = (FIRST_CELL[lane / 16] + lane % 16) % 3;
        lanes.place[place][lane] = 0xFF;
        lanes.rotate[0][lane] = ((lane + (place + 2) % 3 - place) % 16) as u8;
        lanes.rotate[1][lane] = ((lane + (place + 1) % 3 - place) % 16) as u8;
        lane += 1;
    }
    let mut unit = 0;
    while unit < 27 {
        let Recipe(sums, half, [first, second, third]) = &RECIPES[unit / 3];
        let place = unit % 3;
        let lane = 16 * *half + 3 * *first + place - FIRST_CELL[*half];
        let half_of_third = if *third < 4 { LOW } else { HIGH };
        lanes.second_triple[lane] = (3 * *second + place - FIRST_CELL[*half]) as u8;
        lanes.third_triple[lane] = (3 * *third + place - FIRST_CELL[half_of_third]) as u8;
        lanes.holds_column[lane] = if matches!(sums, Sums::Down) { 0xFF } else { 0 };
        lanes.fault_bits[lane] = !1;
        unit += 1;
    }
    lanes
};

#[target_feature(enable = "avx2")]
pub(in crate::kernel) fn is_valid(board: &Text) -> bool {
    let cells = interleave(load_bands(board)).map(|cells| Planes::of(cells));
    let sums = Planes {
        bits: unit_sums(cells.map(|c| c.bits), |a, b| _mm256_add_epi8(a, b)),
        weights: unit_sums(cells.map(|c| c.weights), |a, b| _mm256_adds_epu8(a, b)),
    };
    _mm256_testz_si256(sums.excess(), vector(LANES.fault_bits)) != 0
}

#[inline]
#[target_feature(enable = "avx2")]
fn load_bands(board: &Text) -> [__m256i; 3] {
    [0, 27, 54].map(|band| {
        let [low, high] = FIRST_CELL.map(|first| &board[band + first..].as_chunks().0[0]);
        halves(low, high)
    })
}

/// Deals the cells of each triple out to three vectors, without moving any to another lane.
/// In vector `k`, lane `p` of a triple holds band `(p + k) % 3`.
#[inline]
#[target_feature(enable = "avx2")]
fn interleave([a, b, c]: [__m256i; 3]) -> [__m256i; 3] {
    [[a, b, c], [b, c, a], [c, a, b]].map(|[first, second, third]| {
        let two = _mm256_blendv_epi8(first, second, vector(LANES.place[1]));
        _mm256_blendv_epi8(two, third, vector(LANES.place[2]))
    })
}

#[inline]
#[target_feature(enable = "avx2")]
fn unit_sums([a, b, c]: [__m256i; 3], add: impl Fn(__m256i, __m256i) -> __m256i) -> __m256i {
    let shuffle = |sums, lanes| _mm256_shuffle_epi8(sums, vector(lanes));
    let swap_halves = |sums| _mm256_permute2x128_si256::<1>(sums, sums);
    let add_thirds = |sums, crossed| {
        let two = add(sums, shuffle(sums, LANES.second_triple));
        add(two, shuffle(crossed, LANES.third_triple))
    };

    let down = add(add(a, b), c);
    let b = shuffle(b, LANES.rotate[0]);
    let c = shuffle(c, LANES.rotate[1]);
    let across = add(add(a, b), c);

    // The outermost four bytes at each end hold triples 0 and 8.
    let crossed = _mm256_blend_epi32::<0b1000_0001>(swap_halves(across), across);
    let rows_and_boxes = add_thirds(across, crossed);
    let columns = add_thirds(down, swap_halves(down));
    _mm256_blendv_epi8(rows_and_boxes, columns, vector(LANES.holds_column))
}
