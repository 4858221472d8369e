//! The kernel for any CPU: no branch depends on the board.
//!
//! A cell becomes a word of ten 4-bit counters, one for each digit and one for malformed bytes.
//! The sum of a unit's nine words then counts its digits, and no counter can overflow.

#![forbid(unsafe_code)]

use crate::board::{self, Board};

const EACH_DIGIT_ONCE: u64 = 0x1_1111_1111;
const MALFORMED: u64 = 1 << 36;

static COUNTERS: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < table.len() {
        if board::is_digit(byte as u8) {
            table[byte] = 1 << (4 * (byte as u8 - b'1'));
        } else if !board::is_cell(byte as u8) {
            table[byte] = MALFORMED;
        }
        byte += 1;
    }
    table
};

#[inline(never)]
pub(super) fn is_valid(board: &Board) -> bool {
    let mut counts_seen = 0;
    let mut columns = [0; 9];
    for band in board.as_chunks::<27>().0 {
        let mut boxes = [0; 3];
        for cells in band.as_chunks::<9>().0 {
            let mut row = 0;
            for stack in 0..3 {
                let mut triple = 0;
                for column in stack * 3..stack * 3 + 3 {
                    let cell = COUNTERS[usize::from(cells[column])];
                    columns[column] += cell;
                    triple += cell;
                }
                boxes[stack] += triple;
                row += triple;
            }
            counts_seen |= row;
        }
        counts_seen |= boxes[0] | boxes[1] | boxes[2];
    }
    columns.iter().fold(counts_seen, |seen, sum| seen | sum) & !EACH_DIGIT_ONCE == 0
}
