//! Files that are chosen, dropped, pasted or fetched, and those that are downloaded.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use eframe::egui::InputState;
use js_sys::{Array, Promise, Uint8Array};
use parlour_host::decks::limits::KEPT_PICTURE;
use parlour_host::decks::{Attachment, MediaKind, Output, Pack, Progress, Source, Watcher};
use parlour_host::{AnySitting, SaveNotice, Store};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{cause, storage};
use crate::decks;
use crate::job::{Job, Worker};
use crate::play::Problem;
use crate::screens::Route;
use crate::shared::Shared;
use crate::task::Sequel;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    /// A file that has not been read. Each promise here gives a list of them.
    type Offer;
    #[wasm_bindgen(method, getter)]
    fn path(this: &Offer) -> String;
    #[wasm_bindgen(method, getter)]
    fn size(this: &Offer) -> f64;
    #[wasm_bindgen(method, catch)]
    async fn read(this: &Offer, longest_side: u32) -> Result<JsValue, JsValue>;

    fn choose(what: &str, endings: &str) -> Promise;
    #[wasm_bindgen(js_name = takeOffered)]
    fn take_dropped_or_pasted() -> Option<Promise>;
    #[wasm_bindgen(js_name = pasteList)]
    fn paste_list();
    fn download(name: &str, bytes: &[u8]);
}

/// A page holds all that it is brought in memory, so this is its limit, in bytes.
const ROOM: f64 = 300e6;

pub(crate) const WHAT_OPENS: &str =
    "A word list, a spreadsheet, an H5P package, a zip, or some photos and recordings.";

/// Whether a game gets its save before its first move. A reload has to find the same board.
pub(crate) const SAVES_THE_DEAL: bool = true;

/// For how long a removed deck can be restored.
pub(crate) const REMOVED_UNTIL: &str = "until this page is closed or reloaded";

/// Goes on, as a task, once the library's changes are stored, or cannot be.
pub(crate) fn once_stored(
    shared: &mut Shared,
    then: impl FnOnce(Result<(), String>, &mut Shared) -> Option<Route> + Send + 'static,
) -> Option<Route> {
    let (job, worker) = Job::<Sequel>::awaiting(&shared.ctx);
    shared.await_task("Storing the deck", job);
    let stored = JsFuture::from(storage::all_stored());
    spawn_local(async {
        let stored = stored.await.map(drop).map_err(cause);
        worker.give(Box::new(|shared| then(stored, shared)));
    });
    None
}

/// A save's key would mean nothing to the player.
pub(crate) fn explain(notice: &SaveNotice) -> String {
    match notice {
        SaveNotice::Moved { .. } => "Another tab has this game too, so this one is a copy.".into(),
        other => other.to_string(),
    }
}

/// A file that the player has brought.
#[derive(Clone)]
pub(crate) struct Brought {
    file: Attachment,
    bytes: Arc<[u8]>,
    /// The folder that it came in, if any.
    folder: String,
}

impl Brought {
    pub(crate) fn name(&self) -> String {
        self.file.name().into()
    }

    pub(crate) fn attachment(&self) -> Attachment {
        self.file.clone()
    }

    pub(crate) fn source(files: Vec<Self>) -> Source {
        let title = files.first().map(|first| first.folder.clone()).unwrap_or_default();
        Source::files(files.into_iter().map(|brought| brought.file).collect(), &title)
    }

    /// Where the game in it can be opened and saved, which is in a copy.
    pub(crate) fn as_save(&self, store: &Rc<dyn Store>) -> Result<PathBuf, Problem> {
        Ok(AnySitting::copy_into(&**store, Path::new(self.file.name()), &self.bytes)?)
    }
}

/// eframe knows nothing of folders, so the page takes drops itself: see [`take_offered`].
pub(crate) fn dropped(_: &InputState) -> Vec<Brought> {
    Vec::new()
}

/// Call at every frame.
pub(super) fn take_offered(shared: &mut Shared) {
    if shared.task.is_none()
        && let Some(offers) = take_dropped_or_pasted()
    {
        bring("Reading the files", offers, shared, decks::arrive);
    }
}

/// A phone's chooser hides files of any kind that it does not know, so there is no filter.
pub(crate) fn open_file(shared: &mut Shared) {
    bring("Opening", choose("files", ""), shared, decks::arrive);
}

pub(crate) fn open_folder(shared: &mut Shared) {
    bring("Opening", choose("folder", ""), shared, decks::arrive);
}

pub(crate) fn open_media(kind: MediaKind, shared: &mut Shared) {
    let endings: Vec<_> = kind.extensions().iter().map(|ending| format!(".{ending}")).collect();
    bring("Opening", choose("file", &endings.join(",")), shared, decks::arrive);
}

/// Returns whether no answer means that there is no text. Here the player is given a box to paste
/// into, and the text comes by way of [`take_offered`].
pub(crate) fn request_paste(_: &mut Shared) -> bool {
    paste_list();
    false
}

pub(crate) fn export(pack: Arc<Pack>, output: Output, shared: &mut Shared) {
    let name = PathBuf::from(format!("{}.{}", pack.deck().name(), output.extension()));
    decks::export(name, shared, move |name: &Path, watch: Watcher<'_>| {
        let mut file = Cursor::new(Vec::new());
        let written = pack.write_to(output, &mut file, name, watch)?;
        download(&name.to_string_lossy(), file.get_ref());
        Ok(written)
    });
}

/// Reads the files that `offers` gives, as a task, and `then` acts on them if there are any.
pub(super) fn bring(
    title: &str,
    offers: Promise,
    shared: &mut Shared,
    then: impl FnOnce(Vec<Brought>, &mut Shared) -> Option<Route> + Send + 'static,
) {
    let (job, worker) = Job::<Sequel>::awaiting(&shared.ctx);
    shared.await_task(title, job);
    spawn_local(async {
        let files = read_all(offers, &worker).await;
        worker.give(Box::new(|shared| {
            let files = files.map_err(|why| shared.notices.add_error(why)).ok()?;
            if files.is_empty() { None } else { then(files, shared) }
        }));
    });
}

async fn read_all(offers: Promise, worker: &Worker<Sequel>) -> Result<Vec<Brought>, String> {
    const TOO_LARGE: &str = "it is over 300 MB, which needs the desktop program";
    let offers = Array::from(&JsFuture::from(offers).await.map_err(cause)?);
    let offers: Vec<Offer> = offers.iter().map(JsCast::unchecked_into).collect();
    let (mut files, mut room) = (Vec::new(), ROOM);
    for (done, offer) in offers.iter().enumerate() {
        if offers.len() > 1 && worker.report(Progress { done, total: offers.len() }).is_err() {
            return Ok(Vec::new());
        }
        let path = offer.path();
        let (folder, name) = path.split_once('/').unwrap_or(("", &path));
        let mut bytes = Arc::<[u8]>::default();
        // A film among the photos is no reason to refuse them.
        let file = if offer.size() > ROOM {
            Attachment::barred(name, TOO_LARGE)
        } else if let Ok(read) = offer.read(KEPT_PICTURE).await {
            bytes = Uint8Array::from(read).to_vec().into();
            Attachment::of_bytes(name, bytes.clone())
        } else {
            Attachment::barred(name, "the browser could not read it")
        };
        room -= bytes.len() as f64;
        if room < 0.0 {
            return Err(format!("cannot open all of that: {TOO_LARGE}"));
        }
        files.push(Brought { file, bytes, folder: folder.into() });
    }
    Ok(files)
}
