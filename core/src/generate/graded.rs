//! Puzzles of a given level and symmetry.

use super::{Random, Symmetries, Symmetry, full_grid, removal_allows_another_solution};
use crate::board::cell_set::{self, CellSet};
use crate::board::text::CELLS;
use crate::invariant::Invariant;
use crate::levels::level_of;
use crate::{Board, Cell, Level};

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
        generate(seed, level, Symmetries::of(symmetries), clues)
    }
}

fn generate(seed: u32, level: Level, symmetries: Symmetries, clues: usize) -> Board {
    // Above the seed, so that no other arguments start this stream, nor does `Board::generate`.
    let random = Random(u64::from(symmetries.0) << 40 | (level as u64) << 32 | u64::from(seed));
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
fn orbits(symmetries: Symmetries) -> [CellSet; CELLS] {
    core::array::from_fn(|first| {
        let orbit = symmetries.orbit(first as u16, 9);
        let cells = orbit.cells().iter().filter_map(|&cell| Cell::from_index(cell.into()).always());
        let set = cells.fold(0, |set, cell| set | cell_set::of(cell));
        if orbit.begins_at(first as u16) { set } else { 0 }
    })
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
