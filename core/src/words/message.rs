//! Something to say, before it is put into a language.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Decimal;

/// The key of a Fluent message, with the values that go into it. [`message!`](crate::message!)
/// makes one.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// What the message is called in every language's file.
    pub key: &'static str,
    /// Each value, under the name of its variable.
    pub arguments: Box<[(&'static str, Argument)]>,
}

/// A value in a [`Message`].
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// Text that is the same in every language, such as a name or a command.
    Text(String),
    /// A whole number, which can choose a plural form.
    Number(i128),
    /// A number with a fixed count of decimal places.
    Decimal(Decimal),
    /// A phrase within the sentence.
    Message(Message),
    /// Several values, with a message between each and the next.
    List(Vec<Argument>, Box<Message>),
}

/// Makes a [`Message`] of a key and its arguments. As in `format!`, a bare name stands for the
/// variable of that name.
///
/// ```
/// let rounds = 20;
/// let message = parlour_core::message!("blackjack-progress", round = 3, rounds, detail = "Red");
/// assert_eq!((message.key, message.arguments.len()), ("blackjack-progress", 3));
/// ```
///
/// The key has to be a literal, so that a test can check every use against the Fluent files.
#[macro_export]
macro_rules! message {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message::new($key, [$((stringify!($name), $crate::message!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => {
        $crate::message!(@value $name $name)
    };
    (@value $name:ident $value:expr) => {{
        use $crate::words::ToArgument as _;
        $value.to_argument()
    }};
}

impl Message {
    /// For [`message!`](crate::message!). A copy at each of its many uses would swell the page.
    #[inline(never)]
    pub fn new<const N: usize>(
        key: &'static str,
        arguments: [(&'static str, Argument); N],
    ) -> Self {
        Self { key, arguments: arguments.into() }
    }

    /// Text that no language changes: somebody's own words, or those of the system.
    pub fn verbatim(text: &(impl ToString + ?Sized)) -> Self {
        message!("verbatim", text = text.to_string())
    }

    /// This phrase as a sentence of its own.
    #[must_use]
    pub fn as_sentence(&self) -> Self {
        message!("sentence", phrase = self)
    }
}

/// A value that people are told of, such as an error.
///
/// Errors have this in place of `Display`, so that none can reach a screen untranslated. `?` turns
/// any of them into a [`Message`].
pub trait Worded {
    /// The value in words.
    fn message(&self) -> Message;
}

impl<T: Worded> Worded for &T {
    fn message(&self) -> Message {
        T::message(self)
    }
}

impl<T: Worded> From<T> for Message {
    fn from(value: T) -> Self {
        value.message()
    }
}

impl From<&Self> for Message {
    fn from(message: &Self) -> Self {
        message.clone()
    }
}

/// A value that can go into a [`Message`]. Like [`Message::new`], the larger ways of making one
/// are kept out of line.
pub trait ToArgument {
    /// The value as the message holds it.
    fn to_argument(&self) -> Argument;
}

impl<T: Worded> ToArgument for T {
    #[inline(never)]
    fn to_argument(&self) -> Argument {
        Argument::Message(self.message())
    }
}

impl ToArgument for Message {
    #[inline(never)]
    fn to_argument(&self) -> Argument {
        Argument::Message(self.clone())
    }
}

impl ToArgument for Argument {
    fn to_argument(&self) -> Argument {
        self.clone()
    }
}

impl ToArgument for Decimal {
    fn to_argument(&self) -> Argument {
        Argument::Decimal(*self)
    }
}

impl ToArgument for str {
    #[inline(never)]
    fn to_argument(&self) -> Argument {
        Argument::Text(self.into())
    }
}

impl ToArgument for &str {
    fn to_argument(&self) -> Argument {
        str::to_argument(self)
    }
}

impl ToArgument for String {
    fn to_argument(&self) -> Argument {
        self.as_str().to_argument()
    }
}

impl ToArgument for usize {
    fn to_argument(&self) -> Argument {
        Argument::Number(*self as i128)
    }
}

macro_rules! whole_numbers {
    ($($number:ty),*) => {$(
        impl ToArgument for $number {
            fn to_argument(&self) -> Argument {
                Argument::Number((*self).into())
            }
        }
    )*};
}

whole_numbers!(u8, u16, u32, u64, i32);
