//! Validates many boards, by handing them to the kernel in blocks.

use crate::board::text::{CELLS, Text};
use crate::kernel::{self, BLOCK};

/// The size of the ring buffer in which boards wait to be checked. At most three blocks wait at a
/// time; a fourth makes the size a power of two.
const RING: usize = 4 * BLOCK;

/// An invalid board, which the kernel is given in place of a text of the wrong length.
static INVALID_BOARD: Text = [0; CELLS];

/// Calls `verdict` with the result of [`is_valid`](crate::is_valid) for each board, in order. A
/// large batch is checked about as fast as memory can deliver it.
///
/// ```
/// # use sudoku_validator_core::validate_many;
/// let file = format!("{:.<81}\n{:.<81}\ntoo short\n", "12", "11");
/// let mut verdicts = Vec::new();
/// validate_many(file.lines(), |is_valid| verdicts.push(is_valid));
/// assert_eq!(verdicts, [true, false, false]);
/// ```
#[inline]
pub fn validate_many<'a, B: AsRef<[u8]> + ?Sized + 'a>(
    boards: impl IntoIterator<Item = &'a B>,
    mut verdict: impl FnMut(bool),
) {
    let mut boards =
        boards.into_iter().fuse().map(|board| board.as_ref().try_into().unwrap_or(&INVALID_BOARD));
    if boards.size_hint().1.is_some_and(|max_len| max_len < BLOCK) {
        return boards.for_each(|board| verdict(kernel::is_valid(board)));
    }

    // The loop takes boards up to three blocks ahead of those it has checked, so that the kernel
    // can prefetch the third block while it checks the first.
    let mut ring = [&INVALID_BOARD; RING];
    let mut taken = 0;
    let mut checked = 0;
    loop {
        for (index, board) in (taken..checked + 3 * BLOCK).zip(&mut boards) {
            ring[index % RING] = board;
            taken = index + 1;
        }
        let block = |ahead: usize| &ring.as_chunks().0[(checked / BLOCK + ahead) % (RING / BLOCK)];
        if taken - checked >= BLOCK
            && let Some(verdicts) = kernel::validate_block(block(0), block(2))
        {
            verdicts.into_iter().for_each(&mut verdict);
            checked += BLOCK;
        } else if taken > checked {
            // Less than a block is left, or this CPU has no kernel for blocks.
            verdict(kernel::is_valid(ring[checked % RING]));
            checked += 1;
        } else {
            return;
        }
    }
}
