//! Files that are chosen, dropped, pasted or fetched, and those that are downloaded.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{Context, InputState};
use js_sys::{Array, Promise, Uint8Array};
use parlour_core::message;
use parlour_core::words::{Message, Worded};
use parlour_host::backup::{self, Contents};
use parlour_host::decks::limits::{self, KEPT_PICTURE};
use parlour_host::decks::{
    Attachment, Output, Pack, Progress, Source, Watcher, WriteError, Written,
};

use parlour_host::words::Language;
use parlour_host::{OpenError, Save, SaveNotice, Store};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::cause;
use super::readers::is_mended;
pub(crate) use super::readers::read_deck;
use crate::services::job::{Job, Worker};
use crate::services::platform::Wanted;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    /// A file that has not been read. Each promise here gives a list of them.
    type UnreadFile;
    #[wasm_bindgen(method, getter)]
    fn path(this: &UnreadFile) -> String;
    #[wasm_bindgen(method, getter)]
    fn size(this: &UnreadFile) -> f64;
    #[wasm_bindgen(method, catch)]
    async fn read(this: &UnreadFile, longest_side: u32) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = fetchOwn)]
    fn fetch_own(address: &str) -> Promise;
    /// Leaves out those that are not there.
    #[wasm_bindgen(js_name = fetchBeside)]
    fn fetch_beside(address: &str, names: Vec<String>) -> Promise;
    #[wasm_bindgen(js_name = choose)]
    fn open_chooser(what: &str, endings: &str) -> Promise;
    #[wasm_bindgen(js_name = takeOffered)]
    fn take_dropped_or_pasted() -> Option<Promise>;
    #[wasm_bindgen(js_name = pasteList)]
    fn paste_list();
    fn download(name: &str, bytes: &[u8]);
}

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    /// Is rejected, with the reason, if the changes so far cannot be stored.
    #[wasm_bindgen(js_name = allStored)]
    fn storing() -> Promise;
}

/// Whether a game gets its save before its first move. A reload has to find the same board.
pub(crate) const SAVES_THE_DEAL: bool = true;

/// Whether [`request_paste`] gets no answer at all if there is no text. Here the player is given a
/// box to paste into.
pub(crate) const PASTE_MAY_GO_UNANSWERED: bool = false;

/// The files that a job has read. There are none if the player has cancelled.
type Files = Result<Vec<IncomingFile>, Message>;

pub(crate) fn what_opens() -> Message {
    message!("page-what-opens")
}

pub(crate) fn why_to_back_up() -> Message {
    message!("page-backup-about")
}

/// For how long a removed deck can be restored.
pub(crate) fn removed_until() -> Message {
    message!("page-removed-until")
}

/// The title of the wait for [`choose`].
pub(crate) fn choosing() -> Message {
    message!("page-choosing")
}

/// A save's key would mean nothing to the player.
pub(crate) fn explain(notice: &SaveNotice) -> Message {
    match notice {
        SaveNotice::Moved { .. } => message!("page-save-copied"),
        other => other.message(),
    }
}

/// Ends once the library's changes are stored, or cannot be.
pub(crate) fn all_stored(ctx: &Context) -> Job<Result<(), Message>> {
    let ((job, worker), stored) = (Job::awaiting(ctx), JsFuture::from(storing()));
    spawn_local(async { worker.give(stored.await.map(drop).map_err(cause)) });
    job
}

/// A file that the player has dropped, pasted or chosen, or that a link names.
#[derive(Clone)]
pub(crate) struct IncomingFile {
    file: Attachment,
    bytes: Arc<[u8]>,
    /// The folder that it came in, if any.
    folder: String,
    /// If it is a list that a link names, the files that it names in turn.
    beside: Vec<Attachment>,
}

impl IncomingFile {
    pub(crate) fn name(&self) -> String {
        self.file.name().into()
    }

    pub(crate) fn attachment(&self) -> Attachment {
        self.file.clone()
    }

    pub(crate) fn source(files: Vec<Self>) -> Source {
        if let [list] = &files[..] {
            return Source::list(list.file.clone(), list.beside.clone());
        }
        let title = files.first().map(|first| first.folder.clone()).unwrap_or_default();
        Source::files(files.into_iter().map(|incoming| incoming.file).collect(), &title)
    }

    /// Where the game in it can be opened and saved, which is in a copy.
    pub(crate) fn as_save(&self, store: &Store) -> Result<PathBuf, OpenError> {
        Save::of_bytes(Path::new(self.file.name()), self.bytes.to_vec())?.copy_into(store)
    }
}

/// eframe knows nothing of folders, so the page takes drops itself: see [`take_offered`].
pub(crate) fn dropped(_: &InputState) -> Vec<IncomingFile> {
    Vec::new()
}

/// Begins to read whatever has been dropped or pasted since this was last asked.
pub(crate) fn take_offered(ctx: &Context) -> Option<Job<Files>> {
    take_dropped_or_pasted().map(|offers| read(ctx, offers))
}

/// Begins to fetch a file of this site, and the pictures and sounds that it names.
pub(crate) fn fetch(ctx: &Context, address: &str) -> Job<Files> {
    let ((job, worker), address) = (Job::awaiting(ctx), address.to_owned());
    spawn_local(async move {
        let files = fetch_with_media(&address, &worker).await;
        worker.give(files);
    });
    job
}

async fn fetch_with_media(address: &str, worker: &Worker<Files>) -> Files {
    let mut files = read_all(fetch_own(address), worker).await?;
    if let [list] = &mut files[..] {
        let mut names = Source::named_in(&list.file);
        while let Err(fault) = &names
            && is_mended(fault).await
        {
            names = Source::named_in(&list.file);
        }
        // Whatever else is wrong with the list is said when it is read.
        let beside = read_all(fetch_beside(address, names.unwrap_or_default()), worker).await?;
        list.beside = beside.into_iter().map(|incoming| incoming.file).collect();
    }
    Ok(files)
}

/// Opens the browser's chooser.
pub(crate) fn choose(ctx: &Context, wanted: Wanted) -> Job<Files> {
    let offers = match wanted {
        // A phone's chooser hides files of any kind that it does not know, so there is no filter.
        Wanted::Files => open_chooser("files", ""),
        Wanted::Folder => open_chooser("folder", ""),
        Wanted::Backup => open_chooser("file", ""),
        Wanted::Media(kind) => {
            let endings: Vec<_> =
                kind.extensions().iter().map(|ending| format!(".{ending}")).collect();
            open_chooser("file", &endings.join(","))
        }
    };
    read(ctx, offers)
}

/// The text comes by way of [`take_offered`].
pub(crate) fn request_paste(_: &Context) {
    paste_list();
}

/// The name that an export is downloaded under.
pub(crate) struct Destination(PathBuf);

impl Destination {
    /// The browser asks the player itself, if it asks at all.
    pub(crate) fn choose(
        ctx: &Context,
        name: &str,
        ending: &str,
    ) -> Job<Result<Option<Self>, Message>> {
        Job::ended(ctx, Ok(Some(Self(format!("{name}.{ending}").into()))))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    pub(crate) fn write(
        &self,
        pack: &Pack,
        output: Output,
        language: &Language,
        watch: Watcher<'_>,
    ) -> Result<Written, WriteError> {
        let mut file = Cursor::new(Vec::new());
        let written =
            pack.write_to(output, &mut file, &self.0, &|words| language.say(&words), watch)?;
        download(&self.0.to_string_lossy(), file.get_ref());
        Ok(written)
    }

    pub(crate) fn write_backup(
        &self,
        store: &Store,
        watch: Watcher<'_>,
    ) -> Result<Contents, WriteError> {
        let mut file = Cursor::new(Vec::new());
        let contents = backup::write_to(store, &mut file, &self.0, watch)?;
        download(&self.0.to_string_lossy(), file.get_ref());
        Ok(contents)
    }

    #[expect(clippy::unnecessary_wraps, reason = "a disk may refuse it")]
    pub(crate) fn write_bytes(&self, bytes: &[u8]) -> Result<(), WriteError> {
        download(&self.0.to_string_lossy(), bytes);
        Ok(())
    }
}

fn read(ctx: &Context, offers: Promise) -> Job<Files> {
    let (job, worker) = Job::awaiting(ctx);
    spawn_local(async {
        let files = read_all(offers, &worker).await;
        worker.give(files);
    });
    job
}

async fn read_all(offers: Promise, worker: &Worker<Files>) -> Files {
    let (too_large, most) =
        (|| message!("page-too-large", limit = limits::PAGE), limits::PAGE.most() as f64);
    let offers = Array::from(&JsFuture::from(offers).await.map_err(cause)?);
    let offers: Vec<UnreadFile> = offers.iter().map(JsCast::unchecked_into).collect();
    let (mut files, mut room) = (Vec::new(), most);
    for (done, offer) in offers.iter().enumerate() {
        if offers.len() > 1 && worker.report(Progress { done, total: offers.len() }).is_err() {
            return Ok(Vec::new());
        }
        let path = offer.path();
        let (folder, name) = path.split_once('/').unwrap_or(("", &path));
        let mut bytes = Arc::<[u8]>::default();
        // A film among the photos is no reason to refuse them.
        let file = if offer.size() > most {
            Attachment::barred(name, too_large())
        } else if let Ok(read) = offer.read(KEPT_PICTURE).await {
            bytes = Uint8Array::from(read).to_vec().into();
            Attachment::of_bytes(name, bytes.clone())
        } else {
            Attachment::barred(name, message!("page-unreadable"))
        };
        room -= bytes.len() as f64;
        if room < 0.0 {
            return Err(message!("page-too-much", why = too_large()));
        }
        files.push(IncomingFile { file, bytes, folder: folder.into(), beside: Vec::new() });
    }
    Ok(files)
}
