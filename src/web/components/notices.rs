//! Messages for the whole app: banners that stay, a toast that passes, and speech.

use super::{Button, group, icons, status, text};
use crate::web::app;
use crate::web::platform::boot;
use crate::web::platform::timer::Timer;
use crate::web::prelude::*;

const TOAST_MS: u32 = 4000;
const NEW_RELEASE: &str = "A new version of Gridproof is ready. Your games will be kept.";

#[derive(Clone, Copy)]
pub struct Notices {
    banners: RwSignal<Vec<String>>,
    toast: RwSignal<String>,
    toast_timer: Timer,
    speech: RwSignal<String>,
}

impl Notices {
    pub fn new() -> Self {
        Self {
            banners: RwSignal::default(),
            toast: RwSignal::default(),
            toast_timer: Timer::new(),
            speech: RwSignal::default(),
        }
    }

    pub fn warn(self, banner: String) {
        if !self.banners.read_untracked().contains(&banner) {
            self.banners.write().push(banner);
        }
    }

    pub fn offer_release(self) {
        self.warn(NEW_RELEASE.into());
    }

    pub fn toast(self, words: &str) {
        self.toast.set(words.into());
        self.toast_timer
            .start(TOAST_MS, move || self.toast.write().clear());
    }

    /// For screen readers alone.
    pub fn announce(self, words: &str) {
        set_spoken(self.speech, words);
    }
}

/// Sets a live region's text so that it is read out even if the words are the same as before.
pub fn set_spoken(region: RwSignal<String>, words: &str) {
    let again = !words.is_empty() && *region.read_untracked() == words;
    region.set(if again {
        format!("{words}\u{a0}")
    } else {
        words.into()
    });
}

pub fn banners() -> View {
    let banners = app().notices.banners;
    let banner = move |(index, words): (usize, &String)| {
        let update = (words == NEW_RELEASE)
            .then(|| Button::new("button", "Update").on_press(boot::take_new_release));
        let dismiss = Button::new("icon-button", "Dismiss")
            .icon(icons::CLOSE)
            .on_press(move || drop(banners.write().remove(index)));
        group("banner", [text("", words), all(update), dismiss])
    };
    let list = live(move || group("", banners.read().iter().enumerate().map(banner)));
    tag("div", "banners").attr("role", "alert").children([list])
}

pub fn toast() -> View {
    let Notices { toast, speech, .. } = app().notices;
    let shown = status("div", "toast").class_if("shown", move || !toast.read().is_empty());
    let spoken = status("div", "spoken").attr("id", "speech");
    all([
        shown.live_text(move || toast.get()),
        spoken.live_text(move || speech.get()),
    ])
}
