//! The names that a room makes up.

use parlour_core::words::Message;
use parlour_core::{Rng, Seed, message};
use parlour_host::words::{Locale, without_isolation};

use crate::words::language_of;

/// An adjective and an animal for the pupil with this `number`. No two are the same until all are used.
pub(super) fn nickname(seed: Seed, number: usize, locale: Locale) -> String {
    let say = |message: Message| without_isolation(&language_of(locale).say(&message));
    let lists = [message!("nickname-adjectives"), message!("nickname-animals")].map(say);
    let [mut adjectives, mut animals] =
        lists.each_ref().map(|list| list.split(',').map(str::trim).collect::<Vec<_>>());
    let mut rng = Rng::new(seed);
    rng.shuffle(&mut adjectives);
    rng.shuffle(&mut animals);
    let (lap, place) = (number / animals.len(), number % animals.len());
    let (adjective, animal) = (adjectives[(place + lap) % adjectives.len()], animals[place]);
    say(message!("nickname", adjective, animal))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use parlour_host::class::names;

    use super::*;

    #[test]
    fn a_whole_school_has_different_nicknames() {
        for locale in Locale::ALL {
            let names: HashSet<_> =
                (0..1000).map(|number| nickname(Seed(1), number, locale)).collect();
            assert_eq!(names.len(), 1000, "{locale:?}");
            assert!(
                names.iter().all(|name| names::tidied(name).as_ref() == Ok(name)),
                "{locale:?}"
            );
        }
    }
}
