import { conflicts, countSolutions, generate, isComplete, read, solve } from "../index.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const paste = /** @type {HTMLTextAreaElement} */ (element("paste"));
/** @type {Record<string, [number, number]>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const inputs = Array.from({ length: 81 }, (_, cell) => {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  const input = document.createElement("input");
  input.ariaLabel = `Row ${row + 1}, column ${column + 1}`;
  input.inputMode = "numeric";
  input.autocomplete = "off";
  // The grid is one stop for the Tab key.
  input.tabIndex = cell === 0 ? 0 : -1;
  input.onfocus = () => inputs.forEach((other) => (other.tabIndex = other === input ? 0 : -1));
  input.onkeydown = (event) => {
    const move = MOVES[event.key];
    if (move) inputs[((row + move[0] + 9) % 9) * 9 + ((column + move[1] + 9) % 9)].focus();
    else if (event.key === "Backspace" || event.key === "Delete") type(input, "");
    else return;
    event.preventDefault();
  };
  input.oninput = (event) => {
    const typed = /** @type {InputEvent} */ (event).data ?? input.value;
    type(input, /^[1-9]$/.test(typed) ? typed : "");
  };
  input.onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= 1) return;
    event.preventDefault();
    load(text);
  };
  return element("grid").appendChild(input);
});

const board = () => inputs.map((input) => input.value);

/** @param {string} text */
function say(text) {
  element("status").textContent = text;
}

/** Paints the conflicts, and says how the board stands. */
function judge(note = "") {
  const rules = conflicts(board());
  inputs.forEach((input, cell) => (input.ariaInvalid = String(rules[cell].length > 0)));
  const broken = [...new Set(rules.flat())];
  const verdicts = ["no solution", "one solution", "more than one solution"];
  if (broken.length > 0) say(`Not valid: a digit stands twice in a ${broken.join(" and a ")}.${note}`);
  else if (isComplete(board())) say(`Solved.${note}`);
  else say(`Valid, with ${verdicts[countSolutions(board())]}.${note}`);
}

/** @param {HTMLInputElement} input @param {string} digit */
function type(input, digit) {
  input.value = digit;
  input.classList.remove("clue");
  judge();
}

/** @param {string} cells */
function start(cells, note = "") {
  inputs.forEach((input, cell) => {
    input.value = cells[cell].replace(".", "");
    input.classList.toggle("clue", input.value !== "");
  });
  judge(note);
}

/** @param {string} text */
function load(text) {
  const found = read(text);
  const [first] = found;
  if (first?.board) start(first.board, found.length > 1 ? " Only the first board is shown." : "");
  else say(first ? `Line ${first.line}: ${first.error}.` : "No board was found in that text.");
}

paste.oninput = () => (paste.value.trim() ? load(paste.value) : judge());
element("new").onclick = () => start(generate({ clues: 32 }));
element("clear").onclick = () => start(".".repeat(81));
element("solve").onclick = () => {
  const note = countSolutions(board()) > 1 ? " There are other solutions too." : "";
  const solution = solve(board());
  if (solution) inputs.forEach((input, cell) => (input.value = solution[cell]));
  judge(solution ? note : " It cannot be solved.");
};
start(generate({ clues: 32 }));
