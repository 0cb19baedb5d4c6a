//! Speaks the tiles that are turned, or plays their recordings.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use parlour_core::deck::{Face, LanguageTag, Media};
use parlour_core::words::Message;
use parlour_host::decks::{Library, MediaKind, language_name};
use parlour_host::sound::{Channel, Clip, Loudspeaker, NoVoice, speak};

pub(super) struct Announcer {
    /// It has the recordings of every board that has been dealt.
    library: Library,
    /// Not opened until there is something to hear, as in most games there never is.
    loudspeaker: Option<Loudspeaker>,
    ends: Instant,
    /// The problems that have been told.
    explained: HashSet<(LanguageTag, NoVoice)>,
}

impl Announcer {
    pub(super) fn new(library: Library) -> Self {
        Self { library, loudspeaker: None, ends: Instant::now(), explained: HashSet::new() }
    }

    /// Starts whatever is heard of some `faces`, one after another. A problem is returned only the
    /// first time.
    pub(super) fn announce(&mut self, faces: &[&Face]) -> Vec<Message> {
        let (mut samples, mut problems) = (Vec::new(), Vec::new());
        if self.loudspeaker.as_ref().is_some_and(|open| open.fault().is_some()) {
            return problems;
        }
        for face in faces {
            match self.clip_of(face) {
                Ok(clip) => samples.extend(clip.iter().flat_map(Clip::samples)),
                Err(problem) => problems.push(problem),
            }
        }
        if !samples.is_empty() {
            problems.extend(self.play(Clip::new(samples)).err());
        }
        problems
    }

    fn play(&mut self, clip: Clip) -> Result<(), Message> {
        let loudspeaker = self.loudspeaker.get_or_insert_with(|| Loudspeaker::open(|| {}));
        // The system's libraries may print as they look for a device, so the page is drawn after.
        loudspeaker.wait();
        if let Some(fault) = loudspeaker.fault() {
            return Err(fault.as_sentence());
        }
        self.ends = Instant::now() + clip.length();
        loudspeaker.play(Channel::Tile, clip);
        Ok(())
    }

    /// How long the last tile will go on being heard.
    pub(super) fn time_left(&self) -> Duration {
        self.ends.saturating_duration_since(Instant::now())
    }

    fn clip_of(&mut self, face: &Face) -> Result<Option<Clip>, Message> {
        if let Some(recording) = face.sound().and_then(|sound| self.recording(sound)) {
            return Ok(Some(recording));
        }
        let Some(phrase) = face.phrase() else { return Ok(None) };
        match speak(&phrase) {
            Ok(clip) => Ok(Some(clip)),
            Err(why) if self.explained.insert((phrase.language, why)) => {
                Err(why.explanation(&language_name(phrase.language)))
            }
            Err(_) => Ok(None),
        }
    }

    fn recording(&self, sound: &Media) -> Option<Clip> {
        Clip::of_file(
            &self.library.saved_file(sound)?.in_plain_format(MediaKind::Sound, sound).ok()?,
        )
    }
}
