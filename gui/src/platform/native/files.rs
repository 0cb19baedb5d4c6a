//! Files that are dropped or chosen in the system's own dialogs, and the clipboard.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui::{InputState, ViewportCommand};
use parlour_host::decks::{Attachment, MediaKind, Output, Pack, Source};
use parlour_host::{SaveNotice, Store};
use rfd::{AsyncFileDialog, FileHandle};

use crate::App;
use crate::decks::{self, Arrival, arrive};
use crate::play::Problem;
use crate::screens::Route;
use crate::shared::Shared;

pub(crate) const WHAT_OPENS: &str = "A word list, a spreadsheet, an Anki or H5P package, or a \
    folder of photos and recordings. You can also drop one on this window.";

/// Whether a game gets its save before its first move.
pub(crate) const SAVES_THE_DEAL: bool = false;

/// For how long a removed deck can be restored.
pub(crate) const REMOVED_UNTIL: &str = "until you tidy up";

/// Goes on once the library's changes are stored, or cannot be. On a disk they already are.
pub(crate) fn once_stored(
    shared: &mut Shared,
    then: impl FnOnce(Result<(), String>, &mut Shared) -> Option<Route> + Send + 'static,
) -> Option<Route> {
    then(Ok(()), shared)
}

pub(crate) fn explain(notice: &SaveNotice) -> String {
    notice.to_string()
}

/// A file or a folder that the player has brought.
#[derive(Clone)]
pub(crate) struct Brought(PathBuf);

impl Brought {
    pub(crate) fn name(&self) -> String {
        self.0.display().to_string()
    }

    pub(crate) fn attachment(&self) -> Attachment {
        Attachment::at(&self.0)
    }

    pub(crate) fn source(files: Vec<Self>) -> Source {
        Source::paths(files.into_iter().map(|file| file.0).collect())
    }

    /// Where the game in it can be opened and saved, which is where it lies.
    #[expect(clippy::unnecessary_wraps, reason = "a page has to copy it")]
    pub(crate) fn as_save(&self, _: &Rc<dyn Store>) -> Result<PathBuf, Problem> {
        Ok(self.0.clone())
    }
}

impl App {
    /// Goes on with the game in a save, or plays the deck in a file or a folder, or else shows why
    /// not. A deck is read while the frames go on.
    pub fn open(&mut self, path: &Path) {
        self.follow(Route::Receive(Arrival::Files(vec![Brought(path.into())])));
    }
}

pub(crate) fn dropped(input: &InputState) -> Vec<Brought> {
    input.raw.dropped_files.iter().map(|file| Brought(file.path().into())).collect()
}

/// Returns whether no answer means that there is no text.
pub(crate) fn request_paste(shared: &mut Shared) -> bool {
    shared.ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
    true
}

const DECK_EXTENSIONS: [&str; 10] =
    ["csv", "tsv", "txt", "xlsx", "xls", "ods", "apkg", "colpkg", "h5p", "zip"];

pub(crate) fn open_file(shared: &mut Shared) {
    let media = [MediaKind::Picture, MediaKind::Sound].map(MediaKind::extensions).concat();
    let dialog = filtered("Decks, pictures and sounds", &[&DECK_EXTENSIONS[..], &media].concat());
    let chosen = dialog.set_title("Open a deck").pick_files();
    await_choice(async { chosen.await.unwrap_or_default() }, shared, arrive);
}

pub(crate) fn open_folder(shared: &mut Shared) {
    let chosen =
        AsyncFileDialog::new().set_title("Open a folder of pictures or sounds").pick_folder();
    await_choice(async { chosen.await.into_iter().collect() }, shared, arrive);
}

pub(crate) fn open_media(kind: MediaKind, shared: &mut Shared) {
    let (what, title) = match kind {
        MediaKind::Picture => ("Pictures", "Choose a picture"),
        MediaKind::Sound => ("Sounds", "Choose a sound"),
    };
    let chosen = filtered(what, kind.extensions()).set_title(title).pick_file();
    await_choice(async { chosen.await.into_iter().collect() }, shared, arrive);
}

pub(crate) fn export(pack: Arc<Pack>, output: Output, shared: &mut Shared) {
    let ending = output.extension();
    let dialog = AsyncFileDialog::new().set_file_name(format!("{}.{ending}", pack.deck().name()));
    let chosen = dialog.save_file();
    await_choice(async { chosen.await.into_iter().collect() }, shared, move |mut files, shared| {
        let Brought(mut path) = files.pop()?;
        // The dialog has asked about replacing the file that was named, and no other.
        let is_as_named = path.extension().is_some_and(|named| named.eq_ignore_ascii_case(ending));
        if !is_as_named {
            path.add_extension(ending);
        }
        decks::export(path, shared, move |path, watch| {
            pack.write(output, path, is_as_named, watch)
        });
        None
    });
}

/// On Linux a filter minds case, and cameras write `.JPG`.
fn filtered(what: &str, extensions: &[&str]) -> AsyncFileDialog {
    // On macOS all the filters are merged into one that cannot be turned off, and `*` is no wildcard.
    if cfg!(target_os = "macos") {
        return AsyncFileDialog::new();
    }
    let either_case: Vec<String> =
        extensions.iter().flat_map(|&ending| [ending.into(), ending.to_uppercase()]).collect();
    AsyncFileDialog::new().add_filter(what, &either_case).add_filter("All files", &["*"])
}

fn await_choice(
    chosen: impl Future<Output = Vec<FileHandle>> + Send + 'static,
    shared: &mut Shared,
    then: impl FnOnce(Vec<Brought>, &mut Shared) -> Option<Route> + Send + 'static,
) {
    /// A dialog that fails to open reports only that nothing was chosen. No person is this quick.
    const TOO_SOON: Duration = Duration::from_millis(400);
    let began = Instant::now();
    shared.start_task(
        "Choose in the file dialog",
        |_| pollster::block_on(chosen),
        move |chosen, shared| {
            if !chosen.is_empty() {
                return then(chosen.into_iter().map(|file| Brought(file.into())).collect(), shared);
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
