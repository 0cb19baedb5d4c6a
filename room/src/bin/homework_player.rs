//! The program inside the page that plays homework. Whatever it tells the page is JSON, and whatever
//! it throws is a phrase for the pupil.

fn main() {}

#[cfg(target_family = "wasm")]
#[allow(unreachable_pub, reason = "the page's script is what reaches these")]
mod exports {
    use parlour_core::Seed;
    use parlour_host::class::names;
    use parlour_host::homework::Homework;
    use parlour_room::homework::{Attempt, Progress};
    use parlour_room::words::{english, for_the_pages};
    use wasm_bindgen::prelude::wasm_bindgen;

    /// The page's words, by their keys.
    #[wasm_bindgen(js_name = pageWords)]
    pub fn page_words() -> String {
        for_the_pages()
    }

    /// What to say of the homework in a `code`.
    #[wasm_bindgen]
    pub fn introduce(code: &str) -> Result<String, String> {
        Ok(Attempt::introduce(&Homework::from_code(code).map_err(english)?).to_string())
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
            let homework = Homework::from_code(code).map_err(english)?;
            let kept = Progress::from_code(homework.id, progress);
            if let Some(Ok(attempt)) = kept.map(|kept| Attempt::new(homework.clone(), kept)) {
                return Ok(Self(attempt));
            }
            let first = Progress::first(homework.id, name, Seed(seed)).map_err(english)?;
            Attempt::new(homework, first).map(Self).map_err(english)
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
            self.0 = self.0.again().map_err(english)?;
            Ok(())
        }

        /// What to keep, so as to go on later.
        pub fn progress(&self) -> String {
            self.0.progress().to_code()
        }
    }
}
