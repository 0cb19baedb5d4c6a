//! Plays the sounds of tiles and games, as far as anything can be heard.

use std::collections::HashSet;

use eframe::egui::Context;
use parlour_core::deck::Media;
use parlour_core::message;
use parlour_core::words::Message;

use super::audio::{self, Channel, Clip, Effect, Speaker};
use super::clock::{Clock, Moment};
use super::job::Job;
use super::{media, platform};

/// Something to be heard.
pub(crate) enum Cue {
    Effect(Effect),
    /// The face of a tile.
    Tile(Media),
}

/// A speaker, and whether it is any use just now.
pub(crate) struct Sounds {
    ctx: Context,
    /// Files that have turned out to be missing or damaged.
    unplayable: HashSet<Media>,
    /// The tile that is about to sound. A browser decodes in its own time.
    decoding: Option<(Media, Job<Option<Clip>>)>,
    tile_ends: Moment,
    speaker: Box<dyn Speaker>,
    is_audible: bool,
    fault: Option<Message>,
}

impl Sounds {
    pub(crate) fn new(ctx: &Context, speaker: Box<dyn Speaker>) -> Self {
        Self {
            ctx: ctx.clone(),
            unplayable: HashSet::new(),
            decoding: None,
            tile_ends: Moment::LONG_AGO,
            speaker,
            is_audible: false,
            fault: None,
        }
    }

    /// Finds out whether anything can be heard.
    pub(crate) fn check(&mut self, is_wanted: bool) {
        self.fault = is_wanted.then(|| self.speaker.fault()).flatten();
        self.is_audible = is_wanted && self.fault.is_none();
    }

    /// Why there is no sound, if there is meant to be.
    pub(crate) fn fault(&self) -> Option<&Message> {
        self.fault.as_ref()
    }

    /// Whether a tile's sound would be heard. If not, the tile has to show its label.
    pub(crate) fn can_play(&self, media: &Media) -> bool {
        let is_file =
            matches!(media, Media::File(_) | Media::Unread(_)) && !self.unplayable.contains(media);
        self.is_audible && (is_file || audio::is_built_in(media))
    }

    /// Starts a sound. That of a tile is heard from the next [`Self::catch_up`].
    pub(crate) fn play(&mut self, cue: &Cue) {
        match cue {
            Cue::Effect(effect) => self.play_effect(*effect),
            Cue::Tile(media) => self.play_tile(media),
        }
    }

    fn play_tile(&mut self, media: &Media) {
        if !self.can_play(media) {
            return;
        }
        let (job, worker) = Job::awaiting(&self.ctx);
        if let Some(clip) = audio::clip_of_tile(media) {
            worker.give(Some(clip));
        } else if let Some(Ok(file)) = media::file_of(&self.ctx, media).map(|file| file.bytes()) {
            platform::decode(file, worker);
        } else {
            worker.give(None);
        }
        self.decoding = Some((media.clone(), job));
    }

    /// Call at every frame. Fails if a tile's sound has turned out to be no use.
    pub(crate) fn catch_up(&mut self, clock: &Clock) -> Result<(), Message> {
        let Some(clip) = self.decoding.as_ref().and_then(|(_, job)| job.poll()) else {
            return Ok(());
        };
        let media = self.decoding.take().map(|(media, _)| media);
        let Some(clip) = clip else {
            self.unplayable.extend(media);
            return Err(message!("sound-unplayable"));
        };
        self.tile_ends = clock.now() + clip.length();
        self.speaker.play(Channel::Tile, clip);
        Ok(())
    }

    /// When the last tile will have been heard out, if that is known yet.
    pub(crate) fn tile_ends(&self) -> Option<Moment> {
        self.decoding.is_none().then_some(self.tile_ends)
    }

    fn play_effect(&mut self, effect: Effect) {
        if self.is_audible {
            self.speaker.play(Channel::Effect, audio::clip_of_effect(effect));
        }
    }
}
