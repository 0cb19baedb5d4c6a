//! Every deck that there is to choose from, as last read from the library.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use parlour_core::deck::{BuiltIn, Deck, LanguageTag, Showing, Showings};
use parlour_core::words::{Choice, Message, Worded};

use super::{
    Library, ListedDeck, MirroredDecks, NoVocabulary, Options, Pack, Part, Source, UnsavedDeck,
    Vocabulary,
};
use crate::StoreError;
use crate::words::{Language, Locale, without_isolation};

/// Making a deck takes too long to do at every frame. By default they are in English.
#[derive(Clone)]
pub struct BuiltInDecks {
    packs: Arc<[Arc<Pack>]>,
    reader: Locale,
}

impl BuiltInDecks {
    /// With their pictures, colours and sounds named in a `language`.
    pub fn named_in(language: &Language) -> Self {
        let say = |message: &Message| without_isolation(&language.say(message));
        let packs = BuiltIn::ALL.iter().map(|deck| Arc::new(deck.deck_in_words_of(say).into()));
        Self { packs: packs.collect(), reader: language.locale() }
    }

    /// The topics of a `language` to learn, with their pictures named as those of these decks are.
    pub fn vocabulary(&self, language: LanguageTag) -> Result<Arc<Vocabulary>, NoVocabulary> {
        Vocabulary::for_reader(language, self.reader)
    }
}

impl Default for BuiltInDecks {
    fn default() -> Self {
        static ENGLISH: LazyLock<BuiltInDecks> = LazyLock::new(|| {
            let packs = BuiltIn::ALL.iter().map(|deck| Arc::new(deck.deck().into()));
            BuiltInDecks { packs: packs.collect(), reader: Locale::ENGLISH }
        });
        ENGLISH.clone()
    }
}

/// What a library held when it was read, for a front end that cannot wait for the disk.
#[derive(Default)]
pub struct Catalogue {
    /// The decks that come with Parlour.
    pub built_in: BuiltInDecks,
    /// The decks in the library.
    pub kept: Vec<Arc<Pack>>,
    /// The name of each deck that will not open, and why.
    pub damaged: Vec<(String, Message)>,
    /// The names of the decks that can be restored.
    pub removed: Vec<String>,
    /// The edits that were neither saved nor given up.
    pub unsaved: Vec<UnsavedDeck>,
    /// The deck that was last played straight from its file. It hides a kept one of its name.
    pub unkept: Option<UnkeptDeck>,
    /// A form asks for the same part at every frame, and a long deck takes a while to cut.
    last_cut: Mutex<Option<Cut>>,
    /// The same goes for what its sides can show, and for what is left of it when they do.
    last_shown: Mutex<Option<Shown>>,
}

struct Shown {
    pack: Arc<Pack>,
    possible: [Vec<Showing>; 2],
    latest: Option<(Showings, Arc<Deck>)>,
}

struct Cut {
    whole: Arc<Pack>,
    part: Part,
    outcome: Result<Arc<Pack>, Message>,
}

/// A deck that has been read and not kept, with what it takes to read it again.
#[derive(Clone)]
pub struct UnkeptDeck {
    /// Where it came from.
    pub source: Source,
    /// How that was read.
    pub options: Options,
    /// What was found.
    pub pack: Arc<Pack>,
}

impl Catalogue {
    /// A catalogue of nothing but the decks that are `built_in`.
    pub fn with(built_in: BuiltInDecks) -> Self {
        Self { built_in, ..Self::default() }
    }

    /// Reads a `library`.
    pub fn of(library: &Library) -> Result<Self, StoreError> {
        let unsaved = library.as_mirrored().map(MirroredDecks::unsaved_decks).unwrap_or_default();
        let mut catalogue = Self { removed: library.removed(), unsaved, ..Self::default() };
        for ListedDeck { name, pack } in library.list()? {
            match pack {
                Ok(pack) => catalogue.kept.push(pack.into()),
                Err(error) => catalogue.damaged.push((name, error.message())),
            }
        }
        Ok(catalogue)
    }

    /// The player's own decks.
    pub fn own(&self) -> impl Iterator<Item = &Arc<Pack>> {
        let unkept = self.unkept.as_ref().map(|unkept| &unkept.pack);
        let is_hidden =
            move |kept: &Pack| unkept.is_some_and(|unkept| unkept.is_called(kept.deck().name()));
        unkept.into_iter().chain(self.kept.iter().filter(move |kept| !is_hidden(kept)))
    }

    /// Every deck, the player's own first.
    pub fn all(&self) -> impl Iterator<Item = &Arc<Pack>> {
        self.own().chain(self.built_in.packs.iter())
    }

    /// The deck with this name, by the same rule as [`Library::find`].
    pub fn find(&self, name: &str) -> Option<&Arc<Pack>> {
        let built_in = BuiltIn::find(name).and_then(|deck| {
            self.built_in.packs.iter().find(|pack| pack.deck().name() == deck.name())
        });
        built_in.or_else(|| self.own().find(|pack| pack.is_called(name)))
    }

    /// A `part` of one of its decks, under the name that a game of it has.
    pub fn part_of(&self, whole: &Arc<Pack>, part: &Part) -> Result<Arc<Pack>, Message> {
        if part.is_whole() {
            return Ok(whole.clone());
        }
        let mut last = self.last_cut.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|last| !Arc::ptr_eq(&last.whole, whole) || last.part != *part);
        let cut = || Cut {
            whole: whole.clone(),
            part: part.clone(),
            outcome: whole.part_to_play(part).map(Arc::new).map_err(Message::from),
        };
        last.get_or_insert_with(cut).outcome.clone()
    }

    /// What each side of a `pack` could show.
    pub fn showings_of(&self, pack: &Arc<Pack>) -> [Vec<Showing>; 2] {
        self.with_shown(pack, |shown| shown.possible.clone())
    }

    /// The deck of a `pack` with its sides showing this.
    pub fn as_shown(&self, pack: &Arc<Pack>, showings: Showings) -> Arc<Deck> {
        self.with_shown(pack, |shown| {
            shown.latest.take_if(|(last, _)| *last != showings);
            let show = || (showings, Arc::new(pack.deck().showing(showings).deck.into_owned()));
            shown.latest.get_or_insert_with(show).1.clone()
        })
    }

    fn with_shown<T>(&self, pack: &Arc<Pack>, look: impl FnOnce(&mut Shown) -> T) -> T {
        let mut last = self.last_shown.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|last| !Arc::ptr_eq(&last.pack, pack));
        let possible = || [0, 1].map(|side| pack.deck().showings_for(side));
        look(last.get_or_insert_with(|| Shown {
            pack: pack.clone(),
            possible: possible(),
            latest: None,
        }))
    }

    /// The deck, or the part of one, that a game has this `name` for.
    pub fn played_as(&self, name: &str) -> Option<Arc<Pack>> {
        let own = self.find(Part::deck_in(name));
        let own = own.and_then(|deck| self.part_of(deck, &Part::in_name(name, deck)).ok());
        own.or_else(|| Vocabulary::played_as(name, self.built_in.reader))
    }

    /// The same as the whole deck, and the part of it.
    pub fn whole_and_part(&self, name: &str) -> Option<(Arc<Pack>, Part)> {
        let own = self.whole_of(name).map(|whole| (whole.clone(), Part::in_name(name, whole)));
        let own = own.filter(|(whole, part)| whole.places_in(part).is_ok());
        own.or_else(|| Vocabulary::whole_and_part(name, self.built_in.reader))
    }

    /// The whole of the deck that a game with this `name` is from.
    pub fn whole_of(&self, name: &str) -> Option<&Arc<Pack>> {
        self.find(Part::deck_in(name))
    }

    /// Forgets the unkept deck if it has this `name`, so that it no longer hides the kept one.
    pub fn forget_unkept(&mut self, name: &str) {
        self.unkept.take_if(|unkept| unkept.pack.is_called(name));
    }
}
