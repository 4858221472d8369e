// JavaScript's values as numbers. An argument is honoured, or it is an error.

/** @import * as api from "./types.d.ts" */

export const MAX_SIZE = 128;

/** @param {unknown} value @param {string} name @param {number} most */
export function within(value, name, most, least = 0) {
  if (typeof value !== "number") throw new TypeError(`${name} must be a number`);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}`);
}

/** Its index among the `names`. @param {unknown} value @param {string} name @param {string[]} names */
export function oneOf(value, name, names) {
  if (typeof value === "string" && names.includes(value)) return names.indexOf(value);
  const Refusal = typeof value === "string" ? RangeError : TypeError;
  throw new Refusal(`${name} must be one of ${names.join(", ")}`);
}

/** @template {object} T @param {T} object @param {string} name @param {string[]} keys */
export function withKeys(object, name, keys) {
  const wanted = `{ ${keys.join(", ")} }`;
  if (Object.prototype.toString.call(object) !== "[object Object]") {
    throw new TypeError(`${name} must be an object: ${wanted}`);
  }
  const unknown = Object.keys(object).find((key) => !keys.includes(key));
  if (unknown === undefined) return object;
  throw new TypeError(`${name} may have ${wanted}, but not ${JSON.stringify(unknown)}`);
}

/**
 * The one optional argument among those that follow the `last` required one, if the function
 * takes one. What `map` and `Array.from` add is none: an index, and perhaps the array.
 * @param {unknown} last @param {any[]} rest @param {"rules" | "limit"} [takes]
 */
export function optional(last, rest, takes) {
  if (rest.length === 0) return undefined;
  const [index, array] = rest;
  const isFromMap = rest.length === 2 && typeof array === "object" && Object.is(array?.[index], last);
  const isFromFrom = rest.length === 1 && Number.isInteger(index) && takes !== "limit";
  if (isFromMap || isFromFrom) return undefined;
  if (rest.slice(takes ? 1 : 0).some((argument) => argument !== undefined)) {
    throw new TypeError("the function was given an argument that it does not take");
  }
  return rest[0] ?? undefined;
}

/** @param {any} value @returns {value is ArrayLike<unknown>} */
export const isArrayLike = (value) => typeof value?.length === "number";
