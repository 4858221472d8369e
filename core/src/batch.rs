//! Many boards at once.

use crate::kernel::{self, BLOCK, Block};
use crate::text::{CELLS, Text};

/// Stands for a board of the wrong length, and fills up the last block.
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
    let mut boards = boards.into_iter().map(|board| board.as_ref().try_into().unwrap_or(&NO_BOARD));
    if boards.size_hint().1.is_some_and(|most| most < BLOCK) {
        return boards.for_each(|board| verdict(kernel::is_valid(board)));
    }

    let mut boards = boards.by_ref().fuse();
    let mut fill = |(block, count): &mut (Block<'a>, usize)| {
        *count = block.iter_mut().zip(&mut boards).map(|(slot, board)| *slot = board).count();
    };
    // The kernel has memory fetch the block after the next while it works.
    let mut blocks = [([&NO_BOARD; BLOCK], 0); 3];
    blocks.iter_mut().for_each(&mut fill);
    let [mut now, mut next, mut ahead] = blocks.each_mut();
    while now.1 == BLOCK {
        match kernel::validate_block(&now.0, &ahead.0) {
            Some(verdicts) => verdicts.into_iter().for_each(&mut verdict),
            None => now.0.iter().for_each(|board| verdict(kernel::is_valid(board))),
        }
        fill(now);
        (now, next, ahead) = (next, ahead, now);
    }
    now.0.iter().take(now.1).for_each(|board| verdict(kernel::is_valid(board)));
}
