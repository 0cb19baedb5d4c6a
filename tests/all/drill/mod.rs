//! The drill of basic strategy, and the same corrections at the real table.

mod corrections;
mod leaning;
mod program;

use parlour_tests::Home;
use serde_json::Value;

use crate::coach::exact;

/// The row and the column of the chart for the hand in a `view`.
fn cell_of(view: &Value) -> (String, String) {
    let value = |card: &Value| {
        let rank = card.as_str().unwrap().trim_end_matches(['C', 'D', 'H', 'S']);
        if ["J", "Q", "K"].contains(&rank) { "10".to_owned() } else { rank.to_owned() }
    };
    let [first, second] = [0, 1].map(|card| value(&view["cards"][card]));
    let kind = if view["soft"] == true { "soft" } else { "hard" };
    let row =
        if first == second { format!("pair {first}") } else { format!("{kind} {}", view["total"]) };
    (row, value(&view["upcard"]))
}

/// What a published `chart` says for the hand in a `view`.
fn published(chart: &str, view: &Value) -> &'static str {
    let (row, upcard) = cell_of(view);
    let column = upcard.parse::<usize>().map_or(10, |points| points - 1);
    match &exact(chart).into_iter().find(|line| line[0] == row).unwrap()[column][..1] {
        "H" => "hit",
        "S" => "stand",
        "D" => "double",
        _ => "split",
    }
}

/// Plays a drill at the default table, wrongly wherever the cell `is_missed`, and returns its cells.
fn drill(
    home: &Home,
    arguments: &str,
    is_missed: impl Fn(&(String, String)) -> bool,
) -> Vec<(String, String)> {
    let mut game = home.start(&format!("drill --json {arguments}"));
    let (mut reply, mut cells) = (game.reply(), Vec::new());
    while reply["over"] == false {
        let (cell, right) =
            (cell_of(&reply["view"]), published("chart_stand_soft17", &reply["view"]));
        let wrong = if right == "hit" { "stand" } else { "hit" };
        game.send(if is_missed(&cell) { wrong } else { right });
        reply = game.reply();
        let mark = if is_missed(&cell) { "wrong" } else { "right" };
        assert_eq!(
            reply["events"][0],
            serde_json::json!({"type": "answered", "mark": mark, "answer": right})
        );
        cells.push(cell);
    }
    cells
}
