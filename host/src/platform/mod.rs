//! All that differs between the native programs and a page, apart from the [`Store`](crate::Store).

cfg_select! {
    target_family = "wasm" => {
        mod web;
        pub(crate) use web::{Notes, catch_panic, local_time, svg_options};
    }
    _ => {
        mod native;
        mod notes;
        pub(crate) use native::{catch_panic, local_time, svg_options};
        pub(crate) use notes::Notes;
    }
}
