//! `parlour learn`.

use std::path::PathBuf;

use parlour_core::exercise::MOST_QUESTIONS;
use parlour_core::learning::{Activity, Agenda, Ask};
use parlour_core::marking::Accents;
use parlour_core::words::Choice;
use parlour_core::{Next, memory};
use parlour_host::learning::Study;
use parlour_host::schedule::{Calendar, Learner};
use parlour_host::words::english;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Screen;
use crate::decks::ReadingFlags;
use crate::flags::{choice, number, number_within, parsed};
use crate::games::deck_options::{Opened, SideFlags};
use crate::games::memory::play_for_practice;
use crate::play::{GameOptions, Launcher};
use crate::terminal::{Failure, style};

#[derive(clap::Args)]
pub(crate) struct LearnOptions {
    /// A deck from `parlour deck list`, or your own file or folder
    #[arg(value_name = "DECK")]
    deck: PathBuf,
    /// Who is learning, if several people do here
    #[arg(long, value_name = "NAME", value_parser = parsed::<Learner>)]
    learner: Option<Learner>,
    /// How many new pairs today is to have [default: 8, as far as there is time]
    #[arg(long, value_name = "N", value_parser = number_within(0..=MOST_QUESTIONS))]
    new: Option<usize>,
    /// How to ask; mixed goes by how well each pair is known
    #[arg(long, value_name = "HOW", value_parser = way(), ignore_case = true, default_value = MIXED)]
    activity: Way,
    /// The side that is shown; the other is asked for
    #[arg(long, value_name = "SIDE", value_parser = choice::<Ask>(), ignore_case = true, default_value = "a")]
    ask: Ask,
    /// Whether a missing accent, or one letter of a long word, passes as a slip
    #[arg(long, value_name = "HOW", value_parser = choice::<Accents>(), ignore_case = true, default_value = "lenient")]
    accents: Accents,
    /// A time in RFC 3339, to stand in for the clock
    #[arg(long, value_name = "TIME", value_parser = parsed::<Calendar>)]
    now: Option<Calendar>,
    /// Order the choices as this number always does
    #[arg(long, value_name = "N", value_parser = number::<u64>)]
    seed: Option<u64>,
    /// Read commands and write JSON, one line each, for programs
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    sides: SideFlags,
    #[command(flatten)]
    flags: ReadingFlags,
}

const MIXED: &str = "mixed";

/// One activity, or a mix of them.
#[derive(Clone, Copy)]
struct Way(Option<Activity>);

fn way() -> impl TypedValueParser<Value = Way> {
    let names = [MIXED].into_iter().chain(Activity::ALL.iter().map(|activity| activity.name()));
    PossibleValuesParser::new(names).map(|name| Way(Activity::find(&name)))
}

impl LearnOptions {
    pub(crate) fn start(self, launcher: &mut Launcher) -> Result<(), Failure> {
        let Self { deck, learner, new, activity, ask, accents, now, seed, json, sides, flags } =
            self;
        launcher.calendar = now.unwrap_or_default();
        let opened = Opened::of(launcher, &deck, flags)?;
        let mut study = opened.study(launcher, &learner.unwrap_or_default(), true)?;
        let show = sides.apply(launcher, &study.pack)?;
        if let Some(left_out) = study.leave_out_unaskable(show) {
            launcher.console.remark(&english(left_out));
        }
        let mut plan =
            study.session(Agenda { ask_new: ask, ask_due: ask, activity: activity.0, new });
        (plan.terms.show, plan.terms.accents) = (show, accents);
        let table = launcher.begin_from_deck::<Screen>(
            &GameOptions { seed, json, save: None },
            |rng, watch| study.pack.deal_exercise(&plan, rng, watch),
            |console, skipped| opened.tell(console, skipped),
        )?;
        if json {
            return Ok(());
        }
        let study = study.refreshed(&*launcher.store.answers)?;
        if table.next() != Next::Over {
            let words = format!("{} To go on, give the same command.", english(study.tally()));
            return launcher.console.say(&words, style::PLAIN);
        }
        tell_what_is_next(launcher, &study, ask)?;
        if let Some(practice) = table.for_memory()
            && launcher.console.offer("Play Memory with today's pairs?")?
        {
            let plan = memory::Plan::after_learning(&practice);
            play_for_practice(launcher, practice, &plan)?;
        }
        Ok(())
    }
}

fn tell_what_is_next(launcher: &mut Launcher, study: &Study, ask: Ask) -> Result<(), Failure> {
    let (tally, due_this_way) = (study.tally(), study.knowledge.due(&study.places, ask).len());
    let advice = match tally.due {
        1.. if due_this_way == 0 => " They are asked the other way round: add --ask both.",
        0 if tally.new > 0 => " For more new pairs today, give a higher number to --new.",
        _ => "",
    };
    launcher
        .console
        .say(&format!("{} {}{advice}", english(tally), english(study.outlook())), style::PLAIN)
}
