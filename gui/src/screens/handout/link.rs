//! The link to some homework, and its QR code.

use std::sync::Arc;

use eframe::egui::{Context, Ui, vec2};
use parlour_core::words::{Message, sentences};
use parlour_host::decks::Pack;
use parlour_host::homework::{HomeworkPlan, Link, PageAddress};

use crate::services::platform::handouts;
use crate::services::words::{label, said};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, Palette, Type};
use crate::widgets::{Answer, Button, Text, dialog, field, qr_code};

pub(super) struct LinkDialog {
    pack: Arc<Pack>,
    plan: HomeworkPlan,
    /// The link to the page that was last asked for.
    made: Option<(PageAddress, Result<Link, Message>)>,
    is_copied: bool,
    is_new: bool,
}

pub(super) enum LinkWish {
    Copy(String),
    SaveQr(String),
    /// To share a file instead.
    File,
    Back,
}

#[derive(Clone, Copy)]
enum Action {
    Copy,
    SaveQr,
    File,
    Back,
}

impl LinkDialog {
    pub(super) fn of(pack: Arc<Pack>, plan: HomeworkPlan) -> Self {
        Self { pack, plan, made: None, is_copied: false, is_new: true }
    }

    /// A page links to itself, and the window to the address that is `typed`.
    pub(super) fn show(&mut self, ctx: &Context, typed: &mut String) -> Option<LinkWish> {
        let own_page = handouts::own_address();
        self.follow(own_page.as_deref().unwrap_or(typed).parse().ok());

        let copy = if self.is_copied { label!("link-copied") } else { label!("link-copy") };
        let mut buttons = match self.link() {
            Some(_) => vec![
                (
                    Action::Copy,
                    Button::new(copy).known_as("copy").icon(Icon::Copy).primary().default(),
                ),
                (Action::SaveQr, Button::new(label!("link-save-qr"))),
            ],
            None => vec![(Action::File, Button::new(label!("link-file-instead")))],
        };
        buttons.push((Action::Back, Button::new(label!("link-back"))));
        let answer = dialog(ctx, label!("share-link"), &buttons, |ui| {
            if own_page.is_none() {
                self.show_address_field(ui, typed);
            }
            self.show_outcome(ui);
        });
        self.is_copied |= matches!(answer, Some(Answer::Pressed(Action::Copy)));
        Some(match (answer?, self.link()) {
            (Answer::Pressed(Action::Copy), Some(link)) => LinkWish::Copy(link.address.clone()),
            (Answer::Pressed(Action::SaveQr), Some(link)) => LinkWish::SaveQr(link.qr.to_svg()),
            (Answer::Pressed(Action::File), _) => LinkWish::File,
            _ => LinkWish::Back,
        })
    }

    fn link(&self) -> Option<&Link> {
        self.made.as_ref()?.1.as_ref().ok()
    }

    fn follow(&mut self, page: Option<PageAddress>) {
        if page.as_ref() != self.made.as_ref().map(|(page, _)| page) {
            self.made = page.map(|page| (page.clone(), self.plan.link(&self.pack, &page)));
            self.is_copied = false;
        }
    }

    fn show_outcome(&self, ui: &mut Ui) {
        /// What the dialog has besides the code.
        const OTHER_HEIGHT: f32 = 330.0;
        let palette = Palette::of(ui.ctx());
        match &self.made {
            None => {
                drop(Text::new(label!("link-needs-a-page"), Type::Body, palette.quiet).show(ui));
            }
            Some((_, Err(why))) => {
                Text::new(&said(why.as_sentence()), Type::Strong, palette.problem).show(ui);
            }
            Some((_, Ok(link))) => {
                let side = (ui.ctx().content_rect().height() - OTHER_HEIGHT).max(280.0);
                let (_, room) =
                    ui.allocate_space(vec2(ui.available_width(), side.min(ui.available_width())));
                qr_code(ui, room.fit(1.0), &link.qr, label!("link-qr"));
                let account =
                    sentences([link.prepared.account()].into_iter().chain(link.warnings.clone()));
                Text::new(&said(account), Type::Body, palette.quiet).show(ui);
            }
        }
    }

    fn show_address_field(&mut self, ui: &mut Ui, typed: &mut String) {
        const LONGEST_ADDRESS: usize = 300;
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
        let what = label!("link-page");
        let response = field(ui, rect, what, typed, what, LONGEST_ADDRESS);
        if !ui.is_sizing_pass() && std::mem::take(&mut self.is_new) && typed.is_empty() {
            response.request_focus();
        }
    }
}
