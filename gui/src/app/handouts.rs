//! Shares a deck as homework, and prints it.

use std::sync::Arc;

use parlour_core::message;
use parlour_core::words::{Message, sentences};
use parlour_host::Chance;
use parlour_host::decks::{Output, Pack, Printing, Watcher};
use parlour_host::homework::{Carrier, HomeworkPlan};
use parlour_host::words::shown;

use super::App;
use super::question::Question;
use crate::games::Handout;
use crate::screens::HandoutRequest;
use crate::screens::handout::{PrintDialog, PrintWish, ShareDialog, ShareWish};
use crate::services::platform::files::Destination;
use crate::services::platform::handouts;
use crate::services::words;

impl App {
    pub(super) fn hand_out_chosen_deck(&mut self, way: HandoutRequest) {
        let deck = self.deck_in_hand();
        let Some(deck) = self.notices.unless_failed(deck) else { return };
        let (terms, ask) = (deck.class_terms(), deck.agenda().ask_new);
        self.ask_about_handout(
            Handout { whole: deck.whole, part: deck.deck.part, terms, ask },
            way,
        );
    }

    pub(super) fn ask_about_handout(&mut self, handout: Handout, way: HandoutRequest) {
        self.notices.clear_shown();
        self.question = Some(match way {
            HandoutRequest::Print => Question::Print(PrintDialog::of(handout)),
            HandoutRequest::Share => Question::Share(ShareDialog::of(handout).into()),
        });
    }

    pub(super) fn show_print_dialog(&mut self, mut dialog: PrintDialog) {
        let Some(wish) = dialog.show(&self.ctx) else {
            self.question = Some(Question::Print(dialog));
            return;
        };
        let chosen = || -> Result<_, Message> {
            let printing = Printing { seed: Chance::new(None)?.rng.seed(), ..dialog.printing() };
            Ok((Arc::new(dialog.handout.whole.part_to_play(&dialog.handout.part)?), printing))
        };
        match (wish, chosen()) {
            (PrintWish::Cancel, _) => {}
            (_, Err(why)) => self.notices.warn_of(why),
            (PrintWish::Save, Ok((pack, printing))) => self.export(pack, Output::Paper(printing)),
            (PrintWish::Print, Ok((pack, printing))) => self.print(pack, printing),
        }
    }

    fn print(&mut self, pack: Arc<Pack>, printing: Printing) {
        let (store, language) = (self.store.clone(), words::language());
        let work =
            move |watch: Watcher<'_>| handouts::print(&pack, printing, &store, &language, watch);
        self.start_task(message!("task-exporting"), work, |app, printed| {
            if let Some((account, skipped)) = app.notices.unless_failed(printed) {
                app.notices.inform(account);
                app.notices.warn_of_left_out(&skipped);
            }
        });
    }

    pub(super) fn show_share_dialog(&mut self, mut dialog: Box<ShareDialog>) {
        let wish = dialog.show(&self.ctx, &mut self.settings.last_choices.page_address);
        let (whole, plan) = (dialog.handout.whole.clone(), dialog.plan());
        match wish {
            None => self.question = Some(Question::Share(dialog)),
            Some(ShareWish::Close) => {}
            Some(ShareWish::Copy(link)) => {
                handouts::copy(&self.ctx, link);
                self.question = Some(Question::Share(dialog));
            }
            Some(ShareWish::SaveQr(picture)) => {
                self.with_destination(&plan.title_for(&whole), "svg", move |app, destination| {
                    if app
                        .notices
                        .unless_failed(destination.write_bytes(picture.as_bytes()))
                        .is_some()
                    {
                        app.notices
                            .inform(message!("file-written", path = shown(destination.path())));
                    }
                });
            }
            Some(ShareWish::File(carrier)) => self.share_a_file(whole, plan, carrier),
        }
    }

    /// The file is made first, so that nobody is asked where to put one that cannot be made.
    fn share_a_file(&mut self, whole: Arc<Pack>, plan: HomeworkPlan, carrier: Carrier) {
        let (title, source) = (plan.title_for(&whole), whole.clone());
        let language = crate::services::words::language();
        let make = move |watch: Watcher<'_>| -> Result<_, Message> {
            let page = handouts::homework_page()?;
            let prepared = plan.prepare(&whole, watch)?;
            Ok((prepared.file(carrier, &page, &language)?, prepared))
        };
        self.start_task(message!("task-exporting"), make, move |app, made| {
            let Some((file, prepared)) = app.notices.unless_failed(made) else { return };
            app.with_destination(
                &title,
                carrier.extension(),
                move |app, destination: Destination| {
                    let written = source.check_is_not_read_from(destination.path());
                    let written = written.and_then(|()| destination.write_bytes(&file.bytes));
                    if app.notices.unless_failed(written).is_some() {
                        let wrote = message!("file-written", path = shown(destination.path()));
                        app.notices.inform(sentences([wrote, prepared.account(), file.advice]));
                        app.notices.warn_of_left_out(&prepared.skipped);
                    }
                },
            );
        });
    }
}
