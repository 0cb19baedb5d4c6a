//! The window in other languages than English, and fields in other scripts.

use eframe::egui::{Key, MissingGlyphPolicy, vec2};
use parlour_host::words::Locale;
use parlour_tests::{Home, assert_has, assert_lacks};

use super::{Window, set};

fn on_a_system_in(tag: &str, home: &Home) -> Window {
    let mut window = Window::new(home);
    window.0.state_mut().set_system_locale(Locale::first_among([tag]).unwrap());
    window.wait(1);
    window
}

#[test]
fn it_follows_the_system_until_a_language_is_chosen_and_then_keeps_that() {
    let home = Home::default();
    let mut window = on_a_system_in("es-AR", &home);
    window.click("Ajustes");
    window.click("Idioma");
    window.click("Deutsch");
    assert_eq!(window.name("Sprache"), "Sprache: Deutsch");
    assert_eq!(home.read_json("data/settings.json")["language"], "de");

    let mut window = on_a_system_in("es-AR", &home);
    window.click("Einstellungen");
    window.click("Sprache");
    window.click("Automatisch");
    window.get("Idioma");
}

#[test]
fn a_language_from_a_later_release_leaves_the_other_settings_in_use() {
    let home = Home::default();
    set(&home, r#"{"format": 1, "language": "it", "theme": "light"}"#);
    let window = on_a_system_in("es", &home);
    window.get("Ajustes");
    assert_eq!(window.0.ctx.theme(), eframe::egui::Theme::Light);
}

#[test]
fn the_built_in_tiles_are_named_in_the_windows_language() {
    let home = Home::default();
    let mut window = on_a_system_in("uk", &home);
    for _ in 0..3 {
        window.press(&[Key::Enter]);
        window.await_name("");
    }
    let save = home.read_json(home.saves().remove(0));
    assert!(!save["setup"]["tiles"][0]["face"]["label"].as_str().unwrap().is_ascii());
}

#[test]
fn the_pictures_of_a_topic_are_named_in_the_windows_language() {
    let home = Home::default();
    let mut window = on_a_system_in("uk", &home);
    for button in ["Меморі", "Вчити мову", "Англійська", "Почати"] {
        window.click(button);
    }
    window.await_name("");
    window.press(&[Key::Enter]);
    let save = home.read_json(home.saves().remove(0));
    for tile in save["setup"]["tiles"].as_array().unwrap() {
        let is_english = tile["face"]["label"].as_str().unwrap().is_ascii();
        assert_eq!(is_english, tile["face"]["kind"] == "text", "{tile}");
    }
}

#[test]
fn what_is_due_in_a_built_in_deck_is_due_in_the_language_that_it_was_learned_in() {
    let home = Home::default();
    home.run("learn animals --new 1 --activity spell --json", "skip\n").ok();
    let mut window = Window::new(&home);
    window.0.state_mut().set_calendar("2099-01-01T12:00:00Z".parse().unwrap());
    window.await_name("1 word is due");
    window.0.state_mut().set_system_locale(Locale::first_among(["es"]).unwrap());
    window.await_name("Ajustes");
    assert_lacks(&window.text(), "por repasar");
}

#[test]
fn a_language_that_runs_from_the_right_mirrors_a_screen_but_not_a_mazes_arrows() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "pacman --maze 1");
    let places = |window: &Window| {
        ["All levels", "Go left", "Go right"].map(|name| window.rect(name).center().x)
    };
    let [back, ..] = places(&window);
    let arabic = Locale::first_among(["ar"]).unwrap();
    window
        .0
        .state_mut()
        .set_language(parlour_host::words::Language::new(arabic, parlour_gui::ENGLISH));
    window.wait(1);
    let [mirrored_back, left, right] = places(&window);
    assert!((back + mirrored_back - window.size().x).abs() < 1.0);
    assert!(left < right && right < window.size().x / 2.0);
}

#[test]
fn in_a_field_of_hebrew_the_arrows_and_the_pointer_go_by_what_is_seen() {
    let home = Home::default();
    let mut window = Window::new(&home);
    // egui's own field has no Hebrew, and Parlour draws over it. A test's window would panic at that.
    window.0.ctx.set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    window.click("Memory");
    window.click("Name of player 1");
    window.type_text("אבג");
    window.press(&[Key::ArrowRight]);
    window.type_text("ד");
    // The word starts at the right of the field, so anywhere far to its left is its end.
    let field = window.rect("Name of player 1");
    window.click_at(field.left_center() + vec2(20.0, 0.0));
    window.type_text("ה");
    window.wait(1);
    window.click_at(field.right_center() - vec2(8.0, 0.0));
    window.type_text("ו");
    assert_has(&window.get("Name of player 1").value().unwrap(), "ואבדגה");
}
