//! The file of words for each language, which `cargo xtask vocabulary` writes.

use std::borrow::Cow;

use parlour_core::words::Message;

macro_rules! lists {
    ($($tag:literal)*) => {
        pub(super) const TAGS: &[&str] = &[$($tag),*];

        // The native programs have every file inside them.
        #[cfg(not(target_family = "wasm"))]
        pub(super) fn text_of(tag: &str) -> Option<Result<Cow<'static, str>, Message>> {
            match tag {
                $($tag => Some(Ok(include_str!(concat!("../../../vocabulary/", $tag, ".tsv")).into())),)*
                _ => None,
            }
        }
    };
}

lists! {
    "ar" "bg" "ca" "cs" "cy" "da" "de" "el" "en" "es" "et" "fa" "fi" "fr" "ga" "he" "hi" "hr" "hu" "id"
    "it" "ja" "ko" "lt" "lv" "nl" "no" "pl" "pt" "ro" "ru" "sk" "sl" "sr" "sv" "sw" "th" "tr" "uk" "ur"
    "vi" "zh" "zh-Hant"
}

/// A page fetches each when it is first wanted, and has `None` until then.
#[cfg(target_family = "wasm")]
pub(super) fn text_of(tag: &str) -> Option<Result<Cow<'static, str>, Message>> {
    let fetched = crate::decks::errand::site_file(&format!("{tag}.tsv"))?;
    Some(fetched.map(|bytes| String::from_utf8_lossy(&bytes).into_owned().into()))
}
