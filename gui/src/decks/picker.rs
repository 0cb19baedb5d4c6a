//! The system's own file dialogs.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use parlour_host::decks::{MediaKind, Output};
use rfd::{AsyncFileDialog, FileHandle};

use super::Arrival;
use crate::screens::Route;
use crate::shared::Shared;

const DECK_EXTENSIONS: [&str; 10] =
    ["csv", "tsv", "txt", "xlsx", "xls", "ods", "apkg", "colpkg", "h5p", "zip"];

/// What is chosen reaches the screen as if it had been dropped.
pub(super) fn open_file(shared: &mut Shared) {
    let media = [MediaKind::Picture, MediaKind::Sound].map(MediaKind::extensions).concat();
    let dialog = filtered("Decks, pictures and sounds", &[&DECK_EXTENSIONS[..], &media].concat());
    let chosen = dialog.set_title("Open a deck").pick_files();
    await_choice(async { chosen.await.unwrap_or_default() }, shared, arrive);
}

pub(super) fn open_folder(shared: &mut Shared) {
    let chosen =
        AsyncFileDialog::new().set_title("Open a folder of pictures or sounds").pick_folder();
    await_choice(async { chosen.await.into_iter().collect() }, shared, arrive);
}

pub(super) fn open_media(kind: MediaKind, shared: &mut Shared) {
    let (what, title) = match kind {
        MediaKind::Picture => ("Pictures", "Choose a picture"),
        MediaKind::Sound => ("Sounds", "Choose a sound"),
    };
    let chosen = filtered(what, kind.extensions()).set_title(title).pick_file();
    await_choice(async { chosen.await.into_iter().collect() }, shared, arrive);
}

pub(super) fn save_as(
    name: &str,
    output: Output,
    shared: &mut Shared,
    then: impl FnOnce(PathBuf, &mut Shared) + Send + 'static,
) {
    let chosen =
        AsyncFileDialog::new().set_file_name(format!("{name}.{}", output.extension())).save_file();
    await_choice(async { chosen.await.into_iter().collect() }, shared, |mut paths, shared| {
        then(paths.pop()?, shared);
        None
    });
}

/// On Linux a filter minds case, and cameras write `.JPG`.
fn filtered(what: &str, extensions: &[&str]) -> AsyncFileDialog {
    let either_case: Vec<String> =
        extensions.iter().flat_map(|&ending| [ending.into(), ending.to_uppercase()]).collect();
    AsyncFileDialog::new().add_filter(what, &either_case).add_filter("All files", &["*"])
}

#[expect(clippy::unnecessary_wraps, reason = "it is a sequel, and not all of them lead anywhere")]
fn arrive(paths: Vec<PathBuf>, _: &mut Shared) -> Option<Route> {
    Some(Route::Receive(Arrival::Files(paths)))
}

fn await_choice(
    chosen: impl Future<Output = Vec<FileHandle>> + Send + 'static,
    shared: &mut Shared,
    then: impl FnOnce(Vec<PathBuf>, &mut Shared) -> Option<Route> + Send + 'static,
) {
    /// A dialog that fails to open reports only that nothing was chosen. No person is this quick.
    const TOO_SOON: Duration = Duration::from_millis(400);
    let began = Instant::now();
    shared.start_task(
        "Choose in the file dialog",
        |_| pollster::block_on(chosen),
        move |chosen, shared| {
            if !chosen.is_empty() {
                return then(chosen.into_iter().map(Into::into).collect(), shared);
            }
            if began.elapsed() < TOO_SOON {
                shared.notices.add(
                "No file dialog could be opened. On Linux, install xdg-desktop-portal or zenity. \
                 Files can also be dropped on this window.".into(),
            );
            }
            None
        },
    );
}
