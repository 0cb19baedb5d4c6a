//! People's own text as a sprite.

use eframe::egui::{Context, Vec2};

use super::Sprite;
use crate::services::lettering::{Lettering, Typesetting};
use crate::services::platform::Typeset;

impl Lettering<'_> {
    /// The text in the middle of a box of `size`.
    pub(crate) fn sprite(self, ctx: &Context, size: Vec2) -> Sprite {
        let Self { text, colour, is_bold, align, largest } = self;
        let key = ("lettering", text, colour, is_bold, align);
        // As a proportion, so that a tile that is being resized keeps its key.
        let proportion = (8.0 * largest / size.y).round() as u32;
        Sprite::new(ctx, (key, proportion), size, |pixels| {
            let mut typeset = Typeset::new(self);
            self.fit(&mut typeset, pixels, ctx.pixels_per_point());
            typeset.draw(pixels)
        })
    }
}
