//! Turns marked-up text into plain text that still means the same.

mod baseline;
mod html;
mod maths;

pub(super) use self::baseline::Baseline;
pub(super) use self::html::Field;
pub(super) use self::maths::formula_as_text;
