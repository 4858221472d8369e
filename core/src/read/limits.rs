//! Every threshold of the grammar. None is promised: any may change, as long as the layouts of
//! `docs/layouts.md` give the same boards. `tests/read/lines.rs` has a case on each side of each.

/// This many cells are about a row's worth.
pub(super) const ROW_WORTH: usize = 7;
/// This many are about a board's worth: a third of one, as a download cut short may leave.
pub(super) const BOARD_WORTH: usize = 27;
/// A stretch of this many is blamed for its length, rather than a word beside it.
pub(super) const NEARLY_A_BOARD: usize = 78;
/// A 4x4 or 6x6 on one line has at least this many clues. With fewer it may be a padded number.
pub(super) const FEWEST_SMALL_CLUES: usize = 4;
/// Among words, so many digits tell cells from a dotted line.
pub(super) const FEWEST_DIGITS: usize = 3;
/// Text is mostly cells if it has this many for each word.
pub(super) const CELLS_TO_A_WORD: usize = 2;
/// A word is mostly cells if at most one of this many characters is a stray.
pub(super) const SIZE_TO_A_STRAY: usize = 4;
/// In a board's worth, this many empty fields count as one cell.
pub(super) const FIELDS_TO_A_CELL: usize = 2;
/// A word counts as a cell if it repeats one of this many before it.
pub(super) const RECENT_WORDS: usize = 4;

/// A run of this many lines, with the cells of a 4x4 grid among them, is a board or an error.
pub(super) const RUN_LINES: usize = 3;
pub(super) const RUN_WORTH: usize = 16;
/// A line with fewer cells than this, between rows, is a count.
pub(super) const FRAGMENT: usize = 3;
/// A list of fewer cells than this is part of a remark.
pub(super) const SHORTEST_LIST: usize = 4;

/// A board with spaces for its empty cells has at least the clues of a proper puzzle, and at least
/// this width once its ends are trimmed, and so many bytes for each cell that is written.
pub(super) const FEWEST_CLUES: usize = 17;
pub(super) const SPACED_WIDTH: usize = 60;
pub(super) const BYTES_TO_A_CLUE: usize = 2;

/// A row may have this many cells too many, which must then be labels.
pub(super) const MOST_LABELS: usize = 2;
/// A row has at most this many fields, with its labels and margins.
pub(super) const MOST_FIELDS: usize = 16;
/// At most this many headings and margins stand above a grid.
pub(super) const MOST_HEADINGS: usize = 3;
/// At most this many lines of strokes, one after another, are rules. Nine could be a grid.
pub(super) const MOST_RULES: usize = 8;
/// A grid spans at most this many lines that could be rows, with those that tell where it ends.
pub(super) const MOST_LINES: usize = 32;
/// A damaged grid may be this many cells off, and the one directly below it is still found.
pub(super) const SLACK: usize = 3;
/// A band may be this many rows off, and still belongs to its grid.
pub(super) const BAND_SLACK: usize = 1;

/// Nine lines that look alike are a grid if their numbers stand in this many patterns, and this
/// many times a digit takes the room of something else.
pub(super) const PATTERNS: u32 = 5;
pub(super) const DISPLACEMENTS: u8 = 2;

/// Two grids side by side have rows of this many cells, with any labels.
pub(super) const TWO_ROWS: core::ops::RangeInclusive<usize> = 18..=18 + MOST_LABELS;
/// The sides of the grids that people play, besides nine.
pub(super) const OTHER_SIZES: [usize; 6] = [4, 6, 8, 12, 16, 25];

/// A word of hexadecimal digits is a hash, and so prose, if it is this long.
pub(super) const SHORTEST_HASH: usize = 10;
pub(super) const LONGEST_HASH: usize = 64;
/// `#` and at most this many digits are a label, not a comment.
pub(super) const LABEL_DIGITS: usize = 6;
/// A comment sign marks empty cells if this many more follow it among digits. Where there are
/// letters too, there may be only so many digits for each.
pub(super) const FEWEST_SIGNS: usize = 3;
pub(super) const DIGITS_TO_A_SIGN: usize = 2;
/// This many bytes after a comment sign tell whether it is one.
pub(super) const COMMENT_SAMPLE: usize = 256;
/// The bytes that one list may span over several lines.
pub(super) const LONGEST_LIST: usize = 16 * 1024;
