//! The room that a review has, and how it is fitted into that.

use crate::terminal::{Line, style};

/// Where a review is being shown.
#[derive(Clone, Copy)]
pub(crate) struct Placement<'a> {
    pub(crate) width: usize,
    /// After a game, a long list would push the result off the screen.
    pub(crate) is_brief: bool,
    /// What to type for this review, if the game has a save.
    pub(crate) command: Option<&'a str>,
}

impl Placement<'_> {
    pub(crate) fn paragraph(self, text: &str) -> Vec<Line> {
        Line::wrapped(text, style::PLAIN, self.width)
    }

    pub(crate) fn aside(self, text: &str) -> Vec<Line> {
        Line::wrapped(text, style::QUIET, self.width)
    }

    /// How many of so many `items` to show, and the line that owns up to the rest.
    pub(crate) fn limit(self, items: usize) -> (usize, Option<Line>) {
        const BRIEF: usize = 6;
        if !self.is_brief || items <= BRIEF + 1 {
            return (items, None);
        }
        let rest = self.command.map(|command| format!("; to see all: {command}"));
        let rest = format!("  and {} more{}", items - BRIEF, rest.unwrap_or_default());
        (BRIEF, Some(Line::styled(&rest, style::QUIET)))
    }
}
