//! The doubts about a file, and its likeliest readings to choose from.

use eframe::egui::accesskit::Role;
use eframe::egui::{Context, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use parlour_core::words::{Message, semicolons};
use parlour_host::decks::{Options, ReadError, Reading, Source};

use crate::services::job::Job;
use crate::services::platform::files;
use crate::services::words::{label, said, say};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{GAP, Palette, ROUNDING, Type};
use crate::widgets::{Text, focus, is_pressed, panel};

/// How many of its first pairs a reading is shown by.
const SHOWN: usize = 3;
const LINE: f32 = 22.0;

/// They stay as they were first found, so that nothing moves when one is chosen.
pub(super) struct LikelyReadings {
    doubts: Vec<Message>,
    found: Vec<Likely>,
    /// The others, which are still being read, in order.
    awaited: Vec<(Options, Job<Result<Reading, ReadError>>)>,
}

struct Likely {
    options: Options,
    summary: Message,
    pairs: Vec<[String; 2]>,
}

impl LikelyReadings {
    /// The `reading` of a `source` under these `options`, and its rivals.
    pub(super) fn of(ctx: &Context, source: &Source, options: &Options, reading: &Reading) -> Self {
        let read =
            |rival: &Options| (rival.clone(), files::read_deck(ctx, source.clone(), rival.clone()));
        Self {
            doubts: reading.report.doubts.clone(),
            found: vec![Likely::of(options.clone(), reading)],
            awaited: reading.report.rivals.iter().map(read).collect(),
        }
    }

    pub(super) fn has_doubts(&self) -> bool {
        !self.doubts.is_empty()
    }

    fn catch_up(&mut self) {
        while let Some(outcome) = self.awaited.first().and_then(|(_, job)| job.poll()) {
            let (options, _) = self.awaited.remove(0);
            let likely = outcome.ok().map(|reading| Likely::of(options, &reading));
            let is_new = |new: &Likely| {
                self.found
                    .iter()
                    .all(|old| (&old.pairs, &old.summary) != (&new.pairs, &new.summary))
            };
            let likely = likely.filter(|likely| !likely.pairs.is_empty() && is_new(likely));
            self.found.extend(likely);
        }
    }

    /// Changes the `options` to those of the reading that is pressed. `latest` are the doubts under
    /// the options as they are.
    pub(super) fn show(&mut self, ui: &mut Ui, latest: &[Message], options: &mut Options) {
        self.catch_up();
        let new_doubts: Vec<&Message> =
            latest.iter().filter(|doubt| !self.doubts.contains(doubt)).collect();
        if self.doubts.is_empty() && new_doubts.is_empty() {
            return;
        }
        panel(ui, label!("doubts-heading"), |ui| {
            for doubt in &self.doubts {
                show_doubt(ui, doubt);
            }
            for (number, likely) in (1..).zip(&self.found).filter(|_| self.found.len() > 1) {
                if likely.show(ui, number, likely.options == *options) {
                    options.clone_from(&likely.options);
                }
            }
            for doubt in new_doubts {
                show_doubt(ui, doubt);
            }
        });
    }
}

fn show_doubt(ui: &mut Ui, doubt: &Message) {
    const ICON: f32 = 20.0;
    let (words, palette) = (said(doubt), Palette::of(ui.ctx()));
    let (text, width) = (Text::new(&words, Type::Body, palette.ink), ui.available_width());
    let (_, mut rect) =
        ui.allocate_space(vec2(width, text.height(ui.painter(), width - ICON - 8.0) + 2.0));
    let icon = rect.cut_start(ICON, 8.0).cut_top(ICON + 2.0, 0.0);
    Icon::Warning.paint(ui.painter(), icon, palette.problem);
    text.place(ui, rect);
}

impl Likely {
    fn of(options: Options, reading: &Reading) -> Self {
        let first = reading.pack.deck().pairs().iter().take(SHOWN);
        let pairs = first.map(|pair| pair.each_ref().map(|face| face.label().into())).collect();
        Self { options, summary: reading.summary(), pairs }
    }

    /// Returns whether it was pressed.
    fn show(&self, ui: &mut Ui, number: usize, is_chosen: bool) -> bool {
        let (summary, palette) = (said(&self.summary), Palette::of(ui.ctx()));
        let height = (self.pairs.len() + 1) as f32 * LINE + 2.0 * 8.0;
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let response = ui.interact(rect, ui.scope_id().with(("reading", number)), Sense::click());
        let name = || {
            let pairs = self.pairs.iter().map(|[first, second]| say!("likely-pair", first, second));
            say!("likely-reading", number, summary, pairs = semicolons(pairs))
        };
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, name()));

        let fill = if response.hovered() && !is_chosen { palette.line } else { palette.control };
        let edge = if is_chosen {
            Stroke::new(2.5, palette.accent)
        } else {
            Stroke::new(1.0, palette.line)
        };
        ui.painter().rect(rect, ROUNDING, fill, edge, StrokeKind::Inside);
        let mut inside: Rect = rect.shrink2(vec2(GAP, 8.0));
        let mut head = inside.cut_top(LINE, 0.0);
        let tick = head.cut_end(LINE, 4.0);
        if is_chosen {
            Icon::Tick.paint(ui.painter(), tick, palette.accent);
        }
        Text::new(&summary, Type::SmallStrong, palette.quiet).paint(ui.painter(), head);
        for pair in &self.pairs {
            for (side, cell) in pair.iter().zip(inside.cut_top(LINE, 0.0).cells(2, 2, GAP)) {
                Text::new(side, Type::Body, palette.ink).paint(ui.painter(), cell);
            }
        }
        focus::adorn(ui, &response, ROUNDING.into());
        is_pressed(&response)
    }
}
