//! Twemoji's pictures, which stand for emoji on the screen, on paper and in homework.

#[cfg(target_family = "wasm")]
mod in_page;

#[cfg(target_family = "wasm")]
pub use in_page::emoji_svg;

/// The picture of an `emoji`. The native programs have them all.
#[cfg(not(target_family = "wasm"))]
pub fn emoji_svg(emoji: &str) -> std::task::Poll<Option<&'static str>> {
    twemoji_assets::svg::SvgTwemojiAsset::from_emoji(emoji).map(|asset| asset.data.0).into()
}
