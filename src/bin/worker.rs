use wasm_bindgen::prelude::wasm_bindgen;

/// Called by `public/app/worker-start.js` with each request.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    gridproof::answer(request)
}

fn main() {}
