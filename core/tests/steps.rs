//! Tests that the steps of every hint prove its cell, and that none of them can be left out. The
//! checker in this file knows only the definitions of the steps, and shares no code with the
//! library.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_validator_core::{Board, Digits, Fault, Hint, Level, StepKind, Unit};

/// A set of candidates, each a cell's index and a digit.
type Candidates = BTreeSet<(usize, u8)>;

/// A step of a proof.
#[derive(Debug, PartialEq)]
struct Step {
    kind: StepKind,
    pattern: Candidates,
    struck: Candidates,
}

const UNIT_KINDS: [Unit; 3] = [Unit::Row, Unit::Column, Unit::Box];

/// Returns the index, 0 to 8, of the row, column or box that contains `cell`.
fn unit_index(kind: Unit, cell: usize) -> usize {
    match kind {
        Unit::Row => cell / 9,
        Unit::Column => cell % 9,
        Unit::Box => cell / 27 * 3 + cell % 9 / 3,
    }
}

fn candidates_of(board: &Board) -> Candidates {
    let numbers = board.to_numbers();
    let sees = |a, b| UNIT_KINDS.iter().any(|&unit| unit_index(unit, a) == unit_index(unit, b));
    let fits = |cell, digit| (0..81).all(|other| numbers[other] != digit || !sees(cell, other));
    let all = (0..81).flat_map(|cell| (1..=9).map(move |digit| (cell, digit)));
    all.filter(|&(cell, digit)| numbers[cell] == 0 && fits(cell, digit)).collect()
}

fn only(candidates: &Candidates, keep: impl Fn(usize, u8) -> bool) -> Candidates {
    candidates.iter().copied().filter(|&(cell, digit)| keep(cell, digit)).collect()
}

/// Groups the `pairs` by key, and finds each choice of N keys that have only N values between them,
/// where N is 2 to 4. Returns the keys and the values of each choice.
fn subsets(pairs: impl Iterator<Item = (usize, usize)>) -> Vec<[BTreeSet<usize>; 2]> {
    let mut values = BTreeMap::<usize, BTreeSet<usize>>::new();
    for (key, value) in pairs {
        values.entry(key).or_default().insert(value);
    }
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

/// Returns every step of this `level` that strikes at least one of the candidates.
fn strikes(all: &Candidates, level: Level) -> Vec<Step> {
    let mut found = Vec::new();
    for (unit, index) in
        UNIT_KINDS.into_iter().flat_map(|unit| (0..9).map(move |index| (unit, index)))
    {
        let inside = only(all, |cell, _| unit_index(unit, cell) == index);
        for (digit, other) in (1..=9).flat_map(|digit| UNIT_KINDS.map(|other| (digit, other))) {
            let pattern = only(&inside, |_, it| it == digit);
            let crossed: BTreeSet<_> =
                pattern.iter().map(|&(cell, _)| unit_index(other, cell)).collect();
            if crossed.len() == 1 && (unit == Unit::Box) != (other == Unit::Box) {
                let kind = if unit == Unit::Box { StepKind::Pointing } else { StepKind::Claiming };
                let in_other =
                    only(all, |cell, it| it == digit && crossed.contains(&unit_index(other, cell)));
                let struck = &in_other - &pattern;
                found.push(Step { kind, pattern, struck });
            }
        }
        for [cells, digits] in subsets(inside.iter().map(|&(cell, digit)| (cell, digit.into()))) {
            let pattern = only(&inside, |cell, _| cells.contains(&cell));
            let struck = &only(&inside, |_, digit| digits.contains(&digit.into())) - &pattern;
            found.push(Step { kind: StepKind::NakedSubset, pattern, struck });
        }
        for [digits, cells] in subsets(inside.iter().map(|&(cell, digit)| (digit.into(), cell))) {
            let pattern = only(&inside, |_, digit| digits.contains(&digit.into()));
            let struck = &only(&inside, |cell, _| cells.contains(&cell)) - &pattern;
            found.push(Step { kind: StepKind::HiddenSubset, pattern, struck });
        }
    }
    for (base, cover) in [(Unit::Row, Unit::Column), (Unit::Column, Unit::Row)] {
        for places in (1..=9).map(|digit| only(all, |_, it| it == digit)) {
            let lines =
                places.iter().map(|&(cell, _)| (unit_index(base, cell), unit_index(cover, cell)));
            for [bases, covers] in subsets(lines) {
                let pattern = only(&places, |cell, _| bases.contains(&unit_index(base, cell)));
                let struck =
                    &only(&places, |cell, _| covers.contains(&unit_index(cover, cell))) - &pattern;
                found.push(Step { kind: StepKind::Fish, pattern, struck });
            }
        }
    }
    let is_hard = |kind| matches!(kind, StepKind::Pointing | StepKind::Claiming);
    found.retain(|step| !step.struck.is_empty() && (level == Level::Expert || is_hard(step.kind)));
    found
}

/// Returns whether the candidate is a hidden single in its `unit`, or a naked single if `unit` is
/// `None`.
fn is_single(all: &Candidates, (cell, digit): (usize, u8), unit: Option<Unit>) -> bool {
    let is_rival = |&&(other, it): &&(usize, u8)| match unit {
        Some(unit) => it == digit && unit_index(unit, other) == unit_index(unit, cell),
        None => other == cell,
    };
    all.iter().filter(is_rival).eq([&(cell, digit)])
}

fn is_proven(all: &Candidates, candidate: (usize, u8)) -> bool {
    is_single(all, candidate, None)
        || UNIT_KINDS.iter().any(|&it| is_single(all, candidate, Some(it)))
}

fn listed(masks: [Digits; 81]) -> Candidates {
    (0..81).flat_map(|cell| masks[cell].iter().map(move |digit| (cell, digit.get()))).collect()
}

/// Checks a hint's steps and its messages, and returns the kinds of the steps.
fn check_proof(board: &Board, hint: &Hint) -> Vec<StepKind> {
    let steps: Vec<Step> = hint
        .steps()
        .map(|it| Step { kind: it.kind, pattern: listed(it.pattern), struck: listed(it.struck) })
        .collect();
    let one_by_one = (0..).map_while(|index| board.hint_step(index).unwrap());
    assert!(one_by_one.take(steps.len() + 1).eq(hint.steps()), "{board}");
    let (last, proof) = steps.split_last().unwrap();
    let start = candidates_of(board);
    let target = (hint.cell.index(), hint.digit.get());
    let kind = match hint.unit {
        _ if hint.level == Level::Extreme => StepKind::Reveal,
        Some(_) => StepKind::HiddenSingle,
        None => StepKind::NakedSingle,
    };
    assert_eq!(*last, Step { kind, pattern: [target].into(), struck: [].into() }, "{board}");
    assert_eq!(proof.is_empty(), !matches!(hint.level, Level::Hard | Level::Expert), "{board}");

    // Each step must apply to what the earlier ones left, and together they must leave the single.
    let end = proof.iter().fold(start.clone(), |all, step| {
        assert!(strikes(&all, hint.level).contains(step), "{board}: {step:?}");
        &all - &step.struck
    });
    assert!(kind == StepKind::Reveal || is_single(&end, target, hint.unit), "{board}");
    if proof.len() > 1 {
        // Without any one step, the steps that still apply must not prove the cell.
        for needless in 0..proof.len() {
            let others = proof.iter().enumerate().filter(|&(index, _)| index != needless);
            let end = others.fold(start.clone(), |all, (_, step)| {
                let is_same =
                    |other: &Step| other.kind == step.kind && other.pattern == step.pattern;
                let still_applies = strikes(&all, hint.level).iter().any(is_same);
                if still_applies { &all - &step.struck } else { all }
            });
            assert!(!is_proven(&end, target), "{board}: step {needless} is needless");
        }
        // No step may be enough by itself to prove any cell.
        for after in strikes(&start, hint.level).iter().map(|step| &start - &step.struck) {
            assert!(!after.iter().any(|&it| is_proven(&after, it)), "{board}: one step would do");
        }
    }
    check_words(board, hint, &start);
    steps.into_iter().map(|step| step.kind).collect()
}

/// Checks that the last step's message gives the reasons that are true of this board, and no
/// others.
fn check_words(board: &Board, hint: &Hint, start: &Candidates) {
    let messages: Vec<String> = hint.steps().map(|step| step.to_string()).collect();
    assert!(hint.to_string() == messages.join(" ") && messages.iter().all(|it| it.len() < 256));
    let cell = hint.cell.index();
    let digit = hint.digit.get();
    let words = messages.last().unwrap();
    let other_empty = |unit| {
        let others =
            (0..81).filter(|&it| it != cell && unit_index(unit, it) == unit_index(unit, cell));
        Vec::from_iter(others.filter(|&it| board.to_numbers()[it] == 0))
    };
    let says = |phrase: &str, is_true: bool| {
        assert_eq!(words.contains(phrase), is_true, "{board}: {words}");
    };
    says("Full house", UNIT_KINDS.iter().any(|&unit| other_empty(unit).is_empty()));
    says("The step above", messages.len() == 2);
    says("The steps above", messages.len() > 2);
    if let Some(unit) = hint.unit {
        let others = other_empty(unit);
        let was_open = |other| start.contains(&(other, digit));
        says(&format!("{unit} {}", unit_index(unit, cell) + 1), true);
        says("Hidden single", !others.is_empty());
        says("already has", others.iter().any(|&it| !was_open(it)));
        for other in others {
            says(&format!("r{}c{}", other / 9 + 1, other % 9 + 1), was_open(other));
        }
    } else {
        let named = words.replace(&hint.cell.to_string(), "");
        let is_named = |it: u8| named.contains(&it.to_string());
        assert!((1..=9).all(|it| is_named(it) == start.contains(&(cell, it))), "{board}: {words}");
    }
}

#[test]
fn every_hint_is_proven_with_no_needless_step() {
    let mut kinds = BTreeSet::new();
    let mut longest = 0;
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
        let puzzle = Board::generate(seed, 0);
        let solution = Board::generate(seed, 81).to_numbers();
        let numbers = solution.map(|right| [0, right, rng.u8(1..=9)][rng.usize(..3)]);
        let wrong = std::array::from_fn(|cell| ![0, solution[cell]].contains(&numbers[cell]));
        assert_eq!(puzzle.mistakes(&Board::from_numbers(&numbers).unwrap()), Ok(wrong));
    }
    assert_eq!(Board::EMPTY.mistakes(&Board::EMPTY), Err(Fault::ManySolutions));
}
