//! The deck that is in hand. Memory's set-up and the deck's own page both show this one choice.

mod gallery;
mod part_form;
mod sides_form;

use std::sync::Arc;

use eframe::egui::Ui;
pub(crate) use gallery::title;
use parlour_core::deck::{BuiltIn, LanguageTag, Showings};
use parlour_core::words::{Choice, Message};
use parlour_core::{GameKind, message};
use parlour_host::decks::{Catalogue, Pack, Part, Topic, Vocabulary, is_same_name};
pub(super) use part_form::show_part_rows;
use serde::{Deserialize, Serialize};

use crate::services::words::label;
use crate::widgets::theme::{Palette, Type};
use crate::widgets::{Text, choice_row};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct DeckChoice {
    #[serde(rename = "deck")]
    name: String,
    #[serde(skip_serializing_if = "Part::is_whole")]
    pub(crate) part: Part,
    /// If there is one, the deck is a topic in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<LanguageTag>,
    #[serde(skip_serializing_if = "parlour_core::deck::is_as_in_the_deck")]
    pub(crate) show: Showings,
    /// While gentle play is on, this is the game that the program opens on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) gentle: Option<GameKind>,
}

impl Default for DeckChoice {
    /// Pictures, since whoever starts without choosing may not read yet.
    fn default() -> Self {
        let (name, part) = ("animals".into(), Part::default());
        Self { name, part, language: None, show: [None; 2], gentle: None }
    }
}

impl DeckChoice {
    /// Chooses a deck by its own name, which for a topic includes its language.
    pub(crate) fn choose(&mut self, name: &str) {
        let topic = Vocabulary::named_in(name);
        self.pick(topic.map_or(name, |(topic, _)| topic.name()));
        self.language = topic.map(|(_, language)| language);
    }

    /// Chooses all of a deck, as it is.
    pub(crate) fn choose_afresh(&mut self, name: &str) {
        self.choose(name);
        (self.part, self.show) = (Part::default(), [None; 2]);
    }

    /// Keeps the choices that were made for a deck, now that it goes by another `name`.
    pub(crate) fn follow_to(&mut self, name: &str) {
        self.name = name.into();
    }

    fn pick(&mut self, name: &str) {
        if !is_same_name(&self.name, name) {
            self.part = Part::default();
            // Every topic has the same sides, so somebody who is listening goes on listening.
            if self.language.is_none() || Topic::find(name).is_none() {
                self.show = [None; 2];
            }
        }
        self.name = name.into();
    }

    /// Whether the deck is among the `decks`. It may have been removed, or never kept.
    pub(crate) fn is_among(&self, decks: &Catalogue) -> bool {
        match self.language {
            Some(_) => Topic::find(&self.name).is_some(),
            None => decks.find(&self.name).is_some(),
        }
    }

    /// All of the deck.
    pub(crate) fn whole_in(&self, decks: &Catalogue) -> Result<Arc<Pack>, Message> {
        if let Some((language, topic)) = self.language.zip(Topic::find(&self.name)) {
            return Ok(decks.built_in.vocabulary(language)?.deck(topic).clone());
        }
        decks.find(&self.name).cloned().ok_or_else(|| message!("memory-deck-loading"))
    }

    /// The chosen part of it.
    pub(crate) fn pack_in(&self, decks: &Catalogue) -> Result<Arc<Pack>, Message> {
        decks.part_of(&self.whole_in(decks)?, &self.part)
    }

    /// Offers every deck. `is_loading` is whether more `decks` may be on their way.
    pub(crate) fn show_gallery(&mut self, ui: &mut Ui, decks: &Catalogue, is_loading: bool) {
        let may_come = is_loading && self.language.is_none();
        if !may_come && !self.is_among(decks) {
            self.pick(&Self::default().name);
        }
        let (mut name, language) = (self.name.clone(), self.language);
        gallery::show(ui, (&mut name, &mut self.language), decks);
        self.pick(&name);
        if self.language.is_some() != language.is_some() {
            (self.part, self.show) = (Part::default(), [None; 2]);
            ui.ctx().request_repaint();
        }
    }

    /// The chosen part in a few words.
    pub(crate) fn summary(&self, decks: &Catalogue) -> Result<Message, Message> {
        let pack = self.pack_in(decks)?;
        Ok(message!(
            "class-chosen",
            deck = title(pack.deck().name()),
            pairs = pack.deck().pairs().len()
        ))
    }

    /// Offers the deck's lessons and what its sides can show, as far as it has any such choices.
    pub(crate) fn show_part_and_sides(&mut self, ui: &mut Ui, decks: &Catalogue) {
        let is_own = self.language.is_none() && BuiltIn::find(&self.name).is_none();
        if let Some(own) = decks.find(&self.name).filter(|_| is_own) {
            part_form::show(ui, own, &mut self.part);
        }
        // The sides of the simple built-in decks stay as they are.
        if let Ok(pack) = self.pack_in(decks)
            && (is_own || pack.deck().languages() != [None; 2])
        {
            sides_form::show(ui, &pack, decks, &mut self.show);
        }
    }

    pub(crate) fn show_gentle_switch(&mut self, ui: &mut Ui) {
        let mut is_on = self.gentle.is_some();
        let ways = [(false, label!("switch-off")), (true, label!("switch-on"))];
        choice_row(ui, label!("gentle-play"), &mut is_on, &ways);
        self.gentle = is_on.then(|| self.gentle.unwrap_or(GameKind::Memory));
        if is_on {
            Text::new(label!("gentle-about"), Type::Body, Palette::of(ui.ctx()).quiet).show(ui);
        }
    }
}
