//! Making a deck, or changing one. Nothing is kept until it is saved.

use std::sync::Arc;

use eframe::egui::accesskit::{Live, Role};
use eframe::egui::{Rect, Sense, Ui, WidgetInfo, vec2};
use parlour_core::deck::{Deck, Face};
use parlour_host::decks::{DeckName, Pack};

use super::draft::Draft;
use super::keeping::{Keeping, Origin};
use super::leaving::Leaving;
use super::pair_form::{self, Request};
use super::{Arrival, pair_row};
use crate::Bookmark;
use crate::art::Icon;
use crate::layout::{Cut, cut_first};
use crate::platform::files::{self, Brought};
use crate::screens::{Route, Screen};
use crate::shared::Shared;
use crate::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::{
    Button, LONGEST_NAME, Text, cut_footer, field, focus, footer, is_pressed, list, plate,
    title_bar_under,
};
use crate::zoom::is_narrow;

pub(super) struct Editor {
    name: String,
    /// The kept deck that is being changed.
    original: Option<String>,
    draft: Draft,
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

impl Editor {
    pub(super) fn of_nothing() -> Route {
        Self::route(&Deck::new("", Vec::new()).into(), "", None)
    }

    pub(super) fn route(pack: &Pack, name: &str, original: Option<String>) -> Route {
        let mut draft = Draft::of(pack);
        // Pairs that have been read but never kept are work that leaving would lose.
        draft.has_changed = original.is_none() && !pack.deck().pairs().is_empty();
        Route::To(Box::new(Self {
            name: name.into(),
            original,
            draft,
            selected: 0,
            is_selection_new: false,
            to_focus: Some(0),
            choosing_for: None,
            refusal: None,
            keeping: None,
            leaving: Leaving::No,
        }))
    }

    fn select(&mut self, index: usize, side_to_focus: Option<usize>) {
        (self.selected, self.is_selection_new, self.to_focus) = (index, true, side_to_focus);
    }

    fn show_name(&mut self, ui: &mut Ui, mut rect: Rect) {
        Text::new("Name", Type::Body, Palette::of(ui.ctx()).ink)
            .place(ui, rect.cut_left(52.0, GAP));
        if field(ui, rect, "Name of the deck", &mut self.name, "Such as Week 3", LONGEST_NAME)
            .changed()
        {
            (self.draft.has_changed, self.refusal) = (true, None);
        }
    }

    fn show_pair(&mut self, ui: &mut Ui, area: Rect, shared: &mut Shared) {
        let palette = Palette::of(ui.ctx());
        plate(ui.painter(), area);
        let mut area = area.shrink(GAP);
        let (mut head, note) = (area.cut_top(CONTROL, GAP), area.cut_bottom(44.0, 8.0));
        let mut pair = self.draft.pairs()[self.selected].clone();
        let request =
            pair_form::show(ui, area.cut_top(380.0, 0.0), &mut pair, self.to_focus.take());

        let remove = Button::new("Remove").icon(Icon::Bin).named("Remove this pair");
        let twin = Button::new("Same twice")
            .icon(Icon::Copy)
            .named("Same twice: copy the first side to the second");
        let remove = if is_narrow(ui.ctx()) { remove.terse() } else { remove };
        let [removing, twinning] =
            [remove, twin].map(|button| head.cut_right(button.width(ui.painter()), 8.0));
        Text::new(&format!("Pair {}", self.selected + 1), Type::Heading, palette.ink)
            .place(ui, head);
        if twin.place(ui, twinning) {
            pair[1] = pair[0].clone();
        }
        self.refusal.take_if(|_| pair != self.draft.pairs()[self.selected]);
        self.draft.set(self.selected, pair);
        self.show_note(ui, note);
        if remove.place(ui, removing) {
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

    fn show_list(&mut self, ui: &mut Ui, area: Rect) {
        let (palette, mut pressed) = (Palette::of(ui.ctx()), None);
        let reveal = std::mem::take(&mut self.is_selection_new).then_some(self.selected);
        list(ui, area, self.draft.pairs().len(), reveal, |ui, index, mut row| {
            let (pair, is_selected, clashes) =
                (&self.draft.pairs()[index], index == self.selected, self.draft.clashes(index));
            let response = ui.interact(row, ui.scope_id().with(index), Sense::click());
            let name = || {
                pair_row::name_of(index, pair)
                    + if clashes { ", shares a side with another" } else { "" }
            };
            response
                .widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_selected, name()));
            let inks = if is_selected {
                [palette.on_accent; 3]
            } else {
                [palette.ink, palette.quiet, palette.problem]
            };
            if is_selected || response.hovered() {
                ui.painter().rect_filled(
                    row,
                    8,
                    if is_selected { palette.accent } else { palette.line },
                );
            }
            let mark = row.cut_right(28.0, 0.0).at_most(vec2(18.0, 18.0));
            if clashes {
                Icon::Warning.paint(ui.painter(), mark, inks[2]);
            }
            pair_row::paint_pair(ui.painter(), row, index, pair, [inks[0], inks[1]]);
            focus::adorn(ui, &response, 8.0);
            pressed = pressed.or(is_pressed(&response).then_some(index));
        });
        if let Some(index) = pressed {
            self.select(index, Some(0));
            ui.ctx().request_repaint();
        }
    }

    fn save(&mut self, shared: &mut Shared) -> Result<(), String> {
        let name = self.name.parse::<DeckName>().map_err(|error| error.to_string())?;
        let pack = Pack::typed(&name, self.draft.pairs(), self.draft.files().clone()).map_err(
            |incomplete| {
                self.select(incomplete.index, None);
                incomplete.to_string()
            },
        )?;
        let origin = Origin::Edited { original: self.original.clone() };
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
        let typed = if matches!(pair[side], Face::Text { .. }) { pair[side].label() } else { "" };
        if let Some(face) = self.attach(file, typed, shared) {
            pair[side] = face;
            self.draft.set(self.selected, pair);
        }
    }

    fn add_as_twins(&mut self, files: &[Brought], shared: &mut Shared) {
        for file in files {
            let Some(face) = self.attach(file, "", shared) else { continue };
            let last = self.draft.make_room();
            self.draft.set(last, [face.clone(), face]);
            self.select(last, None);
        }
    }

    fn attach(&mut self, file: &Brought, label: &str, shared: &mut Shared) -> Option<Face> {
        self.refusal = None;
        let attached = self.draft.attach(&shared.ctx, &file.attachment(), label);
        attached
            .map_err(|fault| shared.notices.add(format!("Cannot use {}: {fault}.", file.name())))
            .ok()
    }
}

impl Screen for Editor {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, shared: &mut Shared) -> Option<Route> {
        self.choosing_for.take_if(|_| shared.task.is_none());
        let title = if self.original.is_some() { "Edit the deck" } else { "New deck" };
        let (go_back, _) = title_bar_under::<()>(ui, &mut area, "Decks", title, &[]);
        let foot = cut_footer(ui, &mut area);
        let list = vec2(area.width() * 0.42, (area.height() - 370.0).max(122.0));
        let mut list = cut_first(ui.ctx(), &mut area, list);
        self.show_name(ui, list.cut_top(CONTROL, GAP));
        self.show_pair(ui, area, shared);

        let buttons = [
            (Action::Add, Button::new("Add a pair").icon(Icon::Plus)),
            (Action::Save, Button::new("Save").icon(Icon::Tick).primary()),
        ];
        match footer(
            ui,
            foot,
            self.refusal.clone().map_or_else(|| Ok(self.draft.summary()), Err),
            &buttons,
        ) {
            Some(Action::Add) => self.add(),
            Some(Action::Save) => self.refusal = self.save(shared).err(),
            None => {}
        }
        // Last, so that Tab reaches the buttons without going through every pair.
        self.show_list(ui, list);
        self.draft.judge(ui.ctx());
        Keeping::ask(&mut self.keeping, ui.ctx(), shared);
        let is_leaving =
            if self.draft.has_changed { self.leaving.confirm(ui.ctx(), go_back) } else { go_back };
        is_leaving.then_some(Route::Decks)
    }

    fn can_leave(&mut self, _: &mut Shared) -> bool {
        !self.has_unsaved_work()
    }

    fn has_unsaved_work(&self) -> bool {
        self.draft.has_changed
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
        Bookmark::Decks
    }
}
