//! Fits a game's picture, its news and a question onto one screen.

use std::ops::Range;

use super::line::Line;
use super::style;

/// A game as it stands.
#[derive(Default)]
pub(crate) struct Picture {
    /// Lines that stay at the top when the body has to scroll.
    pub(crate) head: Vec<Line>,
    pub(crate) body: Vec<Line>,
    /// The line of the body to keep in sight.
    pub(crate) focus: usize,
}

/// Everything that is on the screen during a game, from top to bottom.
#[derive(Default)]
pub(super) struct Page {
    pub(super) picture: Picture,
    pub(super) news: Vec<Line>,
    /// Help, warnings, and why an answer would not do.
    pub(super) notes: Vec<Line>,
}

impl Page {
    /// The page and `question` in at most `height` lines. Old news gives way first, then blank
    /// lines, and last the parts of the picture that are farthest from its focus.
    pub(super) fn fitted(&self, question: &[Line], height: usize) -> Vec<Line> {
        const FRESH_NEWS: usize = 2;
        let Picture { head, body, focus } = &self.picture;
        let blank = [Line::default()];
        let assemble = |body: &[Line], news: &[Line]| {
            [head, body, &blank, news, &self.notes, question].concat()
        };
        let spare = height.saturating_sub(assemble(body, &[]).len());
        let news = &self.news[self.news.len().saturating_sub(spare.max(FRESH_NEWS))..];

        let mut lines = assemble(body, news);
        if lines.len() > height {
            lines = without_blanks(&lines);
        }
        if lines.len() > height {
            let focus = without_blanks(&body[..*focus.min(&body.len())]).len();
            let body = without_blanks(body);
            let room = body.len().saturating_sub(lines.len() - height);
            lines = without_blanks(&assemble(&excerpt(&body, focus, room), news));
        }
        lines.split_off(lines.len().saturating_sub(height))
    }
}

/// As many of `0..all` as there is `room` for, with `focus` as near to the middle as it can be.
pub(crate) fn around(focus: usize, room: usize, all: usize) -> Range<usize> {
    let start = focus.saturating_sub(room / 2).min(all.saturating_sub(room));
    start..all.min(start + room)
}

fn without_blanks(lines: &[Line]) -> Vec<Line> {
    lines.iter().filter(|line| line.width() > 0).cloned().collect()
}

/// `room` lines: those around `focus`, and one that says the rest is missing.
fn excerpt(body: &[Line], focus: usize, room: usize) -> Vec<Line> {
    let Some(room) = room.checked_sub(1) else { return Vec::new() };
    let hidden = body.len() - room;
    let remark = format!("({hidden} more lines would show in a taller window)");
    [&body[around(focus, room, body.len())], &[Line::styled(&remark, style::QUIET)]].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(height: usize) -> String {
        let lines = |text: &str| text.split(' ').map(Line::plain).collect::<Vec<_>>();
        let picture = Picture { head: lines("title "), body: lines("1 2 3 4 5 6 7 8"), focus: 5 };
        let page = Page { picture, news: lines("oldest old new newest"), notes: Vec::new() };
        let fitted = page.fitted(&lines("?"), height);
        fitted.iter().map(Line::to_string).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn the_least_useful_lines_go_first() {
        assert_eq!(fitted(16), "title||1|2|3|4|5|6|7|8||oldest|old|new|newest|?");
        assert_eq!(fitted(15), "title||1|2|3|4|5|6|7|8||old|new|newest|?");
        assert_eq!(fitted(12), "title|1|2|3|4|5|6|7|8|new|newest|?");
        assert_eq!(
            fitted(8),
            "title|5|6|7|(5 more lines would show in a taller window)|new|newest|?"
        );
    }

    #[test]
    fn the_question_fits_any_window() {
        for height in 1..20 {
            let page = fitted(height);
            assert!(page.ends_with('?') && page.split('|').count() <= height, "{height}: {page}");
        }
    }
}
