//! Marks a typed answer.
//!
//! ```
//! use parlour_core::marking::{Accents, Key, Mark};
//!
//! let key = Key { rights: vec!["(el) árbol".into()], lookalikes: Vec::new() };
//! let marks = ["El  Árbol", "árbol", "arbol", "árbal"].map(|typed| key.mark(typed, Accents::Lenient).0);
//! assert_eq!(marks, [Mark::Right, Mark::Right, Mark::Slip, Mark::Wrong]);
//! ```

mod difference;
mod forms;
mod key;
mod letters;
mod nearness;

pub use difference::{Column, difference};
pub(crate) use forms::{forms, items_between_commas, senses};
pub use key::{Accents, Key, Mark};
pub(crate) use letters::{compared, special_letters, without_accents};
pub use nearness::is_within_one_letter;
