//! The texts that both readers are given: the test samples, and seeded variations of them.

use fastrand::Rng;

use crate::layouts;
use crate::support::{boards, mix};

const VARIATIONS: usize = 200_000;

const MANUALS: [&str; 2] =
    [include_str!("../../docs/layouts.md"), include_str!("../../core/tests/read/samples.md")];

// Each of these lists is separated by `~`.
const UNKNOWN_MARKS: &str = " ~o~#~:~+~=~-1~__~#N/A~[]~Nothing~124~u4";
const LINE_STARTS: &str = "Row N: ~N ~N,~N | ~rN ~#N ~* ~- ~> ~,~\t~**~\"~[~# ~/* N */ ~<b>";
const LINE_ENDS: &str = " N~,~,,~ | N~ -> ok~ <- done~ # N~ (row N)~**~\"~]~.~ = 45~</b>";
const EXTRA_LINES: &str = "~~~Title~Grid 01~Seed: 123456789~20241231~1.12.2024~555-010-999~7.2~12~\
    1 2 3 4 5 6 7 8 9~0,1,2,3,4,5,6,7,8~,,,,,,,,~---------~- - - - - - - - -~+---+~# note~[~]~\
    [Puzzle]~[State]~/*~*/~```";
const SLIPS: &str = "5~0~.~ ~  ~,~;~|~\t~\n~\r~[~]~{~(~)~\"~'~a~l~:~-~*~_~#~%~/~//~/*~*/~=~<~>~+~\\~\
    é~·~５~\0~12~1.5~.0~null~4.3E+78~2024-12-31~0a1b2c3d4e5f";

/// Returns the same texts on every call.
pub fn all() -> impl Iterator<Item = Vec<u8>> {
    let blocks = MANUALS.iter().flat_map(|manual| manual.split("```text\n").skip(1));
    let samples: Vec<&str> = blocks.filter_map(|rest| rest.split("```").next()).collect();
    let unchanged = samples.clone().into_iter().map(String::from);

    let mut rng = Rng::with_seed(1);
    let varied = (0..VARIATIONS).map(move |_| {
        let parts: Vec<String> = (0..rng.usize(1..4)).map(|_| part(&samples, &mut rng)).collect();
        parts.join(pick("~\n~\n\n~Next\n", &mut rng))
    });
    unchanged.chain(varied).map(String::into_bytes)
}

/// Returns a sample, a board in a random layout or a mix of lines, with up to three changes.
fn part(samples: &[&str], rng: &mut Rng) -> String {
    let mut text = match rng.u8(..8) {
        0 => samples[rng.usize(..samples.len())].into(),
        1 => mix::text(&(0..2 * rng.usize(1..6)).map(|_| rng.u8(..)).collect::<Vec<_>>()),
        _ => {
            let layout = &layouts::ALL[rng.usize(..layouts::ALL.len())];
            let clues = [3, 17, 30, 30, 60, 80, 81][rng.usize(..7)];
            let empty = match rng.u8(..8) {
                0 => pick(UNKNOWN_MARKS, rng),
                _ => layout.empties[rng.usize(..layout.empties.len())],
            };
            layout.write(&layouts::cells(&boards::puzzle(clues, rng), empty))
        }
    };
    for _ in 0..rng.usize(..4) {
        text = if rng.bool() { change_lines(&text, rng) } else { change_characters(&text, rng) };
    }
    text
}

fn change_lines(text: &str, rng: &mut Rng) -> String {
    let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
    let at = rng.usize(..lines.len());
    match rng.u8(..8) {
        0 => drop(lines.remove(at)),
        1 => lines.insert(at, lines[at].clone()),
        2 | 3 => lines.insert(at, pick(EXTRA_LINES, rng).into()),
        4 => lines.insert(0, pick(EXTRA_LINES, rng).into()),
        5 => return lines.join(pick("\r\n~\r~\n\n~ ~,", rng)),
        _ => {
            let start = if rng.bool() { pick(LINE_STARTS, rng) } else { "" };
            let end = if rng.bool() { pick(LINE_ENDS, rng) } else { "" };
            for (number, line) in (1..).zip(lines.iter_mut().filter(|line| !line.is_empty())) {
                let numbered = |form: &str| form.replace('N', &number.to_string());
                *line = numbered(start) + line + &numbered(end);
            }
        }
    }
    lines.join("\n")
}

fn change_characters(text: &str, rng: &mut Rng) -> String {
    let mut characters: Vec<&str> = text.split_inclusive(|_| true).collect();
    if characters.is_empty() {
        return String::new();
    }
    let at = rng.usize(..characters.len());
    match rng.u8(..7) {
        0 | 1 => drop(characters.remove(at)),
        2 | 3 => characters.insert(at, pick(SLIPS, rng)),
        4 | 5 => characters[at] = pick(SLIPS, rng),
        _ => characters.truncate(at),
    }
    characters.concat()
}

fn pick(list: &'static str, rng: &mut Rng) -> &'static str {
    let items: Vec<&str> = list.split('~').collect();
    items[rng.usize(..items.len())]
}
