//! Plays the sounds of tiles and games, and speaks their words, as far as anything can be heard.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::Context;
use parlour_core::deck::{Face, FaceKind, Heard, LanguageTag, Media, Phrase};
use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::decks::{Pack, language_name};
use parlour_host::sound::{Channel, Clip, Effect, NoVoice, Recorder, is_built_in};

use super::audio::{SoundSystem, Speech};
use super::clock::{Clock, Moment};
use super::job::Job;
use super::{media, platform};

/// Something to be heard.
pub(crate) enum Cue {
    Effect(Effect),
    /// The face of a tile.
    Tile(Face),
}

/// A sound system, and what it has turned out to be no use for.
pub(crate) struct Sounds {
    ctx: Context,
    system: Box<dyn SoundSystem>,
    is_audible: bool,
    fault: Option<Message>,
    /// The deck of the game on the screen. It may know a language that the game's own faces do not.
    deck: Option<Arc<Pack>>,

    /// Files that are missing or damaged.
    unplayable: HashSet<Media>,
    /// What no voice can say, by its language, and in Japanese by its words too.
    unsayable: HashSet<(LanguageTag, Option<String>)>,
    /// The problems with voices that have been told.
    explained: HashSet<(LanguageTag, NoVoice)>,

    /// The tile that is about to be heard, or that a voice is speaking, and when to give up on it.
    pending: Option<(Pending, Moment)>,
    tile_ends: Moment,
}

enum Pending {
    Recording(Face, Job<Option<Clip>>),
    Speech(Phrase, Job<Speech>),
}

impl Sounds {
    /// A browser sometimes never says that its voice has finished, and a game must not wait for ever.
    const LONGEST_WAIT: Duration = Duration::from_secs(20);

    pub(crate) fn new(ctx: &Context, system: Box<dyn SoundSystem>) -> Self {
        Self {
            ctx: ctx.clone(),
            system,
            is_audible: false,
            fault: None,
            deck: None,
            unplayable: HashSet::new(),
            unsayable: HashSet::new(),
            explained: HashSet::new(),
            pending: None,
            tile_ends: Moment::LONG_AGO,
        }
    }

    /// Finds out whether anything can be heard, for tiles that may be from a `deck`.
    pub(crate) fn check(&mut self, is_wanted: bool, deck: Option<&Arc<Pack>>) {
        self.fault = is_wanted.then(|| self.system.fault()).flatten();
        self.is_audible = is_wanted && self.fault.is_none();
        self.deck = deck.cloned();
    }

    /// Why there is no sound, if there is meant to be.
    pub(crate) fn fault(&self) -> Option<&Message> {
        self.fault.as_ref()
    }

    /// What would be heard of a `face`. A voice stands in for a recording that is no use.
    pub(crate) fn heard_of(&self, face: &Face) -> Option<Heard> {
        if !self.is_audible {
            return None;
        }
        let can_play = |media: &&Media| {
            media.is_file() && !self.unplayable.contains(*media) || is_built_in(media)
        };
        let of_deck = || self.deck.as_ref()?.deck().language_of(face.label());
        let face = face.clone().in_language(face.language().or_else(of_deck));
        match face.clone().with_sound(face.sound().filter(can_play).cloned()).heard()? {
            Heard::Speech(Phrase { language, text })
                if self.unsayable.contains(&(language, None))
                    || self.unsayable.contains(&(language, Some(text.clone()))) =>
            {
                None
            }
            heard => Some(heard),
        }
    }

    /// Whether a `face` is a sound that can be heard. Its label would then give the game away.
    pub(crate) fn is_only_heard(&self, face: &Face) -> bool {
        face.kind() == FaceKind::Sound && self.heard_of(face).is_some()
    }

    /// Starts a sound. That of a tile is heard from a later [`Self::catch_up`].
    pub(crate) fn play(&mut self, cue: &Cue, clock: &Clock) {
        match cue {
            Cue::Effect(effect) if self.is_audible => {
                self.system.play(Channel::Effect, effect.clip());
            }
            Cue::Effect(_) => {}
            Cue::Tile(face) => self.play_tile(face, clock),
        }
    }

    fn play_tile(&mut self, face: &Face, clock: &Clock) {
        let pending = match self.heard_of(face) {
            None => return,
            Some(Heard::Sound(media)) => {
                self.system.hush();
                Pending::Recording(face.clone(), self.clip_of(media))
            }
            Some(Heard::Speech(phrase)) => {
                let (job, worker) = Job::awaiting(&self.ctx);
                self.system.speak(phrase.clone(), Box::new(move |speech| worker.give(speech)));
                Pending::Speech(phrase, job)
            }
        };
        self.pending = Some((pending, clock.now() + Self::LONGEST_WAIT));
    }

    fn clip_of(&self, media: Media) -> Job<Option<Clip>> {
        match (Clip::built_in(&media), media::file_of(&self.ctx, &media)) {
            (None, Some(file)) => platform::load_sound(&self.ctx, file, media),
            (built_in, _) => Job::ended(&self.ctx, built_in),
        }
    }

    /// Call at every frame. Fails if a tile has turned out to be silent, for a reason that is new.
    pub(crate) fn catch_up(&mut self, clock: &Clock) -> Result<(), Message> {
        let Some((pending, deadline)) = self.pending.take() else { return Ok(()) };
        match &pending {
            Pending::Recording(face, job) if let Some(clip) = job.poll() => {
                let Some(clip) = clip else {
                    self.unplayable.extend(face.sound().cloned());
                    self.play_tile(face, clock);
                    return Err(message!("sound-unplayable"));
                };
                self.start(clip, clock);
            }
            Pending::Speech(phrase, job) if let Some(speech) = job.poll() => match speech {
                Speech::Clip(clip) => self.start(clip, clock),
                Speech::Over => self.tile_ends = clock.now(),
                Speech::Impossible(why) => return self.do_without(phrase, why),
            },
            _ if clock.has_reached(deadline) => {}
            _ => self.pending = Some((pending, deadline)),
        }
        Ok(())
    }

    fn start(&mut self, clip: Clip, clock: &Clock) {
        self.tile_ends = clock.now() + clip.length();
        self.system.play(Channel::Tile, clip);
    }

    fn do_without(
        &mut self,
        Phrase { text, language }: &Phrase,
        why: NoVoice,
    ) -> Result<(), Message> {
        self.unsayable.insert((*language, (why == NoVoice::ForKanji).then(|| text.clone())));
        if self.explained.insert((*language, why)) {
            return Err(why.explanation(&language_name(*language)));
        }
        Ok(())
    }

    /// When the last tile will have been heard out, if that is known yet.
    pub(crate) fn tile_ends(&self) -> Option<Moment> {
        self.pending.is_none().then_some(self.tile_ends)
    }

    /// Whether a tile's sound is still being made or decoded.
    pub(crate) fn is_busy(&self) -> bool {
        self.pending.is_some()
    }

    /// Stops a voice, and forgets a tile that has yet to be heard.
    pub(crate) fn hush(&mut self) {
        self.pending = None;
        self.system.hush();
    }

    /// Turns the microphone on, for as long as the `recorder` has a tape.
    pub(crate) fn record(&mut self, recorder: Recorder) {
        // The microphone would hear a tile that is still sounding.
        self.hush();
        self.system.play(Channel::Tile, Clip::new(Vec::new()));
        self.system.record(recorder);
    }
}
