//! Tests of `check` and its options.

use serde_json::{Value, json};

use crate::{PUZZLE, SOLVED, conflicting, findings, objects, run, unsolvable};

#[test]
fn a_finding_is_printed_as_text_or_json_or_not_at_all() {
    let input = format!("{PUZZLE}\nid {}\n", conflicting());
    let (status, text, _) = run("check", &*input);
    assert!(
        status == 1
            && text.starts_with(
                "<stdin>:2:4: 8 stands twice in a box: r1c1 and r3c3\n  [8] 3  . | .  7"
            ),
        "{text}"
    );
    assert!(text.ends_with(" 7  9\nvalid: 1, not valid: 1, errors: 0\n"), "{text}");

    let json: Value = serde_json::from_str(&run("check --json", &*input).1).unwrap();
    let message = "8 stands twice in a box: r1c1 and r3c3";
    assert_eq!(
        json,
        json!({"file": "<stdin>", "line": 2, "column": 4, "kind": "conflict", "message": message, "board": conflicting(), "cells": [0, 20, 27]})
    );
    assert_eq!(run("check -q", input), (1, String::new(), String::new()));
    assert_eq!(
        run("check", PUZZLE),
        (0, "valid: 1, not valid: 0, errors: 0\n".into(), String::new())
    );
}

#[test]
fn puzzles_without_exactly_one_solution_are_reported() {
    let input = format!("{PUZZLE}\n{}\n{:.<81}\n{}\n", unsolvable(), "1", conflicting());
    assert_eq!(findings("", &*input).1, ["4 conflict"]);
    assert_eq!(
        findings(" --unique", &*input).1,
        ["2 no-solution", "3 many-solutions", "4 conflict"]
    );
    let (status, solutions, report) = run("solve", input);
    assert!(status == 1 && solutions.starts_with(SOLVED) && solutions.lines().count() == 4);
    assert!(
        report.starts_with("<stdin>:2:1: the board has no solution\n<stdin>:3:1: "),
        "{report}"
    );
}

#[test]
fn check_complete_reports_an_empty_cell() {
    let input = format!("{SOLVED}\n{PUZZLE}\n{}\n", conflicting());
    assert_eq!(findings(" --complete", &*input).1, ["2 unfinished", "3 conflict"]);
    assert!(
        run("check --complete", input).1.ends_with("complete: 1, not complete: 2, errors: 0\n")
    );
    assert_eq!(run("check --complete -q", SOLVED).0, 0);
}

#[test]
fn check_answers_judges_each_line() {
    let wrong = SOLVED.replacen('4', "3", 1);
    let answers = [SOLVED, PUZZLE, &wrong, &conflicting(), "", &SOLVED[..9], &SOLVED[..80], SOLVED];
    let lines = answers.map(|answer| format!("{PUZZLE},{answer}\n")).concat();
    let expected = [
        "2 unfinished",
        "3 conflict",
        "4 clue-changed",
        "5 no-answer",
        "6 no-answer",
        "7 damaged",
        "9 damaged",
        "10 no-answer",
    ];
    assert_eq!(
        findings(" --answers", format!("{lines}{},{SOLVED}\n{PUZZLE}", &PUZZLE[1..])),
        (2, expected.map(String::from).into())
    );
    // The lone first board shifts the pairs, so that some are split between two batches.
    let many = format!("{PUZZLE}\n{}", format!("{PUZZLE},{SOLVED}\n").repeat(5000));
    assert!(run("check --answers", many).1.ends_with("\nright: 5000, wrong: 0, errors: 1\n"));
}

#[test]
fn a_line_that_is_no_clear_pair_gets_no_verdict() {
    let record = json!({ "puzzle": PUZZLE, "prompt": format!("Solve {PUZZLE}"), "answer": SOLVED });
    let cases = [
        (record.to_string(), "too-many-boards", "has 3 boards"),
        ([PUZZLE, SOLVED].repeat(2).join(","), "too-many-boards", "has 4 boards"),
        // This line is longer than a batch.
        ([PUZZLE].repeat(3000).join(","), "too-many-boards", "has 3000 boards"),
        (format!("{SOLVED},{PUZZLE}"), "answer-first", "put the puzzle before its answer"),
        (format!("{PUZZLE},{SOLVED},{}", &SOLVED[1..]), "damaged", "80 cells"),
    ];
    for (line, kind, words) in cases {
        let input = format!("{PUZZLE},{SOLVED}\n{line}\n{PUZZLE},{SOLVED}\n");
        assert_eq!(findings(" --answers", &*input), (2, vec![format!("2 {kind}")]));
        let text = run("check --answers", &*input).1;
        assert!(
            text.contains(words) && text.ends_with("right: 2, wrong: 0, errors: 1\n"),
            "{text}"
        );

        let (status, text, _) = run("hint --json", input);
        let outcomes: Value = objects(&text).iter().map(|it| it["outcome"].clone()).collect();
        assert_eq!((status, outcomes), (2, json!(["complete", kind, "complete"])));
    }
}
