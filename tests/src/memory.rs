//! Solves Memory by reading its save.

use std::collections::BTreeMap;

use serde_json::Value;

/// The `ROW COLUMN` of both tiles of each pair in a save, by key.
pub fn pairs_in(save: &Value) -> Vec<Vec<String>> {
    let columns = save["setup"]["columns"].as_u64().unwrap();
    let mut pairs = BTreeMap::<_, Vec<_>>::new();
    for (index, tile) in (0..).zip(save["setup"]["tiles"].as_array().unwrap()) {
        let position = format!("{} {}", index / columns + 1, index % columns + 1);
        pairs.entry(tile["key"].as_u64()).or_default().push(position);
    }
    pairs.into_values().collect()
}

/// The lines that finish a new solo game after that many `misses`.
pub fn solution(save: &Value, misses: usize) -> String {
    let pairs = pairs_in(save);
    format!("{}\n{}\n\n", pairs[0][0], pairs[1][0]).repeat(misses)
        + &pairs.concat().join("\n")
        + "\n"
}
