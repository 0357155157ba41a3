//! Changing the address, with the router or without it.

use crate::web::address::{Address, OwnAddress, Routing};
use crate::web::browser::events::use_window_event;
use crate::web::browser::timer::after_render;
use crate::web::page::Page;
use leptos::ev;
use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_navigate, use_url};
use leptos_router::location::Url;
use wasm_bindgen::JsValue;

pub struct Trip {
    pub href: String,
    pub replace: bool,
    pub scroll: bool,
}

pub type Travel = Callback<Trip>;

pub fn by_router(is_routing: ReadSignal<bool>) -> Travel {
    let (navigate, url) = (use_navigate(), use_url());
    keep_address_bar_true(url, is_routing);
    Callback::new(move |trip: Trip| {
        let options = NavigateOptions {
            resolve: false,
            scroll: trip.scroll,
            // A screen that is still loading has no entry yet, and the one before it must stay.
            replace: trip.replace && is_in_address_bar(&url.read_untracked()),
            ..NavigateOptions::default()
        };
        navigate(&trip.href, options);
    })
}

/// It provides the `OwnAddress`.
pub fn by_hash(routing: Routing) -> Travel {
    let read = move || {
        let mut address = Address::from_hash(&location().hash().unwrap_or_default());
        if routing == Routing::Memory {
            address.page = Some(Page::Embed);
        }
        address
    };
    let address = RwSignal::new(read());
    provide_context(OwnAddress(address.into()));
    let arrive = move |next: Address, scroll: bool| {
        if *address.read_untracked() != next {
            address.set(next);
            if scroll {
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
        }
    };
    use_window_event(ev::hashchange, move |_| arrive(read(), true));
    Callback::new(move |trip: Trip| {
        let next = Address::from_hash(&trip.href);
        if routing == Routing::Fragment {
            record(
                &trip.href,
                trip.replace || *address.read_untracked() == next,
            );
        }
        arrive(next, trip.scroll);
    })
}

fn record(href: &str, replace: bool) {
    let write = |history: web_sys::History| match replace {
        true => history.replace_state_with_url(&JsValue::UNDEFINED, "", Some(href)),
        false => history.push_state_with_url(&JsValue::UNDEFINED, "", Some(href)),
    };
    window().history().and_then(write).ok();
}

fn is_in_address_bar(url: &Url) -> bool {
    let bar = location();
    bar.pathname().is_ok_and(|path| path == url.path())
        && bar.hash().is_ok_and(|hash| hash == url.hash())
}

/// The router keeps its own copy of the history, which falls out of step after Forward or a
/// replacement. It then shows a screen but skips its entry, so this adds the entry.
fn keep_address_bar_true(url: ReadSignal<Url>, is_routing: ReadSignal<bool>) {
    let catch_up = move || {
        let url = url.get_untracked();
        if !is_in_address_bar(&url) && !is_routing.get_untracked() {
            record(&[url.path(), url.hash()].concat(), false);
        }
    };
    Effect::new(move || {
        url.track();
        is_routing.track();
        after_render(catch_up);
    });
}
