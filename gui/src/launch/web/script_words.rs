//! Lends the window's language to the page's scripts, so that their words are Fluent messages too.

use std::collections::BTreeMap;

use parlour_core::words::Argument;
use wasm_bindgen::prelude::*;

use crate::services::words;

#[wasm_bindgen(raw_module = "./words.js")]
extern "C" {
    #[wasm_bindgen(js_name = useLanguage)]
    fn use_language(say: &JsValue);
}

pub(super) fn install() {
    let say = |key: String, arguments_as_json: String| {
        let texts: BTreeMap<String, String> =
            serde_json::from_str(&arguments_as_json).unwrap_or_default();
        let arguments: Vec<_> = texts
            .iter()
            .map(|(name, text)| (name.as_str(), Argument::Text(text.clone())))
            .collect();
        words::language().say_key(&key, &arguments)
    };
    use_language(&Closure::<dyn Fn(String, String) -> String>::new(say).into_js_value());
}
