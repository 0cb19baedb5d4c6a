//! Goes through every screen twice: to find what is not translated, and what does not fit a phone.

mod phones;
mod pseudo_language;
mod routes;

use std::collections::BTreeSet;

use eframe::egui::Key;
use parlour_tests::Home;

use self::pseudo_language::pseudo;
use super::Window;

#[derive(Clone, Copy)]
enum Purpose {
    Translation,
    Phones,
}

impl Purpose {
    /// What something with this `english` name is called on such a tour.
    fn name(self, english: &str) -> String {
        match self {
            Self::Translation => pseudo(english),
            Self::Phones => english.into(),
        }
    }
}

/// A window, and all that has been found wrong with it.
struct Tour {
    purpose: Purpose,
    window: Window,
    faults: BTreeSet<String>,
    stops: usize,
}

impl Tour {
    fn of(purpose: Purpose, mut window: Window) -> Self {
        if let Purpose::Translation = purpose {
            window.0.state_mut().set_language(pseudo_language::language());
        }
        let mut tour = Self { purpose, window, faults: BTreeSet::new(), stops: 0 };
        tour.look();
        tour
    }

    /// Lets the screen settle, and notes its faults.
    fn look(&mut self) {
        self.window.await_name("");
        self.stops += 1;
        self.faults.extend(match self.purpose {
            Purpose::Translation => pseudo_language::latin_words_in(&self.window),
            Purpose::Phones => phones::faults_of(&mut self.window, self.stops),
        });
    }

    /// Clicks on each of these in turn, by how its name starts in English.
    #[track_caller]
    fn click(&mut self, names: &[&str]) {
        for name in names {
            self.pass_by(name);
            self.look();
        }
    }

    /// Clicks without a look at what comes of it, which has been seen before.
    #[track_caller]
    fn pass_by(&mut self, name: &str) {
        let name = self.purpose.name(name);
        self.window.await_name(&name);
        self.window.click(&name);
    }

    fn press(&mut self, keys: &[Key]) {
        for key in keys {
            self.window.press(&[*key]);
            self.look();
        }
    }

    /// The words that are `data` are the same in every language.
    #[track_caller]
    fn finish(mut self, data: &[&str]) {
        self.faults.retain(|word| !data.contains(&word.as_str()));
        assert!(self.faults.is_empty(), "\n{}", Vec::from_iter(self.faults).join("\n"));
    }
}

/// Makes two tests of each route.
macro_rules! tours {
    ($($route:ident),* $(,)?) => {$(
        mod $route {
            #[test]
            fn is_translated() {
                super::routes::$route(super::Purpose::Translation);
            }

            #[test]
            fn fits_a_phone() {
                super::routes::$route(super::Purpose::Phones);
            }
        }
    )*};
}

tours!(
    home_and_the_choices_for_each_game,
    memory_from_its_first_miss_to_its_review,
    blackjack_with_a_hint_and_its_review,
    the_fullest_tables,
    a_doubtful_list_and_the_tools_of_its_editor,
    pac_man_with_a_hint_then_unfinished_and_then_reviewed,
    a_maze_from_the_map_to_its_review,
    a_drill_with_its_chart,
    a_deck_that_is_learned_spelled_and_played_gently,
    a_deck_from_its_file_to_its_removal_with_no_sound,
    a_class_from_its_room_to_its_results,
    homework_and_paper,
);

#[test]
fn a_sentence_that_is_not_a_message_is_found() {
    let home = Home::default();
    let mut tour = Tour::of(Purpose::Translation, Window::new(&home));
    tour.click(&["Memory"]);
    tour.window.fill(&pseudo("Name of player 1"), "Left in English");
    tour.look();
    assert!(tour.faults.contains("English"));
}
