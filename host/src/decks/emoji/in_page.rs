//! The page has the pictures that lead to a first game: the animals, and the one that stands for each
//! of the other built-in decks. It fetches the rest when one is needed.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::task::Poll;

use crate::decks::site_file;

/// Embeds only the pictures named. The whole set is many megabytes.
macro_rules! pictures {
    ($($emoji:tt)*) => {
        fn embedded(emoji: &str) -> Option<&'static str> {
            match emoji {
                $($emoji => Some(twemoji_assets::svg_twemoji_asset!($emoji)),)*
                _ => None,
            }
        }
    };
}

pictures! {
    "🐶" "🐱" "🐭" "🐰" "🦊" "🐻" "🐼" "🐨" "🐯" "🦁" "🐮" "🐷" "🐸" "🐵" "🐔" "🐧" "🦆" "🦉"
    "🦇" "🐴" "🐝" "🦋" "🐌" "🐞" "🐢" "🐍" "🐙" "🦀" "🐠" "🐬" "🐳" "🦈" "🐊" "🦓" "🐘" "🦒"
    "🐪" "🐑" "🦔" "🦜" "🦩" "🦚" "🦢" "🦘" "🦏" "🦛" "🐐" "🦌" "🦥" "🐜" "🪁" "🌙" "💍"
}

thread_local! {
    static FETCHED: OnceCell<HashMap<&'static str, &'static str>> = const { OnceCell::new() };
}

/// The picture of an `emoji`, if it is one that the page has or can fetch.
pub fn emoji_svg(emoji: &str) -> Poll<Option<&'static str>> {
    if let Some(svg) = embedded(emoji) {
        return Poll::Ready(Some(svg));
    }
    FETCHED.with(|fetched| {
        if fetched.get().is_none() {
            let Some(outcome) = site_file("pictures.tsv") else { return Poll::Pending };
            let Ok(bytes) = outcome else { return Poll::Ready(None) };
            // They are wanted for as long as the page is open.
            let text: &'static str = String::from_utf8_lossy(&bytes).into_owned().leak();
            fetched.get_or_init(|| text.lines().filter_map(|line| line.split_once('\t')).collect());
        }
        Poll::Ready(fetched.get().and_then(|pictures| pictures.get(emoji).copied()))
    })
}
