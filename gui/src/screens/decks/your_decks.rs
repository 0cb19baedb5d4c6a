//! The screen Your decks: the ways to bring a deck in, and those that have been kept.

use std::sync::Arc;

use eframe::egui::{Context, Rect, Ui, vec2};
use parlour_core::deck::{Deck, Face};
use parlour_core::words::Message;
use parlour_host::decks::{Catalogue, Pack, UnsavedDeck};

use super::questions;
use crate::games::tile::paint_sample_pair;
use crate::screens::{Bookmark, DeckRequest, HandoutRequest, Request};
use crate::services::platform::{Wanted, files};
use crate::services::words::{label, said, say};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::zoom::is_narrow;
use crate::widgets::{Answer, Button, Text, button_row, page, panel, title_bar};

const ROW: f32 = 64.0;

pub(crate) struct YourDecks {
    /// Whether the library is one that gathers clutter.
    can_tidy: bool,
    question: Option<Asking>,
}

enum Asking {
    Remove(String),
    Export { pack: Arc<Pack>, is_all_words: bool },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Play,
    Edit,
    Export,
    HandOut(HandoutRequest),
    Remove,
    Preview,
}

impl YourDecks {
    pub(crate) fn new(can_tidy: bool) -> Self {
        Self { can_tidy, question: None }
    }

    /// `is_loading` is whether more `decks` may be on their way.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        decks: &Catalogue,
        is_loading: bool,
    ) -> Vec<Request> {
        let (go_home, _) = title_bar::<()>(ui, &mut area, label!("your-decks"), &[]);
        let (mut requests, mut of_decks) = (Vec::new(), Vec::new());
        page(ui, area, 1080.0, |ui| {
            if !decks.unsaved.is_empty() {
                requests.extend(panel(ui, label!("decks-unsaved"), |ui| {
                    show_unsaved(ui, &decks.unsaved)
                }));
            }
            of_decks.extend(panel(ui, label!("decks-make"), show_ways_in));
            requests
                .extend(panel(ui, label!("decks"), |ui| self.show_decks(ui, decks, is_loading)));

            if self.can_tidy || !decks.removed.is_empty() {
                of_decks.extend(panel(ui, label!("decks-removed"), |ui| {
                    self.show_removed(ui, &decks.removed)
                }));
            }
            of_decks.extend(panel(ui, label!("backup"), show_backups));
        });
        of_decks.extend(self.ask(ui.ctx()));
        requests.extend(of_decks.into_iter().map(Request::Deck));
        if go_home {
            requests.push(Request::GoTo(Bookmark::Home));
        }
        requests
    }

    fn show_decks(&mut self, ui: &mut Ui, decks: &Catalogue, is_loading: bool) -> Option<Request> {
        let unkept = decks.unkept.iter().map(|unkept| (&unkept.pack, false));
        let kept = decks.kept.iter().map(|pack| (pack, true));
        let mut request = None;
        for (place, (pack, is_kept)) in unkept.chain(kept).enumerate() {
            if let Some(action) = ui.push_id(place, |ui| show_deck(ui, pack.deck(), is_kept)).inner
            {
                request = self.act(action, pack, is_kept);
            }
        }
        for (name, why) in &decks.damaged {
            if ui.push_id(name, |ui| show_damaged(ui, name, why)).inner {
                self.question = Some(Asking::Remove(name.clone()));
            }
        }
        if decks.own().next().is_none() && decks.damaged.is_empty() {
            let words = if is_loading { label!("decks-loading") } else { label!("decks-none") };
            Text::new(words, Type::Body, Palette::of(ui.ctx()).quiet).show(ui);
        }
        request
    }

    fn act(&mut self, action: Action, pack: &Arc<Pack>, is_kept: bool) -> Option<Request> {
        let name = pack.deck().name().to_owned();
        match action {
            Action::Play => return Some(DeckRequest::Show { name, is_kept }.into()),
            Action::Edit => return Some(DeckRequest::Edit(pack.clone(), name, Vec::new()).into()),
            Action::Preview => return Some(DeckRequest::PreviewUnkept.into()),
            Action::HandOut(way) => return Some(Request::HandOut(pack.clone(), way)),
            Action::Remove => self.question = Some(Asking::Remove(name)),
            Action::Export => {
                let is_all_words = pack.deck().pairs().iter().flatten().all(Face::is_text);
                self.question = Some(Asking::Export { pack: pack.clone(), is_all_words });
            }
        }
        None
    }

    fn show_removed(&self, ui: &mut Ui, names: &[String]) -> Option<DeckRequest> {
        let about = say!("decks-removed-about", until = files::removed_until());
        Text::new(&about, Type::Body, Palette::of(ui.ctx()).quiet).show(ui);
        let mut request = None;
        for (place, name) in names.iter().enumerate() {
            let spoken = say!("decks-restore-named", name);
            let restore = Button::new(label!("decks-restore")).icon(Icon::TurnLeft).named(&spoken);
            if ui.push_id(place, |ui| button_row(ui, name, restore)).inner {
                request = Some(DeckRequest::Restore(name.clone()));
            }
        }
        if self.can_tidy && Button::new(label!("decks-tidy-up")).icon(Icon::Bin).show(ui) {
            request = Some(DeckRequest::Tidy);
        }
        request
    }

    /// Shows the open question, if there is one, and closes it once it has been answered.
    fn ask(&mut self, ctx: &Context) -> Option<DeckRequest> {
        let request = match self.question.as_ref()? {
            Asking::Remove(name) => {
                questions::confirm_removal(ctx, name)?.then(|| DeckRequest::Remove(name.clone()))
            }
            Asking::Export { pack, is_all_words } => {
                match questions::choose_output(ctx, *is_all_words)? {
                    Answer::Pressed(output) => Some(DeckRequest::Export(pack.clone(), output)),
                    Answer::Dismissed => None,
                }
            }
        };
        self.question = None;
        request
    }
}

fn show_ways_in(ui: &mut Ui) -> Option<DeckRequest> {
    Text::new(&said(files::what_opens()), Type::Body, Palette::of(ui.ctx()).quiet).show(ui);
    let (columns, height) = if is_narrow(ui.ctx()) { (2, 2.0 * CONTROL + GAP) } else { (4, 56.0) };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let blank = Arc::new(Deck::new("", Vec::new()).into());
    let ways = [
        (
            Button::new(label!("decks-open-a-file")).icon(Icon::File).primary().default(),
            DeckRequest::Choose(Wanted::Files),
        ),
        (
            Button::new(label!("decks-open-a-folder")).icon(Icon::Folder),
            DeckRequest::Choose(Wanted::Folder),
        ),
        (Button::new(label!("paste-a-list")).icon(Icon::Copy), DeckRequest::Paste),
        (
            Button::new(label!("decks-type-one-in")).icon(Icon::Pencil),
            DeckRequest::Edit(blank, String::new(), Vec::new()),
        ),
    ];
    let (cells, mut pressed) = (rect.cells(ways.len(), columns, GAP), None);
    for ((button, request), cell) in ways.into_iter().zip(cells) {
        if button.place(ui, cell) {
            pressed = Some(request);
        }
    }
    pressed
}

fn show_backups(ui: &mut Ui) -> Option<DeckRequest> {
    Text::new(&said(files::why_to_back_up()), Type::Body, Palette::of(ui.ctx()).quiet).show(ui);
    let buttons = [
        (true, Button::new(label!("backup-make")).icon(Icon::Export)),
        (false, Button::new(label!("backup-restore")).icon(Icon::TurnLeft)),
    ];
    let width = Button::width_of_all(ui.painter(), &buttons, GAP).min(ui.available_width());
    let (_, row) = ui.allocate_space(vec2(width, CONTROL));
    let is_to_make = Button::place_all(ui, row, &buttons, GAP)?;
    Some(if is_to_make { DeckRequest::BackUp } else { DeckRequest::RestoreBackup })
}

/// Lists the edits that were neither saved nor given up.
fn show_unsaved(ui: &mut Ui, unsaved: &[UnsavedDeck]) -> Option<Request> {
    let mut request = None;
    for (place, UnsavedDeck { id, pack, .. }) in unsaved.iter().enumerate() {
        let name = match pack.deck().name().trim() {
            "" => label!("decks-unnamed"),
            name => name,
        };
        let spoken = say!("decks-go-on-named", name);
        let button = Button::new(label!("decks-go-on")).icon(Icon::Pencil).named(&spoken);
        if button_row(ui, name, button.known_as(&format!("unsaved-{place}"))) {
            request = Some(Request::GoTo(Bookmark::Editing(*id)));
        }
    }
    request
}

impl Action {
    /// Its label, what a screen reader calls it for the deck of this `name`, and its icon.
    fn appearance(self, name: &str) -> (&'static str, String, Icon) {
        match self {
            Self::Play => (label!("deck-play"), say!("deck-play-named", name), Icon::Play),
            Self::Edit => (label!("deck-edit"), say!("deck-edit-named", name), Icon::Pencil),
            Self::Export => (label!("deck-export"), say!("deck-export-named", name), Icon::Export),
            Self::HandOut(HandoutRequest::Share) => {
                (label!("deck-share"), say!("deck-share-named", name), Icon::Send)
            }
            Self::HandOut(HandoutRequest::Print) => {
                (label!("deck-print"), say!("deck-print-named", name), Icon::Printer)
            }
            Self::Remove => ("", say!("deck-remove-named", name), Icon::Bin),
            Self::Preview => (label!("deck-preview"), say!("deck-preview-named", name), Icon::Tick),
        }
    }
}

fn show_deck(ui: &mut Ui, deck: &Deck, is_kept: bool) -> Option<Action> {
    const SHARE: Action = Action::HandOut(HandoutRequest::Share);
    const PRINT: Action = Action::HandOut(HandoutRequest::Print);
    const FOR_KEPT: [Action; 6] =
        [Action::Play, SHARE, PRINT, Action::Edit, Action::Export, Action::Remove];
    const FOR_UNKEPT: [Action; 2] = [Action::Play, Action::Preview];
    /// With less room than this, the buttons have a line of their own.
    const FOR_ONE_LINE: f32 = 900.0;
    let palette = Palette::of(ui.ctx());
    let is_stacked = ui.available_width() < FOR_ONE_LINE;
    let height = if is_stacked { ROW + CONTROL + 8.0 } else { ROW };
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), height));
    let below = is_stacked.then(|| row.cut_bottom(CONTROL, 8.0));
    if ui.is_rect_visible(row) {
        paint_sample_pair(ui.painter(), row.start(120.0), deck);
    }
    row.cut_start(120.0, GAP);
    let actions = if is_kept { &FOR_KEPT[..] } else { &FOR_UNKEPT };
    let appearances: Vec<_> = actions.iter().map(|action| action.appearance(deck.name())).collect();
    let mut buttons = Vec::new();
    for (&action, (label, spoken, icon)) in actions.iter().zip(&appearances) {
        buttons.push((action, Button::new(label).icon(*icon).named(spoken)));
    }
    if Button::width_of_all(ui.painter(), &buttons, 6.0) > ui.available_width() {
        for (_, button) in &mut buttons {
            *button = button.terse();
        }
    }
    let width = Button::width_of_all(ui.painter(), &buttons, 6.0);
    let end = below.unwrap_or_else(|| row.cut_end(width, GAP));
    let pairs = deck.pairs().len();
    let detail = if is_kept { say!("pairs", pairs) } else { say!("deck-unkept", pairs) };
    let mut words = row.at_most(vec2(f32::INFINITY, 52.0));
    Text::new(deck.name(), Type::Strong, palette.ink).place(ui, words.cut_top(27.0, 0.0));
    Text::new(&detail, Type::Body, palette.quiet).place(ui, words);
    Button::place_all(ui, end.at_most(vec2(f32::INFINITY, CONTROL)), &buttons, 6.0)
}

/// Returns whether to remove it.
fn show_damaged(ui: &mut Ui, name: &str, why: &Message) -> bool {
    let palette = Palette::of(ui.ctx());
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), ROW + 10.0));
    let button = row.cut_end(CONTROL, GAP).at_most(vec2(CONTROL, CONTROL));
    Text::new(name, Type::Strong, palette.problem).place(ui, row.cut_top(27.0, 0.0));
    Text::new(&said(why.as_sentence()), Type::Body, palette.quiet).place(ui, row);
    Button::of_icon(Icon::Bin, &say!("deck-remove-named", name)).place(ui, button)
}
