//! The Decks screen: the ways to bring a deck in, and those that have been kept.

use std::sync::Arc;

use eframe::egui::{Event, Rect, Ui, vec2};
use parlour_core::GameKind;
use parlour_core::words::{count, sentence};
use parlour_host::decks::{Pack, UnsavedDeck};

use super::arrival::{self, Arrival};
use super::editor::Editor;
use super::exporting;
use super::removal::Removal;
use crate::Bookmark;
use crate::art::Icon;
use crate::clock::Moment;
use crate::layout::Cut;
use crate::memory::paint_sample_pair;
use crate::platform::files;
use crate::screens::{Route, Screen};
use crate::shared::Shared;
use crate::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::{Button, Text, button_row, page, panel, title_bar};
use crate::zoom::is_narrow;

const ROW: f32 = 64.0;

#[derive(Default)]
pub(crate) struct Decks {
    removal: Removal,
    to_export: Option<Arc<Pack>>,
    /// When the clipboard was asked for. It gives no answer if it has no text.
    asked_to_paste: Option<Moment>,
}

#[derive(Clone, Copy)]
enum Action {
    Play,
    Edit,
    Export,
    Remove,
    Review,
}

impl Screen for Decks {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, shared: &mut Shared) -> Option<Route> {
        if ui.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            shared.shelf.refresh(ui.ctx());
        }
        let (go_home, _) = title_bar::<()>(ui, &mut area, "Your decks", &[]);
        let route = page(ui, area, 960.0, |ui| {
            let unsaved = show_unsaved(ui, shared);
            let new =
                panel(ui, "Make a Memory game of your own", |ui| self.show_ways_in(ui, shared));
            let kept = panel(ui, "Decks", |ui| self.show_decks(ui, shared));
            self.removal.show_panel(ui, shared);
            unsaved.or(new).or(kept)
        });
        self.removal.ask(ui.ctx(), shared);
        exporting::ask_how(&mut self.to_export, ui.ctx(), shared);
        route.or(go_home.then_some(Route::Home))
    }

    fn receive(&mut self, arrival: Arrival, shared: &mut Shared) -> Option<Route> {
        self.asked_to_paste = None;
        arrival::preview(arrival, shared)
    }

    fn is_busy(&self) -> bool {
        self.removal.is_busy()
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark::Decks
    }
}

impl Decks {
    fn show_ways_in(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        Text::new(files::WHAT_OPENS, Type::Body, Palette::of(ui.ctx()).quiet).show(ui);
        let (columns, height) =
            if is_narrow(ui.ctx()) { (2, 2.0 * CONTROL + GAP) } else { (4, 56.0) };
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let mut cells = rect.cells(4, columns, GAP);
        let mut press =
            |button: Button<'_>| cells.next().is_some_and(|cell| button.place(ui, cell));
        if press(Button::new("Open a file").icon(Icon::File).primary().default()) {
            files::open_file(shared);
        }
        if press(Button::new("Open a folder").icon(Icon::Folder)) {
            files::open_folder(shared);
        }
        if press(Button::new("Paste a list").icon(Icon::Copy)) {
            self.asked_to_paste = files::request_paste(shared).then(|| shared.clock.now());
        }
        if self
            .asked_to_paste
            .take_if(|asked| shared.clock.has_reached(*asked + parlour_host::BEAT))
            .is_some()
        {
            shared.notices.inform(arrival::NOTHING_TO_PASTE.into());
        }
        press(Button::new("Type one in").icon(Icon::Pencil)).then(Editor::of_nothing)
    }

    fn show_decks(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let loose = shared.shelf.loose.iter().map(|loose| (&loose.pack, false));
        let mut pressed = None;
        for (place, (pack, is_kept)) in
            loose.chain(shared.shelf.kept.iter().map(|pack| (pack, true))).enumerate()
        {
            let action = ui.push_id(place, |ui| show_deck(ui, pack, is_kept)).inner;
            pressed = pressed.or(action.map(|action| (action, pack.clone(), is_kept)));
        }
        for (name, why) in &shared.shelf.damaged {
            if ui.push_id(name, |ui| show_damaged(ui, name, why)).inner {
                self.removal.to_remove = Some(name.clone());
            }
        }
        if shared.shelf.own().next().is_none() && shared.shelf.damaged.is_empty() {
            let words = if shared.shelf.is_loading() { "Looking…" } else { "You have none yet." };
            Text::new(words, Type::Body, Palette::of(ui.ctx()).quiet).show(ui);
        }

        let (action, pack, is_kept) = pressed?;
        let name = pack.deck().name();
        match action {
            Action::Play => {
                if is_kept {
                    shared.shelf.uncover(name);
                }
                shared.settings.memory.choose(pack.deck());
                return Some(Route::SetUp(GameKind::Memory));
            }
            Action::Edit => return Some(Editor::route(&pack, name)),
            Action::Export => self.to_export = Some(pack),
            Action::Remove => self.removal.to_remove = Some(name.into()),
            Action::Review => arrival::review(shared),
        }
        None
    }
}

/// Adds a panel of the edits that were neither saved nor given up, if there are any.
fn show_unsaved(ui: &mut Ui, shared: &Shared) -> Option<Route> {
    if shared.shelf.unsaved.is_empty() {
        return None;
    }
    panel(ui, "Not saved yet", |ui| {
        let mut route = None;
        for (place, UnsavedDeck { id, pack, .. }) in shared.shelf.unsaved.iter().enumerate() {
            let name = Some(pack.deck().name().trim())
                .filter(|name| !name.is_empty())
                .unwrap_or("A new deck");
            let spoken = format!("Go on editing {name}");
            let button = Button::new("Go on").icon(Icon::Pencil).named(&spoken);
            if button_row(ui, name, button.known_as(&format!("unsaved {place}"))) {
                route = Some(Route::Unsaved(*id));
            }
        }
        route
    })
}

fn show_deck(ui: &mut Ui, pack: &Pack, is_kept: bool) -> Option<Action> {
    const KEPT: [(Action, &str, Icon); 4] = [
        (Action::Play, "Play", Icon::Play),
        (Action::Edit, "Edit", Icon::Pencil),
        (Action::Export, "Export", Icon::Export),
        (Action::Remove, "Remove", Icon::Bin),
    ];
    const LOOSE: [(Action, &str, Icon); 2] =
        [(Action::Play, "Play", Icon::Play), (Action::Review, "Review or keep", Icon::Tick)];
    let (palette, deck) = (Palette::of(ui.ctx()), pack.deck());
    let is_narrow = is_narrow(ui.ctx());
    let height = if is_narrow { ROW + CONTROL + 8.0 } else { ROW };
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), height));
    let below = is_narrow.then(|| row.cut_bottom(CONTROL, 8.0));
    if ui.is_rect_visible(row) {
        paint_sample_pair(ui.painter(), row.with_max_x(row.left() + 120.0), deck);
    }
    row.cut_left(120.0, GAP);
    let actions = if is_kept { &KEPT[..] } else { &LOOSE };
    let names: Vec<String> =
        actions.iter().map(|(_, verb, _)| format!("{verb} {}", deck.name())).collect();
    let buttons = actions.iter().zip(&names).map(|(&(action, verb, icon), name)| {
        let is_terse = matches!(action, Action::Remove)
            || is_narrow && is_kept && !matches!(action, Action::Play);
        (action, Button::new(if is_terse { "" } else { verb }).icon(icon).named(name))
    });
    let buttons: Vec<_> = buttons.collect();
    let width = Button::width_of_all(ui.painter(), &buttons, 8.0);
    let end = below.unwrap_or_else(|| row.cut_right(width, GAP));
    let pairs = count(deck.pairs().len(), "pair", "pairs");
    let detail = if is_kept { pairs } else { format!("{pairs}, opened but not kept") };
    let mut words = row.at_most(vec2(f32::INFINITY, 52.0));
    Text::new(deck.name(), Type::Strong, palette.ink).place(ui, words.cut_top(27.0, 0.0));
    Text::new(&detail, Type::Body, palette.quiet).place(ui, words);
    Button::place_all(ui, end.at_most(vec2(f32::INFINITY, CONTROL)), &buttons, 8.0)
}

/// Returns whether to remove it.
fn show_damaged(ui: &mut Ui, name: &str, why: &str) -> bool {
    let palette = Palette::of(ui.ctx());
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), ROW + 10.0));
    let button = row.cut_right(CONTROL, GAP).at_most(vec2(CONTROL, CONTROL));
    Text::new(name, Type::Strong, palette.problem).place(ui, row.cut_top(27.0, 0.0));
    Text::new(&sentence(why), Type::Body, palette.quiet).place(ui, row);
    Button::of_icon(Icon::Bin, &format!("Remove {name}")).place(ui, button)
}
