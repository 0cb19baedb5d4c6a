//! Both ends of the page's way of having a file treated by its worker.
//!
//! The worker answers with the hash of the treated file and then its bytes, or with a fault in JSON.

use std::sync::Arc;

use parlour_core::deck::ContentHash;
use parlour_core::words::{Message, Worded};

use super::treatment::Treatment;
use crate::decks::errand::Chore;
use crate::decks::{Attachment, Fault, MediaFault, MediaKind, limits};
use crate::persist::hash_of;
use crate::words::io_error;

const HASH_DIGITS: usize = 64;
const NAMES: [(Treatment, &str); 3] =
    [(Treatment::Picture, "picture"), (Treatment::Sound, "sound"), (Treatment::Scrub, "scrub")];

pub(super) fn ask(
    file: &Attachment,
    treatment: Treatment,
) -> Result<(ContentHash, Arc<[u8]>), MediaFault> {
    let chore = || {
        let name = NAMES.iter().find(|(known, _)| *known == treatment).map_or("", |(_, name)| name);
        let file = file.clone();
        let read = move || file.read(limits::MEDIA).map_err(Message::from);
        Chore::Treat { treatment: name, read: Box::new(read) }
    };
    let answer = file.treated.or_ask(chore).ok_or(Fault::Awaited)?;
    let answer = answer.map_err(|why| Fault::from(io_error(why)))?;
    let (hash, bytes) = answer.split_at_checked(HASH_DIGITS).ok_or(MediaFault::Lost)?;
    let hash = str::from_utf8(hash).ok().and_then(|digits| digits.parse().ok());
    Ok((hash.ok_or(MediaFault::Lost)?, bytes.into()))
}

/// Gives some `bytes` the treatment with this `name`, in the worker.
pub fn serve_treatment(name: &str, bytes: &[u8]) -> Result<Vec<u8>, String> {
    let known = NAMES.iter().find(|(_, known)| *known == name).ok_or(MediaFault::Neither);
    match known.and_then(|(treatment, _)| treatment.give(bytes)) {
        Ok(treated) => Ok([hash_of(&treated).to_string().as_bytes(), &treated].concat()),
        Err(fault) => Err(serde_json::to_string(&fault).unwrap_or_default()),
    }
}

/// What the worker has `thrown` in words. Anything but a fault is a decoder that has given way.
pub fn treatment_refusal(name: &str, thrown: &str) -> Message {
    let kind = if name == "sound" { MediaKind::Sound } else { MediaKind::Picture };
    serde_json::from_str(thrown).unwrap_or(MediaFault::Damaged(kind)).message()
}
