// Loads the C library, and manages the memory through which values go to it and come back.
import wasm from "./wasm.js";

const code = Uint8Array.from(atob(wasm), (character) => character.charCodeAt(0));
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code));
const wasmMemory = /** @type {WebAssembly.Memory} */ (exports.memory);
const PAGE_SIZE = 65536;

/** The functions of sudoku_validator.h. */
export const c = /** @type {Record<string, (...args: number[]) => number>} */ (exports);

// The library never allocates, so this module can use every page that it adds to the memory.
// The addresses below divide up those pages.
const firstFreeAddress = wasmMemory.buffer.byteLength;
wasmMemory.grow(1);

/** Room for an int that C returns through a pointer: most often a cell or a count. */
export const RESULT = firstFreeAddress;
/** Room for a second int, directly after the first. */
export const SECOND_RESULT = RESULT + 4;
/** Room for a message. The header promises that this size holds any. */
export const MESSAGE = SECOND_RESULT + 4;
export const MESSAGE_SIZE = 256;
/** Room for a 9x9 board. */
export const BOARD = MESSAGE + MESSAGE_SIZE;
/** Room for a second 9x9 board, such as an answer. The gaps of 128 keep SCRATCH aligned for ints. */
export const SECOND_BOARD = BOARD + 128;
/** Room for anything else. It has the rest of the page, and `reserve` makes it larger. */
export const SCRATCH = SECOND_BOARD + 128;

/** A view of all the library's memory. `reserve` replaces it when the memory grows. */
export const memory = { bytes: new Uint8Array(wasmMemory.buffer) };

/**
 * Makes room for `size` bytes at `address`. If the memory has to grow, every earlier view of it
 * becomes empty.
 * @param {number} address
 * @param {number} size
 */
export function reserve(address, size) {
  const missing = address + size - memory.bytes.length;
  if (missing > 0) {
    wasmMemory.grow(Math.ceil(missing / PAGE_SIZE));
    memory.bytes = new Uint8Array(wasmMemory.buffer);
  }
}

/**
 * @param {number} address
 * @param {number} length
 */
export const bytesAt = (address, length) => memory.bytes.subarray(address, address + length);

/**
 * @param {number} address
 * @param {number} length
 */
export const intsAt = (address, length) => new Int32Array(memory.bytes.buffer, address, length);

/** @param {number} address */
export const intAt = (address) => intsAt(address, 1)[0];

/**
 * Returns the 9x9 board at `address` as text.
 * @param {number} address
 */
export const boardAt = (address) => String.fromCharCode(...bytesAt(address, 81));

// Jest's jsdom has no TextEncoder or TextDecoder, so the next two functions convert UTF-8 with the
// language's URI functions.

/**
 * Returns the NUL-terminated UTF-8 string at `address`.
 * @param {number} address
 */
export function stringAt(address) {
  const length = memory.bytes.indexOf(0, address) - address;
  return decodeURIComponent(escape(String.fromCharCode(...bytesAt(address, length))));
}

/**
 * Writes `text` as UTF-8 at SCRATCH, and returns a view of its bytes. A lone surrogate becomes
 * U+FFFD.
 * @param {string} text
 */
export function writeText(text) {
  const encode = (/** @type {string} */ run) => unescape(encodeURIComponent(run.replace(/\p{Cs}/gu, "\ufffd")));
  const utf8 = text.replace(/[\x80-\uffff]+/g, encode);
  reserve(SCRATCH, utf8.length);
  const written = bytesAt(SCRATCH, utf8.length);
  for (let index = 0; index < utf8.length; index++) written[index] = utf8.charCodeAt(index);
  return written;
}

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/**
 * Returns a list of digits for each of the 81 masks at `address`. Bit 0 of a mask is the digit 1.
 * @param {number} address
 * @returns {number[][]}
 */
export function digitsAt(address) {
  const masks = new Uint16Array(memory.bytes.buffer, address, 81);
  const cells = Array(81);
  for (let cell = 0; cell < 81; cell++) {
    cells[cell] = masks[cell] ? DIGITS.filter((_, bit) => (masks[cell] >> bit) & 1) : [];
  }
  return cells;
}
