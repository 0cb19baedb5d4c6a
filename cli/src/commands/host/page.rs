//! A room as the terminal shows it. This may be projected, so it has only what is in an overview.

use anstyle::Style;
use parlour_core::message;
use parlour_core::words::Message;
use parlour_room::words::english;
use parlour_room::{Leader, Overview, Phase, PupilProgress};

use crate::terminal::blocks::{large, qr_code};
use crate::terminal::{Line, columns, count, style};

const GAP: usize = 2;

fn said(message: Message, width: usize) -> Vec<Line> {
    Line::wrapped(&english(message), style::PLAIN, width)
}

/// The address in large type, over the QR code with everything else beside it.
pub(super) fn whole(room: &Overview, width: usize) -> Vec<Line> {
    const NARROWEST_BESIDE: usize = 36;
    let in_large = |text: &str, width: usize| -> Vec<Line> {
        let lines = large(text).filter(|lines| lines[0].chars().count() <= width);
        lines.iter().flatten().map(|line| Line::styled(line, style::STRONG)).collect()
    };
    let qr = qr_code(&room.invitation.qr);
    let qr_width = qr[0].width();
    let is_beside = width >= qr_width + GAP + NARROWEST_BESIDE;
    let rest_width = if is_beside { width - qr_width - GAP } else { width };

    let way_in = format!("Open {} and give the code {}", room.invitation.address, room.code);
    let mut lines = Line::wrapped(&way_in, style::TITLE, width);
    lines.extend(in_large(&room.invitation.address, width));
    let rest = [in_large(&room.code, rest_width), state(room, rest_width)].concat();
    if !is_beside {
        return [lines, qr, rest].concat();
    }
    for row in 0..qr.len().max(rest.len()) {
        let left = qr.get(row).cloned().unwrap_or_else(|| Line::default().gap(qr_width));
        lines.push(left.gap(GAP).join(&rest.get(row).cloned().unwrap_or_default()));
    }
    lines
}

/// How the room stands, in a line.
pub(super) fn headline(room: &Overview) -> String {
    english(room.headline())
}

/// All but the way in.
pub(super) fn state(room: &Overview, width: usize) -> Vec<Line> {
    let mut lines = Line::wrapped(&headline(room), style::STRONG, width);
    for warning in room.warnings() {
        lines.extend(Line::wrapped(&english(warning), style::PROBLEM, width));
    }
    if !room.leaders.is_empty() {
        let place = |Leader { rank, name, score }: &Leader| format!("{rank}. {name} ({score})");
        let places: Vec<String> = room.leaders.iter().map(place).collect();
        lines.extend(flowed(&places, style::ACTIVE, width));
    }
    if let Some(outcome) = room.outcome() {
        lines.extend(said(outcome, width));
        let rows = room.missed.iter().map(|row| {
            let by = english(message!(
                "teacher-missed-by",
                missed = row.tally.missed,
                asked = row.tally.asked
            ));
            [
                Line::plain(&row.label()).clipped(width.saturating_sub(by.len() + 4)),
                Line::styled(&by, style::QUIET),
            ]
        });
        lines.extend(columns(rows.collect(), &[]));
    } else if room.pupils.is_empty() {
        lines.extend(said(message!("teacher-nobody"), width));
        lines.extend(Line::wrapped("If nobody can connect, type tips.", style::QUIET, width));
    } else {
        let pupils: Vec<String> = room.pupils.iter().map(progress).collect();
        lines.extend(flowed(&pupils, style::PLAIN, width));
    }
    lines
}

/// As many `items` to a line as fit, with none broken.
fn flowed(items: &[String], style: Style, width: usize) -> Vec<Line> {
    let (mut lines, mut line) = (Vec::new(), Line::default());
    for item in items.iter().map(|item| Line::styled(item, style)) {
        if line.width() > 0 && line.width() + item.width() > width {
            lines.push(std::mem::take(&mut line));
        }
        line = line.join(&item).gap(GAP + 1);
    }
    lines.push(line);
    lines
}

fn progress(
    PupilProgress { name, present, done, total, has_turn, board }: &PupilProgress,
) -> String {
    let name = &board.map_or(name.clone(), |board| format!("{name} [board {board}]"));
    match (present, has_turn) {
        (false, true) => format!("{name} (away, to move)"),
        (false, false) => format!("{name} (away)"),
        (true, true) => format!("{name} (to move)"),
        (true, false) if *total > 0 => format!("{name} {done}/{total}"),
        (true, false) => name.clone(),
    }
}

/// What to type next.
pub(super) fn prompt(room: &Overview) -> String {
    let next =
        format!("{}, {}", english(room.settings.next.game), count(room.size, "pair", "pairs"));
    match room.phase {
        Phase::Playing => "Type end, screen (in a browser) or help: ".into(),
        Phase::Waiting => format!("Type start ({next}), screen (in a browser) or help: "),
        Phase::Over if room.missed.is_empty() => format!("Type start ({next}), close or help: "),
        Phase::Over => format!("Type again (these pairs), start ({next}), close or help: "),
    }
}
