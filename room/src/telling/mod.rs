//! What each audience may be told. Everything here is made from views and events, which hold no secret.

mod faces;
mod games;
mod overview;
mod pupil;

pub(crate) use faces::{Faces, Role};
pub(crate) use games::{add_fields, tell as tell_game};
pub use overview::{Leader, Overview, PupilProgress};
pub(crate) use pupil::Standing;
