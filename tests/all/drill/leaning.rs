//! Which hands a learner is dealt.

use std::collections::BTreeSet;

use parlour_tests::{Home, assert_has};

use super::drill;

const MONDAY: &str = "--now 2027-01-04T12:00:00Z";

#[test]
fn what_was_missed_comes_back_with_new_cells_and_what_was_right_waits() {
    let home = Home::in_memory();
    let first =
        drill(&home, &format!("--hands 30 --seed 1 {MONDAY}"), |(row, _)| row.starts_with("soft"));
    let (missed, right): (Vec<_>, Vec<_>) =
        first.iter().partition(|(row, _)| row.starts_with("soft"));
    assert!(missed.len() >= 4 && right.iter().any(|(row, _)| row.starts_with("pair")));

    let second = drill(&home, &format!("--hands 30 --seed 2 {MONDAY}"), |_| false);
    assert!(missed.iter().all(|cell| second.contains(cell)));
    assert!(right.iter().all(|cell| !second.contains(cell)));
    let somebody_else =
        drill(&home, &format!("--hands 30 --seed 1 --learner Zoë {MONDAY}"), |_| false);
    assert_eq!(somebody_else, first);
}

#[test]
fn the_schedule_brings_cells_back_when_they_are_due_and_a_third_stay_new() {
    let home = Home::in_memory();
    let first = drill(&home, &format!("--hands 12 --seed 1 {MONDAY}"), |_| false);
    let again = |arguments| {
        drill(&home, arguments, |_| false).iter().filter(|cell| first.contains(cell)).count()
    };
    assert_eq!(again("--hands 1 --seed 2 --now 2027-01-05T12:00:00Z"), 0);
    assert_eq!(again("--hands 9 --seed 3 --now 2027-01-06T12:00:00Z"), 6);
}

#[test]
fn every_cell_is_met_before_any_is_repeated_and_the_chart_shows_how_each_went() {
    let home = Home::in_memory();
    let cells =
        drill(&home, "--hands 330 --seed 1", |(row, upcard)| row == "hard 16" && upcard == "10");
    assert_eq!(BTreeSet::from_iter(cells).len(), 330);
    assert_eq!(drill(&home, "--hands 1", |_| false), [("hard 16".into(), "10".into())]);

    let chart = home.run("drill --chart", "").ok();
    assert_has(&chart, "330 of 330 cells practised, 99% right.");
    assert_has(
        &chart,
        "hard 16  S 100  S 100  S 100  S 100  S 100  H 100  H 100  H 100  H 50   H 100",
    );
    // A table that plays a cell in another way has that cell still to learn.
    let other = home.run("drill --chart --soft17 hit --json", "").json().remove(0);
    let cell = |row: &str, upcard: &str| {
        let cell = other
            .as_array()
            .unwrap()
            .iter()
            .find(|cell| cell["row"] == row && cell["upcard"] == upcard)
            .unwrap();
        format!("{} {} {}", cell["advice"], cell["right"], cell["asked"])
    };
    assert_eq!([cell("hard 11", "A"), cell("hard 16", "10")], ["\"Dh\" 0 0", "\"H\" 1 2"]);

    home.run("backup --to home.parlour", "").ok();
    let other_home = Home::default();
    other_home.run(&format!("restore {}", home.path("home.parlour").display()), "").ok();
    assert_eq!(other_home.run("drill --chart", "").ok(), chart);
}
