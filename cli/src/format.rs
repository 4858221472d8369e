//! The `format` subcommand, which prints each board in one layout.

use std::io;
use std::path::PathBuf;

use crate::input;
use crate::output::{Layout, Output};

pub fn run(paths: &[PathBuf], layout: Layout, output: &mut Output) -> io::Result<()> {
    input::read(paths, output, |items, output| {
        for item in items {
            match item {
                Ok(found) => output.board(&found.board, layout),
                Err(error) => output.finding(&(*error).into()),
            }
        }
    })
}
