//! What is kept of a class: a folder for each room, with a journal while it is open and with its
//! results once it has been closed.

mod folder;
mod journal;
mod results;
mod results_files;

pub use folder::{RoomFolder, RoomLock};
pub use journal::{Journal, Replayed};
pub use results::{PairRow, PairTally, PupilRow, Results, RoundResults, Sheet, Tally};
