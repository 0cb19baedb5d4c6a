//! Words in a web page.

use parlour_core::words::is_control;

use super::{Direction, is_isolating};

/// Some `text` as HTML that shows just that.
pub(crate) fn escaped(text: &str) -> String {
    let is_unfit = |character| is_control(character) && !is_isolating(character);
    quick_xml::escape::escape(text.replace(is_unfit, "\u{fffd}")).into()
}

/// The same for a `sentence` of Parlour's own, which runs its own way in a page that runs from the left.
pub(crate) fn sentence_as_html(sentence: &str) -> String {
    match Direction::of_first_letter(sentence) {
        Some(Direction::RightToLeft) => format!(r#"<bdi dir="rtl">{}</bdi>"#, escaped(sentence)),
        _ => escaped(sentence),
    }
}
