//! Addresses under the app's root, wherever that is, and going to them.

use super::Host;
use super::travel::{Travel, Trip};
use crate::web::address::{Routing, hash_of, use_address};
use crate::web::page::{INDEX, Page};
use gridproof_puzzles::link::mended;
use leptos::prelude::*;

/// Where the app is, and how its host has set it up.
#[derive(Clone)]
pub struct Root {
    pub routing: Routing,
    /// Without its last slash.
    pub path: String,
    /// What follows each folder: `index.html` where the host may need it, and otherwise nothing.
    pub index: String,
    /// The lobby's whole address. It is empty where nobody else could open it.
    pub url: String,
    pub config_text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum History {
    Push,
    Replace,
}

#[derive(Clone, Copy)]
pub struct Links {
    root: StoredValue<Root>,
    travel: Travel,
    has_moved: StoredValue<bool>,
}

impl Links {
    pub(super) fn new(mut root: Root, travel: Travel) -> Self {
        let (address, has_moved) = (use_address(), StoredValue::new(false));
        Effect::watch(
            move || address.track(),
            move |_, _, _| has_moved.set_value(true),
            false,
        );
        root.url = expect_context::<Host>()
            .brand()
            .site_url
            .unwrap_or(root.url);
        Self {
            root: StoredValue::new(root),
            travel,
            has_moved,
        }
    }

    pub fn routing(self) -> Routing {
        self.root.read_value().routing
    }

    /// Whether the app is one board in a frame on someone else's page.
    pub fn is_embedded(self) -> bool {
        self.routing() == Routing::Memory
    }

    /// Relative to the page's `<base>`, so that a prerendered link holds under any path.
    pub fn href(self, page: Page) -> String {
        self.href_with(page, "")
    }

    pub fn href_with(self, page: Page, fragment: &str) -> String {
        match self.relative(page, fragment) {
            href if page == Page::Lobby
                && self.routing() != Routing::Fragment
                && self.root.read_value().index.is_empty() =>
            {
                ["./", &href].concat()
            }
            href => href,
        }
    }

    fn relative(self, page: Page, fragment: &str) -> String {
        if self.routing() == Routing::Fragment {
            return hash_of(page, fragment);
        }
        let slash = if page == Page::Lobby { "" } else { "/" };
        let hash = if fragment.is_empty() { "" } else { "#" };
        [
            page.folder(),
            slash,
            &self.root.read_value().index,
            hash,
            fragment,
        ]
        .concat()
    }

    /// Whether there is an address that others can open. Otherwise they are given bare codes.
    pub fn are_shared(self) -> bool {
        !self.root.read_value().url.is_empty()
    }

    /// What to share: the lobby's address, which opens any code that follows its `#`.
    pub fn url_of(self, fragment: &str) -> String {
        let hash = if self.are_shared() { "#" } else { "" };
        [&self.root.read_value().url, hash, fragment].concat()
    }

    /// The address for a frame, if the shared links lead to a whole site.
    pub fn embed_url(self, fragment: &str) -> Option<String> {
        let Root { url, routing, .. } = &*self.root.read_value();
        let (folder, page) = url.rsplit_once('/')?;
        let is_site =
            *routing != Routing::Fragment || expect_context::<Host>().brand().site_url.is_some();
        (is_site && ["", INDEX].contains(&page))
            .then(|| [folder, "/", Page::Embed.folder(), "/", page, "#", fragment].concat())
    }

    /// An empty fragment is none.
    pub fn go(self, page: Page, fragment: &str, history: History) {
        self.travel(page, fragment, history, true);
    }

    /// Changes the address of what is on screen, and leaves the page where it is scrolled to.
    pub fn amend(self, page: Page, fragment: &str) {
        self.travel(page, fragment, History::Replace, false);
    }

    fn travel(self, page: Page, fragment: &str, history: History, scroll: bool) {
        let href = match self.routing() {
            Routing::Paths => [
                &self.root.read_value().path,
                "/",
                &self.relative(page, fragment),
            ]
            .concat(),
            _ => hash_of(page, fragment),
        };
        let replace = history == History::Replace;
        self.travel.run(Trip {
            href,
            replace,
            scroll,
        });
    }

    /// For a change of screen that leaves the address as it is.
    pub fn note_move(self) {
        self.has_moved.set_value(true);
    }

    /// Whether the player has left the screen that the page was loaded with.
    pub fn has_moved(self) -> bool {
        self.has_moved.get_value()
    }
}

/// What follows the `#` of this screen's address. It is `None` until the page is hydrated.
pub fn use_fragment() -> Memo<Option<String>> {
    let (host, address) = (expect_context::<Host>(), use_address());
    Memo::new(move |_| host.is_hydrated().then(|| mended(&address.read().fragment)))
}
