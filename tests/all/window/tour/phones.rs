//! Shows a screen on each phone, in the smallest window and in each language, and finds what is too small or does not fit.

use std::path::Path;
use std::sync::LazyLock;

use eframe::egui::accesskit::{Action, Role};
use eframe::egui::{Shape, Vec2, vec2};
use egui_kittest::kittest::NodeT;
use parlour_gui::{Bookmark, LEAST_ROOM, Overflows};
use parlour_host::words::Locale;
use parlour_tests::Home;

use crate::window::{Window, name_of};

/// What Apple and WCAG ask of a target, in CSS pixels.
const FINGER: f32 = 44.0;
const SMALL: Vec2 = vec2(360.0, 640.0);
const USUAL: Vec2 = vec2(390.0, 844.0);
const SMALL_SIDEWAYS: Vec2 = vec2(640.0, 360.0);
const USUAL_SIDEWAYS: Vec2 = vec2(844.0, 390.0);

/// The languages that this system has the fonts for. Only three need any, and `.ci/run` installs those.
static SHOWABLE: LazyLock<Vec<Locale>> = LazyLock::new(|| {
    let is_taken_up = |&locale: &Locale| {
        let mut window = Window::new(&Home::default());
        window.0.state_mut().set_system_locale(locale);
        window.wait(1);
        let is_taken_up = locale == Locale::ENGLISH || window.find("Settings").is_none();
        assert!(is_taken_up || ["ar", "ja", "zh"].contains(&locale.tag()), "{locale:?}");
        is_taken_up
    };
    // A thread has one language, so each is tried on a thread of its own.
    let on_a_thread = |locale: &Locale| {
        std::thread::scope(|scope| scope.spawn(|| is_taken_up(locale)).join().unwrap())
    };
    Locale::ALL.into_iter().filter(on_a_thread).collect()
});

/// The `window` is left as it was. If `PARLOUR_PICTURES` names a folder that has another in it for a view,
/// such as `640x360-ar`, a picture of this `stop` of the tour is saved there.
pub(super) fn faults_of(window: &mut Window, stop: usize) -> Vec<String> {
    let (before, mut faults) = (window.size(), Vec::new());
    for &locale in SHOWABLE.iter() {
        window.0.state_mut().set_system_locale(locale);
        for phone in sizes_for(window, locale) {
            window.resize(phone);
            let view = format!("{}x{}-{}", phone.x, phone.y, locale.tag());
            faults.extend(faults_on_show(window).iter().map(|fault| format!("{view}: {fault}")));
            let folder = std::env::var_os("PARLOUR_PICTURES").map(|all| Path::new(&all).join(view));
            if let Some(folder) = folder.filter(|folder| folder.is_dir()) {
                let route =
                    std::thread::current().name().unwrap().split("::").nth(2).unwrap().to_owned();
                window.photograph(&folder.join(format!("{route}-{stop:02}.png")));
            }
        }
    }
    window.0.state_mut().set_system_locale(Locale::ENGLISH);
    window.resize(before);
    faults
}

/// The larger phones have the same layouts with more room, so one language will do for them.
fn sizes_for(window: &Window, locale: Locale) -> Vec<Vec2> {
    match window.0.state().bookmark() {
        // Only the native window has rooms, and that is never as small as a phone.
        Bookmark::Classes => vec![LEAST_ROOM],
        _ if locale == Locale::ENGLISH => {
            vec![SMALL, SMALL_SIDEWAYS, LEAST_ROOM, USUAL, USUAL_SIDEWAYS]
        }
        _ => vec![SMALL, SMALL_SIDEWAYS, LEAST_ROOM],
    }
}

fn faults_on_show(window: &mut Window) -> Vec<String> {
    let ctx = window.0.ctx.clone();
    let overflows = ctx.plugin_or_default::<Overflows>();
    overflows.lock().0.clear();
    window.0.step();
    let cut_short = std::mem::take(&mut overflows.lock().0);
    let mut faults: Vec<_> =
        cut_short.iter().map(|text| format!("{text:?} does not fit")).collect();

    let screen = ctx.content_rect();
    for node in window.nodes() {
        let is_target = node.accesskit_node().data().supports_action(Action::Click)
            && !matches!(
                node.accesskit_node().role(),
                Role::Unknown | Role::ScrollBar | Role::GenericContainer
            );
        if !is_target {
            continue;
        }
        let rect = node.rect();
        if rect.size().min_elem() * ctx.zoom_factor() < FINGER - 0.5 {
            faults.push(format!("{:?} is too small to press", name_of(&node)));
        }
        // Nothing scrolls sideways, so this holds even for what has yet to be scrolled to.
        if rect.left() < screen.left() - 0.5 || rect.right() > screen.right() + 0.5 {
            faults.push(format!("{:?} runs off the side", name_of(&node)));
        }
    }
    for (clip, shape) in window.shapes() {
        let (bounds, scrolls) =
            (shape.visual_bounding_rect(), !clip.contains_rect(screen.shrink(1.0)));
        if let Shape::Text(text) = shape
            && !scrolls
            && !screen.contains_rect(bounds)
        {
            faults.push(format!("{:?} is off the screen", text.galley.text()));
        }
    }
    faults
}

#[test]
fn each_kind_of_fault_is_found() {
    let home = Home::default();
    let mut window = Window::new(&home);
    // The screen is laid out for more room than this, so some of it lies outside.
    window.click("Memory");
    window.resize(vec2(100.0, 100.0));
    let faults = faults_on_show(&mut window).join("\n");
    assert!(faults.contains("too small to press") && faults.contains("off the screen"), "{faults}");

    let mut window = Window::dealt(
        &home,
        &format!("memory --computer easy --player {}", "Wolfeschlegel".repeat(7)),
    );
    window.resize(SMALL);
    assert!(faults_on_show(&mut window).join("\n").contains("does not fit"));
}
