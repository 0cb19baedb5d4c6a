//! A file as it is being read, before it is played or kept.

use std::sync::Arc;

use eframe::egui::{Context, Rect, Ui, vec2};
use parlour_host::decks::{Cancelled, DeckName, Options, Pack, ReadError, Reading, Report, Source};

use super::arrival::{self, Arrival};
use super::editor::Editor;
use super::keeping::{Keeping, Origin};
use super::shelf::Loose;
use super::{pair_row, reading_form};
use crate::Bookmark;
use crate::art::Icon;
use crate::job::Job;
use crate::layout::{Cut, cut_first};
use crate::media;
use crate::play::Problem;
use crate::screens::{Route, Screen};
use crate::shared::Shared;
use crate::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::{
    Button, LONGEST_NAME, Text, choose, cut_footer, describe, field, footer, list, page, panel,
    row, title_bar_under,
};

pub(super) struct Preview {
    source: Source,
    options: Options,
    name: String,
    shown: Shown,
    /// The file under options that have just been changed.
    rereading: Option<Job<Result<Reading, ReadError>>>,
    tab: Tab,
    keeping: Option<Keeping>,
}

/// The last reading that worked.
struct Shown {
    pack: Arc<Pack>,
    report: Report,
    /// Why there is nothing to play, if there is not.
    fault: Option<String>,
    /// The same reading with its files looked into. Nobody has to wait for it.
    checking: Option<Job<Result<Reading, Cancelled>>>,
}

impl Shown {
    fn of(reading: Reading, ctx: &Context) -> Self {
        media::offer(ctx, reading.pack.files());
        let copy = (!reading.pack.files().is_empty()).then(|| reading.clone());
        Self {
            checking: copy.and_then(|copy| Job::start_if_free(ctx, |watch| copy.checked(watch))),
            ..Self::settled(reading)
        }
    }

    fn settled(reading: Reading) -> Self {
        let fault = reading.check().err().map(|fault| fault.to_string());
        Self { pack: Arc::new(reading.pack), report: reading.report, fault, checking: None }
    }

    fn catch_up(&mut self) {
        if let Some(Ok(checked)) = Job::finish(&mut self.checking) {
            *self = Self::settled(checked);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
enum Tab {
    Pairs,
    Notes,
}

#[derive(Clone, Copy)]
enum Action {
    Edit,
    Play,
    Keep,
}

impl Preview {
    pub(super) fn route(
        source: Source,
        options: Options,
        reading: Reading,
        shared: &Shared,
    ) -> Route {
        let name = reading.pack.deck().name().into();
        let shown = Shown::of(reading, &shared.ctx);
        Route::To(Box::new(Self {
            source,
            options,
            name,
            shown,
            rereading: None,
            tab: Tab::Pairs,
            keeping: None,
        }))
    }

    fn catch_up(&mut self, ctx: &Context) {
        match Job::finish(&mut self.rereading) {
            None => self.shown.catch_up(),
            Some(Ok(reading)) => self.shown = Shown::of(reading, ctx),
            Some(Err(error)) => self.shown.fault = Some(error.fault.to_string()),
        }
    }

    fn show_form(&mut self, ui: &mut Ui, area: Rect) {
        let before = self.options.clone();
        page(ui, area, f32::INFINITY, |ui| {
            panel(ui, &format!("Read as {}", self.shown.report.format), |ui| {
                let rect = row(ui, "Name");
                field(ui, rect, "Name of the deck", &mut self.name, "", LONGEST_NAME);
                reading_form::show(ui, &self.shown.report, &mut self.options);
            });
        });
        if self.options != before {
            let (source, options) = (self.source.clone(), self.options.clone());
            self.rereading = Some(Job::start(ui.ctx(), move |_| source.read(&options)));
        }
    }

    fn show_rows(&mut self, ui: &mut Ui, mut area: Rect) {
        let (pairs, report, palette) =
            (self.shown.pack.deck().pairs(), &self.shown.report, Palette::of(ui.ctx()));
        let notes = || report.skipped.iter().chain(&report.overfull).chain(&report.repeats);
        let to_check = report.skipped.len() + report.overfull.len() + report.repeats.len();
        if to_check > 0 {
            let tabs = [
                (Tab::Pairs, format!("Pairs ({})", pairs.len())),
                (Tab::Notes, format!("To check ({to_check})")),
            ];
            choose(ui, area.cut_top(CONTROL, GAP), "Show", &mut self.tab, &tabs);
        }
        ui.push_id(self.tab, |ui| match self.tab {
            Tab::Notes if to_check > 0 => {
                list(ui, area, to_check, None, |ui, index, row| {
                    let words = notes()
                        .nth(index)
                        .map(|note| format!("{}.", report.explain(note)))
                        .unwrap_or_default();
                    Text::new(&words, Type::Body, palette.ink).paint(ui.painter(), row.shrink(4.0));
                    describe(ui, row, index, || words.clone());
                });
            }
            _ => list(ui, area, pairs.len(), None, |ui, index, row| {
                pair_row::paint_pair(
                    ui.painter(),
                    row,
                    index,
                    &pairs[index],
                    [palette.ink, palette.quiet],
                );
                describe(ui, row, index, || pair_row::name_of(index, &pairs[index]));
            }),
        });
    }

    fn check(&self) -> Result<DeckName, Problem> {
        match &self.shown.fault {
            Some(fault) => Err(fault.clone().into()),
            None => Ok(self.name.parse()?),
        }
    }

    fn act(&mut self, action: Action, name: DeckName, shared: &mut Shared) -> Option<Route> {
        match action {
            Action::Edit => return Some(Editor::route(&self.shown.pack, name.as_str())),
            Action::Keep => {
                self.keeping = Keeping::begin(self.shown.pack.clone(), name, Origin::Read, shared);
            }
            Action::Play => {
                let pack = Arc::new(Pack::clone(&self.shown.pack).renamed(&name));
                arrival::play_loose(
                    Loose { source: self.source.clone(), options: self.options.clone(), pack },
                    None,
                    shared,
                );
            }
        }
        None
    }
}

impl Screen for Preview {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, shared: &mut Shared) -> Option<Route> {
        self.catch_up(ui.ctx());
        let (go_back, _) = title_bar_under::<()>(ui, &mut area, "Decks", "Preview", &[]);
        let foot = cut_footer(ui, &mut area);
        let form = vec2((area.width() * 0.42).clamp(340.0, 460.0), area.height() * 0.48);
        let form = cut_first(ui.ctx(), &mut area, form);
        self.show_form(ui, form);
        self.show_rows(ui, area);

        let name = self.check();
        let is_ready = name.is_ok();
        let buttons = [
            (Action::Edit, Button::new("Edit").icon(Icon::Pencil).enabled(is_ready)),
            (
                Action::Play,
                Button::new("Play")
                    .icon(Icon::Play)
                    .enabled(is_ready && self.shown.pack.deck().capacity() >= 2),
            ),
            (
                Action::Keep,
                Button::new("Keep it").icon(Icon::Tick).primary().default().enabled(is_ready),
            ),
        ];
        let tally = self.shown.report.tally(self.shown.pack.deck().pairs().len());
        let pressed =
            footer(ui, foot, name.as_ref().map(|_| tally).map_err(ToString::to_string), &buttons);
        Keeping::ask(&mut self.keeping, ui.ctx(), shared);
        match (pressed.filter(|_| self.rereading.is_none()), name) {
            (Some(action), Ok(name)) => self.act(action, name, shared),
            _ => go_back.then_some(Route::Decks),
        }
    }

    fn receive(&mut self, arrival: Arrival, shared: &mut Shared) -> Option<Route> {
        arrival::preview(arrival, shared)
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark::Decks
    }
}
