//! Runs the stages until they give the next board or error. For a stream, it can stop between any
//! two steps and wait for more text.

use super::assemble::{Assembly, DamagedGrid, assemble};
use super::classify::{Entry, Line, Row, Section, Window};
use super::error::{Cause, ReadError};
use super::review::Review;
use super::source::Source;
use super::{Position, RawBoard};

/// The position of the driver's `board`, or an error.
type Outcome = Result<Position, ReadError>;

/// The next step depends on text that has not come.
struct NeedsMoreText;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Reading,
    /// The next rows may belong to the `damaged_grid`.
    InDamagedGrid,
    /// The next lines are in a section of a SadMan file that holds no board.
    SkippingSection,
    /// Nothing more is read, because of a NUL or because the last result used up the text.
    Done,
}

#[derive(Default)]
pub(super) struct Driver {
    window: Window,
    state: State,
    damaged_grid: DamagedGrid,
    /// The review of the lines that were used since the last result.
    review: Review,
    pub(super) board: RawBoard,
    /// The result that will be returned next.
    outcome: Option<Outcome>,
    /// Whether a SadMan file's `[Puzzle]` has started. Its board is held back until the sections
    /// below it are skipped, since a new reader that started there would take their grids for
    /// boards.
    in_puzzle: bool,
    /// The offset after the last line that was used.
    end: usize,
}

impl Driver {
    /// Whether the driver holds nothing that could affect how the next line is read.
    #[inline]
    pub(super) fn is_idle(&self) -> bool {
        self.window.is_empty()
            && self.review.is_empty()
            && self.state == State::Reading
            && !self.in_puzzle
    }

    /// Returns the next result, if the text so far has one, and sets `offset` to where it ends.
    #[inline(never)] // Its large stack frame would slow down the shortcut in its caller.
    pub(super) fn next(&mut self, source: &mut Source, offset: &mut usize) -> Option<Outcome> {
        let outcome = self.advance(source).map(|first| self.check_skipped_text(first, source));
        // If more text could change this result, it ends where the text does. That is how C callers
        // know to refill their buffer and try again.
        let uses_all_text = match (outcome, source.open_list) {
            (None, _) => false,
            (Some(Ok(_)), Some(list)) => list < self.end,
            (Some(_), open_list) => source.has_ended || open_list.is_some(),
        };
        if self.state == State::Done || uses_all_text {
            self.state = State::Done;
            source.advance(source.rest.len(), 0, 0);
            source.has_ended = true;
        }
        let is_at_end = source.has_ended || outcome.is_none();
        *offset = if is_at_end { source.position(source.rest.len()).offset } else { self.end };
        outcome
    }

    /// Takes steps until there is a result. It then forgets its state, so that it reads on exactly
    /// as the new reader of a C caller would.
    fn advance(&mut self, source: &mut Source) -> Option<Outcome> {
        while !self.is_ready(source) {
            self.step(source).ok()?;
            if self.state == State::Reading && self.outcome.is_none() {
                self.outcome = self.review.error().map(Err);
            }
        }
        if self.state != State::Done {
            self.in_puzzle = false;
            self.state = State::Reading;
        }
        self.review = Review::default();
        self.outcome.take()
    }

    /// A board that was decided by looking at the end of the text uses up all of it. If the lines
    /// that this skips would give a result too, a C caller would lose that in silence. So in that
    /// case this returns an error in place of the board.
    fn check_skipped_text(&mut self, outcome: Outcome, source: &mut Source) -> Outcome {
        // A comment that swallows the rest of the text matters more than what stands above it.
        if source.has_ended
            && let Some(&Entry {
                line: Line::Error(cause @ Cause::UnclosedComment), position, ..
            }) = self.window.last()
        {
            return Err(ReadError { cause, position });
        }
        let position = outcome?;
        let too_many_rows = ReadError { cause: Cause::ExtraRows, position };
        let is_all_read =
            || self.window.is_empty() && source.rest.iter().all(|it| it.is_ascii_whitespace());
        match source.open_list {
            // Ten rows below a `[` that is never closed may be one list that was cut short.
            Some(list) if list < self.end && !is_all_read() => Err(too_many_rows),
            // For example, the last of three bands touches three more rows.
            _ if source.has_ended => {
                let board = self.board;
                let later = self.advance(source);
                self.board = board;
                later.map_or(outcome, |later| later.and(Err(too_many_rows)))
            }
            _ => outcome,
        }
    }

    /// Whether the result can be returned.
    fn is_ready(&mut self, source: &mut Source) -> bool {
        match (self.state, self.outcome) {
            (State::Done, _) => true,
            (_, None) => false,
            _ if !self.in_puzzle => true,
            // In a SadMan file, the sections after a board are skipped before it is returned.
            (state, _) => match self.window.get(0, source).map(|entry| &entry.line) {
                None => source.is_last,
                Some(Line::Section(Section::Puzzle | Section::MisspeltPuzzle)) => true,
                Some(Line::Error(Cause::Nul | Cause::UnclosedComment)) => true,
                Some(Line::Section(_)) => false,
                Some(Line::Title(title)) if !title.nesting.opens_list => false,
                Some(_) => state == State::Reading,
            },
        }
    }

    /// Uses the window's first line, and any others that belong with it.
    fn step(&mut self, source: &mut Source) -> Result<(), NeedsMoreText> {
        if self.state == State::InDamagedGrid {
            return self.finish_damaged_grid(source);
        }
        let &Entry { line, position, .. } = self.window.get(0, source).ok_or(NeedsMoreText)?;
        match line {
            Line::Error(cause @ Cause::Nul) => {
                self.outcome = Some(Err(ReadError { cause, position }));
                self.state = State::Done;
            }
            Line::Section(section @ (Section::Puzzle | Section::MisspeltPuzzle)) => {
                self.in_puzzle |= section == Section::Puzzle;
                self.state = State::Reading;
                // The lines under review may be those of a section that was skipped.
                self.review = Review::default();
            }
            // `[State]`, or any section after a `[Puzzle]`
            Line::Section(section) if section == Section::Game || self.in_puzzle => {
                self.state = State::SkippingSection;
            }
            // An unclosed comment is reported even here, since it may hide the next `[Puzzle]`.
            _ if self.state == State::SkippingSection
                && !matches!(line, Line::Error(Cause::UnclosedComment)) => {}
            Line::Board => {
                self.board = self.window.board();
                self.outcome = Some(Ok(position));
            }
            Line::EmptyBoard => {
                self.board = RawBoard::default();
                self.outcome = Some(Ok(position));
            }
            Line::Error(cause) => self.outcome = Some(Err(ReadError { cause, position })),
            Line::Title(title) if title.words.cell_characters == 0 || self.outcome.is_some() => {}
            Line::Row(row) | Line::Title(row) => return self.read_grid(&row, source),
            _ => {}
        }
        self.consume(1);
        Ok(())
    }

    fn read_grid(&mut self, first: &Row, source: &mut Source) -> Result<(), NeedsMoreText> {
        let (assembly, entries) = assemble(&mut self.window, source, first, &mut self.board);
        if source.needs_more_text() {
            return Err(NeedsMoreText);
        }
        match assembly {
            Assembly::Board(position) => self.outcome = Some(Ok(position)),
            Assembly::Decoration => {}
            Assembly::Damaged(grid) => {
                self.damaged_grid = grid;
                self.state = State::InDamagedGrid;
            }
        }
        self.consume(entries);
        Ok(())
    }

    fn finish_damaged_grid(&mut self, source: &mut Source) -> Result<(), NeedsMoreText> {
        while self.damaged_grid.may_continue()
            && let Some(Entry { line: Line::Row(row), position, .. }) = self.window.get(0, source)
            && self.damaged_grid.continues_with(row)
        {
            self.damaged_grid.add(row, *position);
            self.consume(1);
        }
        if source.needs_more_text() {
            return Err(NeedsMoreText);
        }
        self.outcome = self.damaged_grid.error().map(Err);
        self.state = State::Reading;
        Ok(())
    }

    /// Moves the window's first `count` lines on to the review.
    fn consume(&mut self, count: usize) {
        for index in 0..count {
            let entry = self.window.at(index);
            self.review.add(&entry.fingerprint, entry.position);
            self.end = entry.end;
        }
        self.window.remove(count);
    }
}
