//! Takes the pairs that a class is to play with out of a pack, and reads all their files.

use std::sync::Arc;

use hashbrown::HashMap;
use parlour_core::class::{Stock, StockTerms};
use parlour_core::deck::{ContentHash, Face, Media};
use parlour_core::words::Message;
use parlour_core::{Rng, message};

use super::media::Prepared;
use super::preparing::Ready;
use super::{Attachment, Cancelled, MediaKind, Pack, Part, RowNote, Watcher};

/// Every file is read before anybody can join, and so many photos take a few seconds.
const MOST_PAIRS_WITH_FILES: usize = 50;

/// A stock, with what it takes to show it.
pub struct Stocked {
    /// The pairs, which name their files by content.
    pub stock: Stock,
    /// Those files.
    pub files: Vec<(ContentHash, Arc<[u8]>)>,
    /// Rows that were passed over, or do without a file, because that could not be read.
    pub skipped: Vec<RowNote>,
    /// If there were too many pairs, a sentence that says how many were taken.
    pub sampled: Option<Message>,
}

impl Pack {
    /// The stock of a `part`. If that has too many pairs, it is a random sample of them.
    pub fn stock(
        &self,
        part: &Part,
        terms: StockTerms,
        rng: &mut Rng,
        watch: Watcher<'_>,
    ) -> Result<Stocked, Message> {
        let can_be_shown = self.deck().showing(terms.show).places;
        let mut places = self.places_in(part)?;
        places.retain(|place| can_be_shown.binary_search(place).is_ok());
        let all = places.len();
        places = self.sample_of(places, rng);

        let (mut pairs, mut files) = (Vec::new(), HashMap::new());
        let skipped = self.keeping(&places).prepare_all(watch, |ready| {
            let faces = ready.pair.clone().map(|face| as_served(face, &ready, &mut files));
            pairs.push(faces);
            Ok::<_, Cancelled>(())
        })?;
        let sampled =
            (places.len() < all).then(|| message!("stock-sampled", all, taken = places.len()));
        let synonyms = if places.len() < self.rows().len() {
            Stock::synonyms_in(self.deck(), &places)
        } else {
            Vec::new()
        };
        let stock = Stock { deck: self.name_of(part), pairs, synonyms, terms };
        Ok(Stocked { stock, files: files.into_iter().collect(), skipped, sampled })
    }

    /// As many of some `places` as a stock may have, in order.
    fn sample_of(&self, mut places: Vec<usize>, rng: &mut Rng) -> Vec<usize> {
        let is_unread = |media: &Media| matches!(media, Media::Unread(_));
        let is_slow =
            |&place: &usize| self.deck().pairs()[place].iter().flat_map(Face::media).any(is_unread);
        let most =
            if places.iter().any(is_slow) { MOST_PAIRS_WITH_FILES } else { Stock::MOST_PAIRS };
        let count = places.len().min(most);
        let mut sample = rng.sample(&mut places, count).to_vec();
        sample.sort_unstable();
        sample
    }
}

/// Adds the files of a `face` to the `files`. Its picture is cut to the part that was chosen, so
/// that the rest never leaves this computer.
fn as_served(mut face: Face, ready: &Ready, files: &mut HashMap<ContentHash, Arc<[u8]>>) -> Face {
    for kind in MediaKind::BOTH {
        let Some(media) = kind.in_face(&face).filter(|media| media.is_file()) else { continue };
        let mut file = ready.file_of(media).cloned();
        if kind == MediaKind::Picture && face.crop().is_some() {
            file = file.and_then(|whole| {
                let part =
                    Attachment::of_bytes(&whole.file_name(), whole.bytes).cut_to(face.crop());
                Prepared::of((kind, &part.media()), &part, None).ok()
            });
            face = face.with_crop(None);
        }
        kind.put_in(&mut face, file.as_ref().map(|file| Media::File(file.hash.clone())));
        files.extend(file.map(|file| (file.hash, file.bytes)));
    }
    face
}
