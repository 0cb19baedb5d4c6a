//! Adds what is in a backup to a store.

use std::collections::HashSet;

use parlour_core::message;
use parlour_core::words::{Message, Worded};
use serde_json::Value;

use super::manifest::{Contents, MANIFEST, Manifest, file_of_batch, file_of_deck};
use crate::decks::{Attachment, Pack, Progress, Watcher, limits};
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
    let mut contents = Contents { decks, scores: scores.len(), ..Contents::default() };

    for done in 0..batches {
        watch(Progress { done, total: batches })?;
        let batch =
            Batch::parse(&find(&file_of_batch(done)).read(limits::UNPACKED)?).map_err(damaged)?;
        store.answers.add(&batch)?;
        contents.answers += batch.answers.len();
    }
    merge_scores(store, scores)?;
    merge_settings(store, settings)?;
    let kept: Vec<Pack> =
        store.library.list()?.into_iter().filter_map(|deck| deck.pack.ok()).collect();
    for number in 0..decks {
        let pack = Pack::carried_in(&|name| find(&file_of_deck(number, name)))?;
        for row in store.library.merge(&pack, &kept, watch)? {
            contents.left_out.push(message!(
                "backup-left-out",
                name = pack.deck().name(),
                why = row
            ));
        }
    }
    Ok(contents)
}

fn damaged(fault: JsonFault) -> Message {
    match fault {
        JsonFault::Newer(_) => fault.message(),
        why => message!("it-is-damaged", why),
    }
}

fn merge_scores(store: &Store, scores: Vec<(String, StoredScore)>) -> Result<(), Message> {
    let recorded: HashSet<u64> = store.scores.all()?.iter().map(|entry| entry.id.0).collect();
    for (id, score) in scores {
        if let Some((_, entry)) = score.into_entry(&id)?
            && !recorded.contains(&entry.id.0)
        {
            store.scores.record(&entry)?;
        }
    }
    Ok(())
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
