//! Keeping a worksheet as a pack, since its hand-ins name it by its id alone.

use crate::engine::{Worded, msg, sentences};
use crate::packs::Pack;
use crate::shelf::{Kept, answers};
use crate::web::state::{Notices, Storage};
use crate::web::widgets::packs;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;

#[derive(Clone, Copy)]
pub struct Keeping {
    storage: Storage,
    notices: Notices,
    /// A worksheet that nobody else can have yet. The next one takes its place.
    trial: StoredValue<Option<Kept>>,
}

impl Keeping {
    pub fn new() -> Self {
        let trial = StoredValue::new(None);
        // To copy or share its address, the teacher leaves the page.
        _ = use_event_listener(use_window(), ev::blur, move |_| trial.set_value(None));
        Self {
            storage: expect_context(),
            notices: expect_context(),
            trial,
        }
    }

    /// For one that has just been made, or given another title.
    pub fn try_out(self, pack: Pack) {
        let last = self.trial.write_value().take();
        last.inspect(|it| it.remove(&self.storage));
        let is_new = Kept::find(&self.storage, pack.id()).is_none();
        self.trial.set_value(self.keep(pack).filter(|_| is_new));
    }

    /// For one that is printed.
    pub fn keep(self, pack: Pack) -> Option<Kept> {
        self.trial.set_value(None);
        let standing = answers::standing_of_opened(&self.storage, &pack);
        let kept = packs::keep(self.storage, pack, standing);
        let warn = |cause: &_| {
            (self.notices).warn(&sentences([Worded::message(cause), msg!("print-not-kept")]))
        };
        kept.inspect_err(warn).ok()
    }
}
