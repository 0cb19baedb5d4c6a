//! Draws the strategy chart in two blocks: the hard totals, and the soft totals and pairs.

use anstyle::{AnsiColor, Style};
use parlour_core::blackjack::{Action, Advice, Cell, Chart, Command, Row, TableRules, Values};
use parlour_core::drill::{Accuracy, Record};
use parlour_host::schedule::Learner;
use parlour_host::words::english;

use crate::play::LOOK_UP;
use crate::terminal::{Line, Space, style};

const ROW_NAME: usize = 8;
const CELL: usize = 3;
const BLOCK: usize = ROW_NAME + 10 * CELL;
const ACCURACY: usize = 4;
const GAP: usize = 3;

pub(super) fn lines(chart: &Chart, rules: TableRules, width: usize) -> Vec<Line> {
    let [left, right] = halves().map(|rows| block(chart, &rows, None, None));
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

/// Whether an `answer` in a game asks for the chart.
pub(crate) fn is_asked_for(answer: &str) -> bool {
    [LOOK_UP, "chart"].iter().any(|word| word.eq_ignore_ascii_case(answer.trim()))
}

/// The chart with a learner's accuracy, in sheets that fit. That with the `current` cell is the first.
pub(crate) fn sheets(
    record: &Record,
    learner: &Learner,
    current: Option<Cell>,
    space: Space,
) -> Vec<Vec<Line>> {
    /// The title, the upcards and the prompt.
    const OTHER_LINES: usize = 3;
    let Space { width, height } = space;
    let has_room = width >= BLOCK + 10 * ACCURACY;
    let name = if learner.name().is_empty() {
        "Your chart".into()
    } else {
        format!("{}'s chart", learner.name())
    };
    let title = Line::styled(&name, style::TITLE)
        .and(&format!("   {}", english(record.summary())), style::PLAIN);
    let figures = if has_room {
        format!(
            "A figure is the percentage right of the last {} answers in a drill.",
            Accuracy::LATEST
        )
    } else {
        "A wider window shows your accuracy.".into()
    };
    let foot = [key(record.rules, width), Line::wrapped(&figures, style::QUIET, width)].concat();
    let room =
        height.map_or(usize::MAX, |height| height.saturating_sub(foot.len() + OTHER_LINES).max(1));
    let halves = halves();
    let mut parts: Vec<&[Row]> = halves.iter().flat_map(|rows| rows.chunks(room)).collect();
    let first = parts.iter().position(|rows| current.is_some_and(|cell| rows.contains(&cell.row)));
    parts.rotate_left(first.unwrap_or(0));
    let sheet = |rows| {
        let block = block(record.chart(), rows, Some(record).filter(|_| has_room), current);
        [vec![title.clone()], block, foot.clone()].concat()
    };
    parts.into_iter().map(sheet).collect()
}

fn halves() -> [Vec<Row>; 2] {
    Row::all().partition(|row| matches!(row, Row::Total(total) if !total.soft)).into()
}

fn block(chart: &Chart, rows: &[Row], record: Option<&Record>, current: Option<Cell>) -> Vec<Line> {
    let name = |name: &str, style| Line::styled(&format!("{name:ROW_NAME$}"), style);
    let mut upcards = name("dealer", style::QUIET);
    for upcard in Cell::upcards() {
        let is_current = current.is_some_and(|cell| cell.upcard == upcard);
        upcards =
            upcards.and(&cell(&upcard), if is_current { style::ACTIVE } else { style::STRONG });
        upcards = upcards.gap(record.map_or(0, |_| ACCURACY));
    }
    let mut lines = vec![upcards];
    for &row in rows {
        let is_current = current.is_some_and(|cell| cell.row == row);
        let mut line =
            name(&row.to_string(), if is_current { style::ACTIVE } else { style::PLAIN });
        for here in row.cells() {
            let advice = chart.advice(here);
            line = line.and(&cell(&advice), paint(advice.best));
            if let Some(record) = record {
                line = line.join(&accuracy(record.accuracy(here), advice));
            }
        }
        lines.push(line);
    }
    lines
}

/// The figure stands one space after the letters of its cell's `advice`.
fn accuracy(accuracy: Accuracy, advice: Advice) -> Line {
    let Some(percent) = accuracy.percent() else { return Line::default().gap(ACCURACY) };
    let figure = format!("{}{percent}", if advice.best == advice.otherwise { "" } else { " " });
    Line::styled(
        &format!("{figure:ACCURACY$}"),
        if percent == 100 { style::GOOD } else { style::PROBLEM },
    )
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
