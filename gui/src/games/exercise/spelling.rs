//! One word to be spelled. It keeps to the top of a phone, whose keyboard covers the rest.

use eframe::egui::{Rect, Ui, vec2};
use parlour_core::exercise::{Challenge, Command, Phase};
use parlour_core::message;
use parlour_host::words::Direction;

use super::difference;
use super::foot::{self, Press};
use super::table_top::{self, TableTop};
use crate::games::Input;

use crate::services::words::say;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, GAP};
use crate::widgets::zoom::{is_low, is_small};
use crate::widgets::{AnswerField, Button};

const KEY_GAP: f32 = 4.0;

#[derive(Default)]
pub(super) struct Spelling {
    field: AnswerField,
}

impl Spelling {
    pub(super) fn begin(&mut self) {
        self.field.begin();
    }

    pub(super) fn show(&mut self, ui: &mut Ui, area: Rect, top: &TableTop<'_>) -> Input<Command> {
        const WIDEST: f32 = 720.0;
        let view = top.stage.view;
        let Challenge::Spell { prompt, letters, language } = &view.challenge else {
            return Vec::new().into();
        };
        let mut area = area.at_most(vec2(WIDEST, f32::INFINITY));
        let is_small = is_small(ui.ctx());
        let share = match (is_small, prompt.face.picture().is_some()) {
            (false, _) => 0.35,
            (true, true) => 0.24,
            (true, false) => 0.16,
        };
        let gap = if is_small { 8.0 } else { GAP };
        // Sideways, a keyboard leaves only the top of the screen, so the prompt goes beside the field.
        let mut beside_prompt = area;
        let for_prompt = if is_low(ui.ctx()) {
            beside_prompt.cut_start(area.width() * 0.42, gap).cut_top(140.0, 0.0)
        } else {
            beside_prompt.cut_top(ui.ctx().content_rect().height() * share, gap)
        };
        let room = table_top::felt(ui, for_prompt);
        let cue = match top.marked() {
            Some(marked) => top.show_pair(ui, room, &marked.pair),
            None => top.show_prompt(ui, room, prompt),
        };
        if view.phase == Phase::Over {
            return Vec::new().into();
        }

        let name = say!("spell-field", prompt = table_top::name_of(prompt, top.stage.sounds));
        let field = beside_prompt.cut_top(if is_small { CONTROL + 4.0 } else { 56.0 }, gap);
        let is_entered = self.field.show(ui, field, (&name, *language), top.is_asking());
        let below = beside_prompt.with_max_y(area.bottom() - foot::height(ui) - gap);
        let used = match top.marked() {
            None => self.show_letters(ui, below, letters),
            Some(marked) => difference::show(ui, below, marked),
        };
        // The buttons stay in one place, as far as what is above them allows.
        let used = used.max(if is_small { 0.0 } else { difference::USUAL_HEIGHT });
        area.set_top(for_prompt.bottom().max(below.top() + used) + gap);
        let pressed =
            foot::press(ui, area.cut_top(foot::height(ui), 0.0), top, message!("spell-now"));
        let by_enter = if top.is_asking() { Press::Check } else { Press::Next };
        let command = match pressed.or(is_entered.then_some(by_enter)) {
            Some(Press::Check) => Command::answer(&self.field.text()),
            Some(press) => foot::command_for(press, top),
            None => None,
        };
        Input { commands: command.into_iter().collect(), cue }
    }

    /// Offers the deck's special `letters` from the top of `room`, and returns the height of that.
    fn show_letters(&mut self, ui: &mut Ui, room: Rect, letters: &str) -> f32 {
        let is_from_the_right = Direction::RightToLeft.is_in(letters);
        let mut letters: Vec<char> = letters.chars().collect();
        let across_at = |side: f32| (((room.width() + KEY_GAP) / (side + KEY_GAP)) as usize).max(1);
        let fits = |&side: &f32| {
            letters.len().div_ceil(across_at(side)) as f32 * (side + KEY_GAP) <= room.height()
        };
        // A whole alphabet on a small phone gets smaller keys, so that none is left out.
        let side = [CONTROL, 38.0, 32.0].into_iter().find(fits).unwrap_or(26.0);
        let mut rest = room;
        for row in letters.chunks_mut(across_at(side)) {
            if is_from_the_right {
                row.reverse();
            }
            let width = row.len() as f32 * (side + KEY_GAP) - KEY_GAP;
            let line = rest.cut_top(side, KEY_GAP).at_most(vec2(width, side));
            for (&letter, key) in
                row.iter().zip(line.cells_from_left(row.len(), row.len(), KEY_GAP))
            {
                if Button::new(&letter.to_string()).place(ui, key) {
                    self.field.insert(letter);
                    ui.ctx().request_repaint();
                }
            }
        }
        rest.top() - room.top()
    }
}
