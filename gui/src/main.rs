//! `parlour-gui`: the window, or the page.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    parlour_gui::run()
}
