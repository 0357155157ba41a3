//! Sound and vibration, while the player wants them.

use super::{Settings, Switch};
use crate::web::browser::audio::{self, Cue};
use crate::web::browser::boot;
use crate::web::browser::timer::after_render;
use leptos::prelude::*;
use web_sys::AudioContext;

#[derive(Clone, Copy)]
pub struct Sound {
    context: StoredValue<Option<AudioContext>, LocalStorage>,
    settings: Settings,
}

impl Sound {
    pub(super) fn new() -> Self {
        Self {
            context: StoredValue::new_local(None),
            settings: expect_context(),
        }
    }

    /// Starts the browser's audio once the screen is painted. That takes several frames, which the
    /// first move should not.
    pub fn warm_up(self) {
        request_animation_frame(move || after_render(move || drop(self.context())));
    }

    pub fn play(self, cue: Cue) {
        self.context().map(|context| audio::play(&context, cue));
        if untrack(|| self.settings.is_on(Switch::Vibration)) {
            boot::vibrate(match cue {
                Cue::Move | Cue::Erase | Cue::Burst => 8,
                Cue::Lock => 20,
                Cue::Mistake | Cue::Short => 45,
                Cue::Win => 90,
            });
        }
    }

    fn context(self) -> Option<AudioContext> {
        if !untrack(|| self.settings.is_on(Switch::Sound)) {
            return None;
        }
        let mut context = self.context.write_value();
        if context.is_none() {
            *context = AudioContext::new().ok();
        }
        context.clone()
    }
}
