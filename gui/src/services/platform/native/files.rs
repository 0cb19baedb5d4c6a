//! Files that are dropped or chosen in the system's own dialogs, and the clipboard.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::egui::{Context, InputState, ViewportCommand};
use parlour_core::message;
use parlour_core::words::{Message, Worded};
use parlour_host::backup::{self, Contents};

use parlour_host::decks::{
    Attachment, MediaKind, Options, Output, Pack, ReadError, Reading, Source, Watcher, WriteError,
    Written, write_file,
};

use parlour_host::words::{Language, shown};
use parlour_host::{OpenError, SaveNotice, Store};
use rfd::{AsyncFileDialog, FileHandle};

use crate::services::job::Job;
use crate::services::platform::Wanted;
use crate::services::words::label;

/// Whether a game gets its save before its first move.
pub(crate) const SAVES_THE_DEAL: bool = false;

/// Whether [`request_paste`] gets no answer at all if there is no text.
pub(crate) const PASTE_MAY_GO_UNANSWERED: bool = true;

pub(crate) fn what_opens() -> Message {
    message!("desktop-what-opens")
}

pub(crate) fn why_to_back_up() -> Message {
    message!("desktop-backup-about")
}

/// For how long a removed deck can be restored.
pub(crate) fn removed_until() -> Message {
    message!("desktop-removed-until")
}

/// The title of the wait for [`choose`].
pub(crate) fn choosing() -> Message {
    message!("desktop-choosing")
}

pub(crate) fn explain(notice: &SaveNotice) -> Message {
    notice.message()
}

/// Ends once the library's changes are stored, or cannot be. On a disk they already are.
pub(crate) fn all_stored(ctx: &Context) -> Job<Result<(), Message>> {
    Job::ended(ctx, Ok(()))
}

/// A file or a folder that the player has dropped or chosen.
#[derive(Clone)]
pub(crate) struct IncomingFile(pub(crate) PathBuf);

impl IncomingFile {
    pub(crate) fn name(&self) -> String {
        shown(&self.0)
    }

    pub(crate) fn attachment(&self) -> Attachment {
        Attachment::at(&self.0)
    }

    pub(crate) fn source(files: Vec<Self>) -> Source {
        Source::paths(files.into_iter().map(|file| file.0).collect())
    }

    /// Where the game in it can be opened and saved, which is where it lies.
    #[expect(clippy::unnecessary_wraps, reason = "a page has to copy it")]
    pub(crate) fn as_save(&self, _: &Store) -> Result<PathBuf, OpenError> {
        Ok(self.0.clone())
    }
}

/// Begins to read a deck.
pub(crate) fn read_deck(
    ctx: &Context,
    source: Source,
    options: Options,
) -> Job<Result<Reading, ReadError>> {
    Job::start(ctx, move |_| source.read(&options))
}

pub(crate) fn dropped(input: &InputState) -> Vec<IncomingFile> {
    input.raw.dropped_files.iter().map(|file| IncomingFile(file.path().into())).collect()
}

pub(crate) fn request_paste(ctx: &Context) {
    ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
}

/// Opens a dialog. The job gives no files if the player cancels it.
pub(crate) fn choose(ctx: &Context, wanted: Wanted) -> Job<Result<Vec<IncomingFile>, Message>> {
    const DECKS: [&str; 15] = [
        "csv", "tsv", "txt", "md", "json", "xlsx", "xls", "ods", "docx", "odt", "apkg", "colpkg",
        "h5p", "kvtml", "zip",
    ];
    let incoming =
        |files: Vec<FileHandle>| files.into_iter().map(|file| IncomingFile(file.into())).collect();
    match wanted {
        Wanted::Files => {
            let media = [MediaKind::Picture, MediaKind::Sound].map(MediaKind::extensions).concat();
            let dialog = filtered(label!("dialog-decks"), &[&DECKS[..], &media].concat());
            let chosen = dialog.set_title(label!("dialog-open-deck")).pick_files();
            await_dialog(ctx, chosen, incoming)
        }
        Wanted::Folder => {
            let dialog = AsyncFileDialog::new().set_title(label!("dialog-open-folder"));
            await_dialog(ctx, dialog.pick_folder(), move |folder| incoming(vec![folder]))
        }
        Wanted::Backup => {
            let dialog = filtered(label!("dialog-backups"), &[backup::EXTENSION]);
            let chosen = dialog.set_title(label!("backup-restore")).pick_file();
            await_dialog(ctx, chosen, move |file| incoming(vec![file]))
        }
        Wanted::Media(kind) => {
            let (what, title) = match kind {
                MediaKind::Picture => (label!("dialog-pictures"), label!("dialog-choose-picture")),
                MediaKind::Sound => (label!("dialog-sounds"), label!("dialog-choose-sound")),
            };
            let chosen = filtered(what, kind.extensions()).set_title(title).pick_file();
            await_dialog(ctx, chosen, move |file| incoming(vec![file]))
        }
    }
}

/// Where an export is to go.
pub(crate) struct Destination {
    path: PathBuf,
    /// The dialog has asked about replacing the file that was named, and no other.
    is_as_named: bool,
}

impl Destination {
    /// Opens a dialog that offers a `name` with this `ending`. The job gives `None` if it is cancelled.
    pub(crate) fn choose(
        ctx: &Context,
        name: &str,
        ending: &'static str,
    ) -> Job<Result<Option<Self>, Message>> {
        let name = format!("{name}.{ending}");
        let chosen = AsyncFileDialog::new().set_file_name(name).save_file();
        await_dialog(ctx, chosen, move |file| {
            let mut path = PathBuf::from(file);
            let is_as_named =
                path.extension().is_some_and(|named| named.eq_ignore_ascii_case(ending));
            if !is_as_named {
                path.add_extension(ending);
            }
            Some(Self { path, is_as_named })
        })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn write(
        &self,
        pack: &Pack,
        output: Output,
        language: &Language,
        watch: Watcher<'_>,
    ) -> Result<Written, WriteError> {
        pack.write(output, &self.path, self.is_as_named, &|words| language.say(&words), watch)
    }

    pub(crate) fn write_backup(
        &self,
        store: &Store,
        watch: Watcher<'_>,
    ) -> Result<Contents, WriteError> {
        backup::write(store, &self.path, self.is_as_named, watch)
    }

    pub(crate) fn write_bytes(&self, bytes: &[u8]) -> Result<(), WriteError> {
        write_file(bytes, &self.path, self.is_as_named)
    }
}

/// On Linux a filter minds case, and cameras write `.JPG`.
fn filtered(what: &str, extensions: &[&str]) -> AsyncFileDialog {
    // On macOS all the filters are merged into one that cannot be turned off, and `*` is no wildcard.
    if cfg!(target_os = "macos") {
        return AsyncFileDialog::new();
    }
    let either_case: Vec<String> =
        extensions.iter().flat_map(|&ending| [ending.into(), ending.to_uppercase()]).collect();
    AsyncFileDialog::new()
        .add_filter(what, &either_case)
        .add_filter(label!("dialog-all-files"), &["*"])
}

/// The job gives what is `made` of the choice, or the default if there is none.
fn await_dialog<Chosen, T: Default + Send + 'static>(
    ctx: &Context,
    chosen: impl Future<Output = Option<Chosen>> + Send + 'static,
    made: impl FnOnce(Chosen) -> T + Send + 'static,
) -> Job<Result<T, Message>> {
    /// A dialog that fails to open reports only that nothing was chosen. No person is this quick.
    const TOO_SOON: Duration = Duration::from_millis(400);
    let began = Instant::now();
    Job::start(ctx, move |_| match pollster::block_on(chosen) {
        Some(chosen) => Ok(made(chosen)),
        None if began.elapsed() < TOO_SOON => Err(message!("dialog-unavailable")),
        None => Ok(T::default()),
    })
}
