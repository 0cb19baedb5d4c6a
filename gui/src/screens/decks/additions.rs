//! What the preview adds to a file's own pairs: their languages, and pictures for their words.

use std::sync::Arc;

use eframe::egui::Ui;
use parlour_core::deck::{Face, Languages};
use parlour_core::message;
use parlour_core::words::{Message, Worded};
use parlour_host::decks::{NoVocabulary, Pack, with_pictures};

use super::languages_form;
use crate::services::words::{label, said};
use crate::widgets::theme::{Palette, Type};
use crate::widgets::{Text, choice_row, panel};

#[derive(Default)]
pub(super) struct Additions {
    /// Only those that have been chosen here.
    languages: Languages,
    adds_pictures: bool,
    made: Option<Made>,
}

/// A pack with the additions.
struct Made {
    from: Arc<Pack>,
    pack: Arc<Pack>,
    /// What came of looking for pictures.
    remark: Option<Message>,
}

impl Additions {
    /// Forgets the languages, which were chosen for sides that have changed.
    pub(super) fn forget_languages(&mut self) {
        (self.languages, self.made) = ([None; 2], None);
    }

    /// The `read` pack with the additions, as far as they can be made yet.
    pub(super) fn added_to(&mut self, read: &Arc<Pack>) -> Arc<Pack> {
        if self.languages == [None; 2] && !self.adds_pictures {
            return read.clone();
        }
        self.made.take_if(|made| !Arc::ptr_eq(&made.from, read));
        if let Some(made) = &self.made {
            return made.pack.clone();
        }
        let mut pack = Pack::clone(read).in_languages(self.languages);
        let remark = match self.adds_pictures.then(|| with_pictures(pack.deck().pairs())) {
            None => None,
            Some(Err(NoVocabulary::Awaited)) => return Arc::new(pack),
            Some(Err(why)) => Some(why.message().as_sentence()),
            Some(Ok((_, 0))) => Some(message!("pictures-none")),
            Some(Ok((pairs, pictures))) => {
                pack = pack.with_pairs(pairs);
                Some(message!("pictures-found", pictures))
            }
        };
        self.made.insert(Made { from: read.clone(), pack: Arc::new(pack), remark }).pack.clone()
    }

    /// Shows the choices, if the `read` pack has words.
    pub(super) fn show(&mut self, ui: &mut Ui, read: &Pack) {
        let pairs = read.deck().pairs();
        // Looking through a long deck at every frame would be slow, and its first pairs will do.
        let sample = &pairs[..pairs.len().min(50)];
        if !sample.iter().flatten().any(Face::is_text) {
            return;
        }
        let before = (self.languages, self.adds_pictures);
        panel(ui, label!("additions"), |ui| {
            let own = parlour_core::deck::languages_of(sample);
            let shown = [0, 1].map(|side| self.languages[side].or(own[side]));
            let mut chosen = shown;
            languages_form::show(ui, sample, &mut chosen);
            for side in (0..2).filter(|&side| chosen[side] != shown[side]) {
                self.languages[side] = chosen[side];
            }
            let answers = [(false, label!("add-pictures-no")), (true, label!("add-pictures-yes"))];
            choice_row(ui, label!("add-pictures"), &mut self.adds_pictures, &answers);
            if let Some(remark) = self.made.as_ref().and_then(|made| made.remark.as_ref()) {
                Text::new(&said(remark), Type::Small, Palette::of(ui.ctx()).quiet).show(ui);
            }
        });
        if (self.languages, self.adds_pictures) != before {
            self.made = None;
            ui.ctx().request_repaint();
        }
    }
}
