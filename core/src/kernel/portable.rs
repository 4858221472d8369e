//! The kernel for any CPU: no branch depends on the board.
//!
//! A cell becomes a field of ten 2-bit counters: one for each digit, one for malformed bytes. Three
//! cells side by side make a triple, one word of three fields. Adding three triples, or the three
//! fields of a word, counts digits:
//!
//! ```text
//! a row's triples, then the fields of that sum    -> a row
//! a box's triples, then the fields of that sum    -> a box
//! a box's triples, then three such boxes, down    -> three columns
//! ```
//!
//! Every sum has three terms and every sum is checked, so a counter that passes 1 is seen before it
//! can overflow.

#![forbid(unsafe_code)]

use crate::board::text::{self, Text};

const FIELD_BITS: u32 = 21;
const EACH_FIELD: u64 = 1 | 1 << FIELD_BITS | 1 << (2 * FIELD_BITS);
/// The bits that are set in a sum if it counts a digit more than once, or any malformed byte.
const FAULTS: u64 = 0b11_10_10_10_10_10_10_10_10_10 * EACH_FIELD;
const MALFORMED: u32 = 1 << 18;

/// The field for each byte: a 1 in its digit's counter or in `MALFORMED`, or 0 for an empty cell.
static COUNTERS: [u32; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < table.len() {
        if text::is_digit(byte as u8) {
            table[byte] = 1 << (2 * (byte as u8 - b'1'));
        } else if !text::is_cell(byte as u8) {
            table[byte] = MALFORMED;
        }
        byte += 1;
    }
    table
};

pub(crate) fn is_valid(board: &Text) -> bool {
    let mut seen = 0;
    // Multiplying by `EACH_FIELD` adds up all three fields in the product's top field.
    let mut check_unit = |sum: u64| seen |= sum | sum.wrapping_mul(EACH_FIELD);
    let mut columns = [0_u64; 3];
    for band in board.as_chunks::<27>().0 {
        let mut boxes = [0; 3];
        for cells in band.as_chunks::<9>().0 {
            let mut row = 0;
            for (cells, sum) in cells.as_chunks::<3>().0.iter().zip(&mut boxes) {
                let [a, b, c] =
                    cells.each_ref().map(|&cell| u64::from(COUNTERS[usize::from(cell)]));
                let triple = (((a << FIELD_BITS) + b) << FIELD_BITS) + c;
                *sum += triple;
                row += triple;
            }
            check_unit(row);
        }
        for (sum, columns) in boxes.into_iter().zip(&mut columns) {
            check_unit(sum);
            *columns += sum;
        }
    }
    (seen | columns[0] | columns[1] | columns[2]) & FAULTS == 0
}
