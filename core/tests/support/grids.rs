//! A puzzle of any size, with methods that run the engine on it and a naive oracle to compare them
//! with. The fuzzer uses this file too.

use sudoku_validator_core::{Grid, GridError, Group, Symmetry};

pub struct Puzzle {
    pub size: usize,
    pub box_width: usize,
    pub numbers: Vec<u8>,
    /// Each group is its sum, or 0, and its cells.
    pub groups: Vec<(u32, Vec<usize>)>,
}

impl Puzzle {
    pub fn empty(size: usize, box_width: usize) -> Self {
        Self { size, box_width, numbers: vec![0; size * size], groups: Vec::new() }
    }

    pub fn groups(&self) -> impl Iterator<Item = Group> + Clone {
        self.groups.iter().map(|(sum, cells)| Group::new(cells.iter().copied()).with_sum(*sum))
    }

    /// Runs the engine's search. Returns its outcome, the solutions sorted, and the effort that it took.
    pub fn search(
        &self,
        limit: usize,
        effort: usize,
    ) -> (Result<usize, GridError>, Vec<Vec<u8>>, usize) {
        let mut effort = 0..effort;
        let mut found = Vec::new();
        let grid = Grid::new(&self.numbers, self.box_width).unwrap();
        let outcome =
            grid.for_each_solution(self.groups(), limit, &mut effort, |it| found.push(it.to_vec()));
        found.sort();
        (outcome, found, effort.start)
    }

    /// Generates a puzzle with this one's rules, starting from the empty grid.
    pub fn generate(&self, seed: u32, clues: usize, effort: usize) -> Result<Self, GridError> {
        let empty = Self { groups: self.groups.clone(), ..Self::empty(self.size, self.box_width) };
        empty.generate_from(seed, &[], clues, effort)
    }

    /// Generates a puzzle whose solution has this one's numbers.
    pub fn generate_from(
        &self,
        seed: u32,
        symmetries: &[Symmetry],
        clues: usize,
        effort: usize,
    ) -> Result<Self, GridError> {
        let grid = Grid::new(&self.numbers, self.box_width)?;
        let mut numbers = self.numbers.clone();
        grid.generate(seed, self.groups(), symmetries.to_vec(), clues, 0..effort, &mut numbers)?;
        Ok(Self { numbers, groups: self.groups.clone(), ..*self })
    }

    /// Returns the cells of each row, column, box and group.
    pub fn all_groups(&self) -> Vec<Vec<usize>> {
        let size = self.size;
        let mut all: Vec<Vec<usize>> = self.groups.iter().map(|(_, cells)| cells.clone()).collect();
        for width in [size, 1, self.box_width].into_iter().filter(|&width| width > 0) {
            let unit_of =
                |cell: usize| cell / size / (size / width) * (size / width) + cell % size / width;
            all.extend(
                (0..size)
                    .map(|index| (0..size * size).filter(|&it| unit_of(it) == index).collect()),
            );
        }
        all
    }

    /// Returns true if no number repeats in a group, and every full cage has its sum.
    pub fn allows(&self, numbers: &[u8], all_groups: &[Vec<usize>]) -> bool {
        let repeats = |cells: &Vec<usize>| {
            cells.iter().any(|&a| {
                numbers[a] != 0 && cells.iter().any(|&b| a != b && numbers[a] == numbers[b])
            })
        };
        let misses = |(sum, cells): &(u32, Vec<usize>)| {
            let held = cells.iter().map(|&cell| u32::from(numbers[cell]));
            *sum != 0 && held.clone().all(|number| number != 0) && held.sum::<u32>() != *sum
        };
        !all_groups.iter().any(repeats) && !self.groups.iter().any(misses)
    }

    pub fn is_solved_by(&self, solution: &[u8]) -> bool {
        let keeps = |(&clue, &number): (&u8, &u8)| {
            (1..=self.size).contains(&number.into()) && [0, number].contains(&clue)
        };
        self.numbers.iter().zip(solution).all(keeps) && self.allows(solution, &self.all_groups())
    }

    /// Returns every solution, sorted. It finds them by trying each number in each empty cell.
    pub fn naive_solutions(&self) -> Vec<Vec<u8>> {
        let all_groups = self.all_groups();
        let mut solutions = Vec::new();
        let mut open = vec![self.numbers.clone()];
        while let Some(numbers) = open.pop() {
            match numbers.iter().position(|&number| number == 0) {
                _ if !self.allows(&numbers, &all_groups) => {}
                None => solutions.push(numbers),
                Some(cell) => open.extend((1..=self.size as u8).map(|number| {
                    let mut more = numbers.clone();
                    more[cell] = number;
                    more
                })),
            }
        }
        solutions.sort();
        solutions
    }
}
