//! The things that a heading can say.

/// What a heading says of its column. Where it says two things, the earlier one counts: "word id"
/// keeps track, and "English example" is an aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::decks) enum Term {
    /// One of a quiz's answers to choose from.
    Choice,
    /// A quiz's right answer, or which one that is.
    Key,
    /// That it is for keeping track, such as "id".
    Bookkeeping,
    /// That it goes with a pair without being a side of it, such as "notes" or "gender".
    Aside,
    /// Several names of lessons to a cell.
    Tags,
    /// The name of a lesson.
    Lesson,
    /// A noun's article.
    Article,
    /// How a word is said.
    Pronunciation,
    /// Another form of a word, such as its plural.
    Form,
    /// What is asked for.
    Meaning,
    /// What is asked about.
    Word,
    /// A language, by its place in the list of them.
    Language(usize),
    /// Only that it is a heading, such as "column".
    Other,
}

impl Term {
    /// Whether it is what people call a side of a pair.
    pub(in crate::decks) fn names_a_side(self) -> bool {
        matches!(self, Self::Word | Self::Meaning | Self::Key | Self::Language(_))
    }

    pub(in crate::decks) fn is_english(self) -> bool {
        self == Self::Language(0)
    }
}
