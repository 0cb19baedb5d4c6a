//! Everything that is drawn rather than laid out. Art is vectors, rasterised for the very pixels
//! that it covers, so it is crisp at any size.

mod back;
mod card;
mod emoji;
mod framing;
mod ghost;
mod icon;
mod lettering;
mod photo;
mod pieces;
mod sprite;

pub(crate) use back::{back, back_of_half};
pub(crate) use card::{CARD_SHAPE, card, card_index};
pub(crate) use emoji::emoji;
pub(crate) use framing::rect_of;
pub(crate) use ghost::{ghost, ghost_colour};
pub(crate) use icon::Icon;
pub(crate) use photo::photo;
pub use pieces::window_icon;
pub(crate) use pieces::{chip, cookie, felt, logo, pac_man, pellet, slab, stars};
pub(crate) use sprite::Sprite;
