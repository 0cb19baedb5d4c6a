//! Starts the program in the page, and keeps the page in step with it.

mod history;
mod housekeeping;
mod link;
mod narrator;
mod storage;

use std::process::ExitCode;

use eframe::egui::{
    Context, Event, Pos2, RawInput, TouchDeviceId, TouchId, TouchPhase, Ui, Visuals,
};
use eframe::web_sys::HtmlCanvasElement;
use eframe::{Frame, WebOptions, WebRunner};
use parlour_host::Store;
use parlour_host::words::Locale;
use wasm_bindgen::prelude::*;

use self::history::History;
use self::narrator::Narrator;
use self::storage::Storage;
use crate::app::App;
use crate::services::platform::{
    Typeset, WebAudio, cause, fetch_language, follow_language, locale_of_the_browser,
};
use crate::services::words::{label, say, set_language};
use crate::widgets::AnswerField;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    fn canvas() -> HtmlCanvasElement;
    #[wasm_bindgen(js_name = isForFingers)]
    fn is_for_fingers() -> bool;
    fn reveal();
    fn stop(why: &str);
    #[wasm_bindgen(js_name = stopForLackOfWords)]
    fn stop_for_lack_of_words();
    #[wasm_bindgen(js_name = askBeforeLeaving)]
    fn ask_before_leaving(would_lose_work: bool);
    #[wasm_bindgen(js_name = onNews)]
    fn on_news(wake: &JsValue);
}

/// Runs the program in the page. It goes on after this has returned.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        let why = panic.payload_as_str().unwrap_or_else(|| label!("page-panic-no-reason"));
        // A phone has no console, so this message is all that a report of the fault can go by.
        let why = panic.location().map_or(why.into(), |place| format!("{place}: {why}"));
        stop(&say!("page-panic", why));
    }));
    wasm_bindgen_futures::spawn_local(async {
        if !take_up_a_language().await {
            return stop_for_lack_of_words();
        }
        let storage = Storage::open().await;
        Typeset::install_fonts().await;
        let create: eframe::AppCreator<'_> =
            Box::new(move |page| Ok(Box::new(Page::new(&page.egui_ctx, storage))));
        match WebRunner::new().start(canvas(), WebOptions::default(), create).await {
            Ok(()) => reveal(),
            Err(why) => stop(&say!("page-no-webgl", why = cause(why))),
        }
    });
    ExitCode::SUCCESS
}

/// The program has no words of its own, so this comes first. With no network, any language that has been
/// used before will do. Returns whether there is one.
async fn take_up_a_language() -> bool {
    let chosen = App::locale_chosen_in(&Storage::store_before_opening());
    let likeliest = chosen.into_iter().chain([locale_of_the_browser(), Locale::ENGLISH]);
    for locale in likeliest.chain(Locale::ALL) {
        if let Ok(language) = fetch_language(locale).await {
            set_language(language);
            follow_language();
            return true;
        }
    }
    false
}

struct Page {
    app: App,
    storage: Storage,
    store: Store,
    history: History,
    is_touch_unannounced: bool,
}

impl Page {
    fn new(ctx: &Context, storage: Storage) -> Self {
        ctx.add_plugin(Narrator::default());
        ctx.enable_accesskit();
        let window = ctx.clone();
        on_news(&Closure::<dyn Fn()>::new(move || window.request_repaint()).into_js_value());

        let left_at = History::bookmark();
        let store = storage.store();
        let mut app = App::new(ctx, store.clone(), WebAudio);
        app.set_system_locale(locale_of_the_browser());
        app.go_to(left_at.clone().unwrap_or_default());
        link::follow(&mut app, left_at.as_ref());
        if left_at.is_none() && !app.has_task() {
            app.open_gently_if_chosen();
        }
        housekeeping::on_arriving(&app.bookmark(), &store);
        Self {
            history: History::new(&app, left_at.as_ref()),
            app,
            storage,
            store,
            is_touch_unannounced: is_for_fingers(),
        }
    }
}

impl eframe::App for Page {
    fn ui(&mut self, ui: &mut Ui, _: &mut Frame) {
        self.app.take_offered_files();
        self.storage.catch_up(&mut self.app);
        self.app.show(ui);
        AnswerField::end_frame();

        ask_before_leaving(self.app.has_unsaved_work());
        self.history.follow(ui.ctx(), &mut self.app, &self.store);
    }

    /// egui lets a swipe scroll past a text field only once it has seen a touch.
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        if std::mem::take(&mut self.is_touch_unannounced) {
            let (device_id, id, phase) = (TouchDeviceId(0), TouchId(0), TouchPhase::Cancel);
            input.events.push(Event::Touch { device_id, id, phase, pos: Pos2::ZERO, force: None });
        }
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }
}
