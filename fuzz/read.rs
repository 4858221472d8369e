//! Any bytes read the same whole, in chunks and as a stream, with no overflow on the way.

#![no_main]

#[path = "../core/tests/support/reader.rs"]
mod reader;

libfuzzer_sys::fuzz_target!(|text: &[u8]| drop(reader::read(text)));
