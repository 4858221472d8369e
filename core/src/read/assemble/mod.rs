//! Stage 4: a [`Window`] that starts with a row goes in, and an [`Assembly`] comes out. It says
//! whether the first rows are a board, a damaged grid, or just decoration.
//!
//! - `run` fetches the rows that follow one another, and leaves out the rules between them.
//! - `decide` chooses which nine of those rows are a grid.
//! - `columns` drops their labels and margins, which leaves the board.
//! - `damage` collects rows that are not a board, and names the cause.
//!
//! Nothing here removes lines from the window. So a decision that ran into the end of the text can
//! be dropped, and made again when there is more.

mod columns;
mod damage;
mod decide;
mod run;

use super::classify::{Row, Window};
use super::error::{Cause, ReadError};
use super::source::Source;
use super::{Position, RawBoard};
pub(crate) use damage::DamagedGrid;
use damage::Extent;
use decide::Decision;
use run::Run;

/// The index in a run of the row that is at fault, and the cause.
type RowFault = (usize, Cause);

pub(crate) enum Assembly {
    /// The rows are a board, which starts here.
    Board(Position),
    /// The first row is a title, a heading or a margin.
    Decoration,
    /// The rows are not a board. More rows of the same damaged grid may follow.
    Damaged(DamagedGrid),
}

/// Assembles the rows at the start of the window, of which `first` is the first. A board's cells go
/// to `board`. Also returns how many of the window's entries were used.
pub(crate) fn assemble(
    window: &mut Window,
    source: &mut Source,
    first: &Row,
    board: &mut RawBoard,
) -> (Assembly, usize) {
    let run = &mut Run::new(window, source, first);
    let (extent, fault) = match (decide::decide(run), run.rows.first_chunk()) {
        (Decision::Nine, Some(rows)) => match columns::board(rows, &mut board.0) {
            Ok(()) => return (Assembly::Board(run.position(0)), run.entries_for(9)),
            Err(fault) => (decide::extent_of_damage(run), Some(fault)),
        },
        (Decision::Damaged(extent, fault), _) => (extent, fault),
        _ => return (Assembly::Decoration, run.entries_for(1)),
    };
    let rows = match extent {
        Extent::Rows(rows) => rows,
        Extent::UntilEmptyLine => run.adjacent_rows(0, usize::MAX),
        Extent::UntilSoundRow => 1,
    };
    let fault = fault.map(|(row, cause)| ReadError { cause, position: run.position(row) });
    let mut grid = DamagedGrid::new(extent, run, fault);
    for (index, row) in run.rows.iter().take(rows).enumerate() {
        grid.add(row, run.position(index));
    }
    (Assembly::Damaged(grid), run.entries_for(rows))
}
