//! One question of a quiz.

use eframe::egui::{Key, Rect, Sense, Ui, Vec2};
use parlour_core::deck::Face;
use parlour_core::exercise::{Command, Prompt};
use parlour_core::message;

use super::foot;
use super::table_top::{self, TableTop};
use crate::games::Input;
use crate::games::tile::{self, Badge, Pose, face};
use crate::services::sounds::Cue;
use crate::services::words::{label, say};
use crate::widgets::layout::{Cut, tile_grid};
use crate::widgets::theme::{CARD_INK, GAP, IVORY, Type};
use crate::widgets::zoom::is_low;
use crate::widgets::{Text, focus, is_pressed};

const KEYS: [Key; 4] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];

#[derive(Default)]
pub(super) struct Quiz {
    /// The choice that is a sound and was heard last. A second press chooses it.
    heard: Option<usize>,
}

impl Quiz {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        top: &TableTop<'_>,
        (prompt, choices): (&Prompt, &[Face]),
    ) -> Input<Command> {
        let sounds = top.stage.sounds;
        let foot = foot::cut(ui, &mut area);
        let mut room = table_top::felt(ui, area);
        let is_picture = prompt.face.picture().is_some();
        let above = if is_low(ui.ctx()) {
            room.cut_start(room.width() * 0.34, 2.0 * GAP)
        } else {
            room.cut_top(room.height() * if is_picture { 0.48 } else { 0.36 }, 2.0 * GAP)
        };
        let mut cue = top.show_prompt(ui, above, prompt);

        let pressed = self.show_choices(ui, room, top, choices);
        let advice = if choices.iter().any(|choice| sounds.is_only_heard(choice)) {
            message!("quiz-now-sounds")
        } else {
            message!("quiz-now")
        };
        let mut commands = foot::show(ui, foot, top, advice);
        if let Some(index) = pressed {
            let is_unheard = sounds.is_only_heard(&choices[index]) && self.heard != Some(index);
            if top.is_asking() && !is_unheard {
                commands.push(Command::Choose(index + 1));
            } else {
                (self.heard, cue) = (Some(index), Some(Cue::Tile(choices[index].clone())));
            }
        }
        Input { commands, cue }
    }

    /// Returns the index of the one that was pressed.
    fn show_choices(
        &self,
        ui: &Ui,
        room: Rect,
        top: &TableTop<'_>,
        choices: &[Face],
    ) -> Option<usize> {
        let rects = tile_grid(room, choices.len(), table_top::shape_for(choices.iter()) * 1.2, GAP);
        let mut pressed = None;
        for (index, (choice, rect)) in choices.iter().zip(rects).enumerate() {
            let (badge, state) = match top.marked() {
                Some(marked) if marked.right_choice == Some(index) => {
                    (Badge::Matched, Some(label!("quiz-tile-right")))
                }
                Some(marked) if marked.chosen.contains(&index) => {
                    (Badge::Missed, Some(label!("quiz-tile-wrong")))
                }
                _ => (Badge::None, None),
            };
            let (pose, spoken) = (Pose::at(rect), face::spoken(choice, top.stage.sounds));
            let name = match state {
                Some(state) => say!("memory-tile-state", face = spoken.label(), state),
                None => spoken.label().into(),
            };
            // Once it is answered, the focus has to leave the choices for the way on.
            let sense = if top.is_asking() { Sense::click() } else { Sense::CLICK };
            let response = TableTop::interact(ui, rect, index, sense, &name);
            tile::paint_fronts(ui.painter(), &[top.front(pose, choice, badge)]);
            if top.is_asking() {
                if response.hovered() || self.heard == Some(index) {
                    tile::paint_highlight(ui.painter(), pose);
                }
                paint_key(ui, rect, index);
                focus::adorn(ui, &response, pose.rounding());
            } else if badge == Badge::None {
                tile::paint_veil(ui.painter(), pose);
            }
            if is_pressed(&response) || focus::was_pressed(ui, KEYS[index]) {
                pressed = Some(index);
            }
        }
        pressed
    }
}

/// The key that chooses a tile, over its corner.
fn paint_key(ui: &Ui, tile: Rect, index: usize) {
    if !focus::is_keyless(ui.ctx()) {
        let cap = Rect::from_center_size(tile.left_top() + Vec2::splat(8.0), Vec2::splat(26.0));
        ui.painter().rect_filled(cap, 8, CARD_INK);
        Text::new(KEYS[index].name(), Type::SmallStrong, IVORY).centred().paint(ui.painter(), cap);
    }
}
