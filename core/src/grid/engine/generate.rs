//! New puzzles of any size, which the stated rules solve without a guess.

use super::MOST_CELLS;
use super::candidates::Candidates;
use super::deduce::{Using, deduce};
use super::effort::{Effort, Spent};
use super::numbers::is_single;
use super::room::with_candidates;
use super::search::search;
use crate::generate::{Orbit, Random, Symmetries};
use crate::invariant::Invariant;
use crate::{Grid, GridError, Group, Symmetry};

impl<N: Copy + TryInto<u8>> Grid<'_, N> {
    /// Makes `puzzle`, which has a cell for each of this grid's, a puzzle whose one solution has this
    /// grid's numbers. They need not stay as clues. Its pattern of clues has all these `symmetries`,
    /// so cells go in sets, called orbits.
    ///
    /// It fills the rest of the grid at random. Then it empties orbits in random order, skipping any
    /// whose loss would make a player guess, or leave fewer than `clues`. Without sums, the puzzle can
    /// be finished by singles alone: a cell with one candidate, or a number's one place in a row, a
    /// column, a box or a group of the grid's size. With sums, it may also need what a cage's sum
    /// rules out.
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
    /// let (mut start, mut puzzle) = ([0; 36], [0; 36]);
    /// start[..6].copy_from_slice(&[6, 5, 4, 3, 2, 1]);
    /// Grid::new(&start, 3)?.generate(2026, [], [Symmetry::HalfTurn], 18, 0..DEFAULT_EFFORT, &mut puzzle)?;
    /// assert!((0..36).all(|cell| (puzzle[cell] == 0) == (puzzle[35 - cell] == 0)));
    /// Grid::new(&puzzle, 3)?.for_each_solution([], 2, 0..0, |it| assert_eq!(it[..6], start[..6]))?;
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
            self.give_numbers(candidates).map_err(|_| GridError::NoSolution)?;
            // The work is done on a copy, so that an interruption leaves `puzzle` untouched.
            let mut buffer = [0; MOST_CELLS];
            let numbers = buffer.get_mut(..puzzle.len()).always().unwrap_or_default();

            let mut is_interrupted = false;
            let take_unit = &mut || {
                is_interrupted = should_stop();
                !is_interrupted && effort.next().is_some()
            };
            let keep = &mut |full: &[u8]| copy(full, numbers);
            let found = search(candidates, &mut random, 1, &mut Effort::new(take_unit), keep)
                .map_err(|error| if is_interrupted { GridError::Interrupted } else { error })?;
            if found == 0 {
                return Err(GridError::NoSolution);
            }

            let may_go_on = &mut || !should_stop();
            let effort = Effort::new(may_go_on);
            Draft { candidates, symmetries, spare, puzzle: numbers, effort }
                .empty(&mut random)
                .map_err(|Spent| GridError::Interrupted)?;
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

/// A full grid on its way to being a puzzle.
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
    #[inline(never)] // Its stack must not be added to that of the search.
    fn empty(mut self, random: &mut Random) -> Result<(), Spent> {
        let (mut orbits, mut count) = ([0; MOST_CELLS], 0);
        let firsts = (0..self.puzzle.len() as u16).filter(|&cell| self.orbit(cell).begins_at(cell));
        for (free, first) in orbits.iter_mut().zip(firsts) {
            (*free, count) = (first, count + 1);
        }
        let orbits = orbits.get_mut(..count).always().unwrap_or_default();
        for last in (1..orbits.len()).rev() {
            let other = random.below(last + 1);
            if let Ok([last, other]) = orbits.get_disjoint_mut([last, other]) {
                core::mem::swap(last, other);
            }
        }
        self.candidates.clear();
        self.empty_each(orbits)
    }

    /// Empties each of these orbits, in order, that the other clues settle and that can be spared.
    /// There is at least one, and the candidates have all the clues but these.
    ///
    /// Each half is tried with the other half given, so the deductions from most clues are shared.
    fn empty_each(&mut self, orbits: &[u16]) -> Result<(), Spent> {
        // The clues are those of a solution, so nothing can contradict them.
        let broken = deduce(self.candidates, Using::StatedRules, &mut self.effort)?;
        debug_assert!(broken.is_none());
        match orbits {
            // Saves the deductions, which would be most of the time that a full grid takes.
            _ if self.spare == 0 => {}
            &[only] => self.empty_if_settled(self.orbit(only).cells()),
            _ => {
                let (first, second) = orbits.split_at(orbits.len() / 2);
                let struck = self.candidates.struck;
                for (tried, given) in [(first, second), (second, first)] {
                    given.iter().for_each(|&orbit| self.give(self.orbit(orbit).cells()));
                    self.empty_each(tried)?;
                    self.candidates.undo_to(struck);
                }
            }
        }
        Ok(())
    }

    fn empty_if_settled(&mut self, cells: &[u16]) {
        if cells.len() <= self.spare && cells.iter().all(|&it| is_single(self.candidates.of(it))) {
            self.spare -= cells.len();
            for &cell in cells {
                if let Some(clue) = self.puzzle.get_mut(usize::from(cell)).always() {
                    *clue = 0;
                }
            }
        }
    }

    /// Tells the candidates of any clues in these cells.
    fn give(&mut self, cells: &[u16]) {
        for &cell in cells {
            let clue = self.puzzle.get(usize::from(cell)).always().copied().unwrap_or(0);
            _ = self.candidates.give(cell, clue).always();
        }
    }

    fn orbit(&self, cell: u16) -> Orbit {
        self.symmetries.orbit(cell, self.candidates.rules.size as u16)
    }
}
