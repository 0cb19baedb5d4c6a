//! What was guessed about a file, each guess as a control that changes it.

use eframe::egui::Ui;
use parlour_core::words::{capitalised, sentence};
use parlour_host::decks::{Columns, Options, Report, Separator, Setting};

use crate::theme::{Palette, Type};
use crate::widgets::{Text, choice_row, menu_row};

const SEPARATORS: [&str; 9] =
    ["tab", "comma", "semicolon", "pipe", "dash", "=", "colon", "space", "none"];
const ROW_SEPARATORS: [&str; 4] = ["newline", "semicolon", r"\n\n", "pipe"];
const ENCODINGS: [(&str, &str); 14] = [
    ("UTF-8", "Unicode"),
    ("UTF-16LE", "Unicode"),
    ("windows-1252", "Western European"),
    ("windows-1250", "Central European"),
    ("windows-1251", "Cyrillic"),
    ("windows-1253", "Greek"),
    ("windows-1254", "Turkish"),
    ("windows-1255", "Hebrew"),
    ("windows-1256", "Arabic"),
    ("macintosh", "Old Mac"),
    ("Shift_JIS", "Japanese"),
    ("GBK", "Simplified Chinese"),
    ("Big5", "Traditional Chinese"),
    ("EUC-KR", "Korean"),
];

/// Shows only the settings that such a file has.
pub(super) fn show(ui: &mut Ui, report: &Report, options: &mut Options) {
    let before = options.clone();
    show_columns(ui, report, options);
    if report.value_of(Setting::Header).is_some() {
        yes_or_no(ui, "Header row", report.has_header, &mut options.header);
    }
    if let Some(sheet) = report.value_of(Setting::Sheet) {
        let sheets = report.sheets.iter().map(|name| (name, name.clone()));
        options.sheet = menu_row(ui, "Sheet", sheet, sheets).cloned().or(options.sheet.take());
    }
    if let Some(separator) = report.value_of(Setting::Separator) {
        separator_row(ui, "Separator", separator, &SEPARATORS, &mut options.separator);
        let between_rows = report.value_of(Setting::RowSeparator).unwrap_or("newline");
        separator_row(ui, "Rows end at", between_rows, &ROW_SEPARATORS, &mut options.row_separator);
    }
    if let Some(encoding) = report.value_of(Setting::Encoding) {
        let label = |(name, script): (&str, &str)| format!("{script} ({name})");
        let current = ENCODINGS
            .into_iter()
            .find(|(name, _)| *name == encoding)
            .map_or(encoding.into(), label);
        let chosen =
            menu_row(ui, "Encoding", &current, ENCODINGS.map(|known| (known.0, label(known))));
        options.encoding = chosen.and_then(|name| name.parse().ok()).or(options.encoding);
    }
    if let Some(is_html) = report.value_of(Setting::Html) {
        yes_or_no(ui, "Cells are HTML", is_html == "yes", &mut options.html);
    }
    // Columns that were chosen mean nothing once the rows are others.
    if (&options.sheet, &options.separator) != (&before.sheet, &before.separator) {
        (options.columns, options.header) = (None, None);
    }
    for remark in &report.remarks {
        Text::new(&sentence(remark), Type::Small, Palette::of(ui.ctx()).quiet).show(ui);
    }
}

fn show_columns(ui: &mut Ui, report: &Report, options: &mut Options) {
    if report.value_of(Setting::Columns).is_none() {
        return;
    }
    let label = |column: usize| match report.columns.get(column).map(String::as_str) {
        None | Some("") => format!("{}: empty", column + 1),
        Some(title) => format!("{}: {title}", column + 1),
    };
    for (side, what) in ["First side", "Second side"].into_iter().enumerate() {
        let columns = (0..report.columns.len()).map(|column| (column, label(column)));
        if let Some(column) = menu_row(ui, what, &label(report.sides[side]), columns) {
            let mut sides = report.sides;
            sides[side] = column;
            options.columns = Some(Columns::At(sides));
        }
    }
}

fn yes_or_no(ui: &mut Ui, what: &str, found: bool, option: &mut Option<bool>) {
    let mut answer = option.unwrap_or(found);
    choice_row(ui, what, &mut answer, &[(true, "Yes"), (false, "No")]);
    if answer != option.unwrap_or(found) {
        *option = Some(answer);
    }
}

fn separator_row(
    ui: &mut Ui,
    what: &str,
    found: &str,
    names: &[&str],
    option: &mut Option<Separator>,
) {
    let label = |name: &str| match name {
        "newline" => "A line break".into(),
        r#""\n\n""# => "A blank line".into(),
        _ => capitalised(name),
    };
    let separators = names.iter().filter_map(|name| name.parse::<Separator>().ok());
    let separators = separators.map(|separator| (separator.clone(), label(&separator.to_string())));
    if let Some(chosen) = menu_row(ui, what, &label(found), separators) {
        *option = Some(chosen);
    }
}
