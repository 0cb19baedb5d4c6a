//! Exact values, hints, reviews and simulations.

mod blackjack;
mod memory;
mod odds;
mod par;
mod simulate;

/// The rows of a file of exact values, without its header.
pub(crate) fn exact(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/fixtures/exact/{name}.csv", env!("CARGO_MANIFEST_DIR"));
    let row = |line: &str| line.split(',').map(String::from).collect();
    std::fs::read_to_string(path).unwrap().lines().skip(1).map(row).collect()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}

#[track_caller]
fn number(value: &serde_json::Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

/// A game of Memory on seed 1, which deals `2 8 4 2 / 5 3 4 7 / 6 8 7 1 / 5 6 1 3`.
pub(crate) const THREE_SLIPS: &str = "1 1|1 2||1 4|1 3||1 4|2 1||2 3|2 2||1 1|1 4|1 2|3 2|1 3|2 3|2 1|4 1|\
    2 2|4 4|2 4|3 3|3 1|4 2|3 4|4 3|";
