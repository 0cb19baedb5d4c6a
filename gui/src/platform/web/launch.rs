//! Starts the program in the page, and keeps the page in step with it.

use std::process::ExitCode;
use std::rc::Rc;

use eframe::egui::{Context, Ui, Visuals};
use eframe::web_sys::HtmlCanvasElement;
use eframe::{Frame, WebOptions, WebRunner};
use parlour_host::{AnySitting, Store};
use wasm_bindgen::prelude::*;

use super::narrator::Narrator;
use super::sound::WebAudio;
use super::{cause, files, link, storage, typeset};
use crate::{App, Bookmark};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    fn canvas() -> HtmlCanvasElement;
    fn reveal();
    fn stop(why: &str);
    fn bookmark() -> Option<String>;
    #[wasm_bindgen(js_name = keepBookmark)]
    fn keep_bookmark(bookmark: &str);
    #[wasm_bindgen(js_name = askBeforeLeaving)]
    fn ask_before_leaving(would_lose_work: bool);
    #[wasm_bindgen(js_name = onNews)]
    fn on_news(wake: &JsValue);
}

/// Runs the program in the page. It goes on after this has returned.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        let why = panic.payload_as_str().unwrap_or("no reason was given");
        stop(&format!("Parlour has met a fault of its own ({why}). Saved games are safe."));
    }));
    wasm_bindgen_futures::spawn_local(async {
        let store = storage::open().await;
        typeset::install_fonts().await;
        let create: eframe::AppCreator<'_> =
            Box::new(move |page| Ok(Box::new(Page::new(&page.egui_ctx, &store))));
        match WebRunner::new().start(canvas(), WebOptions::default(), create).await {
            Ok(()) => reveal(),
            Err(why) => stop(&format!("Parlour needs WebGL, which did not start: {}", cause(why))),
        }
    });
    ExitCode::SUCCESS
}

struct Page {
    app: App,
    kept: Option<Bookmark>,
}

impl Page {
    fn new(ctx: &Context, store: &Rc<dyn Store>) -> Self {
        ctx.add_plugin(Narrator::default());
        ctx.enable_accesskit();
        let window = ctx.clone();
        on_news(&Closure::<dyn Fn()>::new(move || window.request_repaint()).into_js_value());

        let kept: Option<Bookmark> = bookmark().and_then(|text| serde_json::from_str(&text).ok());
        forget_finished_games(store, kept.as_ref());
        let mut app = App::new(ctx, store.clone(), WebAudio);
        app.go_to(kept.clone().unwrap_or_default());
        let is_in_a_game = matches!(app.bookmark(), Bookmark::Game(_));
        link::follow(&mut app.shared, is_in_a_game);
        Self { app, kept }
    }
}

/// Nothing in a page can open them again, and a browser gives little room.
fn forget_finished_games(store: &Rc<dyn Store>, on_show: Option<&Bookmark>) {
    for game in AnySitting::finished(store).flatten() {
        if on_show != Some(&Bookmark::Game(game.path.clone())) {
            // One that stays is only in the way, and is tried again next time.
            let _ = store.remove(&game.path);
        }
    }
}

impl eframe::App for Page {
    fn ui(&mut self, ui: &mut Ui, _: &mut Frame) {
        files::take_offered(&mut self.app.shared);
        storage::report_failures(&mut self.app.shared.notices);
        self.app.show(ui);

        ask_before_leaving(self.app.has_unsaved_work());
        let bookmark = Some(self.app.bookmark());
        if self.kept != bookmark {
            keep_bookmark(&serde_json::json!(bookmark).to_string());
            self.kept = bookmark;
        }
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }
}
