//! The flags of the three activities, and the way from those to a game.

use std::path::PathBuf;

use parlour_core::exercise::{MATCH_PAIRS, MOST_QUESTIONS, Plan, Terms};
use parlour_core::learning::{Activity, Ask};
use parlour_core::marking::Accents;
use parlour_core::{Next, gentle};

use super::{Screen, sequel};
use crate::decks::ReadingFlags;
use crate::flags::{choice, number_within};
use crate::games::deck_options::{FocusFlags, Opened, SideFlags};
use crate::play::{GameOptions, Launcher};
use crate::terminal::Failure;

#[derive(clap::Args)]
struct Shared {
    /// A deck from `parlour deck list`, or your own file or folder
    #[arg(long, value_name = "NAME|PATH")]
    deck: PathBuf,
    #[command(flatten)]
    sides: SideFlags,
    #[command(flatten)]
    focus: FocusFlags,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    flags: ReadingFlags,
}

#[derive(clap::Args)]
pub(crate) struct MatchOptions {
    /// How many pairs, 2 to 50 [default: 6]
    #[arg(long, value_name = "N", value_parser = number_within(MATCH_PAIRS))]
    pairs: Option<usize>,
    /// Play against a stopwatch, for the best times
    #[arg(long, conflicts_with = "gentle")]
    stopwatch: bool,
    /// A few pairs, growing as it goes well, with no counts and no scores
    #[arg(long)]
    gentle: bool,
    #[command(flatten)]
    shared: Shared,
}

#[derive(clap::Args)]
pub(crate) struct QuizOptions {
    /// How many questions, as far as the deck has them [default: 10]
    #[arg(long, value_name = "N", value_parser = number_within(1..=MOST_QUESTIONS))]
    questions: Option<usize>,
    /// The side that is shown; the other is asked for
    #[arg(long, value_name = "SIDE", value_parser = choice::<Ask>(), ignore_case = true, default_value = "a")]
    ask: Ask,
    #[command(flatten)]
    shared: Shared,
}

#[derive(clap::Args)]
pub(crate) struct SpellOptions {
    /// Whether a missing accent, or one letter of a long word, passes as a slip
    #[arg(long, value_name = "HOW", value_parser = choice::<Accents>(), ignore_case = true, default_value = "lenient")]
    accents: Accents,
    #[command(flatten)]
    quiz: QuizOptions,
}

impl MatchOptions {
    pub(crate) fn start(self, launcher: &mut Launcher) -> Result<(), Failure> {
        let mut plan = Plan { size: self.pairs, ..Plan::of(Activity::Match) };
        plan.terms.stopwatch = self.stopwatch;
        if self.gentle {
            plan = plan.gentle(self.pairs.unwrap_or(gentle::FIRST_SIZE));
        }
        self.shared.start(launcher, plan)
    }
}

impl QuizOptions {
    pub(crate) fn start(self, launcher: &mut Launcher) -> Result<(), Failure> {
        self.start_with(launcher, Plan::of(Activity::Quiz))
    }

    fn start_with(self, launcher: &mut Launcher, plan: Plan) -> Result<(), Failure> {
        let terms = Terms { ask: self.ask, ..plan.terms };
        self.shared.start(launcher, Plan { terms, size: self.questions, ..plan })
    }
}

impl SpellOptions {
    pub(crate) fn start(self, launcher: &mut Launcher) -> Result<(), Failure> {
        let mut plan = Plan::of(Activity::Spell);
        plan.terms.accents = self.accents;
        self.quiz.start_with(launcher, plan)
    }
}

impl Shared {
    fn start(self, launcher: &mut Launcher, mut plan: Plan) -> Result<(), Failure> {
        let Self { deck, sides, focus, game, flags } = self;
        let opened = Opened::of(launcher, &deck, flags)?;
        let study =
            opened.study(launcher, &focus.learner.unwrap_or_default(), focus.only.is_some())?;
        plan.terms.show = sides.apply(launcher, &study.pack)?;
        let plan = study.exercise(plan, focus.only).map_err(Failure::failed)?;
        let mut table = launcher.begin_from_deck::<Screen>(
            &game,
            |rng, watch| study.pack.deal_exercise(&plan, rng, watch),
            |console, skipped| opened.tell(console, skipped),
        )?;
        if game.json {
            return Ok(());
        }
        while plan.terms.gentle && table.next() == Next::Over && launcher.console.offer("Again?")? {
            let plan = study.exercise(table.plan(), None).map_err(Failure::failed)?;
            table = launcher.begin_from_deck::<Screen>(
                &GameOptions::default(),
                |rng, watch| study.pack.deal_exercise(&plan, rng, watch),
                |_, _| {},
            )?;
        }
        sequel::offer_the_missed(launcher, table)
    }
}
