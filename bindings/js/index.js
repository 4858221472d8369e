// The package's exports. types.d.ts documents each of them.
//
// A call takes three steps. arguments.js and cells.js read JavaScript's values. Then board.js, for
// a plain 9x9 board, or grid.js, for any other, writes them to the memory of library.js. Last, the
// C library is called, and status.js turns its status into a finding.
import { c } from "./library.js";

export { checkAnswer, isSolution, mistakes } from "./answers.js";
export { read, toNumbers, toRows, toText } from "./convert.js";
export { diagonals, regions } from "./groups.js";
export { canPlace, candidates, grade, hint } from "./hints.js";
export { countSolutions, generate, solutions, solve } from "./search.js";
export { check, conflicts, isComplete, isValid, validateMany } from "./validate.js";
export { GaveUpError } from "./variants.js";

// C gives the version as major * 10000 + minor * 100 + patch.
const number = c.sudoku_version();
export const version = [number / 10000, (number / 100) % 100, number % 100].map(Math.floor).join(".");
