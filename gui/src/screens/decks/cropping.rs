//! The dialog for choosing which part of a picture its tile shows.

use std::task::Poll;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Color32, Context, Key, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use parlour_core::deck::{Crop, Face};

use crate::services::words::label;
use crate::widgets::art;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{GOLD, Palette, Type};
use crate::widgets::{Answer, Button, Text, dialog, focus, number_row};

/// A square frame on a picture.
pub(super) struct Cropping {
    /// In fractions of the picture's width and height.
    centre: Pos2,
    /// In per cent of its shorter side. `None` until the picture's shape is known.
    size: Option<u16>,
    /// The frame as it was last drawn.
    crop: Option<Crop>,
}

#[derive(Clone, Copy)]
enum Action {
    Automatic,
    Whole,
    Cancel,
    Done,
}

impl Cropping {
    const SIZES: std::ops::RangeInclusive<u16> = 10..=100;

    pub(super) fn of(face: &Face) -> Self {
        // A face is usually above the middle.
        let centre = face.crop().map_or(pos2(0.5, 0.3), |crop| art::rect_of(crop).center());
        Self { centre, size: None, crop: face.crop() }
    }

    /// Shows it for a `face`, and returns that as it is to be once the dialog is left.
    pub(super) fn show(&mut self, ctx: &Context, face: &Face) -> Option<Face> {
        let buttons = [
            (Action::Automatic, Button::new(label!("crop-automatic"))),
            (Action::Whole, Button::new(label!("crop-whole"))),
            (Action::Cancel, Button::new(label!("cancel"))),
            (Action::Done, Button::new(label!("done")).primary().default()),
        ];
        let crop =
            match dialog(ctx, label!("crop-title"), &buttons, |ui| self.show_picture(ui, face))? {
                Answer::Pressed(Action::Automatic) => None,
                Answer::Pressed(Action::Whole) => Crop::new([0, 0, Crop::WHOLE, Crop::WHOLE]),
                Answer::Pressed(Action::Done) => self.crop,
                Answer::Pressed(Action::Cancel) | Answer::Dismissed => face.crop(),
            };
        Some(face.clone().with_crop(crop))
    }

    fn show_picture(&mut self, ui: &mut Ui, face: &Face) {
        let height = (ui.ctx().content_rect().height() - 330.0)
            .clamp(120.0, 420.0)
            .min(ui.available_width());
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        let photo = face.picture().map(|picture| art::photo(ui.ctx(), picture, None, room.size()));
        let Some(Poll::Ready(photo)) = photo else { return };
        let Some(photo) = photo else {
            Text::new(label!("crop-unreadable"), Type::Body, Palette::of(ui.ctx()).problem)
                .place(ui, room);
            return;
        };
        let rect = room.fit(photo.shape());
        let largest = Vec2::splat(rect.size().min_elem()) / rect.size();
        let of_crop =
            |crop| ((art::rect_of(crop).size() / largest).min_elem() * 100.0).round() as u16;
        let size = self.size.get_or_insert_with(|| {
            self.crop.map_or(70, of_crop).clamp(*Self::SIZES.start(), *Self::SIZES.end())
        });
        number_row(ui, label!("crop-size"), size, Self::SIZES, 5);
        let size = largest * f32::from(*size) / 100.0;

        self.follow_input(ui, rect);
        self.centre = self.centre.clamp((size / 2.0).to_pos2(), pos2(1.0, 1.0) - size / 2.0);
        let part = Rect::from_center_size(self.centre, size);
        self.crop = crop_of(part);
        photo.paint_whole(ui.painter(), rect);
        paint_frame(
            ui,
            rect,
            Rect::from_min_size(rect.lerp_inside(part.min.to_vec2()), size * rect.size()),
        );
    }

    /// The frame goes to where the picture in `rect` is pressed, or by the arrow keys.
    fn follow_input(&mut self, ui: &Ui, rect: Rect) {
        const STEP: f32 = 0.03;
        let response = ui.interact(rect, ui.scope_id().with("frame"), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, label!("crop-frame")));
        focus::adorn(ui, &response, 0.0);
        if let Some(pointer) = response.interact_pointer_pos() {
            self.centre = ((pointer - rect.min) / rect.size()).to_pos2();
        }
        for (key, _) in focus::presses(ui).into_iter().filter(|_| response.has_focus()) {
            self.centre += STEP
                * match key {
                    Key::ArrowLeft => Vec2::LEFT,
                    Key::ArrowRight => Vec2::RIGHT,
                    Key::ArrowUp => Vec2::UP,
                    Key::ArrowDown => Vec2::DOWN,
                    _ => continue,
                };
            focus::keep(ui);
        }
    }
}

fn crop_of(part: Rect) -> Option<Crop> {
    let thousandths =
        |fraction: f32| ((fraction * f32::from(Crop::WHOLE)).round() as u16).min(Crop::WHOLE);
    let [left, top, right, bottom] =
        [part.left(), part.top(), part.right(), part.bottom()].map(thousandths);
    Crop::new([left, top, right - left, bottom - top])
}

/// Dims all of a `picture` that is outside the `frame`.
fn paint_frame(ui: &Ui, picture: Rect, frame: Rect) {
    let beside = Rect::from_x_y_ranges(picture.x_range(), frame.y_range());
    let outside = [
        picture.with_max_y(frame.top()),
        picture.with_min_y(frame.bottom()),
        beside.with_max_x(frame.left()),
        beside.with_min_x(frame.right()),
    ];
    for rect in outside {
        ui.painter().rect_filled(rect, 0, Color32::from_black_alpha(150));
    }
    ui.painter().rect_stroke(frame, 0, Stroke::new(3.0, GOLD), StrokeKind::Inside);
}
