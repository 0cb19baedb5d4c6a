//! What is on the front of a tile: how it is drawn, and what it is called.

use eframe::egui::{Align, Color32, Painter, Rect, Vec2};
use parlour_core::deck::{Face, Media, Rgb};

use super::pose::Pose;
use crate::services::lettering::Lettering;
use crate::services::sounds::Sounds;
use crate::services::words::{label, said};
use crate::widgets::art::{self, CARD_SHAPE, Icon, Photo};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CARD_INK, IVORY};

/// Whether the face is a sound that can be heard. Its label would then give the game away.
pub(super) fn is_heard(face: &Face, sounds: &Sounds) -> bool {
    matches!(face, Face::Sound { media, .. } if sounds.can_play(media))
}

/// What a screen reader calls it.
pub(super) fn spoken(face: &Face, sounds: &Sounds) -> Face {
    match face {
        _ if is_heard(face, sounds) => Face::text(label!("memory-a-sound")),
        Face::Picture { media: Media::Card(card), .. } => Face::text(said(card.name())),
        _ => face.clone(),
    }
}

/// Paints a face on a tile. Whatever cannot be seen or heard as it should be shows its label.
pub(super) fn paint(painter: &Painter, pose: Pose, face: &Face, is_heard: bool) {
    let (ctx, side) = (painter.ctx(), pose.rect.size().min_elem());
    let mut inside = pose.rect.shrink(side * 0.07);
    let label = |rect, colour| paint_words(painter, pose, rect, face.label(), colour);
    let speaker = |rect: Rect| {
        let rect = rect.fit(1.0);
        Icon::Sound.sprite(painter, rect.width()).paint_tinted(painter, pose.place(rect), CARD_INK);
    };
    match face {
        Face::Colour { rgb: rgb @ Rgb(red, green, blue), .. } => {
            painter.rect_filled(
                pose.place(inside),
                side * 0.05,
                Color32::from_rgb(*red, *green, *blue),
            );
            let rect = inside.shrink2(Vec2::new(side * 0.04, inside.height() * 0.25));
            label(rect, if rgb.is_light() { CARD_INK } else { IVORY });
        }
        Face::Picture { media: Media::Card(card), .. } => {
            let rect = pose.rect.shrink(side * 0.04).fit(CARD_SHAPE);
            art::card(ctx, *card, rect.size()).paint(painter, pose.place(rect));
        }
        Face::Picture { media: Media::Emoji(emoji), .. } => {
            let rect = inside.shrink(side * 0.05).fit(1.0);
            match art::emoji(ctx, emoji, rect.width()) {
                Some(picture) => picture.paint(painter, pose.place(rect)),
                None => label(inside, CARD_INK),
            }
        }
        Face::Picture { media: media @ (Media::File(_) | Media::Unread(_)), .. } => {
            let room = pose.rect.shrink(side * 0.045);
            match art::photo(ctx, media, room.size()) {
                Photo::Ready(picture, shape) => picture.paint(painter, pose.place(room.fit(shape))),
                Photo::Loading => {}
                Photo::Missing => label(inside, CARD_INK),
            }
        }
        Face::Sound { .. } if is_heard => speaker(inside.shrink(side * 0.14)),
        Face::Sound { .. } => {
            speaker(inside.cut_top(inside.height() * 0.45, 0.0).shrink(side * 0.03));
            label(inside, CARD_INK);
        }
        Face::Text { .. } | Face::Picture { .. } => label(inside, CARD_INK),
    }
}

fn paint_words(painter: &Painter, pose: Pose, rect: Rect, text: &str, colour: Color32) {
    let largest = rect.height() * 0.58;
    let lettering = Lettering { text, colour, is_bold: true, align: Align::Center, largest };
    lettering.sprite(painter.ctx(), rect.size()).paint(painter, pose.place(rect));
}
