//! The screens and their addresses. `scripts/lib/routes.mjs` lists the same ones for the build.

mod daily;
mod editor;
mod leaderboard;
mod levels;
mod lobby;
mod picker;
mod play;
mod print;
mod settings;

use super::components::{link, screen, text};
use super::platform::page;
use crate::engine::Mode;
use crate::web::prelude::*;
use leptos::prelude::{Get, IntoView, Track, use_context, view};
use leptos_meta::Title;
use leptos_router::NavigateOptions;
use leptos_router::components::Router;
use leptos_router::hooks::{use_location, use_navigate};
use leptos_router::location::{BrowserUrl, LocationProvider};
use std::cell::OnceCell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum History {
    Push,
    Replace,
}

type Navigate = Box<dyn Fn(&str, NavigateOptions)>;

thread_local! {
    static NAVIGATE: OnceCell<Navigate> = const { OnceCell::new() };
}

/// Goes to a path under the app's root, such as `levels/`.
pub fn go(path: &str, history: History) {
    let options = NavigateOptions {
        resolve: false,
        replace: history == History::Replace,
        ..Default::default()
    };
    NAVIGATE.with(|navigate| {
        navigate
            .get()
            .map(|navigate| navigate(&format!("{}{path}", root_path()), options))
    });
}

pub fn play_path(fragment: &str) -> String {
    format!("play/#{fragment}")
}

fn root_path() -> String {
    web_sys::Url::new(&page::root_url())
        .map(|url| url.pathname())
        .unwrap_or_default()
}

/// Leptos's own components: the router and the tab's title. `mount` runs inside them.
pub fn router(mount: fn()) -> impl IntoView {
    leptos_meta::provide_meta_context();
    let base = root_path().trim_end_matches('/').to_owned();
    view! {
        <Title text=|| super::app().title.get() />
        <Router base=base>{mount()}</Router>
    }
}

pub fn screens() -> View {
    NAVIGATE.with(|navigate| navigate.set(Box::new(use_navigate())).ok());
    let location = use_location();
    let address = Memo::of(move || {
        let path = location.pathname.get();
        let name = path
            .get(root_path().len()..)
            .unwrap_or_default()
            .trim_end_matches("index.html")
            .trim_matches('/');
        (
            name.to_owned(),
            location.hash.get().trim_start_matches('#').to_owned(),
        )
    });
    // An anchor's click changes the address bar only once the router hears that its screen is up.
    let browser = use_context::<BrowserUrl>();
    effect(move || {
        location.pathname.track();
        browser.iter().for_each(BrowserUrl::ready_to_complete);
    });
    // A screen reader is told of a new screen by the focus arriving on its heading.
    let is_first = std::cell::Cell::new(true);
    effect(move || {
        address.track();
        if !is_first.take() && page::find("dialog, .finish, main :focus").is_none() {
            page::focus("h1");
        }
    });
    live(move || {
        let (name, fragment) = address.get();
        super::app().notices.announce("");
        untrack(|| view_of(&name, fragment))
    })
}

fn view_of(name: &str, fragment: String) -> View {
    match (name, Mode::from_id(name)) {
        (_, Some(mode)) => picker::picker(mode),
        ("", _) if fragment.is_empty() => lobby::lobby(),
        ("", _) => play::open(fragment),
        ("play", _) => play::play(fragment),
        ("levels", _) => levels::levels(),
        ("editor", _) => editor::editor(fragment),
        ("leaderboard", _) => leaderboard::leaderboard(),
        ("print", _) => print::print(fragment),
        ("daily", _) => daily::archive(),
        ("settings", _) => settings::settings(),
        _ => screen(
            "narrow",
            "Page not found",
            [
                text("", "There is no screen at this address."),
                link("button primary", "./", None, "Go to the lobby"),
            ],
        ),
    }
}
