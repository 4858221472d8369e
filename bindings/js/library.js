// The C exports, and the memory through which they are called.
import wasm from "./wasm.js";

const code = Uint8Array.from(atob(wasm), (character) => character.charCodeAt(0));
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code));
const linear = /** @type {WebAssembly.Memory} */ (exports.memory);
const PAGE = 65536;

/** The functions of sudoku_validator.h. */
export const c = /** @type {Record<string, (...args: number[]) => number>} */ (exports);

// The library never allocates, so all that is added to its memory is ours.
const base = linear.buffer.byteLength;
linear.grow(1);
/** All of the library's memory. The view is replaced when that grows. */
export const memory = { bytes: new Uint8Array(linear.buffer) };

/** The addresses of room for two ints, a message, two boards of any size, and anything else. */
export const [CELL, OTHER, MESSAGE, BOARD, SECOND, REST] = [0, 4, 8, 512, 17408, 34304].map((at) => base + at);
export const MESSAGE_SIZE = 256;

/** Makes room for `size` bytes at REST. Earlier views may no longer work. @param {number} size */
export function reserve(size) {
  const missing = REST + size - memory.bytes.length;
  if (missing > 0) {
    linear.grow(Math.ceil(missing / PAGE));
    memory.bytes = new Uint8Array(linear.buffer);
  }
}

/** @param {number} address @param {number} length */
export const bytes = (address, length) => memory.bytes.subarray(address, address + length);
/** @param {number} address @param {number} length */
export const ints = (address, length) => new Int32Array(memory.bytes.buffer, address, length);
/** @param {number} address */
export const textAt = (address, length = 81) => String.fromCharCode(...bytes(address, length));

// Jest's jsdom has no TextEncoder or TextDecoder, so UTF-8 comes from the language's URI functions.

/** @param {number} address */
export const textToNul = (address) => decodeURIComponent(escape(textAt(address, memory.bytes.indexOf(0, address) - address)));
/** @param {number} status */
export const sentence = (status) => textToNul(c.sudoku_status_string(status));

/** Writes text at REST, and returns its bytes. A lone surrogate becomes U+FFFD. @param {string} text */
export function writeText(text) {
  const utf8 = text.replace(/[\x80-\uffff]+/g, (run) => unescape(encodeURIComponent(run.replace(/\p{Cs}/gu, "\ufffd"))));
  reserve(utf8.length);
  const written = bytes(REST, utf8.length);
  for (let index = 0; index < utf8.length; index++) written[index] = utf8.charCodeAt(index);
  return written;
}

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The digits of each of 81 masks. @param {number} address */
export function digitsAt(address) {
  const [masks, cells] = [new Uint16Array(memory.bytes.buffer, address, 81), Array(81)];
  for (let cell = 0; cell < 81; cell++) cells[cell] = masks[cell] ? DIGITS.filter((_, bit) => (masks[cell] >> bit) & 1) : [];
  return /** @type {number[][]} */ (cells);
}
