//! Takes the pairs that a class is to play with out of a pack, and reads all their files.

use std::sync::Arc;

use hashbrown::HashMap;
use parlour_core::class::{Stock, StockTerms};
use parlour_core::deck::{ContentHash, Face, Media};
use parlour_core::words::Message;
use parlour_core::{Rng, message};

use super::{Cancelled, Pack, Part, RowNote, Watcher};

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
        let places = self.places_to_show(part, terms)?;
        let all = places.len();
        let places = self.sample_of(places, rng);
        let mut stocked = self.keeping(&places).whole_stock(terms, watch)?;
        stocked.sampled =
            (places.len() < all).then(|| message!("stock-sampled", all, taken = places.len()));
        stocked.stock.deck = self.name_of(part);
        if places.len() < self.rows().len() {
            stocked.stock.synonyms = Stock::synonyms_in(self.deck(), &places);
        }
        Ok(stocked)
    }

    /// The places of those pairs of a `part` that have what the `terms` show.
    pub(crate) fn places_to_show(
        &self,
        part: &Part,
        terms: StockTerms,
    ) -> Result<Vec<usize>, Message> {
        let can_be_shown = self.deck().showing(terms.show).places;
        let mut places = self.places_in(part)?;
        places.retain(|place| can_be_shown.binary_search(place).is_ok());
        Ok(places)
    }

    /// The stock of all its pairs.
    pub(crate) fn whole_stock(
        &self,
        terms: StockTerms,
        watch: Watcher<'_>,
    ) -> Result<Stocked, Cancelled> {
        let (mut pairs, mut files) = (Vec::new(), HashMap::new());
        let skipped = self.prepare_all(watch, |ready| {
            let ready = ready.cropped()?;
            files.extend(ready.files.into_iter().map(|file| (file.hash, file.bytes)));
            pairs.push(ready.pair);
            Ok::<_, Cancelled>(())
        })?;
        let stock = Stock { deck: self.deck().name().into(), pairs, synonyms: Vec::new(), terms };
        Ok(Stocked { stock, files: files.into_iter().collect(), skipped, sampled: None })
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
