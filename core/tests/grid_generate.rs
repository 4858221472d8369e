//! Tests the generating of grids of any size, under any rules.

mod support;

use std::collections::BTreeSet;

use fastrand::Rng;
use sudoku_validator_core::{DEFAULT_EFFORT, Grid, GridError, Symmetry};
use support::grids::Puzzle;
use support::variants::{full_grid, jigsaw, killer, under_many_cages, with_diagonals};

/// Returns whether singles alone complete `numbers` under the puzzle's rules. A single is a cell with
/// one candidate, or a number with one place in a unit or in a group of that size.
fn is_solved_by_singles(puzzle: &Puzzle, mut numbers: Vec<u8>) -> bool {
    let groups = puzzle.all_groups();
    let size = puzzle.size;
    while numbers.contains(&0) {
        let fits = |cell: usize, number: u8| {
            let sees_it = |group: &Vec<usize>| {
                group.contains(&cell) && group.iter().any(|&it| numbers[it] == number)
            };
            numbers[cell] == 0 && !groups.iter().any(sees_it)
        };
        let only = |mut moves: Vec<(usize, u8)>| {
            moves.retain(|&(cell, number)| fits(cell, number));
            moves.pop().filter(|_| moves.is_empty())
        };
        let all_numbers = || 1..=size as u8;
        let in_cells =
            (0..size * size).map(|cell| all_numbers().map(|number| (cell, number)).collect());
        let full_size_groups = groups.iter().filter(|group| group.len() == size);
        let in_groups = full_size_groups.flat_map(|it| {
            all_numbers().map(|number| it.iter().map(|&cell| (cell, number)).collect())
        });
        let singles: Vec<_> = in_cells.chain(in_groups).filter_map(only).collect();
        if singles.is_empty() {
            return false;
        }
        singles.into_iter().for_each(|(cell, number)| numbers[cell] = number);
    }
    true
}

#[test]
fn a_new_puzzle_needs_only_singles_and_every_clue() {
    // The search uses a jigsaw's leftovers, but the puzzle must not require them of a player.
    let regions = jigsaw(9, 3, 10, &mut Rng::with_seed(1));
    let rules = [
        Puzzle::empty(1, 0),
        Puzzle::empty(5, 0),
        with_diagonals(6, 3),
        with_diagonals(9, 3),
        regions,
    ];
    for (rules, seed) in rules.iter().flat_map(|rules| (0..3).map(move |seed| (rules, seed))) {
        let puzzle = rules.generate(seed, 0, DEFAULT_EFFORT).unwrap();
        assert!(is_solved_by_singles(rules, puzzle.numbers.clone()));
        for cell in (0..puzzle.numbers.len()).filter(|&cell| puzzle.numbers[cell] != 0) {
            let mut fewer = puzzle.numbers.clone();
            fewer[cell] = 0;
            assert!(!is_solved_by_singles(rules, fewer));
        }
    }
}

#[test]
fn a_new_puzzle_has_one_solution_and_the_clues_that_are_asked() {
    let cages = killer(9, 3, 4, &mut Rng::with_seed(5));
    for rules in [
        cages,
        Puzzle::empty(12, 4),
        with_diagonals(16, 4),
        Puzzle::empty(25, 5),
        Puzzle::empty(25, 0),
    ] {
        let area = rules.numbers.len();
        let [sparse, dense, full] =
            [0, area * 3 / 4, area].map(|it| rules.generate(7, it, DEFAULT_EFFORT).unwrap());
        assert!(sparse.is_solved_by(&full.numbers) && dense.is_solved_by(&full.numbers));
        assert_eq!(dense.numbers.iter().filter(|&&number| number != 0).count(), area * 3 / 4);
        assert_eq!(sparse.search(2, 0), (Ok(1), vec![full.numbers], 0));
    }
}

/// Returns the cells that the symmetries map this one to. They must be all clues or all empty.
fn orbit(cell: usize, size: usize, symmetries: &[Symmetry]) -> BTreeSet<usize> {
    let mut cells = BTreeSet::from([(cell / size, cell % size)]);
    for symmetry in symmetries.repeat(8) {
        let far = |line: usize| size - 1 - line;
        cells.extend(cells.clone().into_iter().map(|(row, column)| match symmetry.name() {
            "half-turn" => (far(row), far(column)),
            "quarter-turn" => (far(column), row),
            "mirror" => (row, far(column)),
            "flip" => (far(row), column),
            _ => (column, row),
        }));
    }
    cells.into_iter().map(|(row, column)| row * size + column).collect()
}

#[test]
fn a_symmetric_puzzle_keeps_only_the_orbits_that_it_needs_or_is_asked_for() {
    let mut rng = Rng::with_seed(2);
    for flags in 0..32 {
        let chosen = Symmetry::ALL.iter().copied().filter(|&it| flags & it as u32 != 0);
        let symmetries: Vec<Symmetry> = chosen.collect();
        let mut shapes = vec![Puzzle::empty(5, 0), with_diagonals(6, 3), Puzzle::empty(9, 3)];
        let rules = shapes.remove(rng.usize(..3));
        let clues = if rng.bool() { 0 } else { rng.usize(..=rules.numbers.len()) };
        let puzzle =
            rules.generate_from(flags, &symmetries, clues, DEFAULT_EFFORT).unwrap().numbers;
        let count = |numbers: &[u8]| numbers.iter().filter(|&&number| number != 0).count();
        assert!(count(&puzzle) >= clues && is_solved_by_singles(&rules, puzzle.clone()));
        for cell in (0..puzzle.len()).filter(|&cell| puzzle[cell] != 0) {
            let mut fewer = puzzle.clone();
            for cell in orbit(cell, rules.size, &symmetries) {
                assert_ne!(std::mem::take(&mut fewer[cell]), 0, "{symmetries:?}");
            }
            assert!(
                count(&fewer) < clues || !is_solved_by_singles(&rules, fewer),
                "{symmetries:?}"
            );
        }
    }
}

#[test]
fn the_solution_has_the_numbers_that_were_given() {
    let full = full_grid(9, 3, 1);
    for given in [0, 9, 40, 81] {
        let mut start = Puzzle::empty(9, 3);
        start.numbers[..given].copy_from_slice(&full[..given]);
        let puzzle = start.generate_from(5, &[], 0, DEFAULT_EFFORT).unwrap();
        let (outcome, found, _) = puzzle.search(2, 0);
        assert!(outcome == Ok(1) && start.is_solved_by(&found[0]));
        assert_eq!(puzzle.numbers == start.generate(5, 0, 100).unwrap().numbers, given == 0);
        assert!(puzzle.numbers.iter().filter(|&&number| number != 0).count() < 32);
    }
}

#[test]
fn a_grid_that_makes_no_puzzle_leaves_the_buffer_untouched() {
    let mut buffer = [7; 4];
    for (numbers, error) in [
        (&[1, 1, 0, 0][..], GridError::NoSolution),
        (&[1, 0, 0, 2], GridError::NoSolution),
        (&[0, 3, 0, 0], GridError::Number { cell: 1 }),
        (&[0; 9], GridError::Size),
        (&[0; 4], GridError::GaveUp { count: 0 }),
    ] {
        let outcome = Grid::new(numbers, 0).unwrap().generate(1, [], [], 0, 0..0, &mut buffer);
        assert_eq!((outcome, buffer), (Err(error), [7; 4]));
    }
    assert_eq!(Puzzle::empty(26, 0).generate(1, 0, 1).err(), Some(GridError::TooLarge));
}

#[test]
fn filling_and_emptying_can_both_be_interrupted() {
    let full = full_grid(16, 4, 1);
    // The empty grid needs guesses. The full one needs none, but is slow to empty.
    for start in [Puzzle::empty(16, 4), under_many_cages(&full, 4, 256)] {
        let grid = Grid::new(&start.numbers, 4).unwrap();
        let mut puzzle = [7; 256];
        let mut calls = 0;
        let should_stop = || {
            calls += 1;
            calls == 3
        };
        let outcome =
            grid.generate_interruptible(1, start.groups(), [], 0, 0.., &mut puzzle, should_stop);
        assert_eq!((outcome, calls, puzzle), (Err(GridError::Interrupted), 3, [7; 256]));
    }
}

#[test]
fn emptying_takes_no_effort() {
    let start = under_many_cages(&full_grid(16, 4, 1), 4, 256);
    let puzzle = start.generate_from(1, &[], 0, 0).unwrap();
    assert!(puzzle.numbers.contains(&0));
    assert_eq!(puzzle.search(2, DEFAULT_EFFORT).1, [start.numbers]);
}

/// Returns every way to give these cells distinct numbers from their pencil marks that add up to `sum`.
fn fillings(marks: &[Vec<u8>], cells: &[usize], sum: u32) -> Vec<Vec<u8>> {
    let mut ways = vec![vec![]];
    for &cell in cells {
        let longer = |way: &Vec<u8>| {
            let unused = marks[cell].iter().filter(|number| !way.contains(number));
            unused.map(|&number| [way, &[number][..]].concat()).collect::<Vec<_>>()
        };
        ways = ways.iter().flat_map(longer).collect();
    }
    ways.retain(|way| way.iter().map(|&number| u32::from(number)).sum::<u32>() == sum);
    ways
}

/// Returns whether a player can finish the puzzle with singles and with one cage's sum at a time. A sum
/// rules numbers out of its cage. If the cage must put a number in some unit, it also rules that number
/// out of the rest of the unit. This player never adds up several cages.
fn is_solved_cage_by_cage(puzzle: &Puzzle) -> bool {
    let groups = puzzle.all_groups();
    let all = Vec::from_iter(1..=puzzle.size as u8);
    let mut marks: Vec<Vec<u8>> =
        puzzle.numbers.iter().map(|&it| if it == 0 { all.clone() } else { vec![it] }).collect();
    loop {
        let before = marks.clone();
        for (sum, cage) in &puzzle.groups {
            let ways = fillings(&marks, cage, *sum);
            for (index, &cell) in cage.iter().enumerate() {
                marks[cell].retain(|&number| ways.iter().any(|way| way[index] == number));
            }
            for (group, &number) in groups.iter().flat_map(|it| all.iter().map(move |n| (it, n))) {
                let gives = |way: &Vec<u8>| {
                    way.iter().zip(cage).any(|(&it, cell)| it == number && group.contains(cell))
                };
                if ways.iter().all(gives) {
                    let others = group.iter().filter(|cell| !cage.contains(cell));
                    others.for_each(|&cell| marks[cell].retain(|&it| it != number));
                }
            }
        }
        for group in groups.iter().filter(|group| group.len() == puzzle.size) {
            for number in &all {
                let mut places = group.iter().filter(|&&cell| marks[cell].contains(number));
                if let (Some(&only), None) = (places.next(), places.next()) {
                    marks[only] = vec![*number];
                }
            }
        }
        if marks == before {
            return marks.iter().all(|numbers| numbers.len() == 1);
        }
    }
}

#[test]
fn a_new_killer_needs_no_totals() {
    let mut rng = Rng::with_seed(6);
    for seed in 0..6 {
        let puzzle = killer(9, 3, 4, &mut rng).generate(seed, 0, DEFAULT_EFFORT).unwrap();
        assert!(is_solved_cage_by_cage(&puzzle), "{seed}");
    }
}

#[test]
fn a_new_jigsaw_needs_no_leftovers() {
    let mut rng = Rng::with_seed(7);
    let layouts = (0..100).map(|_| jigsaw(6, 3, 3, &mut rng));
    let puzzles = Vec::from_iter(layouts.flat_map(|it| it.generate(1, 0, DEFAULT_EFFORT)));
    assert!(puzzles.len() > 50);
    assert!(puzzles.iter().all(|it| is_solved_by_singles(it, it.numbers.clone())));
}

#[test]
fn a_cage_can_stand_for_the_last_clue() {
    let rules = Puzzle { groups: vec![(2, vec![3])], ..Puzzle::empty(2, 0) };
    assert!((0..8).all(|seed| rules.generate(seed, 0, 10).unwrap().numbers == [0; 4]));
}

#[test]
fn any_cell_may_be_the_first_to_go() {
    let emptied = |seed| {
        let puzzle = Puzzle::empty(2, 0).generate(seed, 3, 10).unwrap();
        puzzle.numbers.iter().position(|&number| number == 0).unwrap()
    };
    assert_eq!(BTreeSet::from_iter((0..40).map(emptied)), [0, 1, 2, 3].into());
}
