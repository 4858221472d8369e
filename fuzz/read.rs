//! Checks that any bytes give the same results when read whole, in chunks and as a stream, and that
//! no arithmetic overflows.

#![no_main]

#[path = "../core/tests/support/reader.rs"]
mod reader;

libfuzzer_sys::fuzz_target!(|text: &[u8]| drop(reader::read(text)));
