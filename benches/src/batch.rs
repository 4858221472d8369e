//! Times `sudoku_validate_many`, which checks many boards in one call.

use std::{ptr, thread};

use crate::Libraries;
use crate::inputs::{CACHED, LINE, half_invalid, lines, memchr};
use crate::library::Library;
use crate::timer::{contender, on_each, race};

const MILLION: usize = 1_000_000;

pub fn from_memory(Libraries { product, avx2, .. }: &Libraries) {
    let text = &lines(10 * MILLION);
    let batch = |library: &Library, millions: usize, threads: usize| {
        let many = library.validate_many();
        let alone = if ptr::eq(library, avx2) { ", AVX2 alone" } else { "" };
        let mut valid = vec![0; millions * MILLION];
        let name = format!("{millions} million, threads: {threads}{alone}");
        let share = valid.len() / threads;
        contender(&name, valid.len(), move || {
            thread::scope(|scope| {
                let mut shares = text.chunks(share * LINE).zip(valid.chunks_mut(share));
                let (own_text, own_valid) = shares.next().unwrap();
                for (text, valid) in shares {
                    scope.spawn(move || many(text, LINE, valid));
                }
                many(own_text, LINE, own_valid);
            });
        })
    };
    let floor = memchr(&text[..3 * MILLION * LINE], 3 * MILLION);
    race(
        "lines in memory",
        vec![
            floor,
            batch(product, 3, 1),
            batch(avx2, 3, 1),
            batch(product, 1, 1),
            batch(product, 10, 1),
            batch(product, 3, 2),
        ],
    );
}

pub fn small(product: &Library) {
    let (many, is_valid) = (product.validate_many(), product.verdict("sudoku_is_valid"));
    let boards = &half_invalid(CACHED);
    let mut contenders = vec![on_each("single calls", boards, is_valid)];
    for size in [1, 2, 4, 15, 16, 31, 32, 33, 100] {
        let mut valid = vec![0; size];
        contenders.push(contender(&size.to_string(), CACHED / size * size, move || {
            for batch in boards.chunks_exact(size) {
                many(batch.as_flattened(), 81, &mut valid);
            }
        }));
    }
    race("boards in a batch", contenders);
}
