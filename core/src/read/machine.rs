//! Drives the stages, one result at a time, and can wait for more text between any two steps.

use super::assemble::{self, Decision, Extent, extent_of_damage};
use super::classify::{Line, Row, Section};
use super::error::{Cause, ReadError};
use super::run::Run;
use super::window::{Entry, Window};
use super::wreck::Wreck;
use super::{Position, Source, Written, frame};

/// Where the machine's `board` starts, or an error.
type Outcome = Result<Position, ReadError>;

/// A stream must bring more text before the next step can be decided.
struct Starved;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Reading,
    /// The `wreck` may take more rows.
    Wrecking,
    /// In a part of a SadMan file that holds no board.
    Skipping,
    /// Nothing more is read: there was a NUL, or a result that skipped to the text's end.
    Done,
}

#[derive(Default)]
pub(super) struct Machine {
    window: Window,
    state: State,
    wreck: Wreck,
    pub(super) board: Written,
    outcome: Option<Outcome>,
    /// A SadMan file's `[Puzzle]` has started. Its board is held back until the sections below it are
    /// skipped: a new reader that started there would take their grids for boards.
    in_puzzle: bool,
    /// The offset after the last line that was used.
    end: usize,
}

impl Machine {
    #[inline]
    pub(super) fn is_idle(&self) -> bool {
        self.window.is_empty() && self.state == State::Reading && !self.in_puzzle
    }

    /// The next result, if the text so far has one. `offset` becomes its end.
    #[inline(never)] // Its stack frame would slow the shortcuts down.
    pub(super) fn next(&mut self, source: &mut Source, offset: &mut usize) -> Option<Outcome> {
        let outcome = self.advance(source).map(|first| self.reckon_with_end(first, source));
        // If more text could change this result, its offset is the text's end: C callers then refill.
        let takes_all = match (outcome, source.open_list) {
            (None, _) => false,
            (Some(Ok(_)), Some(list)) => list < self.end,
            (Some(_), open_list) => source.has_ended || open_list.is_some(),
        };
        if self.state == State::Done || takes_all {
            self.state = State::Done;
            source.advance(source.rest.len(), 0, 0);
            source.has_ended = true;
        }
        let is_at_end = source.has_ended || outcome.is_none();
        *offset = if is_at_end { source.position(source.rest.len()).offset } else { self.end };
        outcome
    }

    /// Steps to the next result. It then forgets its state, since C starts a new reader for each one.
    fn advance(&mut self, source: &mut Source) -> Option<Outcome> {
        while !self.is_ready(source) {
            self.step(source).ok()?;
            if self.state == State::Reading && self.outcome.is_none() {
                self.outcome = self.window.lookalikes.error().map(Err);
            }
        }
        if self.state != State::Done {
            (self.in_puzzle, self.state) = (false, State::Reading);
        }
        self.window.lookalikes = Default::default();
        self.outcome.take()
    }

    /// After a board that was decided by looking at the text's end, the offset skips to that end. If
    /// the skipped lines would give a result too, C would lose it in silence, so this gives an error.
    fn reckon_with_end(&mut self, outcome: Outcome, source: &mut Source) -> Outcome {
        let (position, board) = (outcome?, self.board);
        let too_many_rows = ReadError { cause: Cause::ExtraRows, position };
        let is_all_read =
            || self.window.is_empty() && source.rest.iter().all(|it| it.is_ascii_whitespace());
        match source.open_list {
            // `[` above ten rows and no `]`: they may be one list that was cut short.
            Some(list) if list < self.end && !is_all_read() => Err(too_many_rows),
            // Three bands, the last of which touches three more rows
            _ if source.has_ended => {
                let later = self.advance(source);
                self.board = board;
                later.map_or(outcome, |later| later.and(Err(too_many_rows)))
            }
            _ => outcome,
        }
    }

    fn is_ready(&mut self, source: &mut Source) -> bool {
        match (self.state, self.outcome) {
            (State::Done, _) => true,
            (_, None) => false,
            _ if !self.in_puzzle => true,
            // In a SadMan file, the sections after a board are skipped before it is given.
            (state, _) => match self.window.get(0, source).map(|entry| &entry.line) {
                None => source.is_last,
                Some(Line::Section(Section::Puzzle) | Line::Fault(Cause::Nul)) => true,
                Some(Line::Section(_) | Line::Title(Row { opens_list: false, .. })) => false,
                Some(_) => state == State::Reading,
            },
        }
    }

    /// Uses the window's first line, and any that belong with it.
    fn step(&mut self, source: &mut Source) -> Result<(), Starved> {
        if self.state == State::Wrecking {
            return self.go_on_wrecking(source);
        }
        let &Entry { line, position, .. } = self.window.get(0, source).ok_or(Starved)?;
        let found = Some(Ok(position));
        match line {
            Line::Fault(cause @ Cause::Nul) => {
                (self.outcome, self.state) = (Some(Err(ReadError { cause, position })), State::Done)
            }
            Line::Section(Section::Puzzle) => {
                (self.in_puzzle, self.state) = (true, State::Reading);
                // They may be the lines of a section that was skipped.
                self.window.lookalikes = Default::default();
            }
            // `[State]`, or any section after a `[Puzzle]`
            Line::Section(section) if section == Section::Game || self.in_puzzle => {
                self.state = State::Skipping
            }
            _ if self.state == State::Skipping => {}
            Line::Board => (self.outcome, self.board) = (found, self.window.scan.board),
            Line::EmptyBoard => (self.outcome, self.board) = (found, Written::default()),
            Line::Fault(cause) => self.outcome = Some(Err(ReadError { cause, position })),
            Line::Title(title) if title.characters == 0 || self.outcome.is_some() => {}
            Line::Row(row) | Line::Title(row) => return self.assemble(&row, source),
            _ => {}
        }
        self.end = self.window.remove(1);
        Ok(())
    }

    fn assemble(&mut self, first: &Row, source: &mut Source) -> Result<(), Starved> {
        let run = &mut Run::new(&mut self.window, source, first);
        let (mut rows, mut outcome, mut state) = (1, None, State::Reading);
        let mut decision = assemble::decide(run);
        if let (Decision::Nine, Some(nine)) = (&decision, run.rows.first_chunk()) {
            match frame::board(nine, &mut self.board.0) {
                Ok(()) => (rows, outcome) = (9, Some(Ok(run.position(0)))),
                Err(blame) => decision = Decision::Wreck(extent_of_damage(run), Some(blame)),
            }
        }
        if let Decision::Wreck(extent, blame) = decision {
            rows = match extent {
                Extent::Rows(rows) => rows,
                Extent::Block => run.block(0, usize::MAX),
                Extent::Scraps => 1,
            };
            let blame = blame.map(|(row, cause)| ReadError { cause, position: run.position(row) });
            (self.wreck, state) = (Wreck::new(extent, run, blame), State::Wrecking);
            for (index, row) in run.rows.iter().take(rows).enumerate() {
                self.wreck.add(row, run.position(index));
            }
        }
        let entries = run.entry(rows - 1) + 1;
        if source.has_ended && !source.is_last {
            return Err(Starved);
        }
        (self.outcome, self.state, self.end) = (outcome, state, self.window.remove(entries));
        Ok(())
    }

    fn go_on_wrecking(&mut self, source: &mut Source) -> Result<(), Starved> {
        while self.wreck.is_open()
            && let Some(Entry { line: Line::Row(row), position, .. }) = self.window.get(0, source)
            && self.wreck.takes(row)
        {
            self.wreck.add(row, *position);
            self.end = self.window.remove(1);
        }
        if source.has_ended && !source.is_last {
            return Err(Starved);
        }
        (self.outcome, self.state) = (self.wreck.error().map(Err), State::Reading);
        Ok(())
    }
}
