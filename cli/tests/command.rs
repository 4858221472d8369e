//! The command, as a user runs it.

use std::io::{Read, Write};
use std::process::{self, Stdio};

use assert_cmd::Command;
use serde_json::{Value, json};
use sudoku_validator_core::{Board, Level, Symmetry};

const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku-validator");
const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn command(arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split(' ')).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
}

/// The exit status, standard output and standard error.
fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(arguments: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    outcome(command(arguments).write_stdin(input))
}

/// The exit status of `check --json`, and the line and kind of each finding.
fn findings(options: &str, input: impl Into<Vec<u8>>) -> (i32, Vec<String>) {
    let (status, output, _) = run(&format!("check --json{options}"), input);
    let brief = |line| {
        serde_json::from_str(line)
            .map(|it: Value| format!("{} {}", it["line"], it["kind"].as_str().unwrap()))
    };
    (status, output.lines().map(|line| brief(line).unwrap()).collect())
}

fn eights() -> String {
    PUZZLE.replacen('5', "8", 1)
}

#[test]
fn a_finding_as_text_as_json_and_as_nothing() {
    let input = format!("{PUZZLE}\nid {}\n", eights());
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
        json!({"file": "<stdin>", "line": 2, "column": 4, "kind": "conflict", "message": message, "board": eights(), "cells": [0, 20, 27]})
    );
    assert_eq!(run("check -q", input), (1, String::new(), String::new()));
    assert_eq!(
        run("check", PUZZLE),
        (0, "valid: 1, not valid: 0, errors: 0\n".into(), String::new())
    );
}

#[test]
fn bad_input_is_named() {
    assert_eq!(
        findings("", format!("{}\n{}\n", &PUZZLE[1..], eights())),
        (2, vec!["1 damaged".into(), "2 conflict".into()])
    );
    assert_eq!(findings("", "Only a title\n"), (2, vec!["null no-board".into()]));
    assert_eq!(findings("", "5\x003\0\n".repeat(100_000)), (2, vec!["1 damaged".into()]));
    assert_eq!(findings(" missing.txt . -", PUZZLE), (2, vec!["null unreadable".into(); 2]));
    let (status, text, _) = run("check", format!("{PUZZLE}\n{}\n", " ".repeat((32 << 20) + 1)));
    assert_eq!(
        (status, &*text),
        (2, "<stdin>: a line is longer than 32 MB\nvalid: 1, not valid: 0, errors: 1\n")
    );
    assert_eq!(run("generate --clues 82", "").0, 2);
}

#[test]
fn unique_solutions() {
    let input = format!("{PUZZLE}\n{:.<81}\n{:.<81}\n{}\n", "12345678.........9", "1", eights());
    assert_eq!(findings("", &*input).1, ["4 conflict"]);
    assert_eq!(
        findings(" --unique", &*input).1,
        ["2 no-solution", "3 many-solutions", "4 conflict"]
    );
    let (status, solutions, report) = run("solve", input);
    assert!(status == 1 && solutions.starts_with(SOLVED) && solutions.lines().count() == 2);
    assert!(
        report.starts_with("<stdin>:2:1: the board has no solution\n<stdin>:3:1: "),
        "{report}"
    );
}

#[test]
fn complete_boards() {
    let input = format!("{SOLVED}\n{PUZZLE}\n{}\n", eights());
    assert_eq!(findings(" --complete", &*input).1, ["2 unfinished", "3 conflict"]);
    assert!(
        run("check --complete", input).1.ends_with("complete: 1, not complete: 2, errors: 0\n")
    );
    assert_eq!(run("check --complete -q", SOLVED).0, 0);
}

#[test]
fn json_has_an_outcome_for_each_board_or_damage() {
    let dead_end = format!("{:.<81}", "12345678.........9");
    let input = [PUZZLE, &PUZZLE[1..], &dead_end, &".".repeat(81), &eights(), PUZZLE].join("\n");
    for (name, success, key, answer) in
        [("solve", "solved", "solution", SOLVED), ("grade", "graded", "level", "easy")]
    {
        let (status, output, report) = run(&format!("{name} --json - missing.txt"), &*input);
        let objects: Vec<Value> = output.lines().map(|it| it.parse().unwrap()).collect();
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
fn levels_are_generated_and_graded_in_order() {
    let symmetries = [Symmetry::Mirror, Symmetry::Flip];
    let puzzles = (7..1107).map(|seed| Board::generate_graded(seed, Level::Medium, symmetries, 30));
    let made =
        run("generate -n 1100 --seed 7 --clues 30 --level medium --symmetry mirror,flip", "");
    assert!(made.1.lines().eq(puzzles.map(|puzzle| puzzle.to_string())));

    let (status, graded, tally) = run("grade", format!("{}{}\n", made.1, eights()));
    assert!(graded == format!("{}{} conflict\n", made.1.replace('\n', " medium\n"), eights()));
    let counts =
        "easy: 0, medium: 1100, hard: 0, expert: 0, extreme: 0, not unique: 1, errors: 0\n";
    assert!(status == 1 && tally.ends_with(counts), "{tally}");

    let (status, _, usage) = run("generate --symmetry mirror", "");
    assert!(status == 2 && usage.contains("--level"), "{usage}");
}

#[test]
fn a_board_in_place_of_a_file_gets_a_hint() {
    for board in [PUZZLE, &PUZZLE[1..], &format!("-{}", &PUZZLE[1..])] {
        let (status, output, report) = run(&format!("solve {board}"), "");
        assert!(status == 2 && output.is_empty() && report.contains("pipe it"), "{report}");
    }
    assert!(!run("solve 123456789", "").2.contains("pipe it"));
}

#[test]
fn a_usage_error_escapes_what_it_quotes() {
    for arguments in ["\x1B[2J\u{9B}", "check --\x1B[2J\u{9B}", "generate --seed \x1B[2J\u{9B}"] {
        let (status, _, usage) = run(arguments, "");
        assert!(status == 2 && usage.contains(r"\u{1b}[2J\u{9b}"), "{usage}");
    }
}

#[test]
fn a_closed_standard_error_costs_no_output() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut child = process::Command::new(PROGRAM);
    let child = child.arg("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(writer);
    let mut child = child.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), format!("{}\n{PUZZLE}\n", eights()));
    std::thread::spawn(move || stdin.write_all(input.repeat(3000).as_bytes()));
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 3000 * 82));
}

#[test]
fn answers() {
    let wrong = SOLVED.replacen('4', "3", 1);
    let answers = [SOLVED, PUZZLE, &wrong, &eights(), "", &SOLVED[..9], &SOLVED[..80], SOLVED];
    let lines = answers.map(|answer| format!("{PUZZLE},{answer}\n")).concat();
    let right = [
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
        (2, right.map(String::from).into())
    );
    // An odd start makes pairs straddle the batches.
    let many = format!("{PUZZLE}\n{}", format!("{PUZZLE},{SOLVED}\n").repeat(5000));
    assert!(run("check --answers", many).1.ends_with("\nright: 5000, wrong: 0, errors: 1\n"));
}

#[test]
fn the_order_is_kept_through_every_layout() {
    let lines = |clues| {
        (0..3000_u32)
            .map(|index| {
                format!("{}\n", Board::generate((u32::MAX - 5).wrapping_add(index), clues))
            })
            .collect::<String>()
    };
    for layout in ["lines", "grids", "json"] {
        let (status, puzzles, _) =
            run(&format!("generate -n 3000 --clues 60 --seed {} --to {layout}", u32::MAX - 5), "");
        assert!(status == 0 && run("format", &*puzzles) == (0, lines(60), String::new()));
        assert!(run("solve", puzzles) == (0, lines(81), String::new()));
    }
    assert!(run("format --to json", PUZZLE).1.starts_with("[[5,3,0,0,7,0,0,0,0],[6,"));
    assert_ne!(run("generate", ""), run("generate", ""));
}

#[test]
fn names_stay_text_and_colour_can_be_turned_off() {
    let name = "a\x1B[2J\u{9B}\n\u{202E}é";
    for (arguments, escaped) in [
        ("check", r"a\u{1b}[2J\u{9b}\n\u{202e}é: "),
        ("check --json", r#"{"file":"a\u001b[2J\u009b\n"#),
    ] {
        let (_, text, _) = outcome(command(arguments).arg(name));
        assert!(text.starts_with(escaped), "{text}");
    }
    let coloured = |command: &mut Command| {
        outcome(command.env("CLICOLOR_FORCE", "1").write_stdin(eights())).1.contains('\x1B')
    };
    assert!(coloured(&mut command("check")) && !coloured(command("check").env("NO_COLOR", "1")));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = process::Command::new(PROGRAM)
        .args(["generate", "--clues", "81", "-n", "4000000000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 82]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn a_failed_write_is_an_error() {
    for argument in ["generate", "check", "--help"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = process::Command::new(PROGRAM).arg(argument).stdout(full).output().unwrap();
        assert!(
            output.status.code() == Some(2)
                && output.stderr.starts_with(b"sudoku-validator: cannot write")
        );
    }
}

#[test]
fn the_man_page_has_every_option() {
    let page = include_str!("../sudoku-validator.1").replace("\\-", "-");
    let help = ["--help", "check -h", "solve -h", "grade -h", "format -h", "generate -h"]
        .map(|arguments| run(arguments, "").1)
        .concat();
    let options: Vec<&str> =
        help.split_whitespace().filter(|word| word.starts_with("--")).collect();
    assert!(
        options.len() > 10 && options.iter().all(|option| page.contains(option)),
        "{options:?}"
    );
}

#[test]
fn whatever_it_writes_it_reads_back() {
    for clues in [0, 79, 80, 81] {
        let generate = format!("generate --seed 1 --count 400 --clues {clues}");
        let lines = run(&generate, "").1;
        let written = ["grade", "grade --json", "format --to grids", "format --to json"];
        for (arguments, text) in written.map(|arguments| (arguments, run(arguments, &*lines).1)) {
            assert!(run("format", text) == (0, lines.clone(), String::new()), "{arguments}");
        }
        let solved = run("solve --json", &*lines).1;
        assert_eq!(run("check --answers", solved).1, "right: 400, wrong: 0, errors: 0\n");
    }
}

#[test]
fn a_file_with_no_board_gets_a_word_on_sizes() {
    let note = "<stdin>: note: this command reads only 9x9 boards\n";
    for text in [".1A..F3.9..B.2.7\n".repeat(16), "Only prose".into()] {
        assert_eq!(run("check", &*text).2, note);
        assert_eq!(run("check --quiet", text), (2, String::new(), String::new()));
    }
    assert_eq!(run("check", format!("{PUZZLE}\n{}", &PUZZLE[1..])).2, "");
}

#[test]
fn a_hint_in_words_and_as_json() {
    let hard = "5.7.9.4..2.95.4.7.8.47.6.95392617548158342769746958.3.681475923975.....4423..9.57";
    let (status, text, _) = run("hint", format!("{hard}\n{SOLVED}\n"));
    let lines: Vec<&str> = text.lines().collect();
    assert!(status == 0 && lines[0].starts_with("<stdin>:1:1: hard hint: "), "{text}");
    assert!(lines[1].starts_with("  Pointing pair: ") && lines[2].starts_with("  Hidden single: "));
    assert_eq!(lines[3..], ["<stdin>:2:1: the board is complete"]);

    let input = format!("{hard}\n{SOLVED}\n{}\n{PUZZLE},{}\n", eights(), &PUZZLE[1..]);
    let (status, text, _) = run("hint --json", input);
    let objects: Vec<Value> =
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let outcomes: Vec<_> = objects.iter().map(|it| it["outcome"].as_str().unwrap()).collect();
    assert_eq!((status, outcomes), (2, vec!["hinted", "complete", "conflict", "damaged"]));
    let (hint, last) = (&objects[0]["hint"], &objects[0]["hint"]["steps"][1]);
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
