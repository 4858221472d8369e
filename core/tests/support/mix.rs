//! Builds texts for the reader's tests and its fuzzer, by mixing lines of many kinds in any order.
//!
//! In the lists below, `~` separates one line from the next.

/// Rows of a board, in various layouts.
const ROWS: &str = "53..7....~5-3-7----~534678912~5,3,,,7,,,,~[5,3,0,0,7,0,0,0,0],~\
    [[5,3,0,0,7,0,0,0,0],~[5,3,0,0,7,0,0,0,0]]~Row: 5 3 . . 7 . . . .~[53..7....~53..7....]~\
    5,3,4,6,7,8,9,1,~5 3 _ _ 7 _ _ _ _";
/// Lines that could be a row, but could also be a heading, a rule or prose.
const DOUBTFUL: &str = "1 2 3 4 5 6 7 8 9~0,1,2,3,4,5,6,7,8~,,,,,,,,~---------~- - - - - - - - -~\
    _ _ _ _ _ _ _ _ _~Seed: 123456789~So 5 3 4 6 7 8 9 1 2 then~1.12.2024";
/// Blank lines, titles, damaged rows and other text.
const OTHERS: &str = "~~~# note~Title~[~]~[Puzzle]~[State]~[Easy]~+---+~5,~1 2 3 4~53..7.~53..7...~\
    53.l7....~[1,2,3,4]~[1,2,3,4] /* a */ [1,~a 5+3+~a +5++~a ++5+3~\0";
const BOARD: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// Builds a text from any bytes. In each pair of bytes, the first chooses a line, and the second
/// chooses how often it is repeated and where blank lines go.
pub fn text(recipe: &[u8]) -> String {
    let dashes = "-".repeat(81);
    let dashed = BOARD.replace('.', "-");
    let lines = [ROWS, ROWS, DOUBTFUL, OTHERS].into_iter().flat_map(|lines| lines.split('~'));
    let lines: Vec<&str> = lines.chain([BOARD, &BOARD[..40], &dashes, &dashed]).collect();
    let part = |&[line, form]: &[u8; 2]| {
        let line = format!("{}\n", lines[usize::from(line) % lines.len()]);
        match form % 16 {
            0 => vec![line.repeat(3); 3].join("\n"),
            1 => vec![line; 9].join("\n"),
            2 => line.repeat(3) + "\n",
            3 => line + "\n",
            form => line.repeat([1, 1, 1, 1, 1, 1, 2, 3, 3, 4, 8, 9][usize::from(form - 4)]),
        }
    };
    recipe.as_chunks().0.iter().map(part).collect()
}
