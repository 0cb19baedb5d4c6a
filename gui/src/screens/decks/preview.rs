//! A file as it is being read, before it is played or kept.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::{Context, Rect, Ui, vec2};
use parlour_core::message;
use parlour_core::words::{Message, Worded};
use parlour_host::decks::{
    Cancelled, DeckName, Options, Pack, ReadError, Reading, Report, RowNote, Source, UnkeptDeck,
};

use super::additions::Additions;
use super::likely_readings::LikelyReadings;
use super::{pair_row, reading_form};
use crate::screens::{Bookmark, DeckRequest, DeckToKeep, Provenance, Request, handout};
use crate::services::job::Job;
use crate::services::media;
use crate::services::platform::files;
use crate::services::words::{label, said, say};
use crate::widgets::art::Icon;
use crate::widgets::layout::{Cut, cut_first};
use crate::widgets::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::{
    Button, LONGEST_NAME, Text, choose, cut_footer, describe, field, footer, list, page, panel,
    row, title_bar_under,
};

pub(crate) struct Preview {
    source: Source,
    options: Options,
    name: String,
    latest: Latest,
    additions: Additions,
    likely: LikelyReadings,
    /// The file under options that have just been changed.
    rereading: Option<Job<Result<Reading, ReadError>>>,
    tab: Tab,
}

/// The last reading that worked.
struct Latest {
    pack: Arc<Pack>,
    report: Report,
    summary: Message,
    /// The rows that want looking at, in the file's order.
    notes: Vec<RowNote>,
    /// The name of each lesson, by the place of its first pair.
    lessons: HashMap<usize, String>,
    /// Why there is nothing to play, if there is not.
    fault: Option<Message>,
    /// The same reading with its files looked into. Nobody has to wait for it.
    checking: Option<Job<Result<Reading, Cancelled>>>,
}

impl Latest {
    fn of(reading: Reading, ctx: &Context) -> Self {
        media::offer(ctx, reading.pack.files());
        let copy = (!reading.pack.files().is_empty()).then(|| reading.clone());
        Self {
            checking: copy.and_then(|copy| Job::start_if_free(ctx, |watch| copy.checked(watch))),
            ..Self::settled(reading)
        }
    }

    fn settled(reading: Reading) -> Self {
        let fault = reading.check().err().map(Message::from);
        let (summary, Reading { pack, report }) = (reading.summary(), reading);
        let mut notes: Vec<RowNote> =
            report.losses().chain(&report.overfull).chain(&report.repeats).cloned().collect();
        notes.sort_by_cached_key(|note| {
            (
                report.sheets.iter().position(|sheet| Some(&**sheet) == note.sheet.as_deref()),
                note.row,
            )
        });
        let firsts = pack
            .deck()
            .lessons()
            .iter()
            .filter_map(|lesson| Some((*lesson.pairs.first()?, lesson.name.clone())));
        Self {
            lessons: firsts.collect(),
            pack: Arc::new(pack),
            report,
            summary,
            notes,
            fault,
            checking: None,
        }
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
    /// Shows a `reading` of a `source` under these `options`.
    pub(crate) fn new(ctx: &Context, source: Source, options: Options, reading: Reading) -> Self {
        let name = reading.pack.deck().name().into();
        let likely = LikelyReadings::of(ctx, &source, &options, &reading);
        let latest = Latest::of(reading, ctx);
        Self {
            source,
            options,
            name,
            latest,
            additions: Additions::default(),
            likely,
            rereading: None,
            tab: Tab::Pairs,
        }
    }

    fn catch_up(&mut self, ctx: &Context) {
        match Job::finish(&mut self.rereading) {
            None => self.latest.catch_up(),
            Some(Ok(reading)) => {
                if reading.report.layout != self.latest.report.layout {
                    self.additions.forget_languages();
                }
                self.latest = Latest::of(reading, ctx);
            }
            Some(Err(error)) => self.latest.fault = Some(error.fault.message()),
        }
    }

    fn show_form(&mut self, ui: &mut Ui, area: Rect) {
        let before = self.options.clone();
        page(ui, area, f32::INFINITY, |ui| {
            self.likely.show(ui, &self.latest.report.doubts, &mut self.options);
            let heading = match self.latest.report.kind {
                Some(kind) => say!("preview-read-as", kind),
                None => say!("preview"),
            };
            panel(ui, &heading, |ui| {
                let rect = row(ui, label!("deck-name-label"));
                field(ui, rect, label!("deck-name-field"), &mut self.name, "", LONGEST_NAME);
                reading_form::show(ui, &self.latest.report, &mut self.options);
            });
            self.additions.show(ui, &self.latest.pack);
        });
        if self.options != before {
            let (source, options) = (self.source.clone(), self.options.clone());
            self.rereading = Some(files::read_deck(ui.ctx(), source, options));
        }
    }

    fn show_rows(&mut self, ui: &mut Ui, mut area: Rect) {
        let pack = self.additions.added_to(&self.latest.pack);
        let (pairs, report, palette) =
            (pack.deck().pairs(), &self.latest.report, Palette::of(ui.ctx()));
        let (notes, to_check) = (&self.latest.notes, self.latest.notes.len());
        if to_check > 0 {
            let tabs = [
                (Tab::Pairs, say!("preview-tab-pairs", pairs = pairs.len())),
                (Tab::Notes, say!("preview-tab-notes", rows = to_check)),
            ];
            choose(ui, area.cut_top(CONTROL, GAP), label!("preview-show"), &mut self.tab, &tabs);
        }
        ui.push_id(self.tab, |ui| match self.tab {
            Tab::Notes if to_check > 0 => {
                list(ui, area, to_check, None, |ui, index, row| {
                    let words = said(report.explain(&notes[index]).as_sentence());
                    Text::new(&words, Type::Body, palette.ink).paint(ui.painter(), row.shrink(4.0));
                    describe(ui, row, index, || words.clone());
                });
            }
            _ => list(ui, area, pairs.len(), None, |ui, index, mut row| {
                if !self.latest.lessons.is_empty() {
                    pair_row::paint_lesson(
                        ui.painter(),
                        &mut row,
                        self.latest.lessons.get(&index).map(String::as_str),
                        palette.quiet,
                    );
                }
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

    fn check(&self) -> Result<DeckName, Message> {
        match &self.latest.fault {
            Some(fault) => Err(fault.clone()),
            None => Ok(self.name.parse()?),
        }
    }

    fn request_for(&mut self, action: Action, name: DeckName) -> DeckRequest {
        let pack = self.additions.added_to(&self.latest.pack);
        match action {
            Action::Edit => {
                let left_out =
                    self.latest.notes.iter().filter_map(|note| note.left_out.as_deref().cloned());
                DeckRequest::Edit(pack, name.as_str().into(), left_out.collect())
            }
            Action::Keep => {
                DeckRequest::Keep(DeckToKeep { pack, name, provenance: Provenance::File })
            }
            Action::Play => DeckRequest::PlayUnkept(UnkeptDeck {
                source: self.source.clone(),
                options: self.options.clone(),
                pack: Arc::new(Pack::clone(&pack).renamed(&name)),
            }),
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, mut area: Rect) -> Vec<Request> {
        self.catch_up(ui.ctx());
        let tools =
            handout::buttons().map(|(way, button)| (way, button.enabled(self.check().is_ok())));
        let (go_back, way) =
            title_bar_under(ui, &mut area, label!("decks"), label!("preview"), &tools);
        let foot = cut_footer(ui, &mut area);
        let form = vec2(
            (area.width() * 0.42).clamp(340.0, 460.0),
            area.height() * if self.likely.has_doubts() { 0.7 } else { 0.48 },
        );
        let form = cut_first(ui.ctx(), &mut area, form);
        self.show_form(ui, form);
        self.show_rows(ui, area);

        let name = self.check();
        let is_ready = name.is_ok();
        let buttons = [
            (Action::Edit, Button::new(label!("deck-edit")).icon(Icon::Pencil).enabled(is_ready)),
            (
                Action::Play,
                Button::new(label!("deck-play"))
                    .icon(Icon::Play)
                    .enabled(is_ready && self.latest.pack.deck().capacity() >= 2),
            ),
            (
                Action::Keep,
                Button::new(label!("preview-keep"))
                    .icon(Icon::Tick)
                    .primary()
                    .default()
                    .enabled(is_ready),
            ),
        ];
        let summary = name.clone().map(|_| match self.latest.pack.deck().capacity() {
            ..2 => message!("preview-too-few", summary = self.latest.summary),
            _ => self.latest.summary.clone(),
        });
        match (footer(ui, foot, summary, &buttons), name) {
            (_, Ok(name)) if let Some(way) = way.filter(|_| self.rereading.is_none()) => {
                let pack = self.additions.added_to(&self.latest.pack);
                vec![Request::HandOut(Arc::new(Pack::clone(&pack).renamed(&name)), way)]
            }
            (Some(action), Ok(name)) if self.rereading.is_none() => {
                vec![self.request_for(action, name).into()]
            }
            _ if go_back => vec![Request::GoTo(Bookmark::Decks)],
            _ => Vec::new(),
        }
    }
}
