//! The native programs unwind, and have the system's fonts and time zones.

mod notes;

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, LazyLock};

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use resvg::usvg::Options;
use resvg::usvg::fontdb::{Database, Family, Query};

pub(crate) use self::notes::Notes;
use crate::decks::MediaFault;

/// `None` if `work` panics.
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

/// A moment on the player's own clock.
pub(crate) fn local_time(moment: Timestamp) -> DateTime {
    TimeZone::system().to_datetime(moment)
}

/// Finding the system's fonts takes a while, and few drawings have words in them.
static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    // Text whose own font is missing falls back to the serif one, and vanishes if that is too.
    if fonts.query(&Query { families: &[Family::Serif], ..Query::default() }).is_none() {
        let any = fonts.faces().find_map(|face| Some(face.families.first()?.0.clone()));
        fonts.set_serif_family(any.unwrap_or_default());
    }
    Arc::new(fonts)
});

/// How to read a drawing.
#[expect(clippy::unnecessary_wraps, reason = "it can fail in a browser")]
pub(crate) fn svg_options(svg: &str) -> Result<Options<'static>, MediaFault> {
    let fontdb = if svg.contains("<text") { FONTS.clone() } else { Arc::default() };
    Ok(Options { fontdb, ..Options::default() })
}
