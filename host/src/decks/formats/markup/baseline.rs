//! Raised and lowered text, which Unicode has its own characters for: 10³, H₂O.

/// Where some text stands on its line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::decks::formats) enum Baseline {
    #[default]
    Normal,
    Raised,
    Lowered,
}

const RAISED: [&str; 2] = [
    "0123456789+-−–=()abcdefghijklmnoprstuvwxyzèABDEGHIJKLMNOPRTUW∘°®™*′.,",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵉᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁᵂ°°®™*′˙,",
];
const LOWERED: [&str; 2] =
    ["0123456789+-−–=()aehijklmnoprstuvx,", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ,"];

impl Baseline {
    /// The one that a word processor or a spreadsheet has this `name` for.
    pub(in crate::decks::formats) fn named(name: &str) -> Self {
        match name {
            "superscript" | "super" | "sup" => Self::Raised,
            "subscript" | "sub" => Self::Lowered,
            _ => Self::Normal,
        }
    }

    /// Appends `text` as it looks here. What Unicode cannot raise or lower follows `^` or `_`.
    pub(in crate::decks::formats) fn push(self, to: &mut String, text: &str) {
        let ([plain, shifted], sign) = match self {
            Self::Normal => return to.push_str(text),
            Self::Raised => (RAISED, '^'),
            Self::Lowered => (LOWERED, '_'),
        };
        let shift = |c: char| match plain.chars().position(|known| known == c) {
            Some(place) => shifted.chars().nth(place),
            None => c.is_whitespace().then_some(c),
        };
        match text.chars().map(shift).collect::<Option<String>>() {
            Some(shifted) => to.push_str(&shifted),
            None if text.chars().count() == 1 => to.extend([sign].into_iter().chain(text.chars())),
            None => to.extend([sign, '('].into_iter().chain(text.chars()).chain([')'])),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_has_its_counterpart() {
        for [plain, shifted] in [RAISED, LOWERED] {
            assert_eq!(plain.chars().count(), shifted.chars().count(), "{plain}");
        }
    }
}
