//! Puzzles of a given level and symmetry.

use super::{Random, full_grid, removal_allows_another_solution};
use crate::cell_set::{self, CellSet};
use crate::levels::level_of;
use crate::text::CELLS;
use crate::{Board, Cell, Level};

/// A way in which a puzzle's pattern of clues looks the same.
///
/// ```
/// # use sudoku_validator_core::{Board, Cell, Level, Symmetry};
/// let puzzle = Board::generate_graded(1, Level::Easy, [Symmetry::HalfTurn], 0);
/// let is_clue = |cell| puzzle[cell].is_some();
/// assert!(Cell::all().map(is_clue).eq(Cell::all().rev().map(is_clue)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// After half a turn.
    HalfTurn = 1,
    /// After a quarter of a turn.
    QuarterTurn = 2,
    /// With left and right swapped.
    Mirror = 4,
    /// With top and bottom swapped.
    Flip = 8,
    /// With rows and columns swapped.
    Diagonal = 16,
}

impl Symmetry {
    /// Every one.
    pub const ALL: &[Self] =
        &[Self::HalfTurn, Self::QuarterTurn, Self::Mirror, Self::Flip, Self::Diagonal];

    /// `half-turn`, `quarter-turn`, `mirror`, `flip` or `diagonal`.
    ///
    /// ```
    /// assert_eq!(sudoku_validator_core::Symmetry::HalfTurn.name(), "half-turn");
    /// ```
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::Diagonal => "diagonal",
        }
    }

    fn image(self, cell: Cell) -> Option<Cell> {
        let (row, column) = (cell.row(), cell.column());
        match self {
            Self::HalfTurn => Cell::new(8 - row, 8 - column),
            Self::QuarterTurn => Cell::new(column, 8 - row),
            Self::Mirror => Cell::new(row, 8 - column),
            Self::Flip => Cell::new(8 - row, column),
            Self::Diagonal => Cell::new(column, row),
        }
    }
}

impl Board {
    /// A puzzle with one solution and exactly this level, whose pattern of clues has all these
    /// `symmetries`. So cells come and go in sets, called orbits.
    ///
    /// With `clues` at 0, no orbit can be emptied without raising the level or allowing a second
    /// solution. Otherwise orbits are given back to that puzzle in one random order, skipping any
    /// that would lower the level, until it has at least `clues` or none can be given.
    ///
    /// The arguments give the same puzzle on every platform and in every release.
    ///
    /// ```
    /// # use sudoku_validator_core::{Board, Level};
    /// assert_eq!(Board::generate_graded(2026, Level::Hard, None, 30).grade(), Ok(Level::Hard));
    /// ```
    #[must_use]
    pub fn generate_graded(
        seed: u32,
        level: Level,
        symmetries: impl IntoIterator<Item = Symmetry>,
        clues: usize,
    ) -> Self {
        let flags = symmetries.into_iter().fold(0, |flags, symmetry| flags | symmetry as u8);
        generate(seed, level, flags, clues)
    }
}

fn generate(seed: u32, level: Level, symmetries: u8, clues: usize) -> Board {
    // Above the seed, so that no other arguments start this stream, nor does `Board::generate`.
    let random = Random(u64::from(symmetries) << 40 | (level as u64) << 32 | u64::from(seed));
    let (puzzle, solution) = (Board::EMPTY, Board::EMPTY);
    let mut draft = Draft { puzzle, solution, level, orbits: orbits(symmetries), random };
    while !draft.start_afresh() {}
    if clues > 0 {
        draft.give_back(|puzzle, _| count_clues(puzzle) >= clues, level);
    }
    draft.puzzle
}

fn count_clues(board: &Board) -> usize {
    Cell::all().filter(|&cell| board[cell].is_some()).count()
}

/// The cells that come and go with each cell, if it is the first of them, and otherwise none.
fn orbits(symmetries: u8) -> [CellSet; CELLS] {
    let moves = Symmetry::ALL.iter().filter(|&&symmetry| symmetries & symmetry as u8 != 0);
    let (mut orbits, mut taken) = ([0; CELLS], 0);
    for first in Cell::all() {
        let mut new = cell_set::of(first) & !taken;
        while let Some(cell) = cell_set::cells(new).next() {
            (orbits[first], taken) =
                (orbits[first] | cell_set::of(cell), taken | cell_set::of(cell));
            let images = moves.clone().filter_map(|symmetry| symmetry.image(cell));
            new = images.fold(new, |new, image| new | cell_set::of(image)) & !taken;
        }
    }
    orbits
}

struct Draft {
    puzzle: Board,
    solution: Board,
    /// The one that is wanted.
    level: Level,
    orbits: [CellSet; CELLS],
    random: Random,
}

impl Draft {
    /// Makes a minimal puzzle of a new solution, and says whether it has the level.
    ///
    /// Emptying cells up to a ceiling of hard or expert mostly ends below it, and is slow. So those
    /// levels are reached from above, by giving clues back to a harder puzzle.
    fn start_afresh(&mut self) -> bool {
        let wanted = self.level;
        self.solution = full_grid(&mut self.random);
        self.puzzle = self.solution;
        self.empty(if wanted < Level::Hard { wanted } else { Level::Extreme });
        let mut level = level_of(&self.puzzle, &self.solution, Level::Expert);
        if level > wanted {
            level = self.give_back(|_, level| level == wanted, level);
            if level == wanted {
                self.empty(wanted);
            }
        }
        level == wanted
    }

    /// Empties every orbit that can go without a second solution or a level above `ceiling`. One
    /// pass is enough: an orbit that must stay must also stay among fewer clues.
    fn empty(&mut self, ceiling: Level) {
        for cell in self.random.order() {
            if self.orbits[cell] != 0 && self.puzzle[cell].is_some() {
                let mut fewer = self.puzzle;
                let is_ambiguous = cell_set::cells(self.orbits[cell])
                    .any(|cell| removal_allows_another_solution(&mut fewer, cell));
                if !is_ambiguous
                    && (ceiling == Level::Extreme
                        || level_of(&fewer, &self.solution, ceiling) <= ceiling)
                {
                    self.puzzle = fewer;
                }
            }
        }
    }

    /// Gives orbits back until it `is_enough`, but none that would take the puzzle below the wanted
    /// level. Takes the puzzle's level, and returns the new one.
    fn give_back(&mut self, is_enough: impl Fn(&Board, Level) -> bool, mut level: Level) -> Level {
        for cell in self.random.order() {
            if self.orbits[cell] != 0 && self.puzzle[cell].is_none() {
                if is_enough(&self.puzzle, level) {
                    break;
                }
                let mut more = self.puzzle;
                cell_set::cells(self.orbits[cell])
                    .for_each(|cell| more[cell] = self.solution[cell]);
                let new_level = level_of(&more, &self.solution, Level::Expert);
                if new_level >= self.level {
                    (self.puzzle, level) = (more, new_level);
                }
            }
        }
        level
    }
}
