//! The page's store and its library, on storage of the test's own.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use parlour_core::memory::Plan;
use parlour_core::pacman::PacMan;
use parlour_core::words::Message;
use parlour_core::{GameId, Rng, Seed};
use parlour_host::decks::{
    Change, FileMap, Library, LibraryError, MirroredDecks, Options, Pack, Source, unwatched,
};
use parlour_host::words::english;
use parlour_host::{Save, SaveNotice, SavedGame, Sitting, Store, StoreNotice, TextStorage};

use super::damaged_scores::entry;
use crate::decks::files::{png, zip};
use crate::decks::replacing;

/// What the tabs of one browser share.
#[derive(Clone, Default)]
pub(crate) struct Storage {
    values: Arc<Mutex<BTreeMap<String, String>>>,
    is_full: Arc<AtomicBool>,
}

impl TextStorage for Storage {
    fn keys(&self) -> Result<Vec<String>, Message> {
        Ok(self.values.lock().unwrap().keys().cloned().collect())
    }
    fn get(&self, key: &str) -> Result<Option<String>, Message> {
        Ok(self.values.lock().unwrap().get(key).cloned())
    }
    fn set(&self, key: &str, value: &str) -> Result<(), Message> {
        if self.is_full.load(Ordering::Relaxed) {
            return Err(Message::verbatim("it is full"));
        }
        self.values.lock().unwrap().insert(key.into(), value.into());
        Ok(())
    }
    fn remove(&self, key: &str) -> Result<(), Message> {
        self.values.lock().unwrap().remove(key);
        Ok(())
    }
}

impl Storage {
    fn of_format_1() -> Self {
        let values = serde_json::from_str(include_str!("../../fixtures/format-1/browser.json"));
        Self { values: Arc::new(Mutex::new(values.unwrap())), ..Self::default() }
    }

    fn tab(&self) -> Store {
        Store::keyed(self.clone(), Library::in_folder(None))
    }
}

fn resume(store: &Store) -> Sitting<PacMan> {
    let newest = SavedGame::unfinished(store).next().unwrap().unwrap();
    Save::read(store, &newest.path).unwrap().resume(store).unwrap()
}

#[test]
fn format_1_opens_whole() {
    let store = Storage::of_format_1().tab();
    assert_eq!(resume(&store).table().moves_made(), 2);
    assert_eq!(store.saves.list().unwrap()[0].written, "2026-12-25T10:00:00.5Z".parse().ok());
    let scores = store.scores.all().unwrap().into_iter();
    let scores: Vec<_> = scores
        .map(|entry| {
            format!(
                "{} {} {} {} {}",
                entry.id,
                english(&entry.category),
                entry.name,
                entry.score,
                entry.date
            )
        })
        .collect();
    assert_eq!(
        scores,
        [
            "00000000000000ff Memory, animals 4x4 Zoë 14 2026-12-24",
            "0000000000000001 Memory, animals 4x4 Red 14 2026-12-25"
        ]
    );
    assert!(store.settings.read_settings().unwrap().1.is_some());
}

#[test]
fn two_tabs_on_one_save_both_keep_their_moves_and_a_full_store_keeps_the_old() {
    let storage = Storage::of_format_1();
    let [mut first, mut second] = [(); 2].map(|()| resume(&storage.tab()));
    let play = |sitting: &mut Sitting<PacMan>, command: &str| {
        sitting.play(|table| assert!(table.play(command.parse().unwrap()).is_ok())).notice
    };
    assert!(play(&mut first, "left").is_none());
    assert!(matches!(play(&mut second, "right"), Some(SaveNotice::Moved { .. })));

    let before = storage.values.lock().unwrap().clone();
    storage.is_full.store(true, Ordering::Relaxed);
    assert!(matches!(play(&mut first, "left"), Some(SaveNotice::Failing(_))));
    assert!(storage.tab().scores.record(&entry(5)).is_err());
    assert_eq!(*storage.values.lock().unwrap(), before);
    assert_eq!(storage.tab().saves.list().unwrap().len(), 2);
}

#[test]
fn scores_keep_their_order_and_a_damaged_one_is_set_aside() {
    let storage = Storage::default();
    let store = storage.tab();
    assert_eq!(
        [3, 1, 2, 1].map(|id| store.scores.record(&entry(id)).unwrap()),
        [true, true, true, false]
    );
    store.scores.sign(GameId(3), "Red").unwrap();
    storage.set("parlour/scores/0000000000000001", "{cut").unwrap();
    storage.set("parlour/scores/0000000000000009", r#"{"format":2}"#).unwrap();

    let names: Vec<_> = store.scores.all().unwrap().into_iter().map(|entry| entry.name).collect();
    assert_eq!(names, ["Red".into(), entry(2).name]);
    let Some(StoreNotice::ScoresSetAside { aside, rescued: 2, .. }) = store.notices.take() else {
        panic!("the player is told");
    };
    assert_eq!(storage.get(&aside.to_string_lossy()), Ok(Some("{cut".into())));
    assert!(storage.get("parlour/scores/0000000000000009").unwrap().is_some());
}

#[test]
fn a_save_from_elsewhere_is_copied_in_only_if_it_plays() {
    let (store, name) = (Storage::default().tab(), Path::new("mine.json"));
    let save = include_bytes!("../../fixtures/format-1/blackjack.json");
    let copy_in = |bytes: &[u8]| Save::of_bytes(name, bytes.to_vec())?.copy_into(&store);
    let refusal = english(copy_in(&save[..100]).unwrap_err());
    assert!(refusal.starts_with("cannot open mine.json") && store.saves.list().unwrap().is_empty());

    let [first, second] = [(); 2].map(|()| copy_in(save).unwrap());
    assert_ne!(first, second);
    assert!(
        Save::read(&store, &second)
            .unwrap()
            .resume::<parlour_core::blackjack::Blackjack>(&store)
            .is_ok()
    );
}

fn pictures(shades: [u8; 2]) -> Pack {
    let files = zip(&shades.map(|shade| (format!("p{shade}x.png"), png(shade))));
    Source::bytes("pictures", files).read(&Options::default()).unwrap().pack
}

#[test]
fn a_mirrored_library_is_whole_again_from_the_changes_that_it_sent() {
    let kept = Arc::new(Mutex::new(FileMap::new()));
    let reopen = || {
        let (files, kept) = (kept.lock().unwrap().clone(), kept.clone());
        let mirror = move |Change { cleared, written }: &Change| {
            let mut kept = kept.lock().unwrap();
            kept.retain(|name, _| cleared.as_ref().is_none_or(|prefix| !name.starts_with(prefix)));
            kept.extend(written.clone());
        };
        Library::mirrored(Arc::new(MirroredDecks::new(files, mirror)))
    };
    let keep = |shades, name: &str, may_replace| {
        reopen()
            .keep(&pictures(shades), &name.parse().unwrap(), &replacing(may_replace), &unwatched)
            .map(drop)
    };
    keep([1, 2], "Family", false).unwrap();
    keep([1, 2], "Family 2", false).unwrap();
    assert!(matches!(keep([2, 3], "family", false), Err(LibraryError::Taken(_))));
    keep([2, 3], "family", true).unwrap();
    assert_eq!(kept.lock().unwrap().len(), 6, "two indexes, and no picture that is not in one");

    let pack = reopen().open("FAMILY").unwrap().unwrap();
    let dealt = pack.deal(&Plan::default(), &mut Rng::new(Seed(1)), &unwatched).unwrap();
    assert!(dealt.skipped.is_empty() && dealt.files.keep(&reopen()).is_ok());
    assert!(reopen().remove("family").unwrap());

    let names: Vec<_> = reopen().list().unwrap().into_iter().map(|deck| deck.name).collect();
    assert_eq!(names, ["Family 2"]);
    let [face, _] = &pack.deck().pairs()[1];
    let saved = reopen().saved_file(face.main_media().unwrap()).unwrap();
    assert_eq!((face.label(), saved.pixels(8).unwrap().rgba[0]), ("p3x", 3));
}
