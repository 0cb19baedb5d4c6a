//! Homework, from its sharing to its results. The page that plays it is tested in `tests/browser`.

mod attempts;
mod collecting;
mod sharing;

use parlour_tests::Home;
use serde_json::Value;

const WORDS: &str = "Hund,dog\nKatze,cat\nBrücke,bridge\nPferd,horse\n";

/// A list of so many `pairs`, of words that do not pack well.
fn list_of(pairs: u64) -> String {
    let word = |number: u64| format!("w{:x}", number.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32);
    let rows = (1..=pairs).map(|number| format!("{},{}\n", word(2 * number), word(2 * number + 1)));
    format!("Front,Back\n{}", rows.collect::<Vec<_>>().concat())
}

/// What `parlour results` makes of these `arguments` and this `input`: its JSON, and its remarks.
fn results(home: &Home, arguments: &str, input: &str) -> (Value, String) {
    let run = home.run(&format!("results --json {arguments}"), input);
    assert_eq!(run.status, 0, "{}", run.stderr);
    (serde_json::from_str(&run.stdout).unwrap(), run.stderr)
}

fn names_in(results: &Value) -> Vec<&str> {
    results["pupils"]
        .as_array()
        .unwrap()
        .iter()
        .map(|pupil| pupil["name"].as_str().unwrap())
        .collect()
}
