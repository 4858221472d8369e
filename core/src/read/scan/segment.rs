//! What the scanner hands on: a description of one segment.

use super::fields::Fields;
use super::sequence::SequenceStats;
use super::stats::LineStats;

/// Usually one line. A line with several boards or lists is cut into a segment for each, and a list
/// over several lines is one segment. Offsets count from the segment's start.
#[derive(Default)]
pub(crate) struct Segment {
    pub(crate) content: Content,
    /// The offset of the board or the list, if there is one.
    pub(crate) start: usize,
    pub(crate) span: Span,
    /// The further lines of a `/* */` comment that starts in the segment. They follow the `span`.
    pub(crate) comment: Option<Span>,
    /// The counts of the whole segment or, if it has a board or a list, up to the end of that.
    pub(crate) stats: LineStats,
    /// The fields of the row, if the content is one.
    pub(crate) row: Fields,
    /// The counts of the row or the list, if the content is one.
    pub(crate) row_stats: SequenceStats,
    pub(crate) brackets: Brackets,
    pub(crate) context: Context,
}

/// The most significant thing in a segment.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Content {
    #[default]
    Nothing,
    Row,
    TwoRows,
    /// Cells in brackets that are neither a row nor a board.
    List,
    Board,
    /// A board that a spreadsheet took for a number.
    Rounded,
    /// A board, beside 27 numbers of three digits that may or may not be another.
    BoardAndTriples,
    UnclosedComment,
    Nul,
}

/// How much text a segment covers.
#[derive(Default)]
pub(crate) struct Span {
    /// The offset at which the next segment starts.
    pub(crate) end: usize,
    /// The number of line ends in the segment.
    pub(crate) lines: usize,
    /// The offset after the last of those line ends.
    pub(crate) last_line_end: usize,
    /// Whether the segment reaches the end of its line.
    pub(crate) ends_line: bool,
}

#[derive(Default)]
pub(crate) struct Brackets {
    /// Whether the content stands in brackets of its own.
    pub(crate) is_list: bool,
    /// How many more brackets are opened than closed. Closing ones before the cells do not count.
    pub(crate) depth: isize,
    /// Whether the segment ends within a list, which the next lines may close.
    pub(crate) is_unclosed: bool,
}

/// What stands around the content.
#[derive(Default)]
pub(crate) struct Context {
    /// The number of words before the row, such as the two of `Row 1:`.
    pub(crate) words_before: usize,
    /// Whether a word follows the content.
    pub(crate) has_remark: bool,
    /// Whether a quote or a tag sets the row apart from other words, as in `So <answer>534678912`.
    pub(crate) is_quoted: bool,
    /// Whether the board could be 80 cells and a full stop, as in `The answer is 5346...8617.`
    pub(crate) may_end_sentence: bool,
    /// The number of characters in all the words that could be cells, labels included.
    pub(crate) cell_characters: usize,
    /// The number of all other words.
    pub(crate) other_words: usize,
}
