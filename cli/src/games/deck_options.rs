//! What the games with a deck share: their flags, and the way from those to a deck.

use std::path::Path;
use std::sync::Arc;

use parlour_core::deck::Showings;
use parlour_core::learning::Focus;

use parlour_host::decks::{Pack, Part, Reading, RowNote};
use parlour_host::learning::Study;
use parlour_host::schedule::Learner;

use crate::decks::{self, ReadingFlags};
use crate::flags::{choice, parsed, showings};
use crate::play::Launcher;
use crate::source::STANDARD_INPUT;
use crate::terminal::{Console, Failure, quoted};

/// How the sides of a deck are to be shown and heard.
#[derive(clap::Args, Default)]
pub(super) struct SideFlags {
    /// What the two sides show: word, picture, sound or word-and-picture; a terminal shows any of
    /// them as its label
    #[arg(long, value_name = "A,B", value_parser = showings)]
    show: Option<Showings>,
    /// Do not speak words or play recordings
    #[arg(long)]
    mute: bool,
}

impl SideFlags {
    /// Mutes the `launcher` if that is asked for, and returns what the sides of a `pack` are to show.
    pub(super) fn apply(&self, launcher: &mut Launcher, pack: &Pack) -> Result<Showings, Failure> {
        let showings = self.show.unwrap_or_default();
        launcher.is_muted = self.mute;
        pack.deck().check_showings(showings).map_err(Failure::usage)?;
        Ok(showings)
    }
}

/// Which of a learner's pairs a game is to have.
#[derive(clap::Args, Default)]
pub(super) struct FocusFlags {
    /// Deal only your hardest pairs, or those that are due
    #[arg(long, value_name = "WHICH", value_parser = choice::<Focus>(), ignore_case = true)]
    pub(super) only: Option<Focus>,
    /// Whose progress it goes by, if several people learn here
    #[arg(long, value_name = "NAME", value_parser = parsed::<Learner>)]
    pub(super) learner: Option<Learner>,
}

/// A deck that has been opened for a game.
pub(crate) struct Opened {
    reading: Reading,
    pub(crate) part: Part,
    /// As it would be typed.
    pub(super) argument: String,
}

impl Opened {
    pub(crate) fn of(
        launcher: &mut Launcher,
        deck: &Path,
        flags: ReadingFlags,
    ) -> Result<Self, Failure> {
        if deck == Path::new(STANDARD_INPUT) {
            let first = "import the list first: parlour deck import - --name NAME";
            return Err(Failure::Usage(format!(
                "a game reads its moves from standard input, so {first}"
            )));
        }
        let (reading, part) =
            decks::open_with_part(&mut launcher.console, &launcher.store.library, deck, flags)?;
        Ok(Self { reading, part, argument: quoted(&deck.to_string_lossy()) })
    }

    /// The whole deck.
    pub(crate) fn pack(&self) -> &Pack {
        &self.reading.pack
    }

    /// The part of the deck for a `learner`. Their progress is read only if it `is_needed`.
    pub(super) fn study(
        &self,
        launcher: &Launcher,
        learner: &Learner,
        is_needed: bool,
    ) -> Result<Study, Failure> {
        let pack = Arc::new(self.pack().clone());
        let whole = if is_needed {
            Study::of(pack, &*launcher.store.answers, learner, launcher.calendar.today())?
        } else {
            Study::unread(pack, learner)
        };
        whole.narrowed_to(&self.part).map_err(Failure::usage)
    }

    /// Says how the deck was read, now that it is known which rows a deal has `skipped`.
    pub(crate) fn tell(self, console: &mut Console, skipped: Vec<RowNote>) {
        let Self { mut reading, part, argument } = self;
        let doubts = decks::doubts(&reading.report);
        if !part.is_whole() {
            reading.pack = reading.pack.part(&part).unwrap_or(reading.pack);
        }
        if let Some(account) = decks::in_brief(reading, skipped, &argument) {
            console.remark(&account);
        }
        for doubt in doubts {
            console.warn(&doubt);
        }
    }
}
