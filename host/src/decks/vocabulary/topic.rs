//! The things that there are words for in every language.

use parlour_core::message;
use parlour_core::words::{Choice, Message};

/// Some things that beginners learn the words for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topic(&'static str);

impl Choice for Topic {
    #[rustfmt::skip]
    const ALL: &'static [Self] = &[
        Self("animals"), Self("food"), Self("fruit"), Self("vegetables"), Self("clothes"),
        Self("body"), Self("home"), Self("school"), Self("weather"), Self("transport"),
        Self("town"), Self("people"), Self("jobs"), Self("sport"), Self("music"), Self("toys"),
        Self("nature"), Self("birds"), Self("sea"), Self("health"), Self("tools"), Self("symbols"),
        Self("treasure"),
    ];

    fn name(self) -> &'static str {
        self.0
    }
}

impl Topic {
    /// Its name as a heading.
    pub fn title(self) -> Message {
        message!("topic-title", name = self.0)
    }
}
