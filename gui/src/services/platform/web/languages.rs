//! The page fetches the one language that it is in, and lends that to its scripts.

use std::collections::BTreeMap;

use eframe::egui::Context;
use parlour_core::message;
use parlour_core::words::{Argument, Message};
use parlour_host::words::{Language, Locale};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::services::job::Job;
use crate::services::words;

#[wasm_bindgen(raw_module = "./words.js")]
extern "C" {
    #[wasm_bindgen(js_name = preferredLanguages)]
    fn preferred_languages() -> Vec<String>;
    #[wasm_bindgen(catch, js_name = fetchTranslation)]
    async fn fetch_translation(tag: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = useLanguage)]
    fn use_language(say: &JsValue, tag: &str, is_right_to_left: bool);
}

/// The language that the browser prefers, or else English.
pub(crate) fn locale_of_the_browser() -> Locale {
    Locale::first_among(preferred_languages()).unwrap_or_default()
}

pub(crate) fn load_language(ctx: &Context, locale: Locale) -> Job<Result<Language, Message>> {
    let (job, worker) = Job::awaiting(ctx);
    spawn_local(async move { worker.give(fetch_language(locale).await) });
    job
}

pub(crate) async fn fetch_language(locale: Locale) -> Result<Language, Message> {
    let source = fetch_translation(locale.tag()).await.ok().and_then(|text| text.as_string());
    Ok(Language::new(locale, &[&source.ok_or_else(|| message!("page-unfetched"))?]))
}

/// Has the scripts' words, and the page around the canvas, follow the window's language.
pub(crate) fn follow_language() {
    let say = |key: String, arguments_as_json: String| {
        let texts: BTreeMap<String, String> =
            serde_json::from_str(&arguments_as_json).unwrap_or_default();
        let arguments: Vec<_> = texts
            .iter()
            .map(|(name, text)| (name.as_str(), Argument::Text(text.clone())))
            .collect();
        words::language().say_key(&key, &arguments)
    };
    let say = Closure::<dyn Fn(String, String) -> String>::new(say).into_js_value();
    use_language(&say, words::locale().tag(), words::is_mirrored());
}
