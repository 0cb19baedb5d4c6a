//! Homework: some pairs that travel in a link or a file, and the results that come back.
//!
//! The page that plays it is the room's. This makes what goes into that page, and reads what
//! comes out of it.
//!
//! ```
//! use parlour_core::deck::Deck;
//! use parlour_host::decks::Pack;
//! use parlour_host::homework::{Homework, HomeworkPlan};
//!
//! let french = Pack::from(Deck::built_in("french")?);
//! let link = HomeworkPlan::default().link(&french, &"https://school.example/parlour/".parse()?)?;
//!
//! let (_, code) = link.address.split_once("#homework=").unwrap();
//! assert_eq!(Homework::from_code(code)?.stock.pairs, french.deck().pairs());
//! # Ok::<(), parlour_core::words::Message>(())
//! ```

mod assets;
mod codes;
mod collected;
mod definition;
mod file;
mod folder;
mod hand_in;
mod inbox;
mod link;
mod packing;
mod plan;
mod scorm;
mod search;

pub use collected::Collected;
pub use definition::{Homework, HomeworkId};
pub use file::{Carrier, HomeworkFile};
pub use hand_in::{Answered, HandIn, Player};
pub use inbox::{Inbox, Received};
pub use link::{Link, PageAddress};
pub use packing::{Unreadable, pack, unpack};
pub use plan::{HomeworkPlan, PreparedHomework};
pub use search::Found;
