//! Tests the checking of grids of other sizes and rules, against an oracle that compares every pair
//! of cells.

mod support;

use fastrand::Rng;
use sudoku_validator_core::{
    Board, Conflicts, Grid, GridError, Group, MAX_SIZE, default_box_width,
};
use support::boards;

/// Returns the bits of the `Conflicts` that each cell should have. A cage is its cells and its sum.
fn naive_flags(
    numbers: &[usize],
    size: usize,
    width: usize,
    cages: &[(Vec<usize>, usize)],
) -> Vec<u8> {
    let flags = |a: usize| {
        let mut flags = 0;
        for b in (0..numbers.len()).filter(|&b| b != a && numbers[a] == numbers[b]) {
            let row_a = a / size;
            let column_a = a % size;
            let row_b = b / size;
            let column_b = b % size;
            let same_box = width != 0
                && column_a / width == column_b / width
                && row_a / (size / width) == row_b / (size / width);
            let same_cage = cages.iter().any(|(cells, _)| cells.contains(&a) && cells.contains(&b));
            flags |= u8::from(row_a == row_b)
                | u8::from(column_a == column_b) << 1
                | u8::from(same_box) << 2
                | u8::from(same_cage) << 6;
        }
        for (cells, sum) in cages.iter().filter(|(cells, sum)| *sum > 0 && cells.contains(&a)) {
            let total: usize = cells.iter().map(|&cell| numbers[cell]).sum();
            let is_full = cells.iter().all(|&cell| numbers[cell] != 0);
            flags |= u8::from(total > *sum || (total == *sum) != is_full) << 7;
        }
        if numbers[a] == 0 { 0 } else { flags }
    };
    (0..numbers.len()).map(flags).collect()
}

#[test]
fn agrees_with_a_naive_check() {
    let mut rng = Rng::with_seed(10);
    let shapes =
        [(1, 1), (4, 2), (6, 3), (6, 2), (7, 0), (9, 3), (9, 9), (12, 4), (16, 4)].repeat(100);
    let mut seen = Conflicts::NONE;
    for (size, width) in shapes.into_iter().chain([(25, 5), (40, 8)]) {
        let step = width.max(1);
        let filled = rng.choice([2, 6, 10]).unwrap();
        let full = |cell: usize| {
            (cell / size % (size / step) * step + cell / size / (size / step) + cell % size) % size
                + 1
        };
        let mut numbers: Vec<usize> = (0..size * size)
            .map(|cell| if rng.u8(..10) < filled { full(cell) } else { 0 })
            .collect();
        for _ in 0..rng.usize(..3) {
            numbers[rng.usize(..size * size)] = rng.usize(1..=size);
        }
        let cage = |_| {
            let count = rng.usize(1..=size);
            let cells = rng.choose_multiple(0..size * size, count);
            let sum = [0, size, cells.iter().map(|&cell| full(cell)).sum()][rng.usize(..3)];
            (cells, sum)
        };
        let cages: Vec<(Vec<usize>, usize)> = (0..size % 3 + 1).map(cage).collect();

        let groups = cages
            .iter()
            .map(|(cells, sum)| Group::new(cells.iter().copied()).with_sum(*sum as u32));
        let mut flags = vec![Conflicts::SUM; size * size];
        let grid = Grid::new(&numbers, width).unwrap();
        let all = grid.conflicts(groups.clone(), &mut flags).unwrap();
        let right = naive_flags(&numbers, size, width, &cages);
        assert!(flags.iter().map(|flag| flag.bits()).eq(right.clone()), "{numbers:?} {cages:?}");
        assert_eq!(all.bits(), right.iter().fold(0, |all, flag| all | flag));
        let error =
            right.iter().any(|&flag| flag != 0).then_some(GridError::Conflict { broken: all });
        assert_eq!(grid.check(groups).err(), error);
        seen |= all;
    }
    assert_eq!(seen.bits(), 0b1100_0111);
}

#[test]
fn agrees_with_the_classic_board() {
    for board in boards::random(3000).flat_map(Board::from_text) {
        let mut flags = [Conflicts::NONE; 81];
        Grid::new(&board.to_numbers(), 3).unwrap().conflicts([], &mut flags).unwrap();
        assert_eq!(flags, board.conflicts(), "{board}");
    }
}

#[test]
fn a_conflict_is_an_error_that_names_each_broken_rule() {
    let message = |numbers: &[u8], groups: &[Group]| {
        Grid::new(numbers, 2).unwrap().check(groups.iter().copied()).unwrap_err().to_string()
    };
    assert_eq!(message(&[1, 0, 1, 0], &[]), "the grid is not valid: a number repeats in a column");
    assert_eq!(
        message(&[1, 1, 0, 0], &[Group::new([0, 1]).with_sum(3)]),
        "the grid is not valid: a number repeats in a row; a number repeats in a box; \
         a number repeats in a group; a group misses its sum"
    );
}

#[test]
fn the_limits() {
    let mut largest = vec![0; 128 * 128];
    largest[0] = 128;
    largest[128 * 128 - 1] = 128;
    // The numbers above 64 are checked in a second pass, so these lie on both sides of that border.
    for (number, cell, rule) in
        [(64, 20, Conflicts::ROW), (65, 20 * 128, Conflicts::COLUMN), (128, 129, Conflicts::BOX)]
    {
        let mut numbers = vec![0; 128 * 128];
        numbers[0] = number;
        numbers[cell] = number;
        // This number has the same bit in the other pass, and must not be taken for a repeat.
        numbers[1] = (number + 63) % 128 + 1;
        assert_eq!(
            Grid::new(&numbers, 16).unwrap().check([]),
            Err(GridError::Conflict { broken: rule })
        );
    }
    let grid = Grid::new(&largest, 16).unwrap();
    assert_eq!(
        (grid.check([]), grid.check(Group::diagonals(128))),
        (Ok(()), Err(GridError::Conflict { broken: Conflicts::GROUP }))
    );
    assert_eq!(
        grid.check([Group::new(0..128), Group::new(0..)]),
        Err(GridError::Group { index: 1 })
    );
    for cells in [0, 15, 129 * 129] {
        assert_eq!(Grid::new(&vec![0; cells], 0).err(), Some(GridError::Size));
    }

    let grid = Grid::new(&[1, 1, 3, -255], 0).unwrap();
    for cells in [&[][..], &[0, 0], &[4], &[65_536], &[0, 1, 2]] {
        assert_eq!(
            grid.check([Group::new(cells.iter().copied())]),
            Err(GridError::Group { index: 0 })
        );
    }
    let mut flags = [Conflicts::NONE; 4];
    assert_eq!(
        grid.conflicts([Group::new([0, 1])], &mut flags),
        Err(GridError::Number { cell: 2 })
    );
    assert_eq!(flags.map(Conflicts::bits), [0, 0, 255, 255]);
}

#[test]
fn the_default_box_is_the_squarest_wide_one() {
    for size in 1..=MAX_SIZE {
        let right = (1..=size).find(|width| size.is_multiple_of(*width) && width * width >= size);
        assert_eq!(Some(default_box_width(size)), right);
    }
}

#[test]
fn an_answer_is_judged_as_on_the_classic_board() {
    let mut rng = Rng::with_seed(11);
    for answer in boards::random(2000).flat_map(Board::from_text) {
        let mut puzzle = answer.to_numbers().map(|number| number * rng.u8(..2));
        puzzle[rng.usize(..81)] = rng.u8(..10) * u8::from(rng.u8(..4) == 0);
        let right = Board::from_numbers(&puzzle).unwrap().check_answer(answer.to_text());
        let found = Grid::new(&puzzle, 3).unwrap().check_answer(&answer.to_numbers(), []);
        assert_eq!(found, Ok(right.err()), "{answer}");
    }
}
