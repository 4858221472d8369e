//! Solving and generating grids of any size, under any rules.

mod support;

use fastrand::Rng;
use sudoku_validator_core::{DEFAULT_EFFORT, GridError, Group};
use support::grids::Puzzle;

fn full_grid(size: usize, box_width: usize, seed: u32) -> Vec<u8> {
    Puzzle::empty(size, box_width).generate(seed, usize::MAX, DEFAULT_EFFORT).unwrap().numbers
}

/// An empty grid, cut into cages of up to `largest` cells whose sums are those of a solution.
fn killer(size: usize, box_width: usize, largest: usize, rng: &mut Rng) -> Puzzle {
    // From a pattern, so that the cages do not change when the generator does.
    let mut names: Vec<u32> = (1..=size as u32).collect();
    // `Rng::shuffle` would give another order where `usize` has 32 bits.
    names.sort_by_cached_key(|_| rng.u32(..));
    let height = size / box_width;
    let number = |cell: usize| {
        names[(cell / size % height * box_width + cell / size / height + cell) % size]
    };
    let (mut puzzle, mut is_free) = (Puzzle::empty(size, box_width), vec![true; size * size]);
    while let Some(first) = is_free.iter().position(|&is_free| is_free) {
        let mut cage = vec![first];
        for _ in 0..4 * largest {
            let from = cage[rng.u32(..cage.len() as u32) as usize];
            let next = if rng.bool() && (from + 1) % size != 0 { from + 1 } else { from + size };
            let is_new = |cell| cage.iter().all(|&other| number(other) != number(cell));
            if cage.len() < largest && is_free.get(next) == Some(&true) && is_new(next) {
                cage.push(next);
            }
        }
        cage.iter().for_each(|&cell| is_free[cell] = false);
        puzzle.groups.push((cage.iter().map(|&cell| number(cell)).sum(), cage));
    }
    puzzle
}

fn with_diagonals(size: usize, box_width: usize) -> Puzzle {
    let groups = Group::diagonals(size).map(|group| (0, group.cells().collect())).into();
    Puzzle { groups, ..Puzzle::empty(size, box_width) }
}

#[test]
fn the_known_counts() {
    for (size, box_width, count) in
        [(1, 1, 1), (2, 0, 2), (3, 0, 12), (4, 2, 288), (4, 0, 576), (5, 0, 161_280)]
    {
        assert_eq!(Puzzle::empty(size, box_width).search(usize::MAX, 1_000_000).0, Ok(count));
    }
    assert_eq!(with_diagonals(4, 2).search(100, 100).0, Ok(48));
}

#[test]
fn random_groups_and_sums_agree_with_the_oracle() {
    let (mut rng, mut counts) = (Rng::with_seed(1), [0; 3]);
    for seed in 0..1200 {
        let shapes = [
            (1, 0, 0),
            (2, 0, 1),
            (3, 0, 1),
            (4, 2, 1),
            (4, 0, 2),
            (4, 4, 2),
            (5, 0, 4),
            (6, 3, 5),
            (6, 2, 5),
        ];
        let (size, box_width, tenths_filled) = *rng.choice(&shapes).unwrap();
        let (full, mut cells) = (full_grid(size, box_width, seed), Vec::from_iter(0..size * size));
        let mut puzzle = Puzzle::empty(size, box_width);
        puzzle.numbers =
            full.iter().map(|&it| if rng.u8(..10) < tenths_filled { it } else { 0 }).collect();
        // Some rounds have so many groups that they share buckets.
        for _ in 0..[0, 1, 3, 8, 200][rng.usize(..5)] {
            rng.shuffle(&mut cells);
            let mut cage = cells[..rng.usize(1..=size)].to_vec();
            if rng.u8(..20) > 0 || puzzle.groups.len() > 8 {
                cage.sort_by_key(|&cell| full[cell]);
                cage.dedup_by_key(|cell| full[*cell]);
            }
            let sum: u32 = cage.iter().map(|&cell| u32::from(full[cell])).sum();
            puzzle
                .groups
                .push((if rng.u8(..40) == 0 { rng.u32(..20) } else { sum * rng.u32(..2) }, cage));
        }
        let (right, limit) = (puzzle.naive_solutions(), rng.usize(..3));
        let (outcome, found, _) = puzzle.search(usize::MAX, DEFAULT_EFFORT);
        assert_eq!(
            (outcome, &found),
            (Ok(right.len()), &right),
            "{:?} {:?}",
            puzzle.numbers,
            puzzle.groups
        );
        assert_eq!(puzzle.search(limit, DEFAULT_EFFORT).0, Ok(limit.min(right.len())));
        counts[right.len().min(2)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

/// Only cages that cover whole rows and boxes give the engine totals to work with.
#[test]
fn killers_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(2);
    for round in 0..300 {
        let (size, box_width) = [(4, 2), (6, 3), (6, 2)][round % 3];
        let mut puzzle = killer(size, box_width, 2 + round % 2, &mut rng);
        let cage = rng.usize(..puzzle.groups.len());
        puzzle.groups[cage].0 =
            [0, puzzle.groups[cage].0, puzzle.groups[cage].0 + 1][rng.usize(..3)];
        if size > 4 {
            let full = puzzle.generate(0, 36, 1000).map_or(vec![1; 36], |it| it.numbers);
            puzzle.numbers[..12].copy_from_slice(&full[..12]);
        }
        assert_eq!(
            puzzle.search(usize::MAX, DEFAULT_EFFORT).1,
            puzzle.naive_solutions(),
            "{:?}",
            puzzle.groups
        );
    }
}

#[test]
fn large_cages_of_large_numbers_keep_their_solution() {
    let mut rng = Rng::with_seed(3);
    for (size, box_width, largest) in [(12, 4, 4), (16, 4, 12), (25, 5, 20)] {
        let (full, mut puzzle) = (full_grid(size, box_width, 1), Puzzle::empty(size, box_width));
        for row in 0..size {
            let cage = Vec::from_iter(row * size..row * size + rng.usize(2..=largest));
            puzzle.groups.push((cage.iter().map(|&cell| u32::from(full[cell])).sum(), cage));
        }
        puzzle.numbers = full.iter().map(|&it| if rng.u8(..10) < 6 { it } else { 0 }).collect();
        let (outcome, found, _) = puzzle.search(usize::MAX, DEFAULT_EFFORT);
        assert!(
            outcome.is_ok()
                && found.contains(&full)
                && found.iter().all(|it| puzzle.is_solved_by(it))
        );
    }
}

/// These are the counts on every platform. Lower them when the search improves.
#[test]
fn the_search_takes_no_more_guesses() {
    let mut rng = Rng::with_seed(4);
    let mut killers = |size, box_width, largest| {
        let search = |_| killer(size, box_width, largest, &mut rng).search(2, DEFAULT_EFFORT);
        (0..10).map(search).map(|(outcome, _, guesses)| outcome.map(|_| guesses)).sum()
    };
    let empty = |puzzle: Puzzle| Ok(puzzle.search(2, DEFAULT_EFFORT).2);
    let guesses: [Result<usize, GridError>; 5] = [
        killers(9, 3, 3),
        killers(9, 3, 5),
        killers(12, 4, 2),
        empty(with_diagonals(16, 4)),
        empty(Puzzle::empty(25, 5)),
    ];
    assert_eq!(guesses, [45, 134, 8, 149, 462].map(Ok));
}

#[test]
fn a_search_stops_at_its_effort_and_says_so() {
    let (outcome, found, guesses) = Puzzle::empty(4, 2).search(288, 50);
    assert_eq!((outcome, guesses), (Err(GridError::GaveUp { count: found.len() }), 50));
    assert!(!found.is_empty() && found.iter().all(|it| Puzzle::empty(4, 2).is_solved_by(it)));
    assert_eq!(Puzzle::empty(9, 3).generate(1, 0, 5).err(), Some(GridError::GaveUp { count: 0 }));
}

#[test]
fn the_limits() {
    let with = |size, count| Puzzle {
        groups: vec![(0, vec![0, size + 2]); count],
        ..Puzzle::empty(size, 0)
    };
    for size in [4, 25] {
        assert_eq!(with(size, 4096).search(2, 1000).0, Ok(2));
        assert_eq!(with(size, 4097).search(2, 1000).0, Err(GridError::TooLarge));
    }
    assert_eq!(Puzzle::empty(26, 0).search(1, 1).0, Err(GridError::TooLarge));
    let huge_sum = Puzzle { groups: vec![(u32::MAX, vec![0, 1])], ..Puzzle::empty(4, 2) };
    assert_eq!(huge_sum.search(2, 1).0, Ok(0));
    assert_eq!(with_diagonals(3, 0).generate(1, 0, 100).err(), Some(GridError::NoSolution));
}

/// Whether a player finishes it with cells that have one candidate, and numbers that have one place.
fn falls_to_singles(puzzle: &Puzzle, mut numbers: Vec<u8>) -> bool {
    let (groups, size) = (puzzle.all_groups(), puzzle.size);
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
        let houses = groups.iter().filter(|group| group.len() == size);
        let in_houses = houses.flat_map(|it| {
            all_numbers().map(|number| it.iter().map(|&cell| (cell, number)).collect())
        });
        let singles: Vec<_> = in_cells.chain(in_houses).filter_map(only).collect();
        if singles.is_empty() {
            return false;
        }
        singles.into_iter().for_each(|(cell, number)| numbers[cell] = number);
    }
    true
}

#[test]
fn a_new_puzzle_needs_only_singles_and_every_clue() {
    let rules =
        [Puzzle::empty(1, 0), Puzzle::empty(5, 0), with_diagonals(6, 3), with_diagonals(9, 3)];
    for (rules, seed) in rules.iter().flat_map(|rules| (0..3).map(move |seed| (rules, seed))) {
        let puzzle = rules.generate(seed, 0, DEFAULT_EFFORT).unwrap();
        assert!(falls_to_singles(rules, puzzle.numbers.clone()));
        for cell in (0..puzzle.numbers.len()).filter(|&cell| puzzle.numbers[cell] != 0) {
            let mut fewer = puzzle.numbers.clone();
            fewer[cell] = 0;
            assert!(!falls_to_singles(rules, fewer));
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
        let [least, most, full] =
            [0, area * 3 / 4, area].map(|it| rules.generate(7, it, DEFAULT_EFFORT).unwrap());
        assert!(least.is_solved_by(&full.numbers) && most.is_solved_by(&full.numbers));
        assert_eq!(most.numbers.iter().filter(|&&number| number != 0).count(), area * 3 / 4);
        assert_eq!(least.search(2, 0), (Ok(1), vec![full.numbers], 0));
    }
}
