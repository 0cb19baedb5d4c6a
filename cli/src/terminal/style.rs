//! The palette. It keeps to the terminal's own colours, and nothing depends on them alone.

use anstyle::{Ansi256Color, AnsiColor, Color, Style};

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const QUIET: Style = Style::new().dimmed();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const TITLE: Style = in_colour(AnsiColor::Cyan).bold();
/// Where the action is.
pub(crate) const ACTIVE: Style = in_colour(AnsiColor::Yellow).bold();
pub(crate) const GOOD: Style = in_colour(AnsiColor::Green);
pub(crate) const PROBLEM: Style = in_colour(AnsiColor::Red);
pub(crate) const RED_SUIT: Style = in_colour(AnsiColor::Red).bold();

/// A QR code has to be black on white, whatever the terminal's own colours are.
pub(crate) const WHITE_ON_BLACK: Style = Style::new()
    .fg_color(Some(Color::Ansi256(Ansi256Color(231))))
    .bg_color(Some(Color::Ansi256(Ansi256Color(16))));

const fn in_colour(colour: AnsiColor) -> Style {
    Style::new().fg_color(Some(Color::Ansi(colour)))
}
