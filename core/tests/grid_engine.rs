//! Tests the solving of grids of any size, under any rules.

mod support;

use fastrand::Rng;
use sudoku_validator_core::{DEFAULT_EFFORT, GridError};
use support::grids::Puzzle;
use support::variants::{full_grid, jigsaw, killer, under_many_cages, with_diagonals};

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
    let mut rng = Rng::with_seed(1);
    let mut counts = [0; 3];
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
        let full = full_grid(size, box_width, seed);
        let mut cells = Vec::from_iter(0..size * size);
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
        let right = puzzle.naive_solutions();
        let limit = rng.usize(..3);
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
        let full = full_grid(size, box_width, 1);
        let mut puzzle = Puzzle::empty(size, box_width);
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

/// Regions make the engine derive leftovers. With few clues, it also treats the numbers that no cell
/// holds yet as interchangeable.
#[test]
fn jigsaws_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(7);
    let mut impossible = 0;
    for round in 0..240 {
        let (size, box_width, clues) = [(4, 2, round % 3), (6, 3, 6)][usize::from(round % 8 == 0)];
        let mut puzzle = jigsaw(size, box_width, rng.usize(1..12), &mut rng);
        (0..clues).for_each(|cell| puzzle.numbers[cell] = cell as u8 + 1);
        if round % 5 == 0 {
            puzzle.groups.splice(..0, with_diagonals(size, 0).groups);
        }
        let right = puzzle.naive_solutions();
        let (outcome, found, _) = puzzle.search(usize::MAX, DEFAULT_EFFORT);
        assert_eq!((outcome, &found), (Ok(right.len()), &right), "{:?}", puzzle.groups);
        impossible += usize::from(right.is_empty());
    }
    assert!((40..200).contains(&impossible), "{impossible}");
}

/// The first cage has more combinations than the engine will try, and the second cage rules out those
/// that it tries first.
#[test]
fn a_cage_with_too_many_combinations_keeps_its_solutions() {
    let groups = vec![(104, Vec::from_iter(0..8)), (49, vec![0, 175])];
    let puzzle = Puzzle { groups, ..Puzzle::empty(25, 5) };
    let (outcome, found, _) = puzzle.search(1, DEFAULT_EFFORT);
    assert!(outcome == Ok(1) && puzzle.is_solved_by(&found[0]));
    // If the engine tried every combination of this cage, the search would take more effort.
    let puzzle = Puzzle { groups: vec![(156, Vec::from_iter(0..12))], ..puzzle };
    assert_eq!(puzzle.search(1, DEFAULT_EFFORT).2, 478);
}

/// This pins the number of guesses, which is the same on every platform. Lower the pinned counts in
/// this file when the search improves.
#[test]
fn the_search_takes_no_more_guesses() {
    let mut rng = Rng::with_seed(4);
    let mut killers = |size, box_width, largest| {
        let search = |_| killer(size, box_width, largest, &mut rng).search(2, DEFAULT_EFFORT);
        (0..10).map(search).map(|(outcome, _, guesses)| outcome.map(|_| guesses)).sum()
    };
    let guesses: [Result<usize, GridError>; 5] = [
        killers(9, 3, 3),
        killers(9, 3, 5),
        killers(9, 3, 7),
        killers(12, 4, 3),
        killers(16, 4, 2),
    ];
    assert_eq!(guesses, [46, 348, 252, 180, 3].map(Ok));
    let empty = [with_diagonals(16, 4), Puzzle::empty(25, 5)];
    assert_eq!(empty.map(|puzzle| puzzle.search(2, DEFAULT_EFFORT).2), [157, 478]);
}

/// This pins the number of guesses, which is the same on every platform.
#[test]
fn an_empty_jigsaw_is_soon_filled_or_shown_impossible() {
    let mut rng = Rng::with_seed(8);
    // This returns how many of 20 layouts are impossible, and the guesses that they take in all.
    let mut layouts = |size, box_width, trades, diagonals| {
        (0..20).fold((0, 0), |(impossible, total), _| {
            let mut puzzle = jigsaw(size, box_width, trades, &mut rng);
            puzzle.groups.splice(..0, with_diagonals(size, 0).groups.into_iter().take(diagonals));
            let (outcome, _, guesses) = puzzle.search(2, 5000);
            let filled = puzzle.generate(1, usize::MAX, 5000).map(drop);
            assert!(matches!(
                (outcome, filled),
                (Ok(2), Ok(())) | (Ok(0), Err(GridError::NoSolution))
            ));
            (impossible + usize::from(outcome == Ok(0)), total + guesses)
        })
    };
    let counts =
        [layouts(6, 3, 12, 0), layouts(9, 3, 30, 0), layouts(9, 3, 8, 2), layouts(16, 4, 30, 0)];
    assert_eq!(counts, [(5, 233), (3, 1121), (3, 1116), (2, 4001)]);
}

/// This pins the number of guesses in two special cases: a grid with only two regions, which still
/// has leftovers, and jigsaws with diagonals, on which the search restarts often.
#[test]
fn two_regions_or_many_restarts_take_no_more_guesses() {
    let mut rng = Rng::with_seed(10);
    let mut guesses = |size, box_width, regions, diagonals| {
        let search = |_| {
            let mut puzzle = jigsaw(size, box_width, 3 * size, &mut rng);
            puzzle.groups.truncate(regions);
            puzzle.groups.extend(with_diagonals(size, 0).groups.into_iter().take(diagonals));
            puzzle.search(2, DEFAULT_EFFORT).2
        };
        (0..60).map(search).sum::<usize>()
    };
    assert_eq!([guesses(6, 3, 2, 0), guesses(6, 3, 6, 2), guesses(8, 4, 8, 2)], [1007, 336, 6553]);
}

#[test]
fn cages_that_leave_a_cell_nothing_need_no_guess() {
    let groups = vec![(22, Vec::from_iter(0..4)), (23, Vec::from_iter(4..8))];
    assert_eq!(Puzzle { groups, ..Puzzle::empty(9, 3) }.search(1, 0).0, Ok(0));
}

/// This pins the effort taken, which is the same on every platform.
#[test]
fn costly_deductions_take_effort_too() {
    let full = full_grid(16, 4, 1);
    assert_eq!(under_many_cages(&full, 4, 3).search(2, DEFAULT_EFFORT).2, 117);
    // So many clues leave nothing to guess, but much to work out.
    let puzzle = under_many_cages(&full, 4, 10);
    assert_eq!(puzzle.search(2, DEFAULT_EFFORT), (Ok(1), vec![full], 8));
    assert_eq!(puzzle.search(2, 7).0, Err(GridError::GaveUp { count: 0 }));
}

/// This pins the effort taken, which is the same on every platform.
#[test]
fn groups_that_say_nothing_new_cost_only_their_work() {
    let mut rng = Rng::with_seed(11);
    let mut cages = killer(9, 3, 5, &mut rng);
    let mut regions = jigsaw(16, 4, 10, &mut rng);
    cages.groups = cages.groups.into_iter().cycle().take(2500).collect();
    // This is the longest list that gets the engine's smallest tables. The leftovers must still fit.
    regions.groups.extend(vec![(0, vec![0, 1]); 440]);
    assert_eq!([cages, regions].map(|puzzle| puzzle.search(2, DEFAULT_EFFORT).2), [467, 162]);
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
