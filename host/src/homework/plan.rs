//! From a deck to homework.

use std::sync::Arc;

use parlour_core::class::{Assignment, ClassGame, StockTerms};
use parlour_core::deck::{ContentHash, Face, Media, Pair};
use parlour_core::words::Message;
use parlour_core::{Rng, Seed, message};

use super::Homework;
use crate::decks::{Pack, Part, RowNote, Stocked, Watcher, limits};

/// What a teacher chooses before she shares a deck.
#[derive(Clone)]
pub struct HomeworkPlan {
    /// The part of the deck that is carried.
    pub part: Part,
    /// How its pairs are shown and marked.
    pub terms: StockTerms,
    /// The game.
    pub assignment: Assignment,
    /// What the pupils see it called, if not by the deck and the part.
    pub title: Option<String>,
}

/// Homework whose pictures and sounds have been read.
pub struct PreparedHomework {
    /// What is set.
    pub homework: Homework,
    /// Rows that were passed over, or do without a file, because that could not be read.
    pub skipped: Vec<RowNote>,
    pub(super) files: Vec<(ContentHash, Arc<[u8]>)>,
}

/// A quiz of a whole deck.
impl Default for HomeworkPlan {
    fn default() -> Self {
        let assignment = Assignment { game: ClassGame::Quiz, ..Assignment::default() };
        Self { part: Part::default(), terms: StockTerms::default(), assignment, title: None }
    }
}

impl HomeworkPlan {
    /// The game for a `pack`, unless another is chosen. Memory tells a teacher nothing about words, and
    /// a quiz of twins may have nothing to ask.
    pub fn usual_game(pack: &Pack) -> ClassGame {
        if pack.deck().is_two_sided() { ClassGame::Quiz } else { ClassGame::Memory }
    }

    /// What the homework from a `pack` is called.
    pub fn title_for(&self, pack: &Pack) -> String {
        let title = self.title.as_deref().map(crate::decks::cleaned);
        let title =
            title.filter(|title| !title.is_empty()).unwrap_or_else(|| pack.name_of(&self.part));
        title.chars().take(limits::LONGEST_SIDE).collect()
    }

    /// The chosen pairs of a `pack`, without any picture or recording that they are not to show.
    pub(super) fn carried_of(&self, pack: &Pack) -> Result<Pack, Message> {
        let places = pack.places_to_show(&self.part, self.terms)?;
        limits::HOMEWORK.check(places.len())?;
        let chosen = pack.keeping(&places);
        let shown = chosen.deck().showing(self.terms.show).deck;
        let without_unshown = |(pair, shown): (&Pair, &Pair)| {
            let if_shown = |media: Option<&Media>| {
                media
                    .filter(|&media| shown.iter().flat_map(Face::media).any(|used| used == media))
                    .cloned()
            };
            pair.each_ref().map(|face| {
                face.clone()
                    .with_picture(if_shown(face.picture()))
                    .with_sound(if_shown(face.sound()))
            })
        };
        Ok(chosen.with_pairs(
            chosen.deck().pairs().iter().zip(shown.pairs()).map(without_unshown).collect(),
        ))
    }

    /// Takes the pairs out of a `pack`, reads their files, and checks that they can be dealt.
    pub fn prepare(&self, pack: &Pack, watch: Watcher<'_>) -> Result<PreparedHomework, Message> {
        self.prepare_carried(pack, &self.carried_of(pack)?, watch)
    }

    /// The same, where what is `carried` of the `pack` is already at hand.
    pub(super) fn prepare_carried(
        &self,
        pack: &Pack,
        carried: &Pack,
        watch: Watcher<'_>,
    ) -> Result<PreparedHomework, Message> {
        // With a word and its translation, the first tile says which half to look in.
        let terms = StockTerms { halves: pack.deck().is_two_sided(), ..self.terms };
        let pairs = carried.deck().pairs();
        let has_files = |pair: &&Pair| pair.iter().flat_map(Face::media).any(Media::is_file);
        limits::HOMEWORK_WITH_FILES.check(pairs.iter().filter(has_files).count())?;

        let Stocked { mut stock, files, skipped, .. } = carried.whole_stock(terms, watch)?;
        limits::HOMEWORK_FILES.check(files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>())?;
        stock.deck = self.title_for(pack);
        stock.deal_homework(self.assignment, &mut Rng::new(Seed(0)))?;
        Ok(PreparedHomework { homework: Homework::new(stock, self.assignment), skipped, files })
    }
}

impl PreparedHomework {
    /// What each pupil gets, as a sentence.
    pub fn account(&self) -> Message {
        let Homework { stock, assignment, .. } = &self.homework;
        let (title, game, all) = (&stock.deck, assignment.game, stock.pairs.len());
        match stock.homework_size(*assignment) {
            pairs if pairs < all => message!("homework-of-some", title, game, pairs, all),
            pairs => message!("homework-of-all", title, game, pairs),
        }
    }
}
