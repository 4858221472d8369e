//! Generates puzzles of a given level and symmetry.

use super::{Random, Symmetries, Symmetry, full_grid, removal_allows_another_solution};
use crate::board::cell_set::{self, CellSet};
use crate::board::text::CELLS;
use crate::invariant::Invariant;
use crate::levels::level_of;
use crate::{Board, Cell, Level};

impl Board {
    /// Generates a puzzle with one solution and exactly this `level`, whose pattern of clues has
    /// all these `symmetries`.
    ///
    /// To keep the symmetries, clues are removed and restored in *orbits*: sets of cells that the
    /// symmetries map onto each other. Under a half turn, for example, r1c2 and r9c8 are an orbit.
    ///
    /// If `clues` is 0, the puzzle is minimal: no orbit can be emptied without raising the level or
    /// allowing a second solution. Otherwise orbits are restored to that minimal puzzle in random
    /// order, skipping any that would lower the level, until it has at least `clues` clues or no
    /// more can be restored.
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
    // The level and the symmetries go in the bits above the seed. So each combination has its own
    // random numbers, which also differ from those of `Board::generate`.
    let random = Random(u64::from(symmetries.0) << 40 | (level as u64) << 32 | u64::from(seed));
    let mut draft = Draft {
        puzzle: Board::EMPTY,
        solution: Board::EMPTY,
        wanted_level: level,
        orbits: orbits(symmetries),
        random,
    };
    while !draft.try_new_solution() {}
    if clues > 0 {
        draft.restore_clues(|puzzle, _| count_clues(puzzle) >= clues, level);
    }
    draft.puzzle
}

fn count_clues(board: &Board) -> usize {
    Cell::all().filter(|&cell| board[cell].is_some()).count()
}

/// Lists every orbit once, at the index of its first cell. The entries of the other cells are
/// empty.
fn orbits(symmetries: Symmetries) -> [CellSet; CELLS] {
    core::array::from_fn(|first| {
        let orbit = symmetries.orbit(first as u16, 9);
        let cells = orbit.cells().iter().filter_map(|&cell| Cell::from_index(cell.into()).always());
        let set = cells.fold(0, |set, cell| set | cell_set::of(cell));
        if orbit.begins_at(first as u16) { set } else { 0 }
    })
}

/// A puzzle in the making.
struct Draft {
    puzzle: Board,
    solution: Board,
    wanted_level: Level,
    orbits: [CellSet; CELLS],
    random: Random,
}

impl Draft {
    /// Draws a new solution and removes clues from it. Returns whether that gave a minimal puzzle
    /// of the wanted level.
    ///
    /// For an easy or medium puzzle, clues are removed as long as the level stays low enough. For a
    /// hard or expert one, that method is slow and usually ends at too low a level. So those levels
    /// are reached from above: clues are removed whatever the level, and if the puzzle is then too
    /// hard, some are restored.
    fn try_new_solution(&mut self) -> bool {
        let wanted = self.wanted_level;
        self.solution = full_grid(&mut self.random);
        self.puzzle = self.solution;
        self.remove_clues(if wanted < Level::Hard { wanted } else { Level::Extreme });
        let mut level = level_of(&self.puzzle, &self.solution, Level::Expert);
        if level > wanted {
            level = self.restore_clues(|_, level| level == wanted, level);
            if level == wanted {
                self.remove_clues(wanted);
            }
        }
        level == wanted
    }

    /// Empties, in random order, every orbit whose loss neither allows a second solution nor raises
    /// the level above `max_level`. One pass is enough, because an orbit that is needed now is
    /// still needed when there are fewer clues.
    fn remove_clues(&mut self, max_level: Level) {
        for cell in self.random.shuffled_cells() {
            if self.orbits[cell] != 0 && self.puzzle[cell].is_some() {
                let mut fewer = self.puzzle;
                let is_ambiguous = cell_set::cells(self.orbits[cell])
                    .any(|cell| removal_allows_another_solution(&mut fewer, cell));
                if !is_ambiguous
                    && (max_level == Level::Extreme
                        || level_of(&fewer, &self.solution, max_level) <= max_level)
                {
                    self.puzzle = fewer;
                }
            }
        }
    }

    /// Restores orbits in random order until `is_enough` accepts the puzzle and its level. It skips
    /// any orbit that would take the puzzle below the wanted level.
    ///
    /// `level` is the puzzle's level before the call, and the result is its level afterwards.
    fn restore_clues(
        &mut self,
        is_enough: impl Fn(&Board, Level) -> bool,
        mut level: Level,
    ) -> Level {
        for cell in self.random.shuffled_cells() {
            if self.orbits[cell] != 0 && self.puzzle[cell].is_none() {
                if is_enough(&self.puzzle, level) {
                    break;
                }
                let mut more = self.puzzle;
                cell_set::cells(self.orbits[cell])
                    .for_each(|cell| more[cell] = self.solution[cell]);
                let new_level = level_of(&more, &self.solution, Level::Expert);
                if new_level >= self.wanted_level {
                    self.puzzle = more;
                    level = new_level;
                }
            }
        }
        level
    }
}
