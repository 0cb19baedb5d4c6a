//! What was guessed about a file, each guess as a control that changes it.

use eframe::egui::Ui;
use parlour_core::words::first_few;
use parlour_host::decks::{Columns, Options, Report, Separator, TextEncoding};

use super::pair_form::side_title;
use crate::services::words::{label, said, say};
use crate::widgets::theme::{Palette, Type};
use crate::widgets::{Text, choice_row, menu_row};

/// Shows only the settings that such a file has.
pub(super) fn show(ui: &mut Ui, report: &Report, options: &mut Options) {
    let before = options.clone();
    if let Some(sides) = report.sides {
        show_sides(ui, &report.columns, sides, &mut options.columns);
    }
    if report.header.is_some() {
        yes_or_no(ui, label!("reading-header-row"), report.has_header(), &mut options.header);
    }
    show_sheets(ui, report, &mut options.sheet);
    if let Some(reads_hidden) = report.reads_hidden {
        yes_or_no(ui, label!("reading-hidden"), reads_hidden, &mut options.hidden);
    }
    if let Some(separator) = &report.separator {
        show_separators(ui, separator, report.row_separator.as_ref(), options);
    }
    if let Some(has_bullets) = report.has_bullets {
        yes_or_no(ui, label!("reading-bullets"), has_bullets, &mut options.bullets);
    }
    if let Some(encoding) = report.encoding {
        show_encoding(ui, encoding, &mut options.encoding);
    }
    if let Some(is_html) = report.is_html {
        yes_or_no(ui, label!("reading-cells-are-html"), is_html, &mut options.html);
    }
    // Columns that were chosen mean nothing once the rows are others.
    if (&options.sheet, &options.separator) != (&before.sheet, &before.separator) {
        (options.columns, options.header) = (None, None);
    }
    for remark in &report.remarks {
        Text::new(&said(remark.as_sentence()), Type::Small, Palette::of(ui.ctx()).quiet).show(ui);
    }
}

fn show_sheets(ui: &mut Ui, report: &Report, option: &mut Option<String>) {
    let current = match &report.sheets_read[..] {
        [] => return,
        [only] => only.clone(),
        several if several.len() == report.sheets.len() => say!("reading-every-sheet"),
        several => said(first_few(several.iter().cloned())),
    };
    let every =
        (report.sheets.len() > 1).then(|| (Options::EVERY_SHEET, say!("reading-every-sheet")));
    let sheets =
        every.into_iter().chain(report.sheets.iter().map(|name| (name.as_str(), name.clone())));
    if let Some(chosen) = menu_row(ui, label!("reading-sheet"), &current, sheets) {
        *option = Some(chosen.into());
    }
}

fn show_sides(ui: &mut Ui, titles: &[String], found: [usize; 2], option: &mut Option<Columns>) {
    let label = |column: usize| match titles.get(column).map(String::as_str) {
        None | Some("") => say!("reading-column-empty", number = column + 1),
        Some(title) => say!("reading-column", title, number = column + 1),
    };
    for side in 0..2 {
        let columns = (0..titles.len()).map(|column| (column, label(column)));
        if let Some(column) = menu_row(ui, side_title(side), &label(found[side]), columns) {
            let mut sides = found;
            sides[side] = column;
            *option = Some(Columns::at(sides));
        }
    }
}

fn yes_or_no(ui: &mut Ui, what: &str, found: bool, option: &mut Option<bool>) {
    let mut answer = option.unwrap_or(found);
    choice_row(ui, what, &mut answer, &[(true, label!("yes")), (false, label!("no"))]);
    if answer != option.unwrap_or(found) {
        *option = Some(answer);
    }
}

fn show_separators(
    ui: &mut Ui,
    of_cells: &Separator,
    of_rows: Option<&Separator>,
    options: &mut Options,
) {
    let [tab, comma, semicolon, pipe, equals, colon, space] =
        ["\t", ",", ";", "|", "=", ":", " "].map(Separator::of);
    let by_rule = [
        Separator::Spaces,
        Separator::Brackets,
        Separator::Script,
        Separator::Labels,
        Separator::Paragraphs,
        Separator::Lines,
        Separator::None,
    ];
    let offered =
        [&[tab, comma, semicolon, pipe, Separator::Dash, equals, colon, space][..], &by_rule]
            .concat();
    separator_row(ui, label!("reading-separator"), of_cells, &offered, &mut options.separator);

    let offered = ["\n", ";", "\n\n", "|"].map(Separator::of);
    let of_rows = of_rows.unwrap_or(&offered[0]);
    separator_row(ui, label!("reading-rows-end-at"), of_rows, &offered, &mut options.row_separator);
}

fn separator_row(
    ui: &mut Ui,
    what: &str,
    found: &Separator,
    offered: &[Separator],
    option: &mut Option<Separator>,
) {
    let offered = offered.iter().map(|separator| (separator, name_of(separator)));
    if let Some(chosen) = menu_row(ui, what, &name_of(found), offered) {
        *option = Some(chosen.clone());
    }
}

fn name_of(separator: &Separator) -> String {
    match separator {
        Separator::None => say!("separator-none"),
        Separator::Dash => say!("separator-dash"),
        Separator::Tabs => say!("separator-tabs"),
        Separator::Spaces => say!("separator-spaces"),
        Separator::Dots => say!("separator-dots"),
        Separator::Brackets => say!("separator-brackets"),
        Separator::Script => say!("separator-script"),
        Separator::Labels => say!("separator-labels"),
        Separator::Headings => say!("separator-headings"),
        Separator::Paragraphs => say!("separator-paragraphs"),
        Separator::Lines => say!("separator-lines"),
        Separator::Text(text) => match text.as_str() {
            "\t" => say!("separator-tab"),
            "," => say!("separator-comma"),
            ";" => say!("separator-semicolon"),
            "|" => say!("separator-pipe"),
            ":" => say!("separator-colon"),
            " " => say!("separator-space"),
            "\n" => say!("separator-line-break"),
            "\n\n" => say!("separator-blank-line"),
            _ => separator.to_string(),
        },
    }
}

fn show_encoding(ui: &mut Ui, found: TextEncoding, option: &mut Option<TextEncoding>) {
    let scripts = [
        ("utf-8", label!("encoding-unicode")),
        ("utf-16le", label!("encoding-unicode")),
        ("windows-1252", label!("encoding-western")),
        ("windows-1250", label!("encoding-central")),
        ("windows-1251", label!("encoding-cyrillic")),
        ("windows-1253", label!("encoding-greek")),
        ("windows-1254", label!("encoding-turkish")),
        ("windows-1255", label!("encoding-hebrew")),
        ("windows-1256", label!("encoding-arabic")),
        ("macintosh", label!("encoding-mac")),
        ("shift-jis", label!("encoding-japanese")),
        ("gbk", label!("encoding-simplified")),
        ("big5", label!("encoding-traditional")),
        ("euc-kr", label!("encoding-korean")),
    ];
    let mut offered = Vec::new();
    for (name, script) in scripts {
        let Ok(encoding) = name.parse::<TextEncoding>() else { continue };
        offered.push((encoding, say!("encoding-named", script, name = encoding.to_string())));
    }
    let current = match offered.iter().find(|(encoding, _)| *encoding == found) {
        Some((_, label)) => label.clone(),
        None => found.to_string(),
    };
    if let Some(chosen) = menu_row(ui, label!("reading-encoding"), &current, offered) {
        *option = Some(chosen);
    }
}
