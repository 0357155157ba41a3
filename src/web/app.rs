//! The contexts, and what is on every screen.

use super::address::{RootPath, Routing};
use super::browser::boot;
use super::browser::timer::after_render;
use super::locale::Locale;
use super::modes;
use super::routes::{OwnRoutes, RouterRoutes};
use super::services::Rulebooks;
use super::state::travel::{self, Travel};
use super::state::{self, Host, Notices, Records, Root, Settings, Storage};
use super::widgets::{Banners, CopyByHand, PageStyle, Toast};
use crate::web::services::hand_ins;
use gridproof_text::Text;
use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use leptos_router::components::Router;
use std::sync::Arc;

#[component]
pub fn App(
    root: Root,
    text: Arc<Text>,
    /// Turns true once the whole page is hydrated, which may have to wait for a lazy route.
    #[prop(optional)]
    is_mounted: ArcRwSignal<bool>,
) -> impl IntoView {
    provide_meta_context();
    provide_context(Locale::new(text.clone()));
    provide_context(RootPath(root.path.clone()));
    let (routing, base) = (root.routing, root.path.clone());
    let around = move |travel: Travel, routes: fn() -> AnyView| {
        view! {
            <Services root text travel is_mounted>
                <Banners />
                {routes()}
                <Toast />
                <CopyByHand />
                <PageStyle />
            </Services>
        }
        .into_any()
    };
    if routing != Routing::Paths {
        return around(travel::by_hash(routing), || OwnRoutes().into_any());
    }
    let (is_routing, set_is_routing) = signal(false);
    view! {
        <Router base set_is_routing>
            {around(travel::by_router(is_routing), || RouterRoutes().into_any())}
        </Router>
    }
    .into_any()
}

/// Provides every context. They start as on a first visit, which is what the build prerenders, and
/// read the browser once the page is hydrated.
#[component]
fn Services(
    root: Root,
    text: Arc<Text>,
    travel: Travel,
    is_mounted: ArcRwSignal<bool>,
    children: Children,
) -> impl IntoView {
    state::provide_all(root, text, travel);
    provide_context(Rulebooks(|mode| {
        Box::pin(async move { modes::screens(mode).await.restore })
    }));
    let children = children();
    let (host, storage) = (expect_context::<Host>(), expect_context::<Storage>());
    let (settings, records) = (expect_context::<Settings>(), expect_context::<Records>());
    let notices = expect_context::<Notices>();

    hand_ins::watch_arrivals();

    let open = move || {
        storage.open();
        settings.reload();
        records.reload();
        host.open(notices);
        after_render(boot::ready);
    };
    Effect::new(move || {
        if is_mounted.get() {
            untrack(open);
        }
    });
    children
}
