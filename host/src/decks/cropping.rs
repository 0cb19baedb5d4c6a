//! Cuts pictures down to the parts that were chosen, so that the rest never leaves this computer.

use parlour_core::deck::{Crop, Face, Media};

use super::media::Prepared;
use super::preparing::Ready;
use super::{Attachment, Cancelled, MediaKind};

impl Ready {
    /// The same pair with no crop left to make. A picture that cannot be cut is left out, and it
    /// gives up if the cutting needs an errand.
    pub(super) fn cropped(mut self) -> Result<Self, Cancelled> {
        for side in 0..self.pair.len() {
            let face = self.pair[side].clone();
            let whole = face.picture().and_then(|picture| self.file_of(picture));
            let Some((whole, crop)) = whole.zip(face.crop()) else { continue };
            let part = part_of(whole, crop);
            let cut = match Prepared::of((MediaKind::Picture, &part.media()), &part, None) {
                Err(fault) if fault.is_awaited() => return Err(Cancelled),
                cut => cut.ok(),
            };
            let picture = cut.as_ref().map(|cut| Media::File(cut.hash.clone()));
            self.pair[side] = face.with_crop(None).with_picture(picture);
            self.files.extend(cut);
        }
        let named: Vec<&Media> = self.pair.iter().flat_map(Face::media).collect();
        self.files
            .retain(|file| named.iter().any(|media| media.content_hash() == Some(&file.hash)));
        Ok(self)
    }
}

fn unread_part_of(whole: &Prepared, crop: Crop) -> Attachment {
    Attachment::of_bytes(&whole.file_name(), whole.bytes.clone()).cut_to(Some(crop))
}

#[cfg(not(target_family = "wasm"))]
use unread_part_of as part_of;

/// The page's worker leaves its answer in the attachment, so the next try has to find the same one.
#[cfg(target_family = "wasm")]
fn part_of(whole: &Prepared, crop: Crop) -> Attachment {
    use std::cell::RefCell;
    use std::collections::HashMap;

    use parlour_core::deck::ContentHash;

    thread_local! {
        static PARTS: RefCell<HashMap<(ContentHash, Crop), Attachment>> = RefCell::default();
    }
    PARTS.with_borrow_mut(|parts| {
        let known = parts.entry((whole.hash.clone(), crop));
        known.or_insert_with(|| unread_part_of(whole, crop)).clone()
    })
}
