//! The pictures and sounds of a room. A request names only a key in this list, and never a file.

use std::collections::HashMap;
use std::sync::Arc;
use std::task::Poll;

use axum::body::Bytes;
use parlour_core::deck::Media;
use parlour_host::class::{Asset, RoomFolder};
use parlour_host::decks::emoji_svg;
use parlour_host::sound::{Clip, speak};
use tokio::sync::OnceCell;

use crate::class::Opening;
use crate::secrets::Token;
use crate::telling::Faces;

pub(super) struct Assets {
    folder: RoomFolder,
    by_key: HashMap<Token, Arc<Slot>>,
}

/// Each is made when it is first asked for, and only once however many ask. A failure is tried again.
struct Slot {
    asset: Asset,
    made: OnceCell<File>,
}

#[derive(Clone)]
pub(super) struct File {
    pub(super) content_type: &'static str,
    pub(super) bytes: Bytes,
}

impl Assets {
    pub(super) fn new(opening: &Opening, folder: RoomFolder) -> Self {
        let mut by_key = HashMap::new();
        for (asset, keys) in Faces::assets_of(&opening.stock, opening.secret) {
            let slot = Arc::new(Slot { asset, made: OnceCell::new() });
            by_key.extend(keys.map(|key| (key, slot.clone())));
        }
        Self { folder, by_key }
    }

    pub(super) async fn get(&self, key: Token) -> Option<File> {
        let slot = self.by_key.get(&key)?.clone();
        if let Some(made) = slot.made.get() {
            return Some(made.clone());
        }
        // The work is a task of its own, so that hanging up cannot have it done again.
        let folder = self.folder.clone();
        let making = tokio::spawn(async move {
            let asset = slot.asset.clone();
            let work = || async {
                let made = tokio::task::spawn_blocking(move || make(&asset, &folder)).await;
                made.ok().flatten().ok_or(())
            };
            slot.made.get_or_try_init(work).await.ok().cloned()
        });
        making.await.ok()?
    }
}

/// Every sound goes as WAV, which is the one format that every phone plays.
fn make(asset: &Asset, folder: &RoomFolder) -> Option<File> {
    let clip = match asset {
        Asset::Picture(Media::Emoji(emoji)) => {
            let Poll::Ready(Some(svg)) = emoji_svg(emoji) else { return None };
            return Some(File { content_type: "image/svg+xml", bytes: svg.into() });
        }
        Asset::Picture(picture) => {
            let bytes = folder.read_file(picture.content_hash()?).ok()?;
            let content_type =
                if bytes.starts_with(b"\x89PNG") { "image/png" } else { "image/jpeg" };
            return Some(File { content_type, bytes: bytes.into() });
        }
        Asset::Sound(Media::File(hash)) => Clip::of_file(&folder.read_file(hash).ok()?)?,
        Asset::Sound(built_in) => Clip::built_in(built_in)?,
        Asset::Speech(phrase) => speak(phrase).ok()?,
    };
    Some(File { content_type: "audio/wav", bytes: clip.to_wav().into() })
}
