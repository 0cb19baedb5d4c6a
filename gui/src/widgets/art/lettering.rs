//! Text in any script as a sprite, and how much room it takes.

use std::collections::HashMap;

use eframe::egui::{Context, Id, Plugin, Rangef, Vec2};

use super::Sprite;
use crate::services::lettering::{Lettering, Typesetting, Wrap};
use crate::services::platform::Typeset;
use crate::services::words::locale;

/// Shaping is too slow to do at every frame.
#[derive(Default)]
struct Extents(HashMap<Id, Vec2>);

impl Plugin for Extents {
    fn debug_name(&self) -> &'static str {
        "extents"
    }
}

impl Lettering<'_> {
    /// The text in the middle of a box of `size`.
    pub(crate) fn sprite(self, ctx: &Context, size: Vec2) -> Sprite {
        let Self { text, colour, is_bold, align, largest } = self;
        let key = ("lettering", text, colour, is_bold, align, locale());
        // As a proportion, so that a tile that is being resized keeps its key.
        let proportion = (8.0 * largest / size.y).round() as u32;
        Sprite::new(ctx, (key, proportion), size, |pixels| {
            let mut typeset = Typeset::new(self);
            self.fit(&mut typeset, pixels, ctx.pixels_per_point());
            typeset.draw(pixels)
        })
    }

    /// The room that it takes at its largest, in lines of at most `width`. A word that is wider sticks
    /// out, unless the `wrap` may break it.
    pub(crate) fn extent(self, ctx: &Context, wrap: Wrap, width: f32) -> Vec2 {
        const MOST_KEPT: usize = 4000;
        const WIDER_THAN_ANY_LINE: f32 = 100_000.0;
        let scale = ctx.pixels_per_point();
        let (size, width) =
            (self.largest * scale, (width * scale).round().min(WIDER_THAN_ANY_LINE));
        let key =
            Id::unique((self.text, self.is_bold, wrap, size.to_bits(), width.to_bits(), locale()));
        let extents = ctx.plugin_or_default::<Extents>();
        let Extents(known) = &mut *extents.lock();
        if known.len() > MOST_KEPT {
            known.clear();
        }
        *known.entry(key).or_insert_with(|| Typeset::new(self).lay_out(wrap, size, width)) / scale
    }

    /// How far each character of a line reaches, from some point to its left.
    pub(crate) fn spans(self) -> Vec<Rangef> {
        let mut typeset = Typeset::new(self);
        typeset.lay_out(Wrap::Never, self.largest, 0.0);
        // The line begins with a mark for its direction, whose span is not wanted.
        typeset.spans().into_iter().skip(1).collect()
    }
}
