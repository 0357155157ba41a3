//! Small helpers for signals.

use crate::web::address::use_address;
use leptos::ev;
use leptos::prelude::*;
use leptos::reactive::graph::Source;
use leptos_use_document::use_document;
use leptos_use_event_listener::use_event_listener;

pub fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}

/// A signal for each item of a list of fixed length, which fires only when its own item changes.
/// One pass over a board is much cheaper than waking every cell to find that it is as it was.
pub fn split<T: Clone + PartialEq + Send + Sync + 'static>(
    items: impl Fn() -> Vec<T> + 'static,
) -> Vec<ReadSignal<T>> {
    let (readers, writers): (Vec<_>, Vec<_>) = untrack(&items).into_iter().map(signal).unzip();
    Effect::new(move || {
        for (writer, item) in writers.iter().zip(items()) {
            writer.maybe_update(|held| {
                let changed = *held != item;
                *held = item;
                changed
            });
        }
    });
    readers
}

/// A signal that outlives screens. Leptos keeps a dropped effect on its signal's list, so at each
/// navigation the list is emptied, and those still alive run again and put themselves back.
pub fn lasting<T: Send + Sync + 'static>(value: T) -> RwSignal<T> {
    let signal = RwSignal::new(value);
    on_navigation(Box::new(move || {
        signal.notify();
        signal.clear_subscribers();
    }));
    signal
}

fn on_navigation(action: Box<dyn Fn()>) {
    let address = use_address();
    Effect::watch(move || address.track(), move |_, _, _| action(), false);
}

/// Whether the tab is out of sight.
pub fn use_hidden() -> ReadSignal<bool> {
    let is_hidden = || use_document().as_ref().is_some_and(|page| page.hidden());
    let (hidden, set_hidden) = signal(is_hidden());
    _ = use_event_listener(use_document(), ev::visibilitychange, move |_| {
        set_hidden.set(is_hidden());
    });
    hidden
}

/// The text of a live region.
#[derive(Clone, Copy, Default)]
pub struct Spoken(RwSignal<String>);

impl Spoken {
    pub fn get(self) -> String {
        self.0.get()
    }

    /// The words are read out even if they are the same as before.
    pub fn say(self, mut words: String) {
        if !words.is_empty() && *self.0.read_untracked() == words {
            words.push('\u{a0}');
        }
        set_if_changed(self.0, words);
    }

    /// Words that already stand are not read out again.
    pub fn keep_saying(self, words: String) {
        if self.0.read_untracked().trim_end() != words {
            self.say(words);
        }
    }

    pub fn clear(self) {
        self.say(String::new());
    }
}
