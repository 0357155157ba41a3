//! Bringing the page that `public/app/boot.js` has prepared to life.

use super::address::Routing;
use super::app::App;
use super::browser::boot;
use super::routes;
use super::state::Root;
use gridproof_text::Language;
use gridproof_text::Text;
use leptos::mount::{hydrate_from_async, mount_to};
use leptos::prelude::*;
use std::sync::Arc;

pub fn start() {
    std::panic::set_hook(Box::new(|panic| boot::crash(&panic.to_string())));
    let root = Root {
        routing: boot::routing().parse().unwrap_or(Routing::Paths),
        path: boot::root_path(),
        index: boot::index_name(),
        url: boot::own_url(),
        config_text: boot::config_text(),
    };
    let mounted = ArcRwSignal::new(false);
    let is_mounted = mounted.clone();
    let parent = boot::mount_point();
    wasm_bindgen_futures::spawn_local(async move {
        routes::lobby::preload_first_screen().await;
        let language = Language::matching(&boot::language()).unwrap_or(Language::ENGLISH);
        let text = Arc::new(Text::new(language, boot::messages()));
        let app = move || view! { <App root text is_mounted /> };
        // Only a release has prerendered pages, and only in English.
        if parent.first_element_child().is_some() {
            hydrate_from_async(parent, app).await.forget();
        } else {
            mount_to(parent, app).forget();
        }
        mounted.set(true);
    });
}
