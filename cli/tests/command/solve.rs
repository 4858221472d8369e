//! Tests of `solve`, and the JSON outcomes that `grade` shares with it.

use serde_json::{Value, json};

use crate::{PUZZLE, SOLVED, conflicting, findings, objects, run, unsolvable};

#[test]
fn json_has_an_outcome_for_each_board_or_damage() {
    let input =
        [PUZZLE, &PUZZLE[1..], &unsolvable(), &".".repeat(81), &conflicting(), PUZZLE].join("\n");
    for (name, success, key, answer) in
        [("solve", "solved", "solution", SOLVED), ("grade", "graded", "level", "easy")]
    {
        let (status, output, report) = run(&format!("{name} --json - missing.txt"), &*input);
        let objects = objects(&output);
        let field = |key: &str| objects.iter().map(|it| it[key].clone()).collect::<Value>();
        assert_eq!((status, &*report), (2, ""));
        assert_eq!(field("line"), json!([1, 2, 3, 4, 5, 6, null]));
        assert_eq!(
            field("outcome"),
            json!([
                success,
                "damaged",
                "no-solution",
                "many-solutions",
                "conflict",
                success,
                "unreadable"
            ])
        );
        assert_eq!((&objects[0][key], &objects[2][key]), (&json!(answer), &Value::Null));
        assert_eq!(objects[3][key].is_string(), name == "solve");
        assert_eq!(field("file")[6], "missing.txt");
    }
}

#[test]
fn solve_prints_one_output_for_each_board_or_damage() {
    let input = [PUZZLE, &unsolvable(), &PUZZLE[1..], &conflicting(), PUZZLE].join("\n");
    for (layout, placeholders) in [
        ("lines", "no-solution\ndamaged\nconflict\n"),
        ("grids", "no-solution\n\ndamaged\n\nconflict\n\n"),
        ("json", "null\nnull\nnull\n"),
    ] {
        let solution = run(&format!("format --to {layout}"), SOLVED).1;
        let (status, output, _) = run(&format!("solve --to {layout}"), &*input);
        assert_eq!((status, output), (2, format!("{solution}{placeholders}{solution}")));

        // Even as many placeholders as a board has rows or cells are not read back as a board.
        for count in [1, 3, 27] {
            let output = format!("{solution}{}{solution}", placeholders.repeat(count));
            assert_eq!(run("format", output), (0, format!("{SOLVED}\n{SOLVED}\n"), String::new()));
        }
    }
    let pasted = format!("{PUZZLE}\t{SOLVED}\n{}\tno-solution\n", unsolvable());
    assert_eq!(findings(" --answers", pasted), (2, vec!["2 no-answer".into()]));
}
