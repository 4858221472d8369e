//! Generates puzzles of any size, which a player can solve from the stated rules without a guess.

use super::MAX_CELLS;
use super::candidates::Candidates;
use super::deduce::{RuleSet, deduce};
use super::effort::{Effort, OutOfEffort};
use super::numbers::is_single;
use super::search::search;
use super::tables::with_candidates;
use crate::generate::{Orbit, Random, Symmetries};
use crate::invariant::Invariant;
use crate::{Grid, GridError, Group, Symmetry};

impl<N: Copy + TryInto<u8>> Grid<'_, N> {
    /// Generates a puzzle with exactly one solution, and writes it to `puzzle`, which must be as long
    /// as this grid. The solution has this grid's numbers, though they need not stay as clues.
    ///
    /// The pattern of clues has all these `symmetries`. So cells are emptied together with their mirror
    /// images or rotations, and each such set of cells is called an orbit.
    ///
    /// It fills the rest of the grid at random. Then it empties orbits in random order, but skips any
    /// that would leave fewer than `clues` clues or make a player guess. Without sums, the puzzle can
    /// be finished by singles alone: a cell with one candidate, or a number's one place in a row, a
    /// column, a box or a group of the grid's size. With sums, a player may also have to rule numbers
    /// out by a cage's sum.
    ///
    /// Filling the grid takes `effort` and stack as [`for_each_solution`](Self::for_each_solution)
    /// does. **`effort` does not cover the emptying**, which makes no guess and always ends. It can
    /// take many seconds on a 25x25 with over a thousand overlapping cages. To be able to stop it, call
    /// [`generate_interruptible`](Self::generate_interruptible).
    ///
    /// The same arguments give the same puzzle on every platform, but **not in every release**: store
    /// the puzzle, not its seed.
    ///
    /// # Errors
    ///
    /// [`GridError::Size`] for a `puzzle` of another length, then those of `for_each_solution`, or
    /// [`GridError::NoSolution`] if no grid fits the numbers and the rules. `puzzle` is then untouched.
    ///
    /// ```
    /// # use sudoku_validator_core::{DEFAULT_EFFORT, Grid, Symmetry};
    /// let mut start = [0; 36];
    /// let mut puzzle = [0; 36];
    /// start[..6].copy_from_slice(&[6, 5, 4, 3, 2, 1]);
    /// Grid::new(&start, 3)?.generate(2026, [], [Symmetry::HalfTurn], 18, 0..DEFAULT_EFFORT, &mut puzzle)?;
    /// assert!((0..36).all(|cell| (puzzle[cell] == 0) == (puzzle[35 - cell] == 0)));
    /// Grid::new(&puzzle, 3)?.for_each_solution([], 2, 0..0, |solution| {
    ///     assert_eq!(solution[..6], start[..6]);
    /// })?;
    /// # Ok::<(), sudoku_validator_core::GridError>(())
    /// ```
    pub fn generate(
        &self,
        seed: u32,
        groups: impl IntoIterator<Item = Group> + Clone,
        symmetries: impl IntoIterator<Item = Symmetry>,
        clues: usize,
        effort: impl IntoIterator,
        puzzle: &mut [u8],
    ) -> Result<(), GridError> {
        self.generate_interruptible(seed, groups, symmetries, clues, effort, puzzle, || false)
    }

    /// Works as [`generate`](Self::generate) does, but stops as soon as `should_stop` returns true.
    ///
    /// It calls `should_stop` before each guess, and at short intervals during long deductions, both
    /// while it fills the grid and while it empties cells. A quick job may end without any call.
    ///
    /// # Errors
    ///
    /// Those of `generate`, or [`GridError::Interrupted`]. `puzzle` is then untouched.
    ///
    /// ```
    /// # use std::sync::atomic::{AtomicBool, Ordering};
    /// # use sudoku_validator_core::{DEFAULT_EFFORT, Grid, GridError};
    /// // Another thread, or a signal handler, would set this.
    /// let cancelled = AtomicBool::new(true);
    /// let should_stop = || cancelled.load(Ordering::Relaxed);
    /// let empty = Grid::new(&[0; 256], 4)?;
    /// let mut puzzle = [0; 256];
    /// let outcome = empty.generate_interruptible(1, [], [], 0, 0..DEFAULT_EFFORT, &mut puzzle, should_stop);
    /// assert_eq!(outcome, Err(GridError::Interrupted));
    /// # Ok::<(), GridError>(())
    /// ```
    #[expect(clippy::too_many_arguments, reason = "they are those of `generate`, and one more")]
    pub fn generate_interruptible(
        &self,
        seed: u32,
        groups: impl IntoIterator<Item = Group> + Clone,
        symmetries: impl IntoIterator<Item = Symmetry>,
        clues: usize,
        effort: impl IntoIterator,
        puzzle: &mut [u8],
        mut should_stop: impl FnMut() -> bool,
    ) -> Result<(), GridError> {
        if puzzle.len() != self.numbers.len() {
            return Err(GridError::Size);
        }
        // This refuses bad groups and numbers. A mere conflict is found below, as `NoSolution`.
        self.conflicts(groups.clone(), &mut [])?;
        let mut effort = effort.into_iter();
        let mut random = Random(seed.into());
        let symmetries = Symmetries::of(symmetries);
        let spare = puzzle.len().saturating_sub(clues);
        with_candidates(self.size, self.box_width, groups, &mut |candidates| {
            self.place_numbers(candidates).map_err(|_| GridError::NoSolution)?;
            // The work is done on a copy, so that an interruption leaves `puzzle` untouched.
            let mut buffer = [0; MAX_CELLS];
            let numbers = buffer.get_mut(..puzzle.len()).always().unwrap_or_default();

            let mut is_interrupted = false;
            let take_item = &mut || {
                is_interrupted = should_stop();
                !is_interrupted && effort.next().is_some()
            };
            let keep = &mut |full: &[u8]| copy(full, numbers);
            let found = search(candidates, &mut random, 1, &mut Effort::new(take_item), keep)
                .map_err(|error| if is_interrupted { GridError::Interrupted } else { error })?;
            if found == 0 {
                return Err(GridError::NoSolution);
            }

            let may_go_on = &mut || !should_stop();
            let effort = Effort::new(may_go_on);
            Draft { candidates, symmetries, spare, puzzle: numbers, effort }
                .empty(&mut random)
                .map_err(|OutOfEffort| GridError::Interrupted)?;
            copy(numbers, puzzle);
            Ok(found)
        })
        .map(drop)
    }
}

/// Does the job of `copy_from_slice`, which could panic.
fn copy(from: &[u8], to: &mut [u8]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to = *from);
}

/// A full grid whose cells are being emptied to make a puzzle.
struct Draft<'a, 'b> {
    candidates: &'a mut Candidates<'b>,
    symmetries: Symmetries,
    /// How many more cells may be emptied.
    spare: usize,
    puzzle: &'a mut [u8],
    /// This takes nothing from the caller's effort. It runs out only if the caller interrupts.
    effort: Effort<'a>,
}

impl Draft<'_, '_> {
    /// Tries to empty every orbit, in random order.
    #[inline(never)] // If this were inlined, its locals would stay on the stack during the search.
    fn empty(mut self, random: &mut Random) -> Result<(), OutOfEffort> {
        // An orbit is listed by its first cell.
        let mut orbits = [0; MAX_CELLS];
        let mut count = 0;
        let firsts = (0..self.puzzle.len() as u16).filter(|&cell| self.orbit(cell).begins_at(cell));
        for (slot, first) in orbits.iter_mut().zip(firsts) {
            *slot = first;
            count += 1;
        }
        let orbits = orbits.get_mut(..count).always().unwrap_or_default();
        // This is a Fisher-Yates shuffle. It avoids `swap`, which could panic.
        for last in (1..orbits.len()).rev() {
            let other = random.below(last + 1);
            if let Ok([last, other]) = orbits.get_disjoint_mut([last, other]) {
                core::mem::swap(last, other);
            }
        }
        self.candidates.clear();
        self.empty_each(orbits)
    }

    /// Goes through `orbits` in order, and empties each one that can be deduced from the other clues.
    /// There must be at least one, and every clue outside them must be placed in the candidates.
    ///
    /// Testing an orbit means deducing from all the other clues, which would be slow to do afresh for
    /// each. So this splits the list in two, and tests each half with the other half's clues placed.
    /// The deductions from those clues are then made once for the whole half.
    fn empty_each(&mut self, orbits: &[u16]) -> Result<(), OutOfEffort> {
        let broken = deduce(self.candidates, RuleSet::Stated, &mut self.effort)?;
        debug_assert!(broken.is_none(), "the clues come from a solution, so they break no rule");
        match orbits {
            // No more cells may be emptied. Stopping here saves most of the time when the caller
            // asks for a full grid.
            _ if self.spare == 0 => {}
            &[only] => self.empty_if_deduced(self.orbit(only).cells()),
            _ => {
                let (first, second) = orbits.split_at(orbits.len() / 2);
                let trail_len = self.candidates.trail_len;
                for (tested, placed) in [(first, second), (second, first)] {
                    placed.iter().for_each(|&orbit| self.place_clues(self.orbit(orbit).cells()));
                    self.empty_each(tested)?;
                    self.candidates.undo_to(trail_len);
                }
            }
        }
        Ok(())
    }

    /// Empties an orbit's `cells` if deduction has filled them all, and enough clues would be left.
    fn empty_if_deduced(&mut self, cells: &[u16]) {
        if cells.len() <= self.spare
            && cells.iter().all(|&cell| is_single(self.candidates.of(cell)))
        {
            self.spare -= cells.len();
            for &cell in cells {
                if let Some(clue) = self.puzzle.get_mut(usize::from(cell)).always() {
                    *clue = 0;
                }
            }
        }
    }

    /// Places in the candidates whatever clues the puzzle still has in these cells.
    fn place_clues(&mut self, cells: &[u16]) {
        for &cell in cells {
            let clue = self.puzzle.get(usize::from(cell)).always().copied().unwrap_or(0);
            _ = self.candidates.place(cell, clue).always();
        }
    }

    fn orbit(&self, cell: u16) -> Orbit {
        self.symmetries.orbit(cell, self.candidates.rules.size as u16)
    }
}
