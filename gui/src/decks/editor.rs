//! Making a deck, or changing one. Nothing is kept until it is saved.

use std::sync::Arc;

use eframe::egui::accesskit::Live;
use eframe::egui::{Key, Modifiers, Rect, Ui};
use parlour_core::deck::{Deck, Face};
use parlour_host::decks::{BackupId, DeckName, Original, Pack, UnsavedDeck};

use super::backing_up::BackingUp;
use super::draft::Draft;
use super::keeping::{Keeping, Origin};
use super::leaving::Leaving;
use super::pair_form::{self, Request};
use super::{Arrival, pair_list};
use crate::Bookmark;
use crate::art::Icon;
use crate::clock::{DOUBLE_CLICK, Moment};
use crate::layout::Cut;
use crate::media;
use crate::platform::files::{self, Brought};
use crate::screens::{Route, Screen};
use crate::shared::Shared;
use crate::theme::{CONTROL, GAP, MARGIN, Palette, Type};
use crate::widgets::{
    Button, LONGEST_NAME, Text, cut_footer, field, field_id, focus, footer, plate, title_bar_under,
};
use crate::zoom::is_narrow;

const NAME: &str = "Name of the deck";
/// The padding and the gaps round a pair in a narrow window.
const TIGHT: f32 = 6.0;

pub(super) struct Editor {
    name: String,
    /// The kept deck that is being changed.
    original: Option<Original>,
    draft: Draft,
    backing_up: BackingUp,
    /// When a pair was last removed. The next one then lies under the same button.
    removed_at: Moment,
    selected: usize,
    is_selection_new: bool,
    /// The side whose field is to have the keyboard at the next frame.
    to_focus: Option<usize>,
    /// The side that the file dialog was opened for.
    choosing_for: Option<usize>,
    /// Why it could not be saved, until the next change.
    refusal: Option<String>,
    keeping: Option<Keeping>,
    leaving: Leaving,
}

#[derive(Clone, Copy)]
enum Action {
    Add,
    Save,
}

/// The way back to an edit that was not saved, if its backup is still there.
pub(crate) fn go_on_editing(id: BackupId, shared: &Shared) -> Option<Route> {
    let UnsavedDeck { id, original, pack } = shared.shelf.library.as_held()?.unsaved_deck(id)?;
    media::offer(&shared.ctx, pack.files());
    let mut editor = Editor::new(&pack, pack.deck().name(), original, id);
    editor.draft.changes = 1;
    Some(Route::To(Box::new(editor)))
}

impl Editor {
    pub(super) fn of_nothing() -> Route {
        Self::route(&Deck::new("", Vec::new()).into(), "")
    }

    pub(super) fn route(pack: &Pack, name: &str) -> Route {
        let mut editor = Self::new(pack, name, pack.as_original(), BackupId::fresh());
        // Pairs that have been read but never kept are work that leaving would lose.
        editor.draft.changes =
            u64::from(editor.original.is_none() && !pack.deck().pairs().is_empty());
        Route::To(Box::new(editor))
    }

    fn new(pack: &Pack, name: &str, original: Option<Original>, backup: BackupId) -> Self {
        Self {
            name: name.into(),
            original,
            draft: Draft::of(pack),
            backing_up: BackingUp::new(backup),
            removed_at: Moment::LONG_AGO,
            selected: 0,
            is_selection_new: false,
            to_focus: Some(0),
            choosing_for: None,
            refusal: None,
            keeping: None,
            leaving: Leaving::No,
        }
    }

    /// Takes the keys before a text field can. Its own undo knows nothing of the pairs, and would
    /// put the last one's words into this one.
    fn undo_or_redo(&mut self, ui: &Ui, is_undo_pressed: bool) {
        let is_for_pairs =
            focus::is_in_front(ui) && !ui.memory(|memory| memory.has_focus(field_id(ui, NAME)));
        let take = |modifiers, key| {
            is_for_pairs && ui.input_mut(|input| input.consume_key(modifiers, key))
        };
        let changed = if take(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
            || take(Modifiers::COMMAND, Key::Y)
        {
            self.draft.redo()
        } else if take(Modifiers::COMMAND, Key::Z) || is_undo_pressed {
            self.draft.undo()
        } else {
            None
        };
        if let Some(index) = changed {
            self.refusal = None;
            self.select(index, None);
        }
    }

    fn select(&mut self, index: usize, side_to_focus: Option<usize>) {
        (self.selected, self.is_selection_new, self.to_focus) = (index, true, side_to_focus);
    }

    fn show_name(&mut self, ui: &mut Ui, mut rect: Rect) {
        Text::new("Name", Type::Body, Palette::of(ui.ctx()).ink)
            .place(ui, rect.cut_left(52.0, GAP));
        if field(ui, rect, NAME, &mut self.name, "Such as Week 3", LONGEST_NAME).changed() {
            (self.draft.changes, self.refusal) = (self.draft.changes + 1, None);
        }
    }

    fn show_pair(&mut self, ui: &mut Ui, area: Rect, shared: &mut Shared) {
        let palette = Palette::of(ui.ctx());
        plate(ui.painter(), area);
        let is_narrow = is_narrow(ui.ctx());
        let gap = if is_narrow { TIGHT } else { GAP };
        let mut area = area.shrink(gap);
        let (mut head, note) =
            (area.cut_top(CONTROL, gap), (!is_narrow).then(|| area.cut_bottom(44.0, 8.0)));
        let mut pair = self.draft.pairs()[self.selected].clone();
        let request =
            pair_form::show(ui, area.cut_top(380.0, 0.0), &mut pair, self.to_focus.take());

        let remove = Button::new("Remove").icon(Icon::Bin).named("Remove this pair");
        let twin = Button::new("Same twice")
            .icon(Icon::Copy)
            .named("Same twice: copy the first side to the second");
        let remove = if is_narrow { remove.terse() } else { remove };
        let twin = if head.width() < 300.0 { twin.terse() } else { twin };
        let [removing, twinning] =
            [remove, twin].map(|button| head.cut_right(button.width(ui.painter()), 8.0));
        Text::new(&format!("Pair {}", self.selected + 1), Type::Heading, palette.ink)
            .place(ui, head);
        if twin.place(ui, twinning) {
            pair[1] = pair[0].clone();
        }
        self.refusal.take_if(|_| pair != self.draft.pairs()[self.selected]);
        self.draft.set(self.selected, pair);
        if let Some(note) = note {
            self.show_note(ui, note);
        }
        if remove.place(ui, removing) && shared.clock.now() >= self.removed_at + DOUBLE_CLICK {
            self.removed_at = shared.clock.now();
            self.draft.remove(self.selected);
            self.refusal = None;
            self.select(self.selected.min(self.draft.pairs().len() - 1), None);
        } else if let Some(request) = request {
            self.grant(&request, shared);
        }
    }

    fn show_note(&self, ui: &mut Ui, mut rect: Rect) {
        const HINT: &str =
            "Enter goes on to the next side. Pictures and sounds can be dropped here.";
        let palette = Palette::of(ui.ctx());
        let Some(clash) = self.draft.clash_of(self.selected) else {
            Text::new(HINT, Type::Small, palette.quiet).place(ui, rect);
            return;
        };
        Icon::Warning.paint(ui.painter(), rect.cut_left(22.0, 8.0), palette.problem);
        let said = Text::new(&clash, Type::Body, palette.ink).place(ui, rect);
        ui.ctx().accesskit_node_builder(said.id, |node| node.set_live(Live::Polite));
    }

    fn grant(&mut self, request: &Request, shared: &mut Shared) {
        match *request {
            Request::Next(0) => self.to_focus = Some(1),
            Request::Next(_) if self.selected + 1 < self.draft.pairs().len() => {
                self.select(self.selected + 1, Some(0));
            }
            Request::Next(_) => self.add(),
            Request::Choose(side, kind) => {
                self.choosing_for = Some(side);
                files::open_media(kind, shared);
            }
            Request::Hear(side) => {
                shared.sounds.check(true);
                if let Some(media) = self.draft.pairs()[self.selected][side].media() {
                    shared.sounds.play(media, &shared.clock, &mut shared.notices);
                }
                shared.sounds.fault().inspect(|fault| shared.notices.add_error(fault));
            }
        }
        shared.ctx.request_repaint();
    }

    fn add(&mut self) {
        let last = self.draft.make_room();
        self.select(last, Some(0));
    }

    fn save(&mut self, shared: &mut Shared) -> Result<(), String> {
        let name = self.name.parse::<DeckName>().map_err(|error| error.to_string())?;
        let pack = Pack::typed(&name, self.draft.pairs(), self.draft.files().clone()).map_err(
            |incomplete| {
                self.select(incomplete.index, None);
                incomplete.to_string()
            },
        )?;
        let pack = self.original.iter().fold(pack, Pack::succeeding);
        let origin =
            Origin::Edited { original: self.original.clone(), backup: self.backing_up.id() };
        self.keeping = Keeping::begin(Arc::new(pack), name, origin, shared);
        Ok(())
    }

    /// One file fills a side: the one that it was chosen for, or else the first that is empty.
    fn put_on_a_side(&mut self, file: &Brought, shared: &mut Shared) {
        let is_empty = |face: &Face| face.label().is_empty() && face.media().is_none();
        let side = self
            .choosing_for
            .take()
            .or_else(|| self.draft.pairs()[self.selected].iter().position(is_empty));
        let Some(side) = side else { return self.add_as_twins(std::slice::from_ref(file), shared) };
        let mut pair = self.draft.pairs()[self.selected].clone();
        let typed = self.draft.typed_label(&pair[side]);
        if let Some(face) = self.attach(file, typed, shared) {
            pair[side] = face;
            self.draft.set(self.selected, pair);
        }
    }

    fn add_as_twins(&mut self, files: &[Brought], shared: &mut Shared) {
        let faces = files.iter().filter_map(|file| self.attach(file, "", shared));
        let twins = faces.map(|face| [face.clone(), face]).collect();
        let last = self.draft.extend(twins);
        self.select(last, None);
    }

    fn attach(&mut self, file: &Brought, label: &str, shared: &mut Shared) -> Option<Face> {
        self.refusal = None;
        let attached = self.draft.attach(&shared.ctx, &file.attachment(), label);
        attached
            .map_err(|fault| shared.notices.add(format!("Cannot use {}: {fault}.", file.name())))
            .ok()
    }
}

/// The room for the name, the selected pair and the list. On a phone the fields come first, where
/// its keyboard does not cover them.
fn parts_of(ui: &Ui, mut area: Rect) -> [Rect; 3] {
    if is_narrow(ui.ctx()) {
        let name = area.cut_top(CONTROL, TIGHT);
        return [name, area.cut_top(CONTROL + pair_form::NARROW_HEIGHT + 3.0 * TIGHT, TIGHT), area];
    }
    let mut list = area.cut_left(area.width() * 0.42, MARGIN);
    [list.cut_top(CONTROL, GAP), area, list]
}

impl Screen for Editor {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, shared: &mut Shared) -> Option<Route> {
        self.choosing_for.take_if(|_| shared.task.is_none());
        let title = if self.original.is_some() { "Edit the deck" } else { "New deck" };
        let undo = Button::new("Undo").icon(Icon::TurnLeft).enabled(self.draft.can_undo());
        let undo = if is_narrow(ui.ctx()) { undo.terse() } else { undo };
        let (go_back, undo) = title_bar_under(ui, &mut area, "Decks", title, &[((), undo)]);
        self.undo_or_redo(ui, undo.is_some());
        let foot = cut_footer(ui, &mut area);
        let [name, pair, list] = parts_of(ui, area);
        self.show_name(ui, name);
        self.show_pair(ui, pair, shared);

        let buttons = [
            (Action::Add, Button::new("Add a pair").icon(Icon::Plus)),
            (Action::Save, Button::new("Save").icon(Icon::Tick).primary()),
        ];
        // A narrow window has no room for a note under the pair.
        let clash = self.draft.clash_of(self.selected).filter(|_| is_narrow(ui.ctx()));
        let summary = clash.unwrap_or_else(|| self.draft.summary());
        match footer(ui, foot, self.refusal.clone().map_or(Ok(summary), Err), &buttons) {
            Some(Action::Add) => self.add(),
            Some(Action::Save) => self.refusal = self.save(shared).err(),
            None => {}
        }
        // Last, so that Tab reaches the buttons without going through every pair.
        let reveal = std::mem::take(&mut self.is_selection_new).then_some(self.selected);
        if let Some(index) = pair_list::show(ui, list, &self.draft, self.selected, reveal) {
            self.select(index, Some(0));
            ui.ctx().request_repaint();
        }
        self.backing_up.keep_up(&self.draft, &self.name, self.original.as_ref(), shared);
        self.draft.judge(ui.ctx());
        Keeping::ask(&mut self.keeping, ui.ctx(), shared);
        let is_leaving =
            if self.has_unsaved_work() { self.leaving.confirm(ui.ctx(), go_back) } else { go_back };
        if is_leaving {
            self.backing_up.discard(shared);
        }
        is_leaving.then_some(Route::Decks)
    }

    fn can_leave(&mut self, _: &mut Shared) -> bool {
        !self.has_unsaved_work()
    }

    fn has_unsaved_work(&self) -> bool {
        self.draft.changes > 0
    }

    fn receive(&mut self, arrival: Arrival, shared: &mut Shared) -> Option<Route> {
        match arrival {
            Arrival::Files(files) => match &files[..] {
                [file] => self.put_on_a_side(file, shared),
                several => self.add_as_twins(several, shared),
            },
            Arrival::Text(_) => {}
        }
        None
    }

    fn bookmark(&self) -> Bookmark {
        if self.has_unsaved_work() {
            Bookmark::Editing(self.backing_up.id())
        } else {
            Bookmark::Decks
        }
    }
}
