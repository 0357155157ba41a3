//! Sharing a board's link: the system's sheet, else the clipboard, else text to copy by hand.

use super::{Links, Notices};
use crate::web::browser::share::{Shared, share};
use crate::web::locale::{Locale, t};
use gridproof_text::{Message, msg};
use leptos::prelude::*;
use leptos::task::spawn_local;

#[derive(Clone, Copy)]
pub struct Sharing {
    /// Text to copy by hand, where the clipboard is barred.
    pub text_to_copy: RwSignal<Option<String>>,
    links: Links,
    notices: Notices,
    locale: Locale,
}

impl Sharing {
    pub(super) fn new() -> Self {
        Self {
            text_to_copy: RwSignal::new(None),
            links: expect_context(),
            notices: expect_context(),
            locale: expect_context(),
        }
    }

    /// `fragment` is a `Link` as text. It follows a few words, if there are any.
    pub fn share(self, fragment: &str, words: Option<Message>) {
        let (url, is_link) = (self.links.url_of(fragment), self.links.are_shared());
        let words = words.map(|words| self.locale.say(&words));
        let shared = share(
            &t!(self.locale, "app-name"),
            words.as_deref(),
            &url,
            is_link,
        );
        spawn_local(async move {
            match shared.await {
                Shared::Offered => {}
                Shared::Copied if is_link => self.notices.toast(&msg!("share-copied")),
                Shared::Copied => self.notices.toast(&msg!("share-code-copied")),
                Shared::Barred(text) => self.text_to_copy.set(Some(text)),
            }
        });
    }
}
