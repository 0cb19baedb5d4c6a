//! Fits a game's picture, its news and a question onto one screen.

use std::ops::Range;

use parlour_core::words::all_of;
use parlour_core::{Names, Seat};
use parlour_host::words::english;

use super::keys::Keys;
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

/// A prompt, and any lines above it that list the choices.
pub(crate) struct Question {
    pub(crate) choices: Vec<Line>,
    pub(crate) prompt: Line,
    /// What answers it with no Enter, on a terminal that can, and what is shown then for a prompt.
    pub(crate) keys: Option<(Keys, Line)>,
}

impl Question {
    pub(crate) fn new(prompt: &str) -> Self {
        Self { choices: Vec::new(), prompt: Line::styled(prompt, style::STRONG), keys: None }
    }

    /// A question for a `seat`, with its name in front if more than one person could be meant.
    pub(crate) fn for_seat(names: &Names, seat: Seat, prompt: &str) -> Self {
        let mut question = Self::new(prompt);
        if names.people() > 1 {
            let name = Line::name(&english(&names[seat]), style::ACTIVE).and(" - ", style::QUIET);
            question.prompt = name.join(&question.prompt);
        }
        question
    }
}

/// Everything that is on the screen during a game, from top to bottom.
#[derive(Default)]
pub(super) struct Page {
    pub(super) picture: Picture,
    /// Each sentence is one or more lines.
    pub(super) news: Vec<Vec<Line>>,
    /// Help, warnings, and why an answer would not do.
    pub(super) notes: Vec<Line>,
}

impl Page {
    /// The page and `question` in at most `height` lines. Old news gives way first, then blank
    /// lines, then the parts of the picture that are farthest from its focus, and last the choices.
    pub(super) fn fitted(&self, question: &Question, height: usize) -> Vec<Line> {
        const FRESH_NEWS: usize = 2;
        const LEAST_BODY: usize = 4;
        let Picture { head, body, focus } = &self.picture;
        let (blank, prompt) = ([Line::default()], [question.prompt.clone()]);
        let assemble = |body: &[Line], news: &[Line], choices: &[Line]| {
            [head, body, &blank, news, &self.notes, choices, &prompt].concat()
        };
        let choices = &question.choices[..];
        let spare = height.saturating_sub(assemble(body, &[], choices).len());
        let news = &self.latest_news(spare.max(FRESH_NEWS));

        let mut lines = assemble(body, news, choices);
        if lines.len() > height {
            let room = |choices| {
                height.saturating_sub(without_blanks(&assemble(&[], news, choices)).len())
            };
            let choices = if room(choices) < LEAST_BODY { &[] } else { choices };
            let focus = without_blanks(&body[..*focus.min(&body.len())]).len();
            let body = excerpt(&without_blanks(body), focus, room(choices));
            lines = without_blanks(&assemble(&body, news, choices));
        }
        lines.split_off(lines.len().saturating_sub(height))
    }

    /// The latest sentence, and as many whole ones before it as fit in `room` lines.
    fn latest_news(&self, room: usize) -> Vec<Line> {
        let mut lines = Vec::new();
        for sentence in self.news.iter().rev() {
            if !lines.is_empty() && lines.len() + sentence.len() > room {
                break;
            }
            lines.splice(0..0, sentence.iter().cloned());
        }
        lines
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

/// At most `room` lines: those around `focus`, and one that says what is missing.
fn excerpt(body: &[Line], focus: usize, room: usize) -> Vec<Line> {
    if body.len() <= room || room <= 1 {
        return body[around(focus, room, body.len())].to_vec();
    }
    let shown = around(focus, room - 1, body.len());
    let hidden = [(shown.start, "above"), (body.len() - shown.end, "below")];
    let hidden = hidden
        .iter()
        .filter(|(lines, _)| *lines > 0)
        .map(|(lines, side)| format!("{lines} {side}"));
    let remark = format!("(a taller window shows more lines: {})", english(all_of(hidden)));
    [&body[shown], &[Line::styled(&remark, style::QUIET)]].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(height: usize) -> String {
        let lines = |text: &str| text.split(' ').map(Line::plain).collect::<Vec<_>>();
        let picture = Picture { head: lines("title "), body: lines("1 2 3 4 5 6 7 8"), focus: 5 };
        let news = vec![lines("oldest"), lines("old er"), lines("newest")];
        let page = Page { picture, news, notes: Vec::new() };
        let fitted = page.fitted(&Question { choices: lines("a b"), ..Question::new("?") }, height);
        fitted.iter().map(Line::to_string).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn the_least_useful_lines_go_first() {
        let more = |which| format!("(a taller window shows more lines: {which})");
        assert_eq!(fitted(18), "title||1|2|3|4|5|6|7|8||oldest|old|er|newest|a|b|?");
        assert_eq!(fitted(17), "title||1|2|3|4|5|6|7|8||old|er|newest|a|b|?");
        assert_eq!(fitted(16), "title||1|2|3|4|5|6|7|8||newest|a|b|?");
        assert_eq!(fitted(13), "title|1|2|3|4|5|6|7|8|newest|a|b|?");
        assert_eq!(fitted(9), format!("title|5|6|7|{}|newest|a|b|?", more("4 above and 1 below")));
        assert_eq!(fitted(8), format!("title|4|5|6|7|{}|newest|?", more("3 above and 1 below")));
    }

    #[test]
    fn the_question_fits_any_window() {
        for height in 1..20 {
            let page = fitted(height);
            assert!(page.ends_with('?') && page.split('|').count() <= height, "{height}: {page}");
        }
    }
}
