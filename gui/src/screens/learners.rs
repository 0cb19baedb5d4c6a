//! Choosing who is learning.

use eframe::egui::{Ui, vec2};
use parlour_host::schedule::Learner;

use crate::services::words::{label, said};
use crate::widgets::theme::{CONTROL, Palette, Type};
use crate::widgets::{Answer, Button, Text, chained_field, dialog, field_id, menu_row};

#[derive(Default)]
pub(super) struct LearnerForm {
    /// The name of somebody new, while it is being typed.
    typed: Option<String>,
}

impl LearnerForm {
    /// Offers the `known` learners, and a way to add one.
    pub(super) fn show(&mut self, ui: &mut Ui, chosen: &mut Learner, known: &[Learner]) {
        let mut learners = vec![Learner::default()];
        for learner in known.iter().chain([&*chosen]) {
            if !learners.contains(learner) {
                learners.push(learner.clone());
            }
        }
        let named = learners.into_iter().map(|learner| (said(&learner), learner));
        let options = named.map(|(name, learner)| (Some(learner), name));
        let options = options.chain([(None, label!("learner-add").into())]);
        match menu_row(ui, label!("learner"), &said(&*chosen), options) {
            Some(Some(learner)) => *chosen = learner,
            Some(None) => self.typed = Some(String::new()),
            None => {}
        }
        if let Some(learner) = self.ask_for_name(ui) {
            *chosen = learner;
        }
    }

    fn ask_for_name(&mut self, ui: &Ui) -> Option<Learner> {
        let (typed, mut is_entered) = (self.typed.as_mut()?, false);
        let add =
            Button::new(label!("learner-add-yes")).primary().enabled(!typed.trim().is_empty());
        let buttons = [(true, add), (false, Button::new(label!("cancel")))];
        let answer = dialog(ui.ctx(), label!("learner-new"), &buttons, |ui| {
            Text::new(label!("learner-about"), Type::Body, Palette::of(ui.ctx()).ink).show(ui);
            let (what, (_, rect)) =
                (label!("learner-name"), ui.allocate_space(vec2(ui.available_width(), CONTROL)));
            let id = field_id(ui, what);
            is_entered = chained_field(ui, rect, what, typed, what, Learner::LONGEST_NAME);
            if typed.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
                ui.memory_mut(|memory| memory.request_focus(id));
            }
        });
        let is_added = is_entered || matches!(answer?, Answer::Pressed(true));
        ui.ctx().request_repaint();
        let typed = self.typed.take().filter(|typed| is_added && !typed.trim().is_empty())?;
        Learner::called(&typed, &said(Learner::default())).ok()
    }
}
