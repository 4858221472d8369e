//! Many boards at once.

use crate::board::text::{CELLS, Text};
use crate::kernel::{self, BLOCK};

/// How many boards can wait for their verdict.
const RING: usize = 4 * BLOCK;

/// Stands for a board of the wrong length.
static NO_BOARD: Text = [0; CELLS];

/// Gives `verdict` what [`is_valid`](crate::is_valid) says of each board, in order, at about the
/// pace of memory.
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
        boards.into_iter().fuse().map(|board| board.as_ref().try_into().unwrap_or(&NO_BOARD));
    if boards.size_hint().1.is_some_and(|most| most < BLOCK) {
        return boards.for_each(|board| verdict(kernel::is_valid(board)));
    }

    // The kernel has memory fetch the block after the next while it works.
    let mut ring = [&NO_BOARD; RING];
    let (mut taken, mut judged) = (0, 0);
    loop {
        for (index, board) in (taken..judged + 3 * BLOCK).zip(&mut boards) {
            (ring[index % RING], taken) = (board, index + 1);
        }
        let block = |ahead: usize| &ring.as_chunks().0[(judged / BLOCK + ahead) % (RING / BLOCK)];
        if taken - judged >= BLOCK
            && let Some(verdicts) = kernel::validate_block(block(0), block(2))
        {
            verdicts.into_iter().for_each(&mut verdict);
            judged += BLOCK;
        } else if taken > judged {
            verdict(kernel::is_valid(ring[judged % RING]));
            judged += 1;
        } else {
            return;
        }
    }
}
