//! On any bytes, `sudoku_read` keeps its contract, and reads the same whole and in chunks.

#![no_main]
#![allow(dead_code, reason = "the modules are shared with the tests")]

#[path = "../tests/support/abi.rs"]
mod abi;
#[path = "../tests/support/reader.rs"]
mod reader;

libfuzzer_sys::fuzz_target!(|text: &[u8]| drop(reader::read(text)));
