//! The dialogs that ask about a deck. Each returns `None` while it stays open.

use eframe::egui::{Context, vec2};
use parlour_core::words::sentences;
use parlour_host::decks::{Clutter, Conflict, DeckName, Output};

use crate::services::platform::files;
use crate::services::words::{label, said, say};
use crate::widgets::theme::{Palette, Type};
use crate::widgets::{Answer, Button, Text, confirm, dialog};

/// What to do with a deck that cannot be kept without losing something.
#[derive(Clone, Copy)]
pub(crate) enum Resolution {
    KeepBoth,
    Replace,
    Cancel,
}

pub(crate) fn resolve_conflict(
    ctx: &Context,
    conflict: Conflict,
    name: &DeckName,
) -> Option<Resolution> {
    let (name, replace) = (name.as_str(), label!("replace-yes"));
    match conflict {
        Conflict::NameTaken => {
            let detail = say!("replace-detail", name);
            let answers = [label!("replace-no"), replace];
            let is_sure = confirm(ctx, label!("replace-question"), &detail, answers)?;
            Some(if is_sure { Resolution::Replace } else { Resolution::Cancel })
        }
        Conflict::ChangedElsewhere => {
            let detail = say!("changed-detail", name);
            let buttons = [
                (
                    Resolution::KeepBoth,
                    Button::new(label!("changed-keep-both")).primary().default(),
                ),
                (Resolution::Replace, Button::new(replace)),
                (Resolution::Cancel, Button::new(label!("cancel"))),
            ];
            let answer = dialog(ctx, label!("changed-title"), &buttons, |ui| {
                Text::new(&detail, Type::Body, Palette::of(ctx).ink).show(ui);
            });
            Some(match answer? {
                Answer::Pressed(resolution) => resolution,
                Answer::Dismissed => Resolution::Cancel,
            })
        }
    }
}

pub(crate) fn confirm_tidying(ctx: &Context, clutter: &Clutter) -> Option<bool> {
    let answers = [label!("tidy-no"), label!("tidy-yes")];
    confirm(ctx, label!("tidy-question"), &said(sentences(clutter.account())), answers)
}

pub(super) fn confirm_removal(ctx: &Context, name: &str) -> Option<bool> {
    let detail = say!("remove-detail", name, until = files::removed_until());
    let answers = [label!("remove-no"), label!("remove-yes")];
    confirm(ctx, label!("remove-question"), &detail, answers)
}

/// The way that suits the deck comes first, which depends on whether it `is_all_words`.
pub(super) fn choose_output(ctx: &Context, is_all_words: bool) -> Option<Answer<Output>> {
    let workbook = (Output::Workbook, label!("export-workbook"), label!("export-workbook-about"));
    let package = (Output::Package, label!("export-package"), label!("export-package-about"));
    let list = (Output::List, label!("export-list"), label!("export-list-about"));
    let ways = if is_all_words { [workbook, package, list] } else { [package, workbook, list] };

    let mut chosen = None;
    let cancel = [((), Button::new(label!("cancel")))];
    let cancelled = dialog(ctx, label!("export-title"), &cancel, |ui| {
        for (output, label, caption) in ways {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 62.0));
            let button = Button::new(label).caption(caption);
            let button = if output == ways[0].0 { button.primary().default() } else { button };
            if button.place(ui, rect) {
                chosen = Some(Answer::Pressed(output));
            }
        }
    });
    chosen.or(cancelled.map(|_| Answer::Dismissed))
}
