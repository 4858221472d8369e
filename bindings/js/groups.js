// Makes the groups of common variants.
import { MAX_SIZE, integerInRange, isList, refuseExtra, withoutIndex } from "./arguments.js";

/** @import * as api from "./types.d.ts" */

/** @type {typeof api.diagonals} */
export const diagonals = (size, ...rest) => {
  refuseExtra(withoutIndex(size, rest), "diagonals(size)");
  integerInRange(size, "size", 1, MAX_SIZE);
  return [
    { cells: Array.from({ length: size }, (_, row) => row * size + row) },
    { cells: Array.from({ length: size }, (_, row) => row * size + size - 1 - row) },
  ];
};

/** @param {number} count */
const fillsSquare = (count) => count > 0 && count <= MAX_SIZE ** 2 && Number.isInteger(Math.sqrt(count));

const shapeError = () =>
  new RangeError(`there must be a label for each cell: a grid is a square of up to ${MAX_SIZE}x${MAX_SIZE}`);

/**
 * Returns the characters of a string of labels. A space can be a label too, so white space around
 * the string is dropped only if the string does not fit with it.
 * @param {string} text
 * @param {(count: number) => boolean} fits
 */
function charactersOf(text, fits) {
  const characters = [...text];
  return fits(characters.length) ? characters : [...text.trim()];
}

/**
 * Returns the labels row by row, from a list of labels or a list of rows.
 * @param {ArrayLike<unknown>} list
 */
function flattenList(list) {
  const size = integerInRange(list.length, "the number of labels", 1, MAX_SIZE ** 2);
  const items = Array.from(list);
  // A string is a row if it has as many characters as the list has items. Otherwise it is one label.
  const rows = items.map((item) => {
    if (isList(item)) return item;
    const characters = typeof item === "string" ? charactersOf(item, (count) => count === size) : [];
    return size > 1 && characters.length === size ? characters : null;
  });
  if (rows.every((row) => row === null)) return items;
  if (size > MAX_SIZE || rows.some((row) => row?.length !== size)) throw shapeError();
  return rows.flatMap((row) => Array.from(row ?? []));
}

/** @type {typeof api.regions} */
export const regions = (labels, ...rest) => {
  refuseExtra(withoutIndex(labels, rest), "regions(labels)");
  if (typeof labels !== "string" && !isList(labels)) throw new TypeError("the labels must be a string or an array");
  const flat = typeof labels === "string" ? charactersOf(labels, fillsSquare) : flattenList(labels);
  if (!fillsSquare(flat.length)) throw shapeError();

  /** @type {Map<unknown, { cells: number[] }>} */
  const groups = new Map();
  for (const [cell, label] of flat.entries()) {
    if (!["string", "number", "bigint"].includes(typeof label)) {
      throw new TypeError("a label must be a string or a number");
    }
    const group = groups.get(label) ?? { cells: [] };
    group.cells.push(cell);
    groups.set(label, group);
  }
  return [...groups.values()];
};
