// Shows the current state: the grid, the buttons, the messages and the page's address.
import { isComplete } from "../index.js";
import { digits, isPlayed, withoutSolver } from "./board.js";
import { element, make, say } from "./dom.js";
import { drawGrid, inputs } from "./grid.js";
import { board, canTravel, isSaved, state } from "./history.js";
import { attempt } from "./state.js";
import { status } from "./words.js";

/** @import { Hint, Step } from "../types.d.ts" */

/**
 * The page's answer to the user's last action. It is not saved, and the next action replaces it.
 * @typedef {object} View
 * @property {string} [note] A message above the status.
 * @property {boolean} [isError] Whether the note reports a failure.
 * @property {Hint} [hint]
 * @property {Step} [step] The step of the hint that the user pressed.
 * @property {number[]} [wrong] The cells of the wrong moves.
 */

/** @type {View} */
export let view = {};
let addressTimer = 0;

export const selectedCell = () => Math.min(state().cursor, 80);
export const focusGrid = () => inputs[selectedCell()].focus({ preventScroll: true });

/**
 * Shows the current state with a new view.
 * @param {View} [newView]
 */
export function show(newView = {}) {
  if (newView.hint !== view.hint) listSteps(newView.hint?.steps ?? []);
  view = newView;
  redraw();
  element("text").scrollTop = 0;
}

/** Shows the current state with the view that it already has. */
export function redraw() {
  const current = board();
  const { hint, wrong, note } = view;
  drawGrid(current, selectedCell(), view);
  document.body.classList.toggle("solved", isComplete(digits(withoutSolver(current))));
  document.body.classList.toggle("hinting", hint !== undefined);

  element("note").classList.toggle("error", view.isError === true);
  say("note", note || (state().beforeEdit && "Play it brings back your moves."));
  say("status", status(current));
  say("unsaved", isSaved() ? "" : "This browser is not saving your game. Bookmark the page to keep the board.");
  element("steps")
    .querySelectorAll("button")
    .forEach((button, index) => {
      button.ariaPressed = String(hint?.steps[index] === view.step);
    });

  say("mode", isPlayed(current) ? "Playing" : "Copying");
  say("play", isPlayed(current) ? "Edit clues" : "Play it");
  say("hint", wrong ? "Take back" : hint && !current[hint.cell].digit ? "Fill it" : "Hint");
  element("skip").disabled = isPlayed(current);
  // These two only look disabled, because a disabled button loses the keyboard's focus.
  element("undo").ariaDisabled = String(!canTravel(-1));
  element("redo").ariaDisabled = String(!canTravel(1));

  if (element("grid").matches(":focus-within")) focusGrid();
  showAddress();
}

/**
 * Makes a button of each step, which draws that step alone or returns to the whole proof.
 * @param {Step[]} steps
 */
function listSteps(steps) {
  const items = steps.map((step) => {
    const button = make("button", {}, step.message);
    button.onclick = () => {
      view.step = step === view.step ? undefined : step;
      redraw();
    };
    return make("li", {}, button);
  });
  element("steps").replaceChildren(...items);
}

/** If the address changes too often, Safari throws and Chromium ignores the change. A timer then tries again. */
function showAddress() {
  window.clearTimeout(addressTimer);
  const isCurrent = () => location.hash.slice(1) === state().address;
  if (!isCurrent()) attempt(() => history.replaceState(null, "", `#${state().address}`));
  if (!isCurrent()) addressTimer = window.setTimeout(showAddress, 1000);
}
