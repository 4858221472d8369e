//! Runs `cases.tsv` against the Rust interface. That file explains its format.

use sudoku_validator::*;

/// Answers a question about a plain 9x9 board, or returns `None` if the input is refused.
fn ask(question: &str, text: &str, argument: &str) -> Option<String> {
    let board = || text.parse::<Board>();
    let number = |index: usize| argument.split(' ').nth(index)?.parse::<usize>().ok();
    Some(match question {
        "valid" => yes_or_no(is_valid(text)),
        "complete" => yes_or_no(is_complete(text)),
        "check" => verdict(check(text).err()),
        "answer" => verdict(board().ok()?.check_answer(argument).err()),
        "solution" => yes_or_no(board().ok()?.check_answer(argument).is_ok()),
        "conflicts" => flagged(&board().ok()?.conflicts()),
        "place" => yes_or_no(
            board().ok()?.can_place(Cell::from_index(number(0)?)?, Digit::new(number(1)? as u8)?),
        ),
        "candidates" => {
            board().ok()?.candidates()[number(0)?].into_iter().map(|it| it.to_string()).collect()
        }
        "solve" => match board().ok()?.solve() {
            Solutions::None => "none".into(),
            Solutions::One(solution) | Solutions::Many(solution) => solution.to_string(),
        },
        "count" => board().ok()?.count_solutions(number(0)?).to_string(),
        "generate" => {
            let seed = number(0)? as u32;
            let clues = number(1)?;
            let mut names = argument.split(' ').skip(2);
            let Some(level) = names.next() else {
                return Some(Board::generate(seed, clues).to_string());
            };
            let level = Level::ALL.into_iter().find(|it| it.name() == level)?;
            let symmetry = |name| Symmetry::ALL.iter().copied().find(|it| it.name() == name);
            let symmetries: Vec<_> = names.map(symmetry).collect::<Option<_>>()?;
            Board::generate_graded(seed, level, symmetries, clues).to_string()
        }
        "grade" => board().and_then(|it| it.grade()).map_or_else(kind, |level| level.to_string()),
        "hint" => match board().and_then(|board| board.hint()) {
            Ok(Some(Hint { cell, digit, level, unit, .. })) => {
                let unit = unit.map_or("none".into(), |unit| unit.to_string());
                format!("{} {digit} {level} {unit}", cell.index())
            }
            Ok(None) => "none".into(),
            Err(fault) => kind(fault),
        },
        "reason" => board().ok()?.hint().ok()??.to_string(),
        "steps" => listed(board().ok()?.hint().ok()??.steps().map(|step| {
            format!("{} {} / {} {step}", step.kind.name(), noted(step.pattern), noted(step.struck))
        })),
        "mistakes" => {
            let puzzle = board().ok()?;
            let cells = |flags: [bool; 81]| {
                listed((0..81).filter(|&it| flags[it]).map(|it| it.to_string()))
            };
            argument.parse().and_then(|played| puzzle.mistakes(&played)).map_or_else(kind, cells)
        }
        "read" => listed(read(&text.replace("\\n", "\n")).map(|item| match item {
            Ok(found) => format!("{}:{}", found.position.line, found.board),
            Err(error) => format!("{}:{}", error.position.line, error.cause),
        })),
        "boxes" => listed((1..=MAX_SIZE).map(|size| default_box_width(size).to_string())),
        _ => panic!("an unknown question: {question}"),
    })
}

/// Answers a question about a grid with rules, or returns `None` if the input is refused.
fn ask_with_rules(question: &str, text: &str, argument: &str, rules: &str) -> Option<String> {
    let numbers_of = |text: &str| text.bytes().map(|cell| cell.saturating_sub(b'0')).collect();
    let numbers: Vec<u8> = numbers_of(text);
    let mut rules = rules.split(' ').map(|rule| rule.split_once('=').unwrap_or((rule, "0")));
    let width = match rules.next().unwrap() {
        ("box", width) => width.parse().unwrap(),
        _ => default_box_width(numbers.len().isqrt()),
    };
    let number = |index: usize| argument.split(' ').nth(index)?.parse::<usize>().ok();
    let groups = rules.map(|(cells, sum)| {
        Group::new(cells.split(',').map(|cell| cell.parse().unwrap()))
            .with_sum(sum.parse().unwrap())
    });
    let grid = Grid::new(&numbers, width).ok()?;
    let mut flags = vec![Conflicts::NONE; numbers.len()];
    // To a yes/no question, a number out of range is a no and not a refusal.
    let holds = |verdict| match verdict {
        Err(GridError::Number { .. }) => Some(yes_or_no(false)),
        verdict => verdict.ok().map(yes_or_no),
    };
    match question {
        "valid" => holds(grid.conflicts(groups, &mut []).map(Conflicts::is_empty)),
        "complete" => holds(grid.check_answer(&numbers, groups).map(|fault| fault.is_none())),
        "answer" => grid.check_answer(&numbers_of(argument), groups).ok().map(verdict),
        "solution" => {
            let fault = grid.check_answer(&numbers_of(argument), groups).ok()?;
            Some(yes_or_no(fault.is_none()))
        }
        "conflicts" => grid.conflicts(groups, &mut flags).ok().map(|_| flagged(&flags)),
        "solve" => {
            let mut first = "none".into();
            let keep = |solution: &[u8]| first = spelled(solution);
            searched(grid.for_each_solution(groups, 1, 0..DEFAULT_EFFORT, keep).map(|_| first))
        }
        "count" => {
            let effort = 0..number(1).unwrap_or(DEFAULT_EFFORT);
            searched(
                grid.for_each_solution(groups, number(0)?, effort, |_| {}).map(|it| it.to_string()),
            )
        }
        "generate" => {
            let seed = number(0)? as u32;
            let mut puzzle = numbers.clone();
            let is_named = |it: &Symmetry| argument.split(' ').any(|name| name == it.name());
            let symmetries = Symmetry::ALL.iter().copied().filter(is_named);
            let made =
                grid.generate(seed, groups, symmetries, number(1)?, 0..DEFAULT_EFFORT, &mut puzzle);
            searched(made.map(|()| spelled(&puzzle)))
        }
        _ => panic!("a question that takes no rules: {question}"),
    }
}

/// Returns the answer of a search. Giving up is an answer, and any other error is a refusal.
fn searched(outcome: Result<String, GridError>) -> Option<String> {
    match outcome {
        Err(GridError::GaveUp { .. }) => Some("gave-up".into()),
        outcome => outcome.ok(),
    }
}

fn spelled(numbers: &[u8]) -> String {
    numbers
        .iter()
        .map(|&number| if number == 0 { '.' } else { char::from(b'0' + number) })
        .collect()
}

fn yes_or_no(yes: bool) -> String {
    if yes { "yes" } else { "no" }.into()
}

fn kind(fault: Fault) -> String {
    fault.kind().into()
}

fn verdict(fault: Option<Fault>) -> String {
    let Some(fault) = fault else { return "ok".into() };
    let cells = fault.cells().into_iter().flatten().map(|cell| cell.to_string());
    listed([kind(fault)].into_iter().chain(cells))
}

/// Lists the rules that each cell breaks, as in `0:column+box 20:box`.
fn flagged(flags: &[Conflicts]) -> String {
    let names = [(1, "row"), (2, "column"), (4, "box"), (64, "group"), (128, "sum")];
    listed(flags.iter().enumerate().filter(|(_, flags)| !flags.is_empty()).map(|(cell, flags)| {
        let broken = names.iter().filter(|(bit, _)| flags.bits() & bit != 0);
        format!("{cell}:{}", broken.map(|(_, name)| *name).collect::<Vec<_>>().join("+"))
    }))
}

/// Lists the candidates of each cell that has any, as in `3:1 5:14`.
fn noted(masks: [Digits; 81]) -> String {
    let digits = |cell: usize| masks[cell].iter().map(|it| it.to_string()).collect::<String>();
    listed(
        (0..81)
            .filter(|&cell| !masks[cell].is_empty())
            .map(|cell| format!("{cell}:{}", digits(cell))),
    )
}

fn listed(items: impl Iterator<Item = String>) -> String {
    items.reduce(|list, item| list + " " + &item).unwrap_or("none".into())
}

#[test]
fn the_shared_cases() {
    let lines = include_str!("cases.tsv").lines();
    let cases: Vec<&str> = lines
        .filter(|line| !line.is_empty() && !line.starts_with('#') && !line.ends_with("\tbindings"))
        .collect();
    assert!(cases.len() > 100);
    for case in cases {
        let [question, board, argument, rules, right] = case.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("not five fields: {case}");
        };
        let answer = match rules {
            "-" => ask(question, board, argument),
            _ => ask_with_rules(question, board, argument, rules),
        };
        if question == "generate" && argument.contains(" 82") {
            // Rust differs from the other front ends here. Its function cannot fail, and treats more
            // than 81 clues as 81.
            assert_eq!(answer, ask(question, board, &argument.replace(" 82", " 81")), "{case}");
            assert!(answer.is_some_and(is_complete), "{case}");
            continue;
        }
        assert_eq!(answer.as_deref().unwrap_or("refused"), right, "{case}");
    }
}
