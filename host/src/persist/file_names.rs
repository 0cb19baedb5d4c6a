//! What a file may be called. Names are made fit for Windows on every system, since files travel.

use parlour_core::words::is_control;

/// Whether Windows takes a file of this `name` for a device, as it does `con` and `NUL.csv`.
pub(crate) fn is_a_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    let is_a_port =
        port.is_some_and(|number| number.chars().count() == 1 && "0123456789¹²³".contains(number));
    is_a_port || matches!(stem.as_str(), "aux" | "con" | "conin$" | "conout$" | "nul" | "prn")
}

/// The nearest to a `title` that a file may be called on any system, before its extension is added.
pub fn file_stem_after(title: &str) -> String {
    let unseen = title.replace(is_control, "");
    let stem = unseen.replace(['<', '>', ':', '"', '/', '\\', '|', '?', '*'], "-");
    if is_a_device(&stem) { format!("_{stem}") } else { stem }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_becomes_a_name_that_windows_takes() {
        let cases = [
            ("con", "_con"),
            ("Aux. verbs", "_Aux. verbs"),
            ("COM1", "_COM1"),
            ("con amigos", "con amigos"),
            ("com10", "com10"),
            ("Week 3: what? 1/2", "Week 3- what- 1-2"),
            ("\u{2068}كلمات\u{2069}", "كلمات"),
        ];
        for (title, stem) in cases {
            assert_eq!(file_stem_after(title), stem);
        }
    }
}
