//! Tests of `hint`.

use serde_json::{Value, json};

use crate::{PUZZLE, SOLVED, conflicting, objects, run};

#[test]
fn a_hint_is_given_in_words_and_as_json() {
    let hard = "5.7.9.4..2.95.4.7.8.47.6.95392617548158342769746958.3.681475923975.....4423..9.57";
    let (status, text, _) = run("hint", format!("{hard}\n{SOLVED}\n"));
    let lines: Vec<&str> = text.lines().collect();
    assert!(status == 0 && lines[0].starts_with("<stdin>:1:1: hard hint: "), "{text}");
    assert!(lines[1].starts_with("  Pointing pair: ") && lines[2].starts_with("  Hidden single: "));
    assert_eq!(lines[3..], ["<stdin>:2:1: the board is complete"]);

    let input = format!("{hard}\n{SOLVED}\n{}\n{PUZZLE},{}\n", conflicting(), &PUZZLE[1..]);
    let (status, text, _) = run("hint --json", input);
    let objects = objects(&text);
    let outcomes: Vec<_> = objects.iter().map(|it| it["outcome"].as_str().unwrap()).collect();
    assert_eq!((status, outcomes), (2, vec!["hinted", "complete", "conflict", "damaged"]));
    let hint = &objects[0]["hint"];
    let last = &hint["steps"][1];
    assert_eq!(last["pattern"], json!([{ "cell": hint["cell"], "digits": [hint["digit"]] }]));
    assert_eq!((&last["kind"], &objects[1]["hint"]), (&json!("hidden-single"), &Value::Null));
}

#[test]
fn a_hint_names_wrong_digits_first() {
    // The player has also lost the clue in the first cell.
    let input = format!("{PUZZLE},.31{}\n", &PUZZLE[3..]);
    let (status, text, _) = run("hint", &*input);
    assert!(
        status == 1 && text.starts_with("<stdin>:1:83: wrong: 1 in r1c3\n   .  3 [1]|"),
        "{text}"
    );
    assert!(
        text.contains(
            "easy hint: 8 in r1c6\n  Hidden single: 8 has one place in box 2: r1c6. Every "
        )
    );
    let json: Value = serde_json::from_str(&run("hint --json", input).1).unwrap();
    assert_eq!(
        [&json["outcome"], &json["cells"], &json["hint"]["cell"]],
        [&json!("wrong-digit"), &json!([2]), &json!(5)]
    );
}

#[test]
fn a_hint_calls_only_a_solved_board_complete() {
    for (first_cell, kind) in [(".", "clue-changed"), ("1", "wrong-digit")] {
        let input = format!("{PUZZLE},{first_cell}{}\n", &SOLVED[1..]);
        let (status, text, _) = run("hint", &*input);
        assert!(status == 1 && !text.contains("complete"), "{text}");
        assert_eq!(objects(&run("hint --json", input).1)[0]["outcome"], kind);
    }
}
