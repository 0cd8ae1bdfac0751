//! Exports the page's one function to the browser.

use wasm_bindgen::prelude::wasm_bindgen;

/// The time for working out an answer.
const THINKING_MS: f64 = 8000.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub fn respond(request: &str) -> String {
    let deadline = now() + THINKING_MS;
    queens::page::respond(request, move || now() > deadline)
}
