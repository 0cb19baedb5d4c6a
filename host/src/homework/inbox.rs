//! Where a teacher keeps what has been handed in: `homework/ID/DIGEST.json`, in the data folder or
//! in the browser. A file is named by what it holds, so one that comes twice is kept once.

use std::collections::BTreeSet;

use jiff::Timestamp;
use parlour_core::message;
use parlour_core::words::{Message, sentences};
use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::packing::{Unreadable, from_json, to_json};
use super::{Collected, HandIn, HomeworkId};
use crate::decks::{Attachment, Library, limits};
use crate::persist::hash_of;
use crate::{Format, StoreError};

/// The homework that has come back.
pub struct Inbox(Folder);

/// What came of adding to it.
pub struct Received {
    /// The pieces of homework that were handed in for.
    pub homework: BTreeSet<HomeworkId>,
    new: usize,
    repeated: usize,
}

#[derive(Serialize, Deserialize)]
struct Kept {
    /// In milliseconds since 1970.
    collected: i64,
    hand_in: HandIn,
}

impl Received {
    /// What to tell the teacher.
    pub fn account(&self) -> Message {
        let repeated =
            (self.repeated > 0).then(|| message!("hand-ins-repeated", count = self.repeated));
        sentences([message!("hand-ins-new", count = self.new)].into_iter().chain(repeated))
    }
}

impl Inbox {
    /// The one that lies beside a `library`.
    pub fn of(library: &Library) -> Self {
        Self(Folder(library.clone()))
    }

    /// Keeps those of some `hand_ins` that it does not have.
    pub fn add(&self, hand_ins: &[HandIn]) -> Result<Received, StoreError> {
        let mut received = Received { homework: BTreeSet::new(), new: 0, repeated: 0 };
        let collected = Timestamp::now().as_millisecond();
        for hand_in in hand_ins {
            let digest = hash_of(&to_json(Format::HandIn, hand_in)).to_string();
            let name = format!("{}/{}.json", hand_in.homework, &digest[..20]);
            if self.0.file(&name).is_some_and(|file| read(&file).is_ok()) {
                received.repeated += 1;
            } else {
                self.0.write(
                    &name,
                    to_json(Format::HandIn, &Kept { collected, hand_in: hand_in.clone() }),
                )?;
                received.new += 1;
            }
            received.homework.insert(hand_in.homework);
        }
        Ok(received)
    }

    /// Each piece of homework, that which was collected last first, and a sentence for each file that
    /// cannot be read.
    pub fn all(&self) -> Result<(Vec<Collected>, Vec<Message>), Message> {
        let (mut kept, mut problems) = (Vec::new(), Vec::new());
        for file in self.0.files()? {
            match read(&file) {
                Ok(one) => kept.push((one, file.name().to_owned())),
                Err(Unreadable::Newer) => {
                    problems.push(message!("hand-in-newer", name = file.name()));
                }
                Err(Unreadable::Damaged) => {
                    problems.push(message!("hand-in-lost", name = file.name()));
                }
            }
        }
        let order =
            |(one, name): &(Kept, String)| (one.hand_in.homework, one.collected, name.clone());
        kept.sort_by_cached_key(order);
        let mut all = Vec::new();
        for same in kept.chunk_by(|(a, _), (b, _)| a.hand_in.homework == b.hand_in.homework) {
            let hand_ins: Vec<HandIn> = same.iter().map(|(one, _)| one.hand_in.clone()).collect();
            let time = Timestamp::from_millisecond(same[same.len() - 1].0.collected);
            all.extend(Collected::of(&hand_ins, time.unwrap_or_default()));
        }
        all.sort_by_cached_key(|collected| std::cmp::Reverse(collected.results.opened));
        Ok((all, problems))
    }

    /// Deletes all that has been handed in for some `homework`.
    pub fn delete(&self, homework: HomeworkId) -> Result<(), StoreError> {
        self.0.delete(&homework.to_string())
    }
}

fn read(file: &Attachment) -> Result<Kept, Unreadable> {
    from_json(Format::HandIn, &file.read(limits::HAND_INS).map_err(|_| Unreadable::Damaged)?)
}
