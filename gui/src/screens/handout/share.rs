//! What homework to set, and how it is to travel.

use eframe::egui::{Context, Ui, vec2};
use parlour_core::class::{Assignment, ClassGame, Stock};
use parlour_host::homework::{Carrier, HomeworkPlan};

use super::link::{LinkDialog, LinkWish};
use crate::games::{Handout, deck_title};
use crate::services::words::{label, said, say};
use crate::widgets::layout::Cut;
use crate::widgets::theme::GAP;
use crate::widgets::zoom::is_narrow;
use crate::widgets::{Answer, Button, LONGEST_NAME, choice_row, dialog, field, number_row, row};

pub(crate) struct ShareDialog {
    pub(crate) handout: Handout,
    game: ClassGame,
    /// `None` is the usual number, which follows the choice of lessons.
    pairs: Option<usize>,
    title: String,
    /// What takes its place once a link has been asked for.
    link: Option<LinkDialog>,
}

pub(crate) enum ShareWish {
    File(Carrier),
    /// To put this link on the clipboard.
    Copy(String),
    /// To save this picture of a link's QR code.
    SaveQr(String),
    Close,
}

impl ShareDialog {
    pub(crate) fn of(handout: Handout) -> Self {
        let game = HomeworkPlan::usual_game(&handout.whole);
        Self { handout, game, pairs: None, title: String::new(), link: None }
    }

    /// What has been chosen.
    pub(crate) fn plan(&self) -> HomeworkPlan {
        let Handout { part, terms, ask, .. } = self.handout.clone();
        let assignment = Assignment { game: self.game, pairs: self.pairs, ask };
        HomeworkPlan { part, terms, assignment, title: Some(self.title.clone()) }
    }

    /// `page_address` is where the player has said that Parlour's page is hosted.
    pub(crate) fn show(&mut self, ctx: &Context, page_address: &mut String) -> Option<ShareWish> {
        if let Some(link) = &mut self.link {
            return match link.show(ctx, page_address)? {
                LinkWish::Copy(address) => Some(ShareWish::Copy(address)),
                LinkWish::SaveQr(picture) => Some(ShareWish::SaveQr(picture)),
                LinkWish::File => Some(ShareWish::File(Carrier::Page)),
                LinkWish::Back => self.link.take().and(None),
            };
        }
        let title = say!("deck-share-named", name = deck_title(self.handout.whole.deck().name()));
        let mut wish = None;
        let closed = dialog(ctx, &title, &[((), Button::new(label!("cancel")))], |ui| {
            self.show_form(ui);
            wish = self.show_ways(ui);
        });
        wish.or(closed.map(|_: Answer<()>| ShareWish::Close))
    }

    fn show_form(&mut self, ui: &mut Ui) {
        let games = ClassGame::FOR_HOMEWORK.map(|game| (game, said(game)));
        choice_row(ui, label!("share-game"), &mut self.game, &games);
        self.handout.show_part(ui);
        let Handout { whole, part, .. } = &self.handout;
        let (all, name) =
            (whole.places_in(part).map_or(0, |places| places.len()), whole.name_of(part));
        if all > Stock::USUAL_HOMEWORK {
            let most = all.min(Stock::MOST_PAIRS);
            let pairs = self.pairs.get_or_insert(Stock::USUAL_HOMEWORK);
            *pairs = (*pairs).min(most);
            number_row(ui, label!("share-pairs"), pairs, 2..=most, 1);
        } else {
            self.pairs = None;
        }
        if self.game != ClassGame::Memory {
            self.handout.show_ask(ui);
        }
        let rect = row(ui, label!("share-title"));
        field(ui, rect, label!("share-title"), &mut self.title, &name, LONGEST_NAME);
    }

    fn show_ways(&mut self, ui: &mut Ui) -> Option<ShareWish> {
        const HEIGHT: f32 = 62.0;
        let (columns, height) =
            if is_narrow(ui.ctx()) { (1, 3.0 * HEIGHT + 2.0 * GAP) } else { (3, HEIGHT) };
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        let mut cells = room.cells(3, columns, GAP);
        let mut is_pressed =
            |button: Button<'_>| cells.next().is_some_and(|cell| button.place(ui, cell));
        let file = Button::new(label!("share-file")).caption(label!("share-file-about"));
        let file = is_pressed(file.primary().default()).then_some(Carrier::Page);
        if is_pressed(Button::new(label!("share-link")).caption(label!("share-link-about"))) {
            self.link = Some(LinkDialog::of(self.handout.whole.clone(), self.plan()));
        }
        let scorm = Button::new(label!("share-scorm")).caption(label!("share-scorm-about"));
        file.or(is_pressed(scorm).then_some(Carrier::Scorm)).map(ShareWish::File)
    }
}
