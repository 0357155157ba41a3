//! One module for each screen. All but the lobby are split out of the main wasm.

mod class;
mod daily;
mod editor;
mod embed;
mod leaderboard;
mod learn;
mod levels;
pub mod lobby;
mod not_found;
mod packs;
mod picker;
mod play;
mod print;
mod settings;

use super::address::{Address, OwnAddress, use_address};
use super::browser::cancellable::Cancellable;
use super::entries::Loading;
use super::page::Page;
use super::state::Languages;
use super::ui::Keyed;
use gridproof_text::Language;
use leptos::prelude::*;
use leptos::tachys::view::iterators::StaticVec;
use leptos_router::components::{FlatRoutes, RouteChildren};
use leptos_router::{ChooseView, NestedRoute};

type RouteView = fn() -> AnyView;

const NOT_FOUND: RouteView = || not_found::NotFound().into_any();

fn fetch(page: Page) -> Loading<RouteView> {
    match page {
        Page::Lobby => Box::pin(async { (|| lobby::Lobby().into_any()) as RouteView }),
        Page::Picker(_) => picker::route(),
        Page::Play => play::route(),
        Page::Levels => levels::route(),
        Page::Editor => editor::route(),
        Page::Leaderboard => leaderboard::route(),
        Page::Daily => daily::route(),
        Page::Settings => settings::route(),
        Page::Print => print::route(),
        Page::Learn => learn::route(),
        Page::Packs => packs::route(),
        Page::Class => class::route(),
        Page::Embed => embed::route(),
    }
}

impl ChooseView for Page {
    async fn choose(self) -> AnyView {
        screen(fetch(self).await)
    }

    async fn preload(&self) {
        fetch(*self).await;
    }
}

#[component]
pub fn RouterRoutes() -> impl IntoView {
    let routes = || {
        StaticVec::from(Vec::from_iter(
            Page::all().map(|it| NestedRoute::new(it, it)),
        ))
    };
    view! { <FlatRoutes fallback=|| screen(NOT_FOUND) children=RouteChildren::to_children(routes) /> }
}

/// The same without the router. As there, a screen stays until the next is ready.
#[component]
pub fn OwnRoutes() -> impl IntoView {
    let (address, loading) = (use_address(), Cancellable::new());
    let wanted = Memo::new(move |_| address.read().page);
    let (shown, view) = (RwSignal::new(None), StoredValue::new(NOT_FOUND));
    Effect::new(move || {
        let page = wanted.get();
        loading.start(async move {
            view.set_value(match page {
                Some(page) => fetch(page).await,
                None => NOT_FOUND,
            });
            shown.set(Some(page));
        });
    });
    let route = move |page: Option<Page>| {
        let own = Memo::new(
            move |before: Option<&Address>| match (address.get(), before) {
                (next, Some(own)) if next.page != page => own.clone(),
                (next, _) => next,
            },
        );
        provide_context(OwnAddress(own.into()));
        screen(view.get_value())
    };
    let once_shown = move |shown: Option<Option<Page>>| shown.map(route);
    view! { <Keyed value=shown children=once_shown /> }
}

/// A route's view, made afresh for each language. The router would patch the last screen's elements
/// into a plain one, and so carry over their focus.
fn screen(view: RouteView) -> AnyView {
    let language = expect_context::<Languages>().shown;
    view! { <Keyed value=language children=move |_: Language| view() /> }.into_any()
}
