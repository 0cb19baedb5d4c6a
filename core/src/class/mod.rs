//! What a class plays: a [`Stock`] of pairs, from which each [`Assignment`] is dealt once and then
//! shuffled for each pupil.

mod assignment;
mod homework;
mod stock;

pub use assignment::{Assignment, ClassGame};
pub use stock::{Deal, Stock, StockTerms};
