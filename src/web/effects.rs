//! Drifting particles behind the page and confetti over it. `public/app/effects.js` draws them.

use super::app;
use super::settings::{PARTICLES, REDUCE_MOTION};
use crate::web::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = gridproof)]
extern "C" {
    #[wasm_bindgen(js_name = showParticles)]
    fn show_particles(shown: bool);
    #[wasm_bindgen(js_name = throwConfetti)]
    fn throw_confetti(pieces: u32);
}

pub fn follow_settings() {
    effect(|| show_particles(PARTICLES.get() && !REDUCE_MOTION.get() && !app().hidden.get()));
}

pub fn confetti() {
    let config = app().config;
    if config.confetti && !untrack(|| REDUCE_MOTION.get()) {
        throw_confetti(config.confetti_count);
    }
}
