//! What somebody who has mistyped a deck's name may have meant.

use parlour_core::words::one_of;
use parlour_host::decks::Library;
use parlour_host::words::english;

pub(super) fn own_names(library: &Library) -> Vec<String> {
    library.list().unwrap_or_default().into_iter().map(|deck| deck.name).collect()
}

/// A question that offers the `names` nearest to what was `typed`, or else the other advice.
pub(super) fn advice(
    typed: &str,
    names: impl IntoIterator<Item = String>,
    otherwise: &str,
) -> String {
    const MOST: usize = 3;
    let typed = typed.trim().to_lowercase();
    // One slip in three letters is still a guess at the same word.
    let most_slips = typed.chars().count().div_ceil(3);
    let slips = |name: String| {
        let folded = name.to_lowercase();
        let slips = strsim::osa_distance(&typed, &folded);
        (slips <= most_slips || folded.contains(&typed)).then_some((slips, name))
    };
    let mut near: Vec<(usize, String)> = names.into_iter().filter_map(slips).collect();
    near.sort();
    near.dedup();
    let Some(&(fewest, _)) = near.first() else { return otherwise.into() };
    let nearest = near.iter().take(MOST).filter(|(slips, _)| *slips == fewest);
    format!("did you mean {}?", english(one_of(nearest.map(|(_, name)| format!("\"{name}\"")))))
}
