//! How the command behaves towards terminals, pipes and limits, and whether its man page is whole.

use std::io::{Read, Write};
use std::process::{self, Stdio};

use assert_cmd::Command;

use crate::{PROGRAM, PUZZLE, SOLVED, command, conflicting, outcome, run};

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
    let mut stdin = child.stdin.take().unwrap();
    let input = format!("{}\n{PUZZLE}\n", conflicting());
    std::thread::spawn(move || stdin.write_all(input.repeat(3000).as_bytes()));
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stdout == format!("conflict\n{SOLVED}\n").repeat(3000).as_bytes());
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
        outcome(command.env("CLICOLOR_FORCE", "1").write_stdin(conflicting())).1.contains('\x1B')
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
    let page = include_str!("../../sudoku-validator.1").replace("\\-", "-");
    let help =
        ["--help", "check -h", "solve -h", "grade -h", "hint -h", "format -h", "generate -h"]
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
#[cfg_attr(not(target_os = "linux"), ignore = "needs `ulimit -v`")]
fn it_works_where_its_threads_cannot_start() {
    let input = format!("{PUZZLE},{SOLVED}\n").repeat(1000);
    for arguments in
        ["solve", "grade", "hint", "check --unique", "check --answers", "generate --seed 1"]
    {
        let mut limited = Command::new("sh");
        limited.args(["-c", &format!("ulimit -v 100000 && exec \"$0\" {arguments}"), PROGRAM]);
        limited.env("RAYON_NUM_THREADS", "64").env_remove("CLICOLOR_FORCE").write_stdin(&*input);
        assert!(outcome(&mut limited) == run(arguments, &*input), "{arguments}");
    }
}
