//! Making a deck, or changing one. Nothing is kept until it is saved.

use std::sync::Arc;

use eframe::egui::accesskit::Live;
use eframe::egui::{Context, Event, Key, Modifiers, Rect, Ui};
use parlour_core::deck::Face;
use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::decks::{Attachment, DeckName, LeftOut, MediaFault, Original, Pack, Reading};

use super::deck_tools::DeckTools;
use super::draft::Draft;
use super::leaving::Leaving;
use super::pair_form::{self, Pressed};
use super::pair_list;
use super::pair_search::PairSearch;
use super::side_tools::{SideTools, Wish};
use super::undo::Retracing;
use crate::screens::{DeckRequest, DeckToKeep, Provenance, Request};
use crate::services::clock::{Clock, DOUBLE_CLICK, Moment};

use crate::services::platform::files::IncomingFile;
use crate::services::words::{label, said, say};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, GAP, MARGIN, Palette, Type};
use crate::widgets::zoom::{is_narrow, is_small};
use crate::widgets::{
    Button, LONGEST_NAME, Text, cut_footer, field, field_id, focus, footer, plate, title_bar_under,
};

/// The padding and the gaps round a pair in a narrow window.
const TIGHT: f32 = 6.0;

pub(crate) struct Editor {
    pub(crate) name: String,
    /// The kept deck that is being changed.
    pub(crate) original: Option<Original>,
    pub(crate) draft: Draft,
    /// When a pair was last removed. The next one then lies under the same button.
    removed_at: Moment,
    selected: usize,
    is_selection_new: bool,
    /// The side whose field is to have the keyboard at the next frame.
    to_focus: Option<usize>,
    side_tools: SideTools,
    deck_tools: DeckTools,
    /// Why it could not be saved, until the next change.
    refusal: Option<Message>,
    leaving: Leaving,
    search: PairSearch,
}

#[derive(Clone, Copy)]
enum Action {
    Add,
    Save,
}

impl Editor {
    /// Begins to edit a `pack`, with this in the `name` field, and the rows that were `left_out` of it.
    pub(crate) fn of(pack: &Pack, name: &str, left_out: &[LeftOut]) -> Self {
        // Pairs that have been read but never kept are work that leaving would lose.
        let is_unsaved = pack.as_original().is_none() && !pack.deck().pairs().is_empty();
        let mut editor = Self::new(Draft::of(pack, left_out), name, pack.as_original(), is_unsaved);
        if let Some(first) =
            (0..editor.draft.pairs().len()).find(|&index| editor.draft.is_unmended(index))
        {
            editor.select(
                first,
                Some(usize::from(!editor.draft.pairs()[first][0].label().is_empty())),
            );
        }
        editor
    }

    /// Goes on with an edit that was not saved.
    pub(crate) fn resuming(pack: &Pack, original: Option<Original>) -> Self {
        Self::new(Draft::of(pack, &[]), pack.deck().name(), original, true)
    }

    fn new(mut draft: Draft, name: &str, original: Option<Original>, is_unsaved: bool) -> Self {
        draft.changes = is_unsaved.into();
        Self {
            name: name.into(),
            original,
            draft,
            removed_at: Moment::LONG_AGO,
            selected: 0,
            is_selection_new: false,
            to_focus: Some(0),
            side_tools: SideTools::default(),
            deck_tools: DeckTools::default(),
            refusal: None,
            leaving: Leaving::No,
            search: PairSearch::default(),
        }
    }

    pub(crate) fn has_unsaved_work(&self) -> bool {
        self.draft.changes > 0
    }

    /// `is_waiting` is whether the app is waiting for a task, such as a file dialog.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        clock: &Clock,
        is_waiting: bool,
    ) -> Vec<Request> {
        if !is_waiting {
            self.side_tools.choosing_for = None;
        }
        let title = if self.original.is_some() {
            label!("editor-edit-the-deck")
        } else {
            label!("editor-new-deck")
        };
        let undo = Button::new(label!("undo")).icon(Icon::TurnLeft).enabled(self.draft.can_undo());
        let [pictures, languages] = DeckTools::buttons().map(|(tool, button)| (Some(tool), button));
        let mut tools = [pictures, languages, (None, undo)];
        if is_small(ui.ctx()) {
            tools = tools.map(|(tool, button)| (tool, button.terse()));
        }
        let (go_back, pressed) = title_bar_under(ui, &mut area, label!("decks"), title, &tools);
        self.undo_or_redo(ui, matches!(pressed, Some(None)));
        let told = self.deck_tools.show(ui.ctx(), pressed.flatten(), &mut self.draft);
        let foot = cut_footer(ui, &mut area);
        let [name, pair, mut list] = parts_of(ui, area);
        let mut requests = Vec::from_iter(self.take_pasted_list(ui).map(DeckRequest::AddPasted));
        self.show_name(ui, name);
        requests.extend(self.show_pair(ui, pair, clock));
        requests.extend(self.show_footer(ui, foot));
        requests.extend(self.show_side_tools(ui.ctx()));

        // The list comes last, so that Tab reaches the buttons without going through every pair.
        let reveal = std::mem::take(&mut self.is_selection_new).then_some(self.selected);
        self.search.show(ui, &mut list, &self.draft);
        if let Some(index) =
            pair_list::show(ui, list, (&self.draft, self.search.found()), self.selected, reveal)
        {
            self.select(index, Some(0));
            ui.ctx().request_repaint();
        }
        self.draft.find_clashes(ui.ctx());
        let is_leaving =
            if self.has_unsaved_work() { self.leaving.confirm(ui.ctx(), go_back) } else { go_back };
        if is_leaving {
            requests.push(DeckRequest::LeaveEditor);
        }
        requests.into_iter().map(Request::Deck).chain(told).collect()
    }

    fn show_side_tools(&mut self, ctx: &Context) -> Option<DeckRequest> {
        let mut pair = self.draft.pairs()[self.selected].clone();
        let wish = self.side_tools.show(ctx, &mut pair);
        self.draft.set(self.selected, pair);
        match wish? {
            Wish::Ask(request) => Some(request),
            // A recording is always of a kind that can be used.
            Wish::Attach(side, file) => self.fill_side(ctx, side, &file).ok().and(None),
        }
    }

    fn show_footer(&mut self, ui: &mut Ui, rect: Rect) -> Option<DeckRequest> {
        let buttons = [
            (Action::Add, Button::new(label!("editor-add-a-pair")).icon(Icon::Plus)),
            (Action::Save, Button::new(label!("editor-save")).icon(Icon::Tick).primary()),
        ];
        let summary = match (&self.refusal, self.warning()) {
            (Some(refusal), _) => Err(refusal.clone()),
            // A phone has no room for a note under the pair.
            (None, Some(warning)) if is_small(ui.ctx()) => Ok(warning),
            (None, _) => Ok(self.draft.summary()),
        };
        match footer(ui, rect, summary, &buttons)? {
            Action::Add => self.add(),
            Action::Save => match self.finished_deck() {
                Ok(deck) => {
                    self.refusal = None;
                    return Some(DeckRequest::Keep(deck));
                }
                Err(refusal) => self.refusal = Some(refusal),
            },
        }
        None
    }

    /// What is the matter with the selected pair, if anything is.
    fn warning(&self) -> Option<Message> {
        let unmended = self.draft.is_unmended(self.selected).then(|| message!("editor-unmended"));
        unmended.or_else(|| self.draft.clash_of(self.selected))
    }

    /// Takes a paste of several lines or cells before a text field can. A meaning may have several
    /// lines of its own, so one that is pasted beside its word is left to its field.
    fn take_pasted_list(&self, ui: &Ui) -> Option<String> {
        let is_in_meaning =
            ui.memory(|memory| memory.has_focus(field_id(ui, pair_form::side_title(1))));
        let has_word = !self.draft.pairs()[self.selected][0].label().is_empty();
        if !ui.ctx().text_edit_focused() || is_in_meaning && has_word {
            return None;
        }
        ui.input_mut(|input| {
            let is_list = |event: &Event| matches!(event, Event::Paste(text) if text.trim().contains(['\n', '\t']));
            match input.events.remove(input.events.iter().position(is_list)?) {
                Event::Paste(text) => Some(text),
                _ => None,
            }
        })
    }

    /// Adds the pairs of a list that has been pasted.
    pub(crate) fn add_pasted(&mut self, Reading { pack, report }: &Reading) {
        let left_out: Vec<LeftOut> =
            report.losses().filter_map(|note| note.left_out.as_deref().cloned()).collect();
        let last = self.draft.extend_from(pack, &left_out);
        (self.refusal, self.search) = (None, PairSearch::default());
        self.select(last, None);
    }

    /// Takes the keys before a text field can. Its own undo knows nothing of the pairs, and would
    /// put the last one's words into this one.
    fn undo_or_redo(&mut self, ui: &Ui, is_undo_pressed: bool) {
        let has_focus = |what| ui.memory(|memory| memory.has_focus(field_id(ui, what)));
        let is_for_pairs = focus::is_in_front(ui)
            && !has_focus(label!("deck-name-field"))
            && !has_focus(label!("editor-search"));
        let take = |modifiers, key| {
            is_for_pairs && ui.input_mut(|input| input.consume_key(modifiers, key))
        };
        let way = if take(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
            || take(Modifiers::COMMAND, Key::Y)
        {
            Retracing::Redo
        } else if take(Modifiers::COMMAND, Key::Z) || is_undo_pressed {
            Retracing::Undo
        } else {
            return;
        };
        if let Some(index) = self.draft.retrace(way) {
            self.refusal = None;
            self.select(index, None);
        }
    }

    fn select(&mut self, index: usize, side_to_focus: Option<usize>) {
        (self.selected, self.is_selection_new, self.to_focus) = (index, true, side_to_focus);
    }

    fn show_name(&mut self, ui: &mut Ui, mut rect: Rect) {
        Text::new(label!("deck-name-label"), Type::Body, Palette::of(ui.ctx()).ink)
            .place(ui, rect.cut_start(52.0, GAP));
        let (what, hint) = (label!("deck-name-field"), label!("editor-name-hint"));
        if field(ui, rect, what, &mut self.name, hint, LONGEST_NAME).changed() {
            (self.draft.changes, self.refusal) = (self.draft.changes + 1, None);
        }
    }

    fn show_pair(&mut self, ui: &mut Ui, area: Rect, clock: &Clock) -> Option<DeckRequest> {
        let palette = Palette::of(ui.ctx());
        plate(ui.painter(), area);
        let is_small = is_small(ui.ctx());
        let gap = if is_small { TIGHT } else { GAP };
        let mut area = area.shrink(gap);
        let (mut head, note) =
            (area.cut_top(CONTROL, gap), (!is_small).then(|| area.cut_bottom(44.0, 8.0)));
        let lesson =
            (!is_small && area.height() > 6.0 * CONTROL).then(|| area.cut_bottom(CONTROL, GAP));
        let mut pair = self.draft.pairs()[self.selected].clone();
        let pressed = pair_form::show(
            ui,
            area.cut_top(if is_small { pair_form::NARROW_HEIGHT } else { 420.0 }, 0.0),
            &mut pair,
            self.to_focus.take(),
        );

        let remove = Button::new(label!("editor-remove"))
            .icon(Icon::Bin)
            .named(label!("editor-remove-this-pair"));
        let twin =
            Button::new(label!("editor-twin")).icon(Icon::Copy).named(label!("editor-twin-named"));
        let remove = if is_small { remove.terse() } else { remove };
        let twin = if head.width() < 300.0 { twin.terse() } else { twin };
        let [removing, twinning] =
            [remove, twin].map(|button| head.cut_end(button.width(ui.painter()), 8.0));
        Text::new(&say!("editor-pair", number = self.selected + 1), Type::Heading, palette.ink)
            .place(ui, head);
        if twin.place(ui, twinning) {
            pair[1] = pair[0].clone();
        }
        if pair != self.draft.pairs()[self.selected] {
            self.refusal = None;
        }
        self.draft.set(self.selected, pair);
        if let Some(lesson) = lesson {
            self.show_lesson(ui, lesson);
        }
        if let Some(note) = note {
            self.show_note(ui, note);
        }
        if remove.place(ui, removing) && clock.now() >= self.removed_at + DOUBLE_CLICK {
            self.removed_at = clock.now();
            self.draft.remove(self.selected);
            self.refusal = None;
            self.select(self.selected.min(self.draft.pairs().len() - 1), None);
            return None;
        }
        let pressed = pressed?;
        ui.ctx().request_repaint();
        self.act_on(pressed)
    }

    fn show_lesson(&mut self, ui: &mut Ui, mut rect: Rect) {
        let what = label!("editor-lesson");
        Text::new(what, Type::Body, Palette::of(ui.ctx()).ink).place(ui, rect.cut_start(72.0, GAP));
        let mut name = self.draft.lessons_of(self.selected).join(",");
        if field(
            ui,
            rect,
            label!("editor-lesson-field"),
            &mut name,
            label!("editor-lesson-hint"),
            LONGEST_NAME,
        )
        .changed()
        {
            self.draft.set_lessons(self.selected, &name);
        }
    }

    fn show_note(&self, ui: &mut Ui, mut rect: Rect) {
        let palette = Palette::of(ui.ctx());
        let Some(warning) = self.warning() else {
            let hint = label!("editor-hint");
            Text::new(hint, Type::Small, palette.quiet).place(ui, rect);
            return;
        };
        Icon::Warning.paint(ui.painter(), rect.cut_start(22.0, 8.0), palette.problem);
        let note = Text::new(&said(warning), Type::Body, palette.ink).place(ui, rect);
        ui.ctx().accesskit_node_builder(note.id, |node| node.set_live(Live::Polite));
    }

    fn act_on(&mut self, pressed: Pressed) -> Option<DeckRequest> {
        match pressed {
            Pressed::Enter(0) => self.to_focus = Some(1),
            Pressed::Enter(_) if let Some(next) = self.search.after(self.selected, &self.draft) => {
                self.select(next, Some(0));
            }
            Pressed::Enter(_) => self.add(),
            Pressed::Tool(side, tool) => {
                return self.side_tools.take_up(
                    tool,
                    side,
                    &self.draft.pairs()[self.selected][side],
                );
            }
        }
        None
    }

    fn add(&mut self) {
        self.search = PairSearch::default();
        let last = self.draft.make_room();
        self.select(last, Some(0));
    }

    /// The deck as it is to be kept. If a pair stands in the way, that one is selected.
    fn finished_deck(&mut self) -> Result<DeckToKeep, Message> {
        let name: DeckName = self.name.parse()?;
        let (pairs, files) = (self.draft.finished_pairs(), self.draft.files().clone());
        let mut pack = Pack::typed(&name, &pairs, &self.draft.lessons(), files)
            .inspect_err(|incomplete| self.select(incomplete.index, None))?;
        if let Some(original) = &self.original {
            pack = pack.succeeding(original);
        }
        Ok(DeckToKeep {
            pack: Arc::new(pack),
            name,
            provenance: Provenance::Editor(self.original.clone()),
        })
    }

    /// Takes files that have been dropped or chosen. One fills a side, if there is one to fill.
    /// Otherwise each becomes a pair of twins.
    pub(crate) fn receive(&mut self, ctx: &Context, files: &[IncomingFile]) -> Vec<Request> {
        self.refusal = None;
        let warn = |file: &IncomingFile, why: MediaFault| {
            Request::Warn(message!("editor-unusable-file", why, file = file.name()))
        };
        if let [file] = files
            && let Some(side) = self.side_to_fill()
        {
            return match self.fill_side(ctx, side, &file.attachment()) {
                Ok(()) => Vec::new(),
                Err(why) => vec![warn(file, why)],
            };
        }
        let (mut twins, mut warnings) = (Vec::new(), Vec::new());
        for file in files {
            match self.draft.face_for(ctx, &file.attachment()) {
                Ok(face) => twins.push([face.clone(), face]),
                Err(why) => warnings.push(warn(file, why)),
            }
        }
        let last = self.draft.extend(twins);
        self.select(last, None);
        warnings
    }

    /// The side that a file was chosen for, or else the first that is empty.
    fn side_to_fill(&mut self) -> Option<usize> {
        let is_empty = |face: &Face| face.label().is_empty() && face.media().next().is_none();
        self.side_tools
            .choosing_for
            .take()
            .or_else(|| self.draft.pairs()[self.selected].iter().position(is_empty))
    }

    fn fill_side(
        &mut self,
        ctx: &Context,
        side: usize,
        file: &Attachment,
    ) -> Result<(), MediaFault> {
        let mut pair = self.draft.pairs()[self.selected].clone();
        pair[side] = self.draft.with_file(ctx, &pair[side], file)?;
        self.draft.set(self.selected, pair);
        Ok(())
    }
}

/// The room for the name, the selected pair and the list. On a phone the fields come first, where
/// its keyboard does not cover them.
fn parts_of(ui: &Ui, mut area: Rect) -> [Rect; 3] {
    if is_narrow(ui.ctx()) {
        let name = area.cut_top(CONTROL, TIGHT);
        return [name, area.cut_top(CONTROL + pair_form::NARROW_HEIGHT + 3.0 * TIGHT, TIGHT), area];
    }
    let mut list = area.cut_start(area.width() * 0.42, MARGIN);
    [list.cut_top(CONTROL, GAP), area, list]
}
