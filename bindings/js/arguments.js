// Checks of the arguments that are not boards. An argument is either used or refused, never ignored.

/** The longest side of a grid that can be checked: SUDOKU_MAX_SIZE in C. */
export const MAX_SIZE = 128;

/** The largest value of C's `int`. */
export const MAX_INT = 2 ** 31 - 1;

/** The largest value of C's `unsigned int`, and of WebAssembly's `size_t`. */
export const MAX_UNSIGNED = 2 ** 32 - 1;

/**
 * Returns `value` if it is a whole number from `min` to `max`, and throws otherwise.
 * @param {unknown} value
 * @param {string} name
 * @param {number} min
 * @param {number} max
 */
export function integerInRange(value, name, min, max) {
  if (typeof value !== "number") throw new TypeError(`${name} must be a number`);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`${name} must be a whole number from ${min} to ${max}`);
}

/**
 * Returns the index of `value` among `choices`, and throws if it is not one of them.
 * @param {unknown} value
 * @param {string} name
 * @param {string[]} choices
 */
export function indexOfChoice(value, name, choices) {
  if (typeof value === "string" && choices.includes(value)) return choices.indexOf(value);
  const message = `${name} must be one of ${choices.join(", ")}`;
  throw typeof value === "string" ? new RangeError(message) : new TypeError(message);
}

/**
 * Returns `object` if it is an ordinary object with no key outside `keys`, and throws otherwise.
 * This is what catches a misspelt option.
 * @template {object} T
 * @param {T} object
 * @param {string} name
 * @param {string[]} keys
 */
export function withKnownKeys(object, name, keys) {
  const wanted = `{ ${keys.join(", ")} }`;
  if (Object.prototype.toString.call(object) !== "[object Object]") {
    throw new TypeError(`${name} must be an object: ${wanted}`);
  }
  const unknown = Object.keys(object).find((key) => !keys.includes(key));
  if (unknown === undefined) return object;
  throw new TypeError(`${name} may have ${wanted}, but not ${JSON.stringify(unknown)}`);
}

/**
 * Says whether an option has a value. Both `undefined` and `null` ask for the default.
 * @param {unknown} value
 */
export const isGiven = (value) => value !== undefined && value !== null;

/**
 * Says whether `value` is an array, a typed array or another object with a length.
 * @param {any} value
 * @returns {value is ArrayLike<unknown>}
 */
export const isList = (value) => typeof value === "object" && typeof value?.length === "number";

/**
 * Says whether the arguments after `item` are those that `map`, `filter` and `forEach` give to a
 * callback: an index, and the array that has `item` at that index.
 * @param {unknown} item
 * @param {any[]} rest
 */
export function isCallFromMap(item, rest) {
  if (rest.length !== 2) return false;
  const [index, array] = rest;
  return typeof array === "object" && array !== null && index in array && Object.is(array[index], item);
}

/**
 * Returns the arguments after `item`, or none if they only come from the function's use as a
 * callback. `Array.from` and an iterator's `map` add an index without the array.
 *
 * Only a function with one required argument may call this. Any other cannot be a callback, so a
 * number after its arguments is a slip, as in `canPlace(board, row, column, digit)`.
 * @param {unknown} item
 * @param {any[]} rest
 */
export function withoutIndex(item, rest) {
  if (rest.length === 0) return rest;
  const isIndexAlone = rest.length === 1 && Number.isInteger(rest[0]) && rest[0] >= 0;
  return isIndexAlone || isCallFromMap(item, rest) ? [] : rest;
}

/**
 * Returns the error for a call with too many arguments.
 * @param {string} usage The right form of the call.
 */
export const extraArgumentError = (usage) =>
  new TypeError(`the function was given an argument that it does not take: call ${usage}`);

/**
 * Throws if any argument is left over.
 * @param {unknown[]} rest The arguments after those that the function takes.
 * @param {string} usage The right form of the call.
 */
export function refuseExtra(rest, usage) {
  if (rest.length > 0 && rest.some((argument) => argument !== undefined)) throw extraArgumentError(usage);
}

/**
 * Returns a function's one optional argument, or `undefined`. Throws if more arguments follow it.
 * @param {any[]} rest The arguments after the required ones.
 * @param {string} usage The right form of the call.
 */
export function optionalArgument(rest, usage) {
  if (rest.length === 0) return undefined;
  refuseExtra(rest.slice(1), usage);
  return rest[0] ?? undefined;
}
