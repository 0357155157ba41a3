//! The address bar, links and the Back button, through Leptos's router.

use super::page;
use crate::web::app;
use crate::web::platform::timer;
use crate::web::prelude::*;
use crate::web::reactive::render;
use leptos::prelude::{Get, Set};
use leptos_router::location::{BrowserUrl, LocationChange, LocationProvider, State, Url};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum History {
    Push,
    Replace,
}

#[derive(Clone, PartialEq)]
pub struct Address {
    /// The screen's name, as in `levels`. The lobby's is empty.
    pub route: String,
    pub fragment: String,
}

#[derive(Clone, Copy)]
pub struct Router {
    pub address: RwSignal<Address>,
    browser: StoredValue<BrowserUrl>,
}

fn root_path() -> String {
    web_sys::Url::new(&page::root_url())
        .map(|url| url.pathname())
        .unwrap_or_default()
}

fn browser() -> BrowserUrl {
    BrowserUrl::new().unwrap_or_else(|_| panic!("the page has no address"))
}

impl Address {
    fn of(url: &Url) -> Self {
        let path = url.path().get(root_path().len()..).unwrap_or_default();
        Self {
            route: path.trim_end_matches("index.html").trim_matches('/').into(),
            fragment: url.hash().trim_start_matches('#').into(),
        }
    }
}

impl Router {
    /// A `BrowserUrl` keeps every address that it has seen, and takes the last for the present one
    /// even after Back. So each screen gets a new one.
    pub fn new() -> Self {
        let (first, renew) = (browser(), Trigger::default());
        let router = Self {
            address: RwSignal::new(Address::of(&untrack(|| first.as_url().get()))),
            browser: StoredValue::new(first),
        };
        render(move || {
            renew.track();
            let browser = browser();
            browser.init(Some(root_path().trim_end_matches('/').to_owned().into()));
            router.browser.set(browser.clone());
            render(move || {
                let address = Address::of(&browser.as_url().get());
                // A click on a link changes the address bar only once it hears this.
                browser.ready_to_complete();
                if address != *router.address.read_untracked() {
                    router.address.set(address);
                    timer::after_render(move || renew.set(()));
                }
            });
        });
        router
    }
}

/// Goes to a path under the app's root, such as `levels/`.
pub fn go(path: &str, history: History) {
    let browser = app().router.browser.get();
    browser.complete_navigation(&LocationChange {
        value: root_path() + path,
        replace: history == History::Replace,
        scroll: true,
        state: State::default(),
    });
    if let Ok(url) = BrowserUrl::current() {
        browser.as_url().set(url);
    }
}
