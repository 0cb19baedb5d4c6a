//! The commands that go with any game.

pub(crate) mod backup;
pub(crate) mod host;
pub(crate) mod menu;
pub(crate) mod progress;
pub(crate) mod results;
pub(crate) mod resume;
pub(crate) mod review;
pub(crate) mod scores;
pub(crate) mod simulate;
