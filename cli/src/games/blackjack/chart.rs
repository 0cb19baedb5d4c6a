//! Draws the strategy chart: hard totals on the left, soft totals and pairs on the right.

use anstyle::{AnsiColor, Style};
use parlour_core::blackjack::{Action, Cell, Chart, Command, Row, TableRules, Values};

use crate::terminal::{Line, style};

const ROW_NAME: usize = 8;
const CELL: usize = 3;
const BLOCK: usize = ROW_NAME + 10 * CELL;
const GAP: usize = 3;

pub(super) fn lines(chart: &Chart, rules: TableRules, width: usize) -> Vec<Line> {
    let is_hard = |row: &Row| matches!(row, Row::Total(total) if !total.soft);
    let (hard, others): (Vec<Row>, Vec<Row>) = Chart::rows().partition(is_hard);
    let [left, right] = [hard, others].map(|rows| block(chart, &rows));
    let mut lines = vec![Line::default()];
    if width < 2 * BLOCK + GAP {
        lines.extend(left.into_iter().chain([Line::default()]).chain(right));
    } else {
        let left = left.into_iter().chain(std::iter::repeat(Line::default().gap(BLOCK)));
        lines.extend(left.zip(right).map(|(left, right)| left.gap(GAP).join(&right)));
    }
    lines.extend(key(rules, width));
    lines
}

fn block(chart: &Chart, rows: &[Row]) -> Vec<Line> {
    let name = |name: &str, style| Line::styled(&format!("{name:ROW_NAME$}"), style);
    let upcards = Chart::upcards()
        .fold(name("dealer", style::QUIET), |line, upcard| line.and(&cell(&upcard), style::STRONG));
    let rows = rows.iter().map(|&row| {
        Chart::upcards().fold(name(&row.to_string(), style::PLAIN), |line, upcard| {
            let advice = chart.advice(Cell { row, upcard });
            line.and(&cell(&advice), paint(advice.best))
        })
    });
    [upcards].into_iter().chain(rows).collect()
}

fn cell(contents: &impl ToString) -> String {
    format!(" {:1$}", contents.to_string(), CELL - 1)
}

fn key(rules: TableRules, width: usize) -> Vec<Line> {
    let surrender = if rules.surrender { "  R surrender" } else { "" };
    let key =
        format!("H hit  S stand  P split  D double{surrender}  (if not allowed: h hit, s stand)");
    Line::wrapped(&key, style::QUIET, width)
}

fn paint(action: Action) -> Style {
    let ground = match action {
        Action::Hit => AnsiColor::White,
        Action::Stand => AnsiColor::Yellow,
        Action::Double => AnsiColor::Green,
        Action::Split => AnsiColor::Cyan,
        Action::Surrender => AnsiColor::Magenta,
    };
    AnsiColor::Black.on(ground)
}

/// The style of a choice's row among its `values`, and what ends the row.
pub(super) fn mark_if_best(choice: Command, values: &Values) -> (Style, &'static str) {
    if choice == values.best().0 { (style::GOOD, "< best") } else { (style::PLAIN, "") }
}
