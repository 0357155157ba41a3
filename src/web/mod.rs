//! The app in the browser.

mod app;
mod boards;
mod components;
mod deal;
mod editor;
mod effects;
mod platform;
mod play;
mod records;
mod routes;
mod settings;
mod sponsor;

use app::app;
use leptos::prelude::*;

/// Mounts the app on the page that `public/app/boot.js` has prepared.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| platform::boot::crash(&panic.to_string())));
    leptos::mount::mount_to(platform::boot::mount_point(), || {
        leptos_meta::provide_meta_context();
        app::App::install();
        settings::apply_to_page();
        effects::follow_settings();
        platform::worker::warm_up();
        view! {
            {components::notices::banners()}
            {routes::router()}
            {components::notices::toast()}
            {components::share::fallback()}
        }
    })
    .forget();
    platform::boot::started();
}
