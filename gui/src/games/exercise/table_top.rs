//! The tiles that every challenge lays on the felt.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Response, Sense, Ui, Vec2, WidgetInfo, vec2};
use parlour_core::deck::{Face, FaceKind, Pair};
use parlour_core::exercise::{Challenge, Exercise, Marked, Phase, Prompt};

use crate::games::Stage;
use crate::games::tile::{self, Badge, Front, Pose, face};
use crate::services::clock::{DOUBLE_CLICK, Moment};
use crate::services::sounds::{Cue, Sounds};
use crate::services::words::{label, say};
use crate::widgets::art::{self, Icon};
use crate::widgets::layout::tile_grid;
use crate::widgets::theme::{CARD_INK, GAP, Palette};
use crate::widgets::zoom::is_narrow;
use crate::widgets::{focus, is_pressed};

/// What a challenge is told in order to draw itself.
pub(super) struct TableTop<'a> {
    pub(super) stage: &'a Stage<'a, Exercise>,
    pub(super) moved_at: Moment,
}

/// Paints the felt, and returns the room on it for tiles.
pub(super) fn felt(ui: &Ui, area: Rect) -> Rect {
    let felt = art::felt(ui.painter(), area, Palette::of(ui.ctx()).felt);
    felt.shrink(if is_narrow(ui.ctx()) { 10.0 } else { 18.0 })
}

/// The width over the height that suits tiles with these `faces`.
pub(super) fn shape_for<'a>(mut faces: impl Iterator<Item = &'a Face>) -> f32 {
    if faces.any(|face| face.picture().is_some()) { 1.05 } else { 2.2 }
}

/// What a screen reader calls a `prompt`.
pub(super) fn name_of(prompt: &Prompt, sounds: &Sounds) -> String {
    match face::spoken(&prompt.face, sounds) {
        spoken if spoken == prompt.face => prompt.label().into(),
        spoken => spoken.label().into(),
    }
}

impl TableTop<'_> {
    pub(super) fn is_asking(&self) -> bool {
        self.stage.view.phase == Phase::Asking
    }

    /// The answer to the challenge that is on the table, once it has been given.
    pub(super) fn marked(&self) -> Option<&Marked> {
        let view = self.stage.view;
        view.marked
            .as_ref()
            .filter(|_| !self.is_asking() && !matches!(view.challenge, Challenge::Meet { .. }))
    }

    /// Whether a press could still be the second half of the one that made the last move.
    pub(super) fn has_just_moved(&self) -> bool {
        self.stage.clock.now() < self.moved_at + DOUBLE_CLICK
    }

    pub(super) fn front(&self, pose: Pose, face: &Face, badge: Badge) -> Front {
        Front { pose, face: face.clone(), badge, is_heard: self.stage.sounds.is_only_heard(face) }
    }

    /// Makes a tile a button with this `name`.
    pub(super) fn interact(
        ui: &Ui,
        rect: Rect,
        index: usize,
        sense: Sense,
        name: &str,
    ) -> Response {
        let response = ui.interact(rect, ui.scope_id().with(("tile", index)), sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        response
    }

    /// A tile that is only to be looked at, and pressed to hear a `face` again.
    fn show_face(&self, ui: &Ui, front: Front, face: &Face, name: &str) -> Option<Cue> {
        let (sounds, pose) = (self.stage.sounds, front.pose);
        let rect = pose.rect;
        tile::paint_fronts(ui.painter(), &[front]);
        let id = ui.scope_id().with(("face", rect.left() as i32, rect.top() as i32));
        if sounds.heard_of(face).is_none() {
            let response = ui.interact(rect, id, Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
            return None;
        }
        if !sounds.is_only_heard(face) {
            let side = (rect.height() * 0.14).clamp(12.0, 20.0);
            let corner = Rect::from_center_size(
                rect.right_top() + vec2(-0.9, 0.9) * side,
                Vec2::splat(side),
            );
            Icon::Sound.paint(ui.painter(), corner, CARD_INK.gamma_multiply(0.6));
        }
        let response = ui.interact(rect, id, Sense::click());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Button, true, say!("tile-to-hear", name)));
        focus::adorn(ui, &response, pose.rounding());
        is_pressed(&response).then(|| Cue::Tile(face.clone()))
    }

    pub(super) fn show_prompt(&self, ui: &Ui, room: Rect, prompt: &Prompt) -> Option<Cue> {
        let rect = *tile_grid(room, 1, shape_for([&prompt.face].into_iter()), 0.0).first()?;
        let mut front = self.front(Pose::at(rect), &prompt.face, Badge::Prompt);
        // A tile that cannot be seen or heard shows its label, which must not be the answer.
        if prompt.is_label_secret {
            let is_sound = prompt.face.kind() == FaceKind::Sound;
            let why = if is_sound { label!("prompt-unheard") } else { label!("prompt-unseen") };
            front.face = front.face.labelled(why).with_reading("");
        }
        self.show_face(ui, front, &prompt.face, &name_of(prompt, self.stage.sounds))
    }

    /// A prompt and its answer, as when they are new.
    pub(super) fn show_pair(&self, ui: &Ui, room: Rect, pair: &Pair) -> Option<Cue> {
        let rects = tile_grid(room, 2, shape_for(pair.iter()), GAP);
        let mut cue = None;
        for ((face, badge), rect) in pair.iter().zip([Badge::Prompt, Badge::None]).zip(rects) {
            let front = self.front(Pose::at(rect), face, badge);
            cue = self.show_face(ui, front, face, face.label()).or(cue);
        }
        cue
    }
}
