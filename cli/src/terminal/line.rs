//! Lines of styled text. Everything shown is a [`Line`], and no control character gets into one.

use std::borrow::Cow;
use std::{fmt, iter};

use anstyle::Style;
use parlour_core::words::is_control;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::style::PLAIN;

/// `text`, safe to print whoever wrote it.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return text.into();
    }
    text.replace(['\t', '\n', '\r'], " ").replace(is_control, "\u{fffd}").into()
}

/// A path or a name as it has to be typed to a shell.
pub(crate) fn quoted(word: &str) -> String {
    // PowerShell makes a list of whatever has a comma.
    let plain = if cfg!(windows) { "/._-+" } else { "/._-+," };
    if word.chars().all(|c| c.is_alphanumeric() || plain.contains(c)) {
        word.into()
    } else if cfg!(windows) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// One line of the screen. It prints without its styles.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Line {
    spans: Vec<(String, Style)>,
}

impl Line {
    pub(crate) fn plain(text: &str) -> Self {
        Self::styled(text, PLAIN)
    }

    pub(crate) fn styled(text: &str, style: Style) -> Self {
        Self::default().and(text, style)
    }

    /// A name or other word of the player's, cut short enough to share a line.
    pub(crate) fn name(name: &str, style: Style) -> Self {
        const WIDEST: usize = 24;
        Self::styled(name, style).clipped(WIDEST)
    }

    /// `text` broken into lines of at most `width` columns.
    pub(crate) fn wrapped(text: &str, style: Style, width: usize) -> Vec<Self> {
        let text = printable(text);
        let options =
            textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(&text, options).iter().map(|line| Self::styled(line, style)).collect()
    }

    /// This line with `text` after it.
    pub(crate) fn and(mut self, text: &str, style: Style) -> Self {
        if !text.is_empty() {
            self.end_in(style).push_str(&printable(text));
        }
        self
    }

    /// This line with `other` after it.
    pub(crate) fn join(mut self, other: &Self) -> Self {
        for (text, style) in &other.spans {
            self.end_in(*style).push_str(text);
        }
        self
    }

    /// This line with `count` spaces after it.
    pub(crate) fn gap(mut self, count: usize) -> Self {
        if count > 0 {
            self.end_in(PLAIN).extend(iter::repeat_n(' ', count));
        }
        self
    }

    /// This line with `cell` after it, in the middle of exactly `width` columns.
    pub(crate) fn join_centred(self, cell: &Self, width: usize) -> Self {
        let clipped = (cell.width() > width).then(|| cell.clone().clipped(width));
        let cell = clipped.as_ref().unwrap_or(cell);
        let spare = width.saturating_sub(cell.width());
        self.gap(spare.div_ceil(2)).join(cell).gap(spare / 2)
    }

    /// The last span, after starting a new one if the style changes.
    fn end_in(&mut self, style: Style) -> &mut String {
        let last = self.spans.pop_if(|(_, same)| *same == style);
        &mut self.spans.push_mut(last.unwrap_or((String::new(), style))).0
    }

    /// How many columns of the terminal it takes.
    pub(crate) fn width(&self) -> usize {
        self.spans.iter().map(|(text, _)| text.width()).sum()
    }

    /// At most `width` columns, with an ellipsis where anything was cut.
    pub(crate) fn clipped(self, width: usize) -> Self {
        if self.width() <= width {
            return self;
        }
        let mut clipped = Self::default();
        for (text, style) in &self.spans {
            let (kept, _) = text.unicode_truncate(width.saturating_sub(clipped.width() + 1));
            clipped = clipped.and(kept, *style);
            if kept.len() < text.len() {
                return clipped.and("…", *style);
            }
        }
        clipped
    }

    /// The text for the terminal, without spaces at the end.
    pub(super) fn render(&self, colour: bool) -> String {
        let mut rendered = self.render_whole(colour);
        rendered.truncate(rendered.trim_end_matches(' ').len());
        rendered
    }

    pub(super) fn render_whole(&self, colour: bool) -> String {
        if !colour {
            return self.to_string();
        }
        let spans = self.spans.iter().map(|(text, style)| format!("{style}{text}{style:#}"));
        spans.collect::<Vec<_>>().concat()
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spans.iter().try_for_each(|(text, _)| f.write_str(text))
    }
}

/// Rows of cells as an indented table. The columns in `right_aligned` are for numbers.
pub(crate) fn columns<const N: usize>(rows: Vec<[Line; N]>, right_aligned: &[usize]) -> Vec<Line> {
    const GAP: usize = 2;
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let lay_out = |row: [Line; N]| {
        let used = row.iter().rposition(|cell| cell.width() > 0).map_or(0, |last| last + 1);
        row.into_iter().take(used).enumerate().fold(Line::default(), |line, (column, cell)| {
            let spare = widths[column] - cell.width();
            if right_aligned.contains(&column) {
                line.gap(GAP + spare).join(&cell)
            } else {
                line.gap(GAP).join(&cell).gap(if column + 1 < used { spare } else { 0 })
            }
        })
    };
    rows.into_iter().map(lay_out).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_never_get_in() {
        let line = Line::plain("a\x1b[2Jb\x07\u{9b}c\u{202e}d\r\ne");
        assert_eq!(line.render(true), "a�[2Jb��c�d  e");
    }

    #[test]
    fn width_is_in_columns_not_bytes_or_characters() {
        let widths = ["cafe\u{301}", "café", "日本語", "🐶"].map(|text| Line::plain(text).width());
        assert_eq!(widths, [4, 4, 6, 2]);
    }

    #[test]
    fn clipping_keeps_whole_characters() {
        let centred =
            |text, width| Line::default().join_centred(&Line::plain(text), width).to_string();
        assert_eq!(centred("日本語", 6), "日本語");
        assert_eq!(centred("日本語", 4), " 日…");
        assert_eq!(centred("e\u{301}e\u{301}e\u{301}", 2), "e\u{301}…");
        assert_eq!(centred("long", 1), "…");
    }
}
