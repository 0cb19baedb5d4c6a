//! Adds what is in a backup to a store.

use parlour_core::message;
use parlour_core::words::{Message, Worded};
use serde_json::Value;

use super::manifest::{Contents, MANIFEST, Manifest, file_of_batch, file_of_deck};
use crate::decks::{Attachment, DeckName, LibraryError, Pack, Progress, RowNote, Watcher, limits};
use crate::persist::Format;
use crate::schedule::Batch;
use crate::store::StoredScore;
use crate::{JsonFault, JsonText, Store};

/// Adds whatever a `store` lacks of the backup in a `file`. If it fails part of the way, what has
/// been added stays, and it can be done again.
pub fn restore(store: &Store, file: &Attachment, watch: Watcher<'_>) -> Result<Contents, Message> {
    merge(store, file, watch).map_err(|why| message!("backup-unrestored", why, name = file.name()))
}

fn merge(store: &Store, file: &Attachment, watch: Watcher<'_>) -> Result<Contents, Message> {
    if !file.read_start(2)?.starts_with(b"PK") {
        return Err(message!("backup-not-one"));
    }
    let zip = file.unzip()?;
    let find = |name: &str| {
        zip.file(name).unwrap_or_else(|| Attachment::barred(name, message!("backup-lacks", name)))
    };
    let manifest =
        zip.file(MANIFEST).ok_or_else(|| message!("backup-not-one"))?.read(limits::UNPACKED)?;
    let manifest = JsonText::open(&manifest, Format::Backup).and_then(|json| json.parse());
    let Manifest { decks, batches, scores, settings, .. } = manifest.map_err(damaged)?;
    // Whatever a damaged manifest says, each of these takes a file.
    limits::FILES.check(decks.saturating_add(batches))?;
    let mut contents = Contents { scores: scores.len(), ..Contents::default() };

    for done in 0..batches {
        watch(Progress { done, total: batches })?;
        let bytes = find(&file_of_batch(done)).read(limits::UNPACKED).map_err(Message::from);
        match bytes.and_then(|bytes| Batch::parse(&bytes).map_err(damaged)) {
            Ok(batch) => {
                store.answers.add(&batch)?;
                contents.answers += batch.answers.len();
            }
            Err(why) => contents.left_out.push(message!("backup-answers-left-out", why)),
        }
    }
    merge_scores(store, scores)?;
    merge_settings(store, settings)?;
    let kept: Vec<Pack> =
        store.library.list()?.into_iter().filter_map(|deck| deck.pack.ok()).collect();
    for number in 0..decks {
        let pack = Pack::carried_in(&|name| find(&file_of_deck(number, name)));
        match pack.and_then(|pack| Ok((pack.deck().name().parse::<DeckName>()?, pack))) {
            Ok((name, pack)) => {
                let merged = store.library.merge(&pack, name, &kept, watch);
                note_deck(&mut contents, pack.deck().name(), merged)?;
            }
            Err(why) => contents.left_out.push(message!("backup-deck-left-out", why)),
        }
    }
    Ok(contents)
}

/// A deck that is no use is only noted, so that it does not cost the decks after it.
fn note_deck(
    contents: &mut Contents,
    name: &str,
    merged: Result<Vec<RowNote>, LibraryError>,
) -> Result<(), LibraryError> {
    let left_out = |why: Message| message!("backup-left-out", name, why);
    match merged {
        Ok(skipped) => {
            contents.decks += 1;
            contents.left_out.extend(skipped.iter().map(|row| left_out(row.message())));
        }
        Err(why @ (LibraryError::NoPairs(_) | LibraryError::TooLarge(_))) => {
            contents.left_out.push(left_out(why.message()));
        }
        Err(other) => return Err(other),
    }
    Ok(())
}

fn damaged(fault: JsonFault) -> Message {
    match fault {
        JsonFault::Newer(_) => fault.message(),
        why => message!("it-is-damaged", why),
    }
}

fn merge_scores(store: &Store, scores: Vec<(String, StoredScore)>) -> Result<(), Message> {
    let mut entries = Vec::new();
    for (id, score) in scores {
        entries.extend(score.into_entry(&id)?.map(|(_, entry)| entry));
    }
    Ok(store.scores.record_all(entries)?)
}

/// A setting that has been made here stays as it is, and so does a file that cannot be read.
fn merge_settings(
    store: &Store,
    mut settings: serde_json::Map<String, Value>,
) -> Result<(), Message> {
    let (_, bytes) = store.settings.read_settings()?;
    let own: serde_json::Map<String, Value> =
        match JsonText::open(&bytes.unwrap_or_default(), Format::Settings)
            .and_then(|json| json.parse())
        {
            Ok(own) => own,
            Err(JsonFault::Empty) => serde_json::Map::new(),
            Err(_) => return Ok(()),
        };
    if settings.keys().any(|name| !own.contains_key(name)) {
        settings.extend(own);
        store.settings.write_settings(format!("{:#}\n", Value::Object(settings)).as_bytes())?;
    }
    Ok(())
}
