//! What came of reading a source.

use std::path::Path;

use parlour_core::message;
use parlour_core::words::Message;

use super::{Cancelled, Fault, Pack, Report, Watcher};

/// A source's pairs, and how they were found.
#[derive(Clone)]
pub struct Reading {
    /// The pairs. There may be none, so that other options can still be tried on the report.
    pub pack: Pack,
    /// How they were found.
    pub report: Report,
}

impl Reading {
    /// Reads every picture and sound, so that those that are no use are among the skipped rows.
    pub fn checked(mut self, watch: Watcher<'_>) -> Result<Self, Cancelled> {
        let (pack, lost) = self.pack.checked(watch)?;
        self.report.skip_also(lost);
        Ok(Self { pack, ..self })
    }

    /// Notes that the list came by way of the file at `path`, which is then never written over.
    #[must_use]
    pub fn by_way_of(mut self, path: &Path) -> Self {
        self.pack.sources.push(path.into());
        self
    }

    /// The deck in a teacher's words, and what became of its other rows.
    pub fn summary(&self) -> Message {
        let deck = self.pack.deck();
        self.report.summary(deck.pairs().len(), deck.lessons().len())
    }

    /// Why there is nothing to play with, if there is not.
    pub fn check(&self) -> Result<(), Fault> {
        if !self.pack.deck().pairs().is_empty() {
            return Ok(());
        }
        // A title that was passed over is seldom the reason.
        let mut skipped: Vec<_> = self.report.losses().collect();
        if skipped.is_empty() {
            skipped.extend(&self.report.skipped);
        }
        Err(Fault::NoPairs(match &skipped[..] {
            [] if self.report.has_header() => message!("no-pairs-below-header"),
            [] => message!("no-pairs-no-rows"),
            [only] => self.report.explain(only),
            all @ [first, ..] => message!(
                "no-pairs-all-skipped",
                rows = all.len(),
                example = self.report.explain(first)
            ),
        }))
    }
}
