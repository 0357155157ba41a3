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
        let copied = match is_link {
            true => msg!("share-copied"),
            false => msg!("share-code-copied"),
        };
        self.offer(words.as_deref(), &url, is_link, copied);
    }

    /// Some lines, then a link unless `url` is empty.
    pub fn share_result(self, lines: &str, url: &str) {
        match url {
            "" => self.offer(None, lines, false, msg!("day-copied")),
            _ => self.offer(Some(lines), url, true, msg!("day-copied")),
        }
    }

    fn offer(self, words: Option<&str>, url: &str, is_link: bool, copied: Message) {
        let shared = share(&t!(self.locale, "app-name"), words, url, is_link);
        spawn_local(async move {
            match shared.await {
                Shared::Offered => {}
                Shared::Copied => self.notices.toast(&copied),
                Shared::Barred(text) => self.text_to_copy.set(Some(text)),
            }
        });
    }
}
