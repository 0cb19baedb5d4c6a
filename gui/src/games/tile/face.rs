//! What is on the front of a tile: how it is drawn, and what it is called.

use std::task::Poll;

use eframe::egui::{Align, Color32, Painter, Rect, Vec2};
use parlour_core::deck::{Face, FaceKind, Media, Rgb};

use super::pose::Pose;
use crate::services::lettering::Lettering;
use crate::services::sounds::Sounds;
use crate::services::words::{label, said};
use crate::widgets::art::{self, CARD_SHAPE, Icon};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CARD_INK, IVORY};

/// What a screen reader calls it.
pub(crate) fn spoken(face: &Face, sounds: &Sounds) -> Face {
    match face.main_media() {
        _ if sounds.is_only_heard(face) => Face::text(label!("memory-a-sound")),
        Some(Media::Card(card)) => Face::text(said(card.name())),
        _ => face.clone(),
    }
}

/// Paints a face on a tile. Whatever cannot be seen or heard as it should be shows its label.
pub(crate) fn paint(painter: &Painter, pose: Pose, face: &Face, is_heard: bool) {
    let brush = Brush { painter, pose, face, side: pose.rect.size().min_elem() };
    let (side, mut inside) = (brush.side, pose.rect.shrink(brush.side * 0.07));
    match face.kind() {
        FaceKind::Colour(rgb @ Rgb(red, green, blue)) => {
            painter.rect_filled(
                pose.place(inside),
                side * 0.05,
                Color32::from_rgb(red, green, blue),
            );
            let rect = inside.shrink2(Vec2::new(side * 0.04, inside.height() * 0.31));
            brush.text(rect, face.label(), if rgb.is_light() { CARD_INK } else { IVORY });
        }
        FaceKind::Sound if is_heard => brush.speaker(inside.shrink(side * 0.14)),
        FaceKind::Sound => {
            brush.speaker(inside.cut_top(inside.height() * 0.45, 0.0).shrink(side * 0.03));
            brush.words(inside);
        }
        FaceKind::Picture if brush.picture(pose.rect) => {}
        FaceKind::Text | FaceKind::CaptionedPicture if brush.picture_with_words() => {}
        FaceKind::Text | FaceKind::Picture | FaceKind::CaptionedPicture => brush.words(inside),
    }
}

/// Paints the parts of one face.
#[derive(Clone, Copy)]
struct Brush<'a> {
    painter: &'a Painter,
    pose: Pose,
    face: &'a Face,
    /// The tile's shorter side.
    side: f32,
}

impl Brush<'_> {
    /// Paints the picture in a `part` of the tile, and returns whether there is one to be seen.
    fn picture(&self, part: Rect) -> bool {
        let (Self { painter, pose, side, .. }, ctx) = (*self, self.painter.ctx());
        let outcome = match self.face.picture() {
            None | Some(Media::Synth(_)) => Poll::Ready(None),
            Some(Media::Card(card)) => {
                let rect = part.shrink(side * 0.04).fit(CARD_SHAPE);
                art::card(ctx, *card, rect.size()).paint(painter, pose.place(rect));
                Poll::Ready(Some(()))
            }
            Some(Media::Emoji(emoji)) => {
                let rect = part.shrink(part.size().min_elem() * 0.12).fit(1.0);
                let paint = |picture: art::Sprite| picture.paint(painter, pose.place(rect));
                art::emoji(ctx, emoji, rect.width()).map(|picture| picture.map(paint))
            }
            Some(file @ (Media::File(_) | Media::Unread(_))) => {
                // The rim shows whether the pair was found or missed.
                let (rim, crop) = (side * 0.03, self.face.crop());
                let room = (part.shrink(rim), pose.rounding() - rim);
                art::photo(ctx, file, crop, room.0.size()).map(|photo| {
                    photo.map(|photo| photo.fill(painter, room, crop, |rect| pose.place(rect)))
                })
            }
        };
        outcome != Poll::Ready(None)
    }

    /// Returns whether there is a picture to be seen. If not, nothing is painted.
    fn picture_with_words(&self) -> bool {
        /// A tile that is smaller is a thumbnail, whose words are beside it.
        const SMALLEST_WITH_WORDS: f32 = 44.0;
        if self.side < SMALLEST_WITH_WORDS && self.face.kind().is_picture() {
            return self.picture(self.pose.rect);
        }
        let (picture, words) = self.rooms_for_picture_and_words();
        let has_picture = self.picture(picture);
        if has_picture {
            self.words(words.shrink2(Vec2::new(self.side * 0.06, self.side * 0.02)));
        }
        has_picture
    }

    /// The words go under the picture, or beside it on a tile that is wide and low.
    fn rooms_for_picture_and_words(&self) -> (Rect, Rect) {
        /// Words in a lower strip than this could not be read.
        const LOWEST_STRIP: f32 = 22.0;
        let (mut rest, overlap) = (self.pose.rect, -self.side * 0.03);
        if rest.aspect_ratio() > 1.9 {
            let picture = rest.cut_start(rest.width() * 0.42, 3.0 * overlap);
            return (picture, rest.shrink2(Vec2::new(0.0, self.side * 0.08)));
        }
        let is_long = self.face.label().chars().count() > 18 || self.face.reading().is_some();
        let is_photo_s_name = self.face.main_file().is_some();
        let share = match (is_photo_s_name, is_long) {
            (true, false) => 0.19,
            (true, true) | (false, false) => 0.29,
            (false, true) => 0.44,
        };
        let height = (rest.height() * share).max(LOWEST_STRIP.min(rest.height() * 0.4));
        let words = rest.cut_bottom(height, overlap);
        (rest, words)
    }

    /// The label, with its reading above it.
    fn words(&self, mut rect: Rect) {
        if let Some(reading) = self.face.reading() {
            rect = rect.at_most(Vec2::new(rect.width(), rect.width() * 0.8));
            self.text(
                rect.cut_top(rect.height() * 0.32, 0.0),
                reading,
                CARD_INK.gamma_multiply(0.8),
            );
        }
        match self.face.kind() {
            FaceKind::CaptionedPicture => {
                self.text(rect, &self.face.label().replace('_', " "), CARD_INK);
            }
            _ => self.text(rect, self.face.label(), CARD_INK),
        }
    }

    fn text(&self, rect: Rect, text: &str, colour: Color32) {
        // One line may fill a strip, but would look overgrown on a whole tile.
        let largest = (rect.height() / Lettering::LINE_HEIGHT).min(self.side * 0.5);
        let lettering = Lettering { text, colour, is_bold: true, align: Align::Center, largest };
        lettering
            .sprite(self.painter.ctx(), rect.size())
            .paint(self.painter, self.pose.place(rect));
    }

    fn speaker(&self, rect: Rect) {
        let (rect, painter) = (rect.fit(1.0), self.painter);
        Icon::Sound.sprite(painter, rect.width()).paint_tinted(
            painter,
            self.pose.place(rect),
            CARD_INK,
        );
    }
}
