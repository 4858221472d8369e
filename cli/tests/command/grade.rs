//! Tests of `grade`.

use serde_json::{Value, json};
use sudoku_validator_core::{Board, Level, Symmetry};

use crate::{PUZZLE, SOLVED, conflicting, nth_seed, objects, run};

#[test]
fn levels_are_generated_and_graded_in_order() {
    let symmetries = [Symmetry::Mirror, Symmetry::Flip];
    let puzzles = (0..1100)
        .map(|index| Board::generate_graded(nth_seed(7, index), Level::Medium, symmetries, 30));
    let made =
        run("generate -n 1100 --seed 7 --clues 30 --level medium --symmetry mirror,flip", "");
    assert!(made.1.lines().eq(puzzles.map(|puzzle| puzzle.to_string())));

    let (status, graded, tally) = run("grade", format!("{}{}\n", made.1, conflicting()));
    assert!(graded == format!("{}{} conflict\n", made.1.replace('\n', " medium\n"), conflicting()));
    let counts =
        "easy: 0, medium: 1100, hard: 0, expert: 0, extreme: 0, not unique: 1, errors: 0\n";
    assert!(status == 1 && tally.ends_with(counts), "{tally}");

    let (status, _, usage) = run("generate --symmetry mirror", "");
    assert!(status == 2 && usage.contains("--level"), "{usage}");
}

#[test]
fn grade_does_not_count_a_solution_as_a_puzzle() {
    let input = format!("puzzle,solution\n{PUZZLE},{SOLVED}\n");
    let (status, output, tally) = run("grade", &*input);
    assert_eq!((status, output), (0, format!("{PUZZLE} easy\n{SOLVED} complete\n")));
    assert_eq!(
        tally,
        "easy: 1, medium: 0, hard: 0, expert: 0, extreme: 0, complete: 1, not unique: 0, errors: 0\n"
    );
    let solution = &objects(&run("grade --json", input).1)[1];
    assert_eq!((&solution["outcome"], &solution["level"]), (&json!("complete"), &Value::Null));
    assert!(run("grade", SOLVED.replacen('4', "3", 1)).1.ends_with(" conflict\n"));
}
