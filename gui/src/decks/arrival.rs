//! What is dropped on the window, pasted into it or chosen for it.

use std::path::PathBuf;

use eframe::egui::{Align2, Context, Event, Id, LayerId, Order, Stroke, StrokeKind, Ui};
use parlour_core::memory::Plan;
use parlour_core::words::sentence;
use parlour_host::decks::{Fault, Options, ReadError, Reading, Setting, Source, Watcher};

use super::preview::Preview;
use super::shelf::Loose;
use crate::memory;
use crate::platform::files::{self, Brought};
use crate::screens::Route;
use crate::shared::Shared;
use crate::theme::{MARGIN, Palette, Type};
use crate::widgets::focus;

pub(super) const NOTHING_TO_PASTE: &str =
    "There is no text to paste. Copy a list first, with a pair on each line.";

pub(crate) enum Arrival {
    Files(Vec<Brought>),
    Text(String),
}

impl Arrival {
    /// What this frame's input brings. A paste into a text field or a dialog is not for the screen.
    pub(crate) fn in_input(ui: &Ui) -> Option<Self> {
        let is_for_screen = !ui.ctx().text_edit_focused() && focus::is_in_front(ui);
        ui.input(|input| {
            let dropped = files::dropped(input);
            let pasted = input.events.iter().find_map(|event| match event {
                Event::Paste(text) if is_for_screen => Some(Self::Text(text.clone())),
                _ => None,
            });
            if dropped.is_empty() { pasted } else { Some(Self::Files(dropped)) }
        })
    }

    fn only_file(&self) -> Option<Brought> {
        let Self::Files(files) = self else { return None };
        files.first().filter(|_| files.len() == 1).cloned()
    }
}

/// Takes files that have been chosen to the screen, as if they had been dropped.
#[expect(clippy::unnecessary_wraps, reason = "it is a sequel, and not all of them lead anywhere")]
pub(crate) fn arrive(files: Vec<Brought>, _: &mut Shared) -> Option<Route> {
    Some(Route::Receive(Arrival::Files(files)))
}

/// Plays a deck at once, and says how it was read.
pub(crate) fn play(arrival: Arrival, shared: &mut Shared) -> Option<Route> {
    read(arrival, shared, |source, reading, shared| {
        let account = in_brief(&reading);
        play_reading(source, reading, Some(account), shared)
    })
}

/// One with too few pairs to play is previewed instead.
pub(crate) fn play_reading(
    source: Source,
    reading: Reading,
    account: Option<String>,
    shared: &mut Shared,
) -> Option<Route> {
    if reading.check().is_err() || reading.pack.deck().capacity() < 2 {
        return Some(Preview::route(source, Options::default(), reading, shared));
    }
    play_loose(Loose::as_guessed(source, reading), account, shared);
    None
}

pub(super) fn play_loose(loose: Loose, account: Option<String>, shared: &mut Shared) {
    let pack = loose.pack.clone();
    shared.shelf.put_loose(&shared.ctx, loose);
    let plan = shared.settings.memory.choose_and_fit(pack.deck());
    // A seed promises everybody the same board.
    let plan = if shared.seed.is_some() { Plan::default() } else { plan };
    memory::deal_own(pack, plan, account, shared);
}

/// Shows how a deck is read, before anything is done with it.
pub(crate) fn preview(arrival: Arrival, shared: &mut Shared) -> Option<Route> {
    read(arrival, shared, |source, reading, shared| {
        Some(Preview::route(source, Options::default(), reading, shared))
    })
}

/// The same for the deck that has been played without being kept.
pub(crate) fn review(shared: &mut Shared) {
    let Some(Loose { source, options, .. }) = shared.shelf.loose.clone() else { return };
    let work = move |_: Watcher<'_>| (source.read(&options), source, options);
    shared.start_task("Reading the deck", work, |(reading, source, options), shared| {
        let reading = reading.map_err(|error| shared.notices.add_error(error)).ok()?;
        Some(Preview::route(source, options, reading, shared))
    });
}

/// Reads a deck as a task, and `then` acts on it. A save is opened instead.
pub(crate) fn read(
    arrival: Arrival,
    shared: &mut Shared,
    then: fn(Source, Reading, &mut Shared) -> Option<Route>,
) -> Option<Route> {
    let file = arrival.only_file();
    // Such a file is sure to be meant as a saved game, even if it is damaged.
    let is_json = |file: &&Brought| {
        let path = PathBuf::from(file.name());
        path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"))
            && !path.ends_with("deck.json")
    };
    if let Some(save) = file.as_ref().filter(is_json) {
        return resume(save, shared);
    }
    if shared.task.is_some() {
        shared.notices.inform("Parlour is still busy. Try that again in a moment.".into());
        return None;
    }
    let source = match arrival {
        Arrival::Files(files) => Brought::source(files),
        Arrival::Text(text) => Source::bytes("pasted text", text.into_bytes()),
    };
    let work = |_: Watcher<'_>| (source.read(&Options::default()), source);
    shared.start_task("Reading the deck", work, move |(reading, source), shared| {
        match (reading, file) {
            (Ok(reading), _) => then(source, reading, shared),
            (Err(ReadError { fault: Fault::Save, .. }), Some(save)) => resume(&save, shared),
            (Err(error), _) => {
                shared.notices.add_error(error);
                None
            }
        }
    });
    None
}

fn resume(save: &Brought, shared: &mut Shared) -> Option<Route> {
    save.as_save(&shared.store).map(Route::Open).map_err(|why| shared.notices.add_error(why)).ok()
}

fn in_brief(Reading { pack, report }: &Reading) -> String {
    let mut parts =
        vec![format!("{}: {}", pack.deck().name(), report.tally(pack.deck().pairs().len()))];
    parts.extend(report.value_of(Setting::Sheet).map(|sheet| format!("on the sheet {sheet}")));
    parts
        .extend(report.value_of(Setting::Columns).map(|columns| format!("from columns {columns}")));
    parts.extend(report.has_header.then(|| "below a header".into()));
    let remarks = report.remarks.iter().map(|remark| sentence(remark));
    [parts.join(", ") + "."].into_iter().chain(remarks).collect::<Vec<_>>().join(" ")
}

/// Call after everything else has been drawn.
pub(crate) fn show_drop_hint(ctx: &Context) {
    if ctx.input(|input| input.raw.hovered_files.is_empty()) {
        return;
    }
    let (palette, window) = (Palette::of(ctx), ctx.content_rect());
    let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::unique("drop hint")));
    painter.rect_filled(window, 0, palette.page.gamma_multiply(0.9));
    painter.rect_stroke(
        window.shrink(MARGIN),
        20,
        Stroke::new(4.0, palette.accent),
        StrokeKind::Inside,
    );
    painter.text(
        window.center(),
        Align2::CENTER_CENTER,
        "Drop it here",
        Type::Display.font(),
        palette.ink,
    );
}
