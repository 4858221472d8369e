//! Criterion takes the times; this hands them back, so that they can be set against each other.

use std::fs;
use std::time::Duration;

use criterion::Criterion;

const OUTPUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/criterion");

/// The median nanoseconds for each of the `items` that one `run` handles.
pub fn time<T>(name: &str, items: usize, mut run: impl FnMut() -> T) -> f64 {
    let id = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    Criterion::default()
        .output_directory(OUTPUT.as_ref())
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_millis(1500))
        .sample_size(20)
        .nresamples(2000)
        .bench_function(&id, |bencher| bencher.iter(&mut run));
    let estimates = fs::read(format!("{OUTPUT}/{id}/new/estimates.json")).unwrap();
    let estimates: serde_json::Value = serde_json::from_slice(&estimates).unwrap();
    estimates["median"]["point_estimate"].as_f64().unwrap() / items as f64
}
