//! The committed header is what cbindgen generates, and the manifest has one version.

#![cfg(feature = "header")]

use std::{env, fs};

#[test]
fn the_committed_header_is_current() {
    let generated = include_str!(concat!(env!("OUT_DIR"), "/sudoku_validator.h"));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/include/sudoku_validator.h");
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write(path, generated).unwrap();
    }
    let committed = fs::read_to_string(path).unwrap();
    assert!(committed.lines().eq(generated.lines()), "the header is stale: run `make header`");
}

#[test]
fn the_core_is_required_at_this_version() {
    let requirement = concat!("path = \"core\", version = \"", env!("CARGO_PKG_VERSION"), "\"");
    assert!(include_str!("../Cargo.toml").contains(requirement), "run `make version`");
}
