//! Every threshold of the grammar, each with a text that needs it.
//!
//! None of them is promised. Any may change, as long as the layouts of `docs/layouts.md` give the
//! same boards. `tests/read/lines.rs` has cases on both sides of them.

use core::ops::RangeInclusive;

// When is text mostly cells?

/// A line with this many cells is meant as a row: `53..7..` is an error even when it stands alone.
pub(super) const MIN_ROW_CELLS: usize = 7;
/// A line with this many cells is meant as a board. That is a third of one, such as an interrupted
/// download may leave: `53..7....6..195....98....6.`
pub(super) const MIN_BOARD_CELLS: usize = 27;
/// A sequence of this many cells is blamed for its length, and not for a word beside it. So
/// `3,Bo,5,3,0,0,7`, with 80 cells in all, is reported as too short, and `B` is not mentioned.
pub(super) const NEARLY_A_BOARD: usize = 78;
/// A 4x4 or 6x6 board on one line has at least this many clues. With fewer, it may be a padded
/// number such as `0000000000000012`.
pub(super) const MIN_SMALL_BOARD_CLUES: usize = 4;
/// Next to words, dots are cells only if this many digits come with them. The dots of
/// `Chapter 1 ........................... 5` are not.
pub(super) const MIN_DIGITS_AMONG_WORDS: usize = 3;
/// A line is mostly cells if it has this many for each word of prose. `Row 5 3 . . 7 . .` is, and
/// `one two three four 5 3 . . 7 . .` is not.
pub(super) const MIN_CELLS_PER_WORD: usize = 2;
/// A word is mostly cells if it has this many characters for each one that is not a cell.
/// `53ab7...` is, and `5ab7...` is not.
pub(super) const MIN_CHARACTERS_PER_STRAY: usize = 4;
/// This many empty fields count as one cell towards [`MIN_BOARD_CELLS`], so that a wide and nearly
/// empty spreadsheet row such as `1,2,,,,,,,,,,,,,,,,,,,,,,,,,,3` is not taken for a board.
pub(super) const EMPTY_FIELDS_PER_CELL: usize = 2;
/// A word counts as a cell if it repeats one of this many words before it. It is then likely to
/// stand for an empty cell, as in `5 3 Nothing Nothing 7`.
pub(super) const RECENT_WORDS: usize = 4;
/// Short lines are an error once this many follow each other, with [`MIN_RUN_CELLS`] in all.
/// `53..7.` alone may be a title, but three such lines are a damaged grid.
pub(super) const MIN_RUN_LINES: usize = 3;
/// These are the cells of the smallest grid: four lines such as `1 2 3 4`.
pub(super) const MIN_RUN_CELLS: usize = 16;
/// Between rows, a line with this many cells is part of a row, as `5 3 7` is. One with fewer, such
/// as `12`, numbers or counts the grids.
pub(super) const MIN_PARTIAL_ROW: usize = 3;
/// A list with fewer cells than this belongs to a remark, as in `"size": [9, 9]`.
pub(super) const MIN_LIST_CELLS: usize = 4;

// When has a board on one line spaces for its empty cells, as in `53  7    6  195    98    6`?

/// It has at least the clues of a proper puzzle.
pub(super) const MIN_CLUES: usize = 17;
/// It is at least this many bytes wide, even if the spaces at its ends were trimmed.
pub(super) const MIN_SCATTERED_WIDTH: usize = 60;
/// It has this many bytes for each written cell. Three numbers of 20 digits each do not.
pub(super) const MIN_BYTES_PER_CLUE: usize = 2;

// How far can a grid reach?

/// A row may have this many extra cells, which must prove to be labels: `1 5 3 . . 7 . . . . 1`.
pub(super) const MAX_LABELS: usize = 2;
/// A row may have this many fields, with its labels and empty margins: `,1,5,3,,,7,,,,,,`.
pub(super) const MAX_FIELDS: usize = 16;
/// This many lines such as `1,2,3,4,5,6,7,8,9` or `,,,,,,,,` may stand directly above a grid.
pub(super) const MAX_HEADINGS: usize = 3;
/// This many lines such as `---------` in succession are rules. Nine could be an empty grid.
pub(super) const MAX_RULES: usize = 8;
/// The reader looks this many lines ahead. A grid with `- - - - - - - - -` around each of its rows
/// takes 19 of them, and further lines show where it ends.
pub(super) const MAX_LINES_AHEAD: usize = 32;
/// A damaged board may have this many cells too few or too many, and still be recognised by its
/// size. So a grid that touches one with the row `6..195` is found, but not if that row is `6..19`.
pub(super) const MAX_CELLS_OFF: usize = 3;
/// A band may have this many rows too few or too many, and still belong to its grid. So bands of
/// two, three and three rows give one error: "this grid has 8 rows".
pub(super) const MAX_BAND_ROWS_OFF: usize = 1;
/// A list may span this many bytes. That holds 81 numbers on indented lines of their own, and
/// limits what a stream must keep after a `[` that is never closed.
pub(super) const MAX_LIST_BYTES: usize = 16 * 1024;
/// A `/* */` comment may span this many bytes after its first line, which is about 200 boards. This
/// limits what a stream must keep after a `/*` that is never closed.
pub(super) const MAX_COMMENT_BYTES: usize = 16 * 1024;

// When are lines such as `Row 1: 53++7++++` a grid with an unknown mark for empty cells?

/// Their numbers stand in this many different arrangements. In a log, such as lines of `r1c3 = 4`,
/// they keep their places.
pub(super) const MIN_PATTERNS: u32 = 5;
/// This many times, a digit takes the place of something else. In lines such as `may hold 5 7` and
/// `may hold 5 7 9`, a digit only makes the line longer.
pub(super) const MIN_DISPLACEMENTS: u8 = 2;

// What else can cells be?

/// Two grids side by side have rows of this many cells, with any labels: `53..7....  534678912`.
pub(super) const TWO_ROWS: RangeInclusive<usize> = 18..=18 + MAX_LABELS;
/// People also play grids with these sides. Four lines of `1 2 3 4` are reported as a 4x4 grid.
pub(super) const OTHER_SIZES: [usize; 6] = [4, 6, 8, 12, 16, 25];
/// A word of this many hexadecimal digits is a hash, and not damaged cells: `0a1b2c3d4e5f`.
pub(super) const HASH_LENGTHS: RangeInclusive<usize> = 10..=64;

/// About 81 cells with this many single letters among them, as in `E C . . G`, are a board with
/// letters for digits. A puzzle has more clues than this, but an `x` among them is read as empty.
pub(super) const MIN_LETTERED_CLUES: usize = 9;
/// Nine lines such as `EC..G....` are a grid if, in all, this many marks have a letter after them.
/// Nine lines of `Saving...` have none.
pub(super) const MIN_MARKS_BEFORE_LETTERS: u8 = 9;
/// A grid has pencil marks if this many cells list candidates, as the four in `1 78 38 2 49 6 47`
/// do. Fewer may be typing mistakes, as in `8 . 12 . 6`.
pub(super) const MIN_PENCILLED_CELLS: usize = 4;
/// Some programs draw each cell's pencil marks as a block of three by three, with a space for each
/// missing candidate. A line of such blocks, as in `12  1 3  23 1   123`, is recognised only if it
/// has at least this many digits. A damaged row, such as `1 2 12`, has fewer.
pub(super) const MIN_BLOCK_DIGITS: usize = 9;
/// A line of pencil marks in blocks must also have at least this many spaces. A row that is merely
/// too long, such as `1231231231`, has fewer.
pub(super) const MIN_BLOCK_SPACES: usize = 12;

// When does `#` or `%` not start a comment?

/// `#` with at most this many digits is a label, as in `#12`. `#530070000` is a comment.
pub(super) const MAX_LABEL_DIGITS: usize = 6;
/// A line may start with a field such as `#N/A` if this many cells or separators follow it, as in
/// `#N/A,5,3,,,7,,,,`. The heading `#id,puzzle` is a comment.
pub(super) const MIN_CELLS_AFTER_FIELD: usize = 9;
/// The sign marks empty cells if this many more follow it among digits: `# 5 3 8 6 1 # # #`.
pub(super) const MIN_REPEATED_SIGNS: usize = 3;
/// If the line also has letters, as `#N/A,5,#N/A,#N/A,#N/A` has, then it may have only this many
/// digits for each sign.
pub(super) const MAX_DIGITS_PER_SIGN: usize = 2;
/// Only this many bytes after a sign are examined. That covers a board with spaces between its
/// cells, and keeps a long line of signs from taking quadratic time.
pub(super) const COMMENT_LOOKAHEAD: usize = 256;
