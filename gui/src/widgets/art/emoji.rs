//! The pictures of the built-in decks: Twemoji, under CC BY 4.0.

use eframe::egui::{Context, Vec2};

use super::Sprite;

/// Embeds only the pictures named. The whole set is many megabytes.
macro_rules! pictures {
    ($($emoji:tt)*) => {
        fn picture(emoji: &str) -> Option<&'static str> {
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
    "🐪" "🐑" "🦔" "🦜" "🦩" "🦚" "🦢" "🦘" "🦏" "🦛" "🐐" "🦌" "🦥" "🐜" "🧸" "🎈" "🪁" "🪀"
    "🎲" "🧩" "⚽" "🏀" "🎾" "🏓" "🏸" "🎳" "🎯" "🛹" "🛴" "🚲" "🛼" "🛷" "🚂" "🚗" "🚒" "🚜"
    "🚁" "🚀" "⛵" "🤖" "🦖" "🦄" "🥁" "🎺" "🎸" "🎹" "🎨" "🎮" "🪃" "🪆" "⭐" "💖" "🌙" "🌞"
    "⚡" "🔥" "💧" "🌈" "🌀" "🍀" "🎵" "🔔" "⚓" "☮" "☯" "♻" "♾" "⚛" "❄" "✅" "❌" "❓"
    "❗" "➕" "➗" "🔴" "🟩" "🔺" "🔷" "⛔" "⚠" "🚩" "🔒" "💡" "⌛" "🧲" "💎" "👑" "💍" "🪙"
    "💰" "🏆" "🥇" "🔑" "🗺" "🧭" "📜" "🏺" "🔮" "📿" "🦪" "🐚" "🗡" "🛡" "🏹" "🔱" "🪄" "🧪"
    "🪔" "🕯" "🔭" "⛏" "🏝" "🌋" "🏰" "🗿" "🐉" "🧜" "🧞" "💀" "🪶" "🪞"
}

/// The picture of an emoji in a square of this `side`, if it is one that Parlour has.
pub(crate) fn emoji(ctx: &Context, emoji: &str, side: f32) -> Option<Sprite> {
    let svg = picture(emoji)?;
    Some(Sprite::of_svg(ctx, ("emoji", emoji), Vec2::splat(side), || svg))
}

#[cfg(test)]
mod tests {
    use parlour_core::deck::{BuiltIn, Face, Media};
    use parlour_core::words::Choice;

    use super::super::sprite::rasterise;
    use super::*;

    #[test]
    fn every_built_in_picture_is_embedded_and_renders() {
        for deck in BuiltIn::ALL.iter().map(|deck| deck.deck()) {
            for [face, _] in deck.pairs() {
                let Face::Picture { label, media: Media::Emoji(emoji) } = face else { continue };
                let image = rasterise(picture(emoji).expect(label), [16, 16]);
                assert!(image.pixels().iter().any(eframe::egui::Color32::is_opaque), "{label}");
            }
        }
    }
}
