//! Makes the same checks as `read.rs`, but builds each text from whole lines. That reaches texts of
//! several grids, which random bytes seldom do.

#![no_main]

#[path = "../core/tests/support/mix.rs"]
mod mix;
#[path = "../core/tests/support/reader.rs"]
mod reader;

libfuzzer_sys::fuzz_target!(|recipe: &[u8]| drop(reader::read(mix::text(recipe))));
