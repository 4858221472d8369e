//! Times several contenders side by side.
//!
//! Criterion makes each measurement. A shared machine's speed drifts by more than the differences that
//! matter here, so the contenders take turns in short rounds, and the best round of each counts.

use std::fs;
use std::hint::black_box;
use std::iter::Sum;
use std::time::Duration;

use criterion::Criterion;

const ROUNDS: usize = 15;
const OUTPUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/criterion");

pub struct Contender<'a> {
    name: String,
    items: usize,
    run: Box<dyn FnMut() + 'a>,
}

/// Makes a contender. One call of `run` handles `items` boards or bytes.
pub fn contender<'a, T>(
    name: &str,
    items: usize,
    mut run: impl FnMut() -> T + 'a,
) -> Contender<'a> {
    Contender { name: name.into(), items, run: Box::new(move || drop(black_box(run()))) }
}

/// Makes a contender that calls `call` on each of the `boards`.
pub fn on_each<'a, B, T: Sum>(
    name: &str,
    boards: &'a [B],
    mut call: impl FnMut(&B) -> T + 'a,
) -> Contender<'a> {
    contender(name, boards.len(), move || boards.iter().map(&mut call).sum::<T>())
}

/// Prints a table of each contender's nanoseconds for an item, and its ratio to the first contender.
/// Returns the names and the times.
pub fn race(title: &str, mut contenders: Vec<Contender>) -> Vec<(String, f64)> {
    let mut rows: Vec<_> = contenders.iter().map(|c| (c.name.clone(), f64::MAX)).collect();
    for _ in 0..ROUNDS {
        for (contender, (_, best)) in contenders.iter_mut().zip(&mut rows) {
            *best = best.min(median_time(&mut contender.run) / contender.items as f64);
        }
    }
    println!("| {title} | ns | ratio |\n| --- | --: | --: |");
    for (name, time) in &rows {
        println!("| {name} | {time:.2} | {:.2} |", time / rows[0].1);
    }
    rows
}

fn median_time(run: &mut dyn FnMut()) -> f64 {
    Criterion::default()
        .output_directory(OUTPUT.as_ref())
        .warm_up_time(Duration::from_millis(10))
        .measurement_time(Duration::from_millis(50))
        .sample_size(10)
        .nresamples(1001)
        .bench_function("round", |bencher| bencher.iter(&mut *run));
    let estimates = fs::read(format!("{OUTPUT}/round/new/estimates.json")).unwrap();
    let estimates: serde_json::Value = serde_json::from_slice(&estimates).unwrap();
    estimates["median"]["point_estimate"].as_f64().unwrap()
}
