//! From a deck to an open room, and from the data folder back to one.

mod kept;
mod plan;

pub use kept::KeptRoom;
pub use plan::{PreparedRoom, RoomPlan};
