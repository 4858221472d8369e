//! As `read`, but line by line, which reaches texts of several grids that bytes seldom do.

#![no_main]

#[path = "../core/tests/support/mix.rs"]
mod mix;
#[path = "../core/tests/support/reader.rs"]
mod reader;

libfuzzer_sys::fuzz_target!(|recipe: &[u8]| drop(reader::read(mix::text(recipe))));
