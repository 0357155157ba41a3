//! The hand-in links that `public/app/arrivals.js` has noted in this tab.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = gridproof)]
extern "C" {
    #[wasm_bindgen(js_name = hasArrivals)]
    pub fn has_arrivals() -> bool;

    /// Their fragments, a line each. They are then forgotten.
    #[wasm_bindgen(js_name = takeArrivals)]
    pub fn take_arrivals() -> String;

    #[wasm_bindgen(js_name = keepArrivals)]
    pub fn keep_arrivals(lines: &str);
}
