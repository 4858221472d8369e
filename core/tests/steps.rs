//! Every hint's steps are a proof with none to spare, by a checker that knows only the definitions.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_validator_core::{Board, Digits, Fault, Hint, Level, StepKind, Unit};

/// Cells with digits.
type Candidates = BTreeSet<(usize, u8)>;
type House = Vec<usize>;
/// A kind, a pattern, and what it strikes.
type Strike = (StepKind, Candidates, Candidates);

fn house_of(unit: Unit, cell: usize) -> usize {
    match unit {
        Unit::Row => cell / 9,
        Unit::Column => cell % 9,
        Unit::Box => cell / 27 * 3 + cell % 9 / 3,
    }
}

fn houses(unit: Unit) -> Vec<House> {
    (0..9).map(|house| (0..81).filter(|&cell| house_of(unit, cell) == house).collect()).collect()
}

const UNITS: [Unit; 3] = [Unit::Row, Unit::Column, Unit::Box];

fn candidates_of(board: &Board) -> Candidates {
    let numbers = board.to_numbers();
    let sees = |a, b| UNITS.iter().any(|&unit| house_of(unit, a) == house_of(unit, b));
    let fits = |cell, digit| (0..81).all(|other| numbers[other] != digit || !sees(cell, other));
    let all = (0..81).flat_map(|cell| (1..=9).map(move |digit| (cell, digit)));
    all.filter(|&(cell, digit)| numbers[cell] == 0 && fits(cell, digit)).collect()
}

fn only(candidates: &Candidates, keep: impl Fn(usize, u8) -> bool) -> Candidates {
    candidates.iter().copied().filter(|&(cell, digit)| keep(cell, digit)).collect()
}

/// Each choice of two to four keys that have as many values between them, with those values.
fn subsets(pairs: impl Iterator<Item = (usize, usize)>) -> Vec<[BTreeSet<usize>; 2]> {
    let mut values = BTreeMap::<usize, BTreeSet<usize>>::new();
    pairs.for_each(|(key, value)| _ = values.entry(key).or_default().insert(value));
    let mut choices = vec![[BTreeSet::new(), BTreeSet::new()]];
    for (key, values) in values {
        let with_key =
            |[keys, others]: &[BTreeSet<usize>; 2]| [keys | &[key].into(), others | &values];
        let longer: Vec<_> =
            choices.iter().map(with_key).filter(|[_, all]| all.len() <= 4).collect();
        choices.extend(longer);
    }
    choices.retain(|[keys, values]| keys.len() >= 2 && keys.len() == values.len());
    choices
}

fn strikes(all: &Candidates, level: Level) -> Vec<Strike> {
    let mut found = Vec::new();
    for (unit, house) in
        UNITS.iter().flat_map(|&unit| houses(unit).into_iter().map(move |it| (unit, it)))
    {
        let inside = only(all, |cell, _| house.contains(&cell));
        for (digit, other) in (1..=9).flat_map(|digit| UNITS.map(|other| (digit, other))) {
            let pattern = only(&inside, |_, it| it == digit);
            let crossed: BTreeSet<_> =
                pattern.iter().map(|&(cell, _)| house_of(other, cell)).collect();
            if crossed.len() == 1 && (unit == Unit::Box) != (other == Unit::Box) {
                let kind = if unit == Unit::Box { StepKind::Pointing } else { StepKind::Claiming };
                let struck =
                    only(all, |cell, it| it == digit && crossed.contains(&house_of(other, cell)));
                found.push((kind, pattern.clone(), &struck - &pattern));
            }
        }
        for [cells, digits] in subsets(inside.iter().map(|&(cell, digit)| (cell, digit.into()))) {
            let pattern = only(&inside, |cell, _| cells.contains(&cell));
            let struck = &only(&inside, |_, digit| digits.contains(&digit.into())) - &pattern;
            found.push((StepKind::NakedSubset, pattern, struck));
        }
        for [digits, cells] in subsets(inside.iter().map(|&(cell, digit)| (digit.into(), cell))) {
            let pattern = only(&inside, |_, digit| digits.contains(&digit.into()));
            let struck = &only(&inside, |cell, _| cells.contains(&cell)) - &pattern;
            found.push((StepKind::HiddenSubset, pattern, struck));
        }
    }
    for (base, cover) in [(Unit::Row, Unit::Column), (Unit::Column, Unit::Row)] {
        for places in (1..=9).map(|digit| only(all, |_, it| it == digit)) {
            let lines =
                places.iter().map(|&(cell, _)| (house_of(base, cell), house_of(cover, cell)));
            for [bases, covers] in subsets(lines) {
                let pattern = only(&places, |cell, _| bases.contains(&house_of(base, cell)));
                let struck =
                    &only(&places, |cell, _| covers.contains(&house_of(cover, cell))) - &pattern;
                found.push((StepKind::Fish, pattern, struck));
            }
        }
    }
    let is_hard = |kind| matches!(kind, StepKind::Pointing | StepKind::Claiming);
    found.retain(|(kind, _, struck)| {
        !struck.is_empty() && (level == Level::Expert || is_hard(*kind))
    });
    found
}

/// Whether the candidate is the only one of its digit in the `unit`, or else of its cell.
fn is_single(all: &Candidates, (cell, digit): (usize, u8), unit: Option<Unit>) -> bool {
    let is_rival = |&&(other, it): &&(usize, u8)| match unit {
        Some(unit) => it == digit && house_of(unit, other) == house_of(unit, cell),
        None => other == cell,
    };
    all.iter().filter(is_rival).eq([&(cell, digit)])
}

fn is_proven(all: &Candidates, candidate: (usize, u8)) -> bool {
    is_single(all, candidate, None) || UNITS.iter().any(|&it| is_single(all, candidate, Some(it)))
}

fn listed(masks: [Digits; 81]) -> Candidates {
    (0..81).flat_map(|cell| masks[cell].iter().map(move |digit| (cell, digit.get()))).collect()
}

/// Returns the kinds of the steps.
fn check_proof(board: &Board, hint: &Hint) -> Vec<StepKind> {
    let steps: Vec<Strike> =
        hint.steps().map(|it| (it.kind, listed(it.pattern), listed(it.struck))).collect();
    let one_by_one = (0..).map_while(|index| board.hint_step(index).unwrap());
    assert!(one_by_one.take(steps.len() + 1).eq(hint.steps()), "{board}");
    let (last, proof) = steps.split_last().unwrap();
    let (start, target) = (candidates_of(board), (hint.cell.index(), hint.digit.get()));
    let kind = match hint.unit {
        _ if hint.level == Level::Extreme => StepKind::Reveal,
        Some(_) => StepKind::HiddenSingle,
        None => StepKind::NakedSingle,
    };
    assert_eq!(*last, (kind, [target].into(), [].into()), "{board}");
    assert_eq!(proof.is_empty(), !matches!(hint.level, Level::Hard | Level::Expert), "{board}");

    let end = proof.iter().fold(start.clone(), |all, step| {
        assert!(strikes(&all, hint.level).contains(step), "{board}: {step:?}");
        &all - &step.2
    });
    assert!(kind == StepKind::Reveal || is_single(&end, target, hint.unit), "{board}");
    if proof.len() > 1 {
        for needless in 0..proof.len() {
            let others = proof.iter().enumerate().filter(|&(index, _)| index != needless);
            let end = others.fold(start.clone(), |all, (_, (kind, pattern, struck))| {
                let is_same = |it: &Strike| (&it.0, &it.1) == (kind, pattern);
                if strikes(&all, hint.level).iter().any(is_same) { &all - struck } else { all }
            });
            assert!(!is_proven(&end, target), "{board}: step {needless} is needless");
        }
        for after in strikes(&start, hint.level).iter().map(|step| &start - &step.2) {
            assert!(!after.iter().any(|&it| is_proven(&after, it)), "{board}: one step would do");
        }
    }
    check_words(board, hint, &start);
    steps.into_iter().map(|step| step.0).collect()
}

/// The last step gives the reasons that are true of this board, and no other.
fn check_words(board: &Board, hint: &Hint, start: &Candidates) {
    let messages: Vec<String> = hint.steps().map(|step| step.to_string()).collect();
    assert!(hint.to_string() == messages.join(" ") && messages.iter().all(|it| it.len() < 256));
    let (cell, digit, words) = (hint.cell.index(), hint.digit.get(), messages.last().unwrap());
    let other_empty = |unit| {
        let others = (0..81).filter(|&it| it != cell && house_of(unit, it) == house_of(unit, cell));
        Vec::from_iter(others.filter(|&it| board.to_numbers()[it] == 0))
    };
    let says = |phrase: &str, is_true: bool| {
        assert_eq!(words.contains(phrase), is_true, "{board}: {words}");
    };
    says("Full house", UNITS.iter().any(|&unit| other_empty(unit).is_empty()));
    says("The step above", messages.len() == 2);
    says("The steps above", messages.len() > 2);
    if let Some(unit) = hint.unit {
        let (others, was_open) = (other_empty(unit), |it| start.contains(&(it, digit)));
        says(&format!("{unit} {}", house_of(unit, cell) + 1), true);
        says("Hidden single", !others.is_empty());
        says("already has", others.iter().any(|&it| !was_open(it)));
        others
            .iter()
            .for_each(|&it| says(&format!("r{}c{}", it / 9 + 1, it % 9 + 1), was_open(it)));
    } else {
        let named = words.replace(&hint.cell.to_string(), "");
        let is_named = |it: u8| named.contains(&it.to_string());
        assert!((1..=9).all(|it| is_named(it) == start.contains(&(cell, it))), "{board}: {words}");
    }
}

#[test]
fn every_hint_is_proven_with_no_needless_step() {
    let (mut kinds, mut longest) = (BTreeSet::new(), 0);
    for (level, seeds) in Level::ALL.into_iter().zip([2, 2, 20, 60, 10]) {
        for seed in 0..seeds {
            let mut board = Board::generate_graded(seed, level, None, 0);
            while let Some(hint) = board.hint().unwrap() {
                if hint.level > Level::Medium || seed < 4 {
                    let steps = check_proof(&board, &hint);
                    longest = longest.max(steps.len());
                    kinds.extend(steps.into_iter().map(StepKind::name));
                }
                board[hint.cell] = Some(hint.digit);
            }
        }
    }
    assert!(kinds.len() == 8 && longest > 4, "{kinds:?}, {longest}");
}

#[test]
fn a_step_is_needless_if_another_unit_proves_the_cell_without_it() {
    let text = "837154926216..98...4.628.1..648.25.1.8..6...2.92.1.68..7.58.26..28...1...532....8";
    let board: Board = text.parse().unwrap();
    assert!(check_proof(&board, &board.hint().unwrap().unwrap()).len() > 2);
}

#[test]
fn mistakes_are_the_digits_that_the_solution_lacks() {
    let mut rng = fastrand::Rng::with_seed(1);
    for seed in 0..100 {
        let (puzzle, solution) = (Board::generate(seed, 0), Board::generate(seed, 81).to_numbers());
        let numbers = solution.map(|right| [0, right, rng.u8(1..=9)][rng.usize(..3)]);
        let wrong = std::array::from_fn(|cell| ![0, solution[cell]].contains(&numbers[cell]));
        assert_eq!(puzzle.mistakes(&Board::from_numbers(&numbers).unwrap()), Ok(wrong));
    }
    assert_eq!(Board::EMPTY.mistakes(&Board::EMPTY), Err(Fault::ManySolutions));
}
