//! Both ends of the page's way of having a file treated by its worker.
//!
//! The worker answers with the hash of the treated file and then its bytes, or with a fault in JSON.
//! An errand fails only if the worker could not be asked, which may be mended by asking again.

use std::sync::Arc;

use parlour_core::deck::ContentHash;
use parlour_core::words::Message;

use super::treatment::Treatment;
use crate::decks::errand::Chore;
use crate::decks::{Attachment, Fault, MediaFault, MediaKind, limits};
use crate::persist::hash_of;
use crate::words::io_error;

const HASH_DIGITS: usize = 64;

impl Treatment {
    /// `worker.js` knows the first of these too.
    fn name(self) -> String {
        match self {
            Self::Picture(None) => "picture".into(),
            Self::Picture(Some(part)) => part.to_string(),
            Self::Sound => "sound".into(),
            Self::Scrub => "scrub".into(),
        }
    }

    fn named(name: &str) -> Self {
        match name {
            "sound" => Self::Sound,
            "scrub" => Self::Scrub,
            picture => Self::Picture(picture.parse().ok()),
        }
    }
}

pub(super) fn ask(
    file: &Attachment,
    treatment: Treatment,
) -> Result<(ContentHash, Arc<[u8]>), MediaFault> {
    let chore = || {
        let file = file.clone();
        let read = move || file.read(limits::MEDIA).map_err(Message::from);
        Chore::Treat { treatment: treatment.name(), read: Box::new(read) }
    };
    let answer = file.treated.or_ask(chore).ok_or(Fault::Awaited)?;
    let answer = answer.map_err(|why| Fault::from(io_error(why)))?;
    treated_file_in(&answer).ok_or_else(|| {
        // Anything but a fault is a decoder that has given way.
        let kind =
            if treatment == Treatment::Sound { MediaKind::Sound } else { MediaKind::Picture };
        serde_json::from_slice(&answer).unwrap_or(MediaFault::Damaged(kind))
    })
}

fn treated_file_in(answer: &[u8]) -> Option<(ContentHash, Arc<[u8]>)> {
    let (hash, bytes) = answer.split_at_checked(HASH_DIGITS)?;
    Some((str::from_utf8(hash).ok()?.parse().ok()?, bytes.into()))
}

/// Gives some `bytes` the treatment with this `name`, in the worker.
pub fn serve_treatment(name: &str, bytes: &[u8]) -> Vec<u8> {
    match Treatment::named(name).give(bytes) {
        Ok(treated) => [hash_of(&treated).to_string().as_bytes(), &treated].concat(),
        Err(fault) => serde_json::to_vec(&fault).unwrap_or_default(),
    }
}
