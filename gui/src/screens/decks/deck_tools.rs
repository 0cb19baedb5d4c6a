//! What the editor can do to all of a deck's pairs at once.

use eframe::egui::Context;
use parlour_core::deck::Languages;
use parlour_core::message;
use parlour_host::decks::{NoVocabulary, with_pictures};

use super::draft::Draft;
use super::languages_form;
use crate::screens::Request;
use crate::services::words::label;
use crate::widgets::Button;
use crate::widgets::art::Icon;

#[derive(Clone, Copy)]
pub(super) enum DeckTool {
    AddPictures,
    Languages,
}

#[derive(Default)]
pub(super) struct DeckTools {
    /// The answer so far, while the dialog is open.
    languages: Option<Languages>,
    /// Whether pictures have been asked for. A page has to fetch the words first.
    wants_pictures: bool,
}

impl DeckTools {
    pub(super) fn buttons() -> [(DeckTool, Button<'static>); 2] {
        [
            (DeckTool::AddPictures, Button::new(label!("add-pictures")).icon(Icon::Picture)),
            (DeckTool::Languages, Button::new(label!("languages")).icon(Icon::Language)),
        ]
    }

    /// Call at every frame, with the button that was `pressed`. Returns what there is to tell.
    pub(super) fn show(
        &mut self,
        ctx: &Context,
        pressed: Option<DeckTool>,
        draft: &mut Draft,
    ) -> Option<Request> {
        match pressed {
            Some(DeckTool::AddPictures) => self.wants_pictures = true,
            Some(DeckTool::Languages) => self.languages = Some(draft.languages()),
            None => {}
        }
        if let Some(languages) = &mut self.languages
            && let Some(is_to_use) = languages_form::ask(ctx, draft.pairs(), languages)
        {
            if is_to_use {
                draft.set_languages(*languages);
            }
            self.languages = None;
            ctx.request_repaint();
        }
        self.wants_pictures.then(|| self.add_pictures(draft))?
    }

    fn add_pictures(&mut self, draft: &mut Draft) -> Option<Request> {
        let told = match with_pictures(draft.pairs()) {
            Err(NoVocabulary::Awaited) => return None,
            Err(why) => Request::warn_of(why),
            Ok((_, 0)) => Request::Inform(message!("pictures-none")),
            Ok((pairs, pictures)) => {
                draft.set_all(pairs);
                Request::Inform(message!("pictures-added", pictures))
            }
        };
        self.wants_pictures = false;
        Some(told)
    }
}
