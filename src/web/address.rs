//! Which screen is wanted, whether the router keeps track of that or the app does.

use super::page::Page;
use leptos::prelude::*;
use leptos_router::hooks::use_url;

/// Where a screen's address is kept.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Routing {
    /// `play/#CODE`, by the router.
    Paths,
    /// `#/play/CODE`. The one file has no paths, and the router fails on a `file:` page.
    Fragment,
    /// Nowhere, so that a frame adds nothing to the history of the page around it.
    Memory,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Address {
    /// `None` where there is no such page.
    pub page: Option<Page>,
    pub fragment: String,
}

impl Address {
    /// `#/folder/fragment`, or a bare `#CODE`, which is the lobby's.
    pub fn from_hash(hash: &str) -> Self {
        let hash = hash.trim_start_matches('#');
        let (folder, fragment) = match hash.strip_prefix('/') {
            Some(path) => path.split_once('/').unwrap_or((path, "")),
            None => ("", hash),
        };
        let (page, fragment) = (Page::at(folder), fragment.into());
        Self { page, fragment }
    }
}

pub fn hash_of(page: Page, fragment: &str) -> String {
    match (page, fragment) {
        (Page::Lobby, "") => "#/".into(),
        (Page::Lobby, _) => ["#", fragment].concat(),
        _ => ["#/", page.folder(), "/", fragment].concat(),
    }
}

/// The context that takes the router's place.
#[derive(Clone, Copy)]
pub struct OwnAddress(pub Signal<Address>);

/// The context that has the path of the app's root, without its last slash.
#[derive(Clone)]
pub struct RootPath(pub String);

/// Within a screen it stays that screen's, while the next one loads.
pub fn use_address() -> Signal<Address> {
    if let Some(OwnAddress(address)) = use_context() {
        return address;
    }
    let (url, RootPath(root)) = (use_url(), expect_context());
    Signal::derive(move || {
        let url = url.read();
        Address {
            page: url.path().strip_prefix(&root).and_then(Page::at),
            // The build has none, and the router warns of reading it.
            fragment: if cfg!(feature = "site") {
                ""
            } else {
                url.hash()
            }
            .trim_start_matches('#')
            .into(),
        }
    })
}
