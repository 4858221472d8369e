// The C exports, and the memory through which they are called.
import wasm from "./wasm.js";

const code = Uint8Array.from(atob(wasm), (character) => character.charCodeAt(0));
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code));
const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
const PAGE = 65536;

/** The functions of sudoku_validator.h. */
export const c = /** @type {Record<string, (...args: number[]) => number>} */ (exports);

// The library never allocates, so all that is added to its memory is ours.
const base = memory.buffer.byteLength;
memory.grow(1);
let heap = new Uint8Array(memory.buffer);

/** The addresses of room for two boards, two ints, a message, and anything else. */
export const [BOARD, SECOND, CELL, OTHER, MESSAGE, REST] = [0, 96, 192, 196, 200, 328].map((at) => base + at);

/** Makes room for `size` bytes at REST. Earlier views may no longer work. @param {number} size */
export function reserve(size) {
  const missing = REST + size - heap.length;
  if (missing > 0) {
    memory.grow(Math.ceil(missing / PAGE));
    heap = new Uint8Array(memory.buffer);
  }
}

/** @param {number} address @param {number} length */
export const bytes = (address, length) => heap.subarray(address, address + length);
/** @param {number} address @param {number} length */
export const shorts = (address, length) => new Uint16Array(heap.buffer, address, length);
/** @param {number} address @param {number} length */
export const ints = (address, length) => new Int32Array(heap.buffer, address, length);
/** @param {number} address */
export const textAt = (address, length = 81) => String.fromCharCode(...bytes(address, length));

/** @param {number} address */
export const bytesToNul = (address) => heap.subarray(address, heap.indexOf(0, address));
/** @param {number} status */
export const sentence = (status) => String.fromCharCode(...bytesToNul(c.sudoku_status_string(status)));

/** Writes 81 characters. One outside ASCII becomes "?". @param {string} text @param {number} address */
export function writeText(text, address) {
  for (let cell = 0; cell < 81; cell++) {
    const code = text.charCodeAt(cell);
    heap[address + cell] = code > 0 && code < 128 ? code : 63;
  }
}
