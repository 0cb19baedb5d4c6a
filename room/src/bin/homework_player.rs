//! The program inside the page that plays homework. Whatever it tells the page is JSON, and whatever
//! it throws is a phrase for the pupil.

fn main() {}

#[cfg(target_family = "wasm")]
#[allow(unreachable_pub, reason = "the page's script is what reaches these")]
mod exports {
    use std::cell::Cell;

    use parlour_core::Seed;
    use parlour_core::words::Message;
    use parlour_host::class::names;
    use parlour_host::homework::Homework;
    use parlour_host::words::{Language, Locale};
    use parlour_room::homework::{Attempt, Progress};
    use parlour_room::words::{for_the_pages, language_from, plain_english};
    use wasm_bindgen::prelude::wasm_bindgen;

    thread_local! {
        static LANGUAGE: Cell<&'static Language> = Cell::new(plain_english());
    }

    fn said(why: impl Into<Message>) -> String {
        LANGUAGE.get().say(&why.into())
    }

    /// The tag of the first language that there is of those `preferred`, which have commas between them.
    #[wasm_bindgen(js_name = firstLanguage)]
    pub fn first_language(preferred: &str) -> String {
        Locale::first_among(preferred.split(',')).unwrap_or_default().tag().into()
    }

    /// From now on, speaks the language with this `tag` and these `translated` messages. Returns what the
    /// page needs of it.
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(tag: &str, translated: &str) -> String {
        LANGUAGE.set(language_from(Locale::first_among([tag]).unwrap_or_default(), translated));
        for_the_pages(LANGUAGE.get())
    }

    /// What to say of the homework in a `code`.
    #[wasm_bindgen]
    pub fn introduce(code: &str) -> Result<String, String> {
        Ok(Attempt::introduce(&Homework::from_code(code).map_err(said)?, LANGUAGE.get())
            .to_string())
    }

    /// What a `name` has in common with every other way of typing it.
    #[wasm_bindgen(js_name = keyOfName)]
    pub fn key_of_name(name: &str) -> String {
        names::key_of(&names::tidied(name).unwrap_or_default())
    }

    /// As much of a name from a learning system as a name may have.
    #[wasm_bindgen(js_name = shortenedName)]
    pub fn shortened_name(name: &str) -> String {
        name.chars().take(names::LONGEST_NAME).collect()
    }

    /// An attempt.
    #[wasm_bindgen]
    pub struct Play(Attempt);

    #[wasm_bindgen]
    impl Play {
        /// Goes on from some `progress` if that can be done, and otherwise deals from the `seed`.
        #[wasm_bindgen(constructor)]
        pub fn new(code: &str, name: &str, progress: &str, seed: u64) -> Result<Self, String> {
            let homework = Homework::from_code(code).map_err(said)?;
            let kept = Progress::from_code(homework.id, progress);
            if let Some(Ok(attempt)) = kept.map(|kept| Attempt::new(homework.clone(), kept)) {
                return Ok(Self(attempt.in_language(LANGUAGE.get())));
            }
            let first = Progress::first(homework.id, name, Seed(seed)).map_err(said)?;
            Ok(Self(Attempt::new(homework, first).map_err(said)?.in_language(LANGUAGE.get())))
        }

        /// Replies to a `command`.
        pub fn answer(&mut self, command: &str) -> String {
            self.0.answer(command).to_string()
        }

        /// How it stands once a board that is over has given way to the next.
        #[wasm_bindgen(js_name = goOn)]
        pub fn go_on(&mut self) -> String {
            self.0.go_on();
            self.0.look().to_string()
        }

        /// Begins the next attempt.
        pub fn again(&mut self) -> Result<(), String> {
            self.0 = self.0.again().map_err(said)?;
            Ok(())
        }

        /// What to keep, so as to go on later.
        pub fn progress(&self) -> String {
            self.0.progress().to_code()
        }
    }
}
