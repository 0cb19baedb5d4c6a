//! The pictures and sounds that go into a file of homework.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::task::Poll;

use parlour_core::deck::{Deck, FaceKind, Heard, Media};

use super::PreparedHomework;
use crate::class::Asset;
use crate::decks::{Cancelled, data_url, emoji_svg};
use crate::sound::Clip;

impl PreparedHomework {
    /// Each as an address that holds it, under its name. It gives up if one needs an errand.
    pub(super) fn assets(&self) -> Result<BTreeMap<String, String>, Cancelled> {
        let stock = &self.homework.stock;
        let mut wanted = Vec::new();
        for face in stock.pairs.iter().flatten() {
            wanted.extend(face.picture().cloned().map(Asset::Picture));
            wanted.extend(face.sound().cloned().map(Asset::Sound));
        }
        // A pupil's device may have no voice, and a word that is only heard cannot do without.
        let deck = Deck::new("", stock.pairs.clone());
        for face in deck.showing(stock.terms.show).deck.pairs().iter().flatten() {
            if let (FaceKind::Sound, Some(Heard::Speech(phrase))) = (face.kind(), face.heard()) {
                wanted.push(Asset::Speech(phrase));
            }
        }
        let mut assets = BTreeMap::new();
        for asset in wanted {
            let name = asset.to_string();
            if !assets.contains_key(&name)
                && let Some(bytes) = self.bytes_of(&asset)?
            {
                assets.insert(name, data_url(&bytes));
            }
        }
        Ok(assets)
    }

    fn bytes_of(&self, asset: &Asset) -> Result<Option<Cow<'_, [u8]>>, Cancelled> {
        let as_wav = |clip: Clip| clip.to_wav().into();
        Ok(match asset {
            Asset::Picture(Media::Emoji(emoji)) => match emoji_svg(emoji) {
                Poll::Ready(svg) => svg.map(|svg| svg.as_bytes().into()),
                Poll::Pending => return Err(Cancelled),
            },
            Asset::Picture(media @ Media::File(_)) | Asset::Sound(media @ Media::File(_)) => {
                let file = self.files.iter().find(|(hash, _)| media.content_hash() == Some(hash));
                // Safari cannot play Ogg.
                file.map(|(_, bytes)| {
                    if bytes.starts_with(b"OggS")
                        && let Some(clip) = Clip::of_file(bytes)
                    {
                        as_wav(clip)
                    } else {
                        bytes[..].into()
                    }
                })
            }
            Asset::Sound(built_in) => Clip::built_in(built_in).map(as_wav),
            #[cfg(not(target_family = "wasm"))]
            Asset::Speech(phrase) => crate::sound::speak(phrase).ok().map(as_wav),
            _ => None,
        })
    }
}
