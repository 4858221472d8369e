//! Writes a board in each layout of `docs/layouts.md`.

use crate::support::boards::Board;

pub const MARKS: &[&str] = &[".", "0", "_", "-", "*", "x", "X", "?"];
const FIELDS: &[&str] = &["", "", ".", "0", "_", "-", "*", "x", "X", "?"];
const BOXES: &[&str] = &[" ", " ", ".", "0", "_", "-", "*", "x", "?"];
const QUOTED: &[&str] = &["", " ", ".", "0", "-", "x"];

/// A row is written as `open`, its cells, and `close`. The cells are separated by `between`, or by
/// `between_boxes` after every third. `empties` are the ways in which it may write an empty cell.
#[derive(Clone, Copy)]
pub struct Layout {
    pub empties: &'static [&'static str],
    head: &'static str,
    open: &'static str,
    between: &'static str,
    between_boxes: &'static str,
    close: &'static str,
    pub between_rows: &'static str,
    pub between_bands: &'static str,
    foot: &'static str,
}

impl Layout {
    const fn rows([open, between, between_boxes, close]: [&'static str; 4]) -> Self {
        Self {
            empties: MARKS,
            head: "",
            open,
            between,
            between_boxes,
            close,
            between_rows: "\n",
            between_bands: "\n",
            foot: "\n",
        }
    }

    const fn fields(open: &'static str, between: &'static str, close: &'static str) -> Self {
        Self::rows([open, between, between, close])
    }

    const fn joined(self, between_rows: &'static str) -> Self {
        Self { between_rows, between_bands: between_rows, ..self }
    }

    const fn banded(self, between_bands: &'static str) -> Self {
        Self { between_bands, ..self }
    }

    const fn surrounded(self, head: &'static str, foot: &'static str) -> Self {
        Self { head, foot, ..self }
    }

    const fn empty(self, empties: &'static [&'static str]) -> Self {
        Self { empties, ..self }
    }

    /// Each row may have any number of cells, so that a test can damage one.
    pub fn write(&self, rows: &[Vec<String>]) -> String {
        let join = |parts: &[String], [between, third]: [&str; 2]| {
            let gap = |i: usize| if i.is_multiple_of(3) { third } else { between };
            (1..parts.len()).fold(parts[0].clone(), |text, i| text + gap(i) + &parts[i])
        };
        let row = |cells: &Vec<String>| {
            [self.open, &join(cells, [self.between, self.between_boxes]), self.close].concat()
        };
        let rows: Vec<String> = rows.iter().map(row).collect();
        [self.head, &join(&rows, [self.between_rows, self.between_bands]), self.foot].concat()
    }

    /// Leaves out one cell as a typist would, so that the other cells stay in their boxes.
    pub fn write_without(&self, rows: &mut [Vec<String>], row: usize, column: usize) -> String {
        rows[row][column] = "@".into();
        let text = self.write(rows);
        let is_last_of_box = column % 3 == 2;
        text.replace(
            &if is_last_of_box {
                format!("{}@", self.between)
            } else {
                format!("@{}", self.between)
            },
            "",
        )
    }

    pub fn has_trailing_separator(&self) -> bool {
        self.close == self.between
    }

    /// Whether one list spans several lines.
    pub fn has_long_lists(&self) -> bool {
        self.between.contains('\n') || self.head.contains("[81]")
    }

    /// Whether an empty row of dashes comes out as a word of nine, which may be a rule.
    pub fn has_compact_rows(&self) -> bool {
        self.open.is_empty() && self.between_boxes.is_empty() && !self.between_rows.is_empty()
    }
}

pub fn cells(board: &Board, empty: &str) -> Vec<Vec<String>> {
    let cell = |&byte: &u8| {
        if byte == b'.' { empty.into() } else { char::from(byte).to_string() }
    };
    board.chunks(9).map(|row| row.iter().map(cell).collect()).collect()
}

pub const COMPACT: Layout = Layout::fields("", "", "");
pub const SPACED: Layout = Layout::fields("", " ", "");
pub const CSV: Layout = Layout::fields("", ",", "").empty(FIELDS);
pub const BANDED: Layout = SPACED.banded("\n\n");
const LINE: Layout = COMPACT.joined("");
const BOXED: Layout = Layout::fields("| ", " | ", " |").empty(BOXES);
const LIST: Layout = Layout::fields("[", ", ", "]").empty(&["0", "None", "null"]);
const STRINGS: Layout = Layout::fields("[\"", "\",\"", "\"]").empty(QUOTED);
const FLAT: Layout = Layout::fields("", ", ", "").empty(&["0"]);

#[rustfmt::skip]
pub const ALL: &[Layout] = &[
    LINE,
    LINE.surrounded("00c0ffee1234 ", "  7.2\n"),
    LINE.surrounded("17,\"", "\",24,45,12,0,0,0,0,0,0,Easy,\n"),
    LINE.surrounded("Puzzle #4 (très dur): ", " // 5 3 4\n"),
    LINE.surrounded("#4 ", "\t# 123456789\n"),
    LINE.surrounded("9e107d9d372bb6826bd81d3542a419d6;", ";2024-12-31\n"),
    LINE.surrounded("  <game data=\"", "\" />\n"),
    LINE.surrounded("{\"id\": 7, \"size\": [9, 9], \"puzzle\": \"", "\", \"rating\": 1.2}\n"),
    SPACED.joined(" "),
    SPACED.joined(" | ").surrounded("Puzzle 1: ", "  # easy\n"),
    CSV.joined(","),
    COMPACT.joined("/"),
    COMPACT,
    COMPACT.joined("\n\n"),
    COMPACT.surrounded("#AAn author\n#B 31-12-2024\n[Puzzle]\n", "\n"),
    COMPACT.banded("\n---------\n").empty(&[".", "0"]),
    SPACED,
    SPACED.banded("\n- - - - - - - - -\n").empty(&[".", "0", "_"]),
    BANDED,
    Layout::fields("\t", "  ", " \t"),
    Layout::fields("", ".0 ", ".0").empty(&["0"]),
    Layout::rows(["", "", " ", ""]).banded("\n\n"),
    Layout::rows(["", "", "|", ""]).banded("\n-----------\n"),
    Layout::rows(["", "", "!", ""]).banded("\n---!---!---\n").empty(&[".", "X"]),
    Layout::rows([" |", "", "|", "|"]).banded("\n |---+---+---|\n").surrounded(" *-----------*\n", "\n *-----------*\n"),
    Layout::rows(["", " ", " | ", " "]).banded("\n------+-------+------\n"),
    Layout::rows(["| ", " ", " | ", " |"]).banded("\n:-------+-------+-------:\n").surrounded(".-------.-------.-------.\n", "\n'-------'-------'-------'\n"),
    Layout::rows(["║ ", " │ ", " ║ ", " ║"]).empty(BOXES).joined("\n╟───┼───╫───╢\n").surrounded("╔═══╤═══╗\n", "\n╚═══╧═══╝\n"),
    Layout::rows(["| ", " | ", " || ", " |"]).joined("\n+---+---++---+\n"),
    BOXED,
    BOXED.surrounded("| A | B | C | D | E | F | G | H | I |\n|---|---|---|---|---|---|---|---|---|\n", "\n"),
    BOXED.surrounded("|   |   |   |   |   |   |   |   |   |\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n", "\n"),
    BOXED.surrounded("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n| --- | --- | --- | --- | --- | --- | --- | --- | --- |\n", "\n"),
    CSV,
    Layout::fields("", ";", ";").empty(FIELDS),
    Layout::fields("", "\t", "").empty(FIELDS),
    Layout::fields("\"", "\",\"", "\"").empty(FIELDS),
    Layout::rows(["", ",", ", ", ""]).empty(FIELDS).banded("\n\n"),
    LIST,
    LIST.joined(", ").surrounded("[", "]\n"),
    LIST.joined(",  # a row\n    ").banded(",\n\n    # a band\n    ").surrounded("grid = [\n    ", ",\n]\n"),
    LIST.joined(",\n       ").surrounded("array([", "], dtype=int32)\n"),
    Layout::fields("(", ", ", ")").empty(&["0"]).joined(",\n ").surrounded("GRID = (", ")\n"),
    Layout::fields("[", " ", "]").empty(&["0"]).joined("\n ").surrounded("[", "]\n"),
    Layout::fields("[", ". ", ".]").empty(&["0"]).joined("\n ").surrounded("[", "]\n"),
    Layout::fields("['", "' '", "']").empty(QUOTED).joined("\n ").surrounded("[", "]\n"),
    Layout::fields("{", ",", "}").empty(&["0"]).joined(", /* a row */\n").surrounded("int grid[9][9] = {", "};\n"),
    Layout::fields("  [\n    ", ",\n    ", "\n  ]").empty(&["0", "null"]).joined(",\n").surrounded("[\n", "\n]\n"),
    STRINGS.joined("\n,").surrounded("[", "]\n"),
    STRINGS.joined(",").surrounded("{\"20241231\":[", "],\"level\":3}\n"),
    Layout::fields("\"", "", "\"").joined(",\n").surrounded("char board[9][10] = {\n", "\n};\n"),
    Layout::fields("Row: ", " ", ""),
    Layout::fields("> ", "", "  a remark").empty(&[".", "0"]),
    Layout::fields("  - [", ",", "]").empty(&["0", "NaN"]).surrounded("grid:\n", "\n"),
    Layout::fields("", " & ", " \\\\").empty(&["", "0"]).banded("\n\\hline\n").surrounded("\\begin{array}{c}\n", "\n\\end{array}\n"),
    Layout::fields("<tr><td>", "</td><td>", "</td></tr>").empty(&["", "0"]),
    SPACED.surrounded("<answer>", "</answer>\n").empty(&["·", "0"]),
    FLAT.joined(", ").surrounded("[", "]\n"),
    FLAT.joined(",\n").banded(",\n\n").surrounded("static const int grid[81] = {\n", "\n};\n"),
];
