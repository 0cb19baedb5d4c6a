//! The pictures of the built-in decks and the topics: Twemoji, under CC BY 4.0.

use std::task::Poll;

use eframe::egui::{Context, Vec2};
use parlour_host::decks::emoji_svg;

use super::Sprite;

/// The picture of an emoji in a square of this `side`, if it is one that Parlour has. While a page
/// fetches it, it is pending.
pub(crate) fn emoji(ctx: &Context, emoji: &str, side: f32) -> Poll<Option<Sprite>> {
    let sprite =
        |svg: &'static str| Sprite::of_svg(ctx, ("emoji", emoji), Vec2::splat(side), || svg);
    emoji_svg(emoji).map(|svg| svg.map(sprite))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use parlour_core::deck::{BuiltIn, Deck, Face, Media};
    use parlour_core::words::Choice;
    use parlour_host::decks::Vocabulary;

    use super::super::sprite::rasterise;
    use super::*;

    #[test]
    fn every_picture_of_a_built_in_deck_or_a_topic_renders() {
        let mut decks: Vec<Deck> = BuiltIn::ALL.iter().map(|deck| deck.deck()).collect();
        for language in Vocabulary::languages() {
            decks.extend(
                Vocabulary::of(language).unwrap().topics().map(|(_, pack)| pack.deck().clone()),
            );
        }
        let faces = decks.iter().flat_map(Deck::pairs).flatten();
        for picture in faces.filter_map(Face::picture).collect::<BTreeSet<_>>() {
            let Media::Emoji(emoji) = picture else { continue };
            let Poll::Ready(Some(svg)) = emoji_svg(emoji) else { panic!("there is no {emoji}") };
            let image = rasterise(svg, [16, 16]);
            assert!(image.pixels().iter().any(|pixel| pixel.a() > 128), "{emoji}");
        }
    }
}
