//! The app in the browser.

mod app;
mod boards;
mod components;
mod deal;
mod editor;
mod effects;
mod platform;
mod play;
mod prelude;
mod reactive;
mod records;
mod routes;
mod settings;
mod sponsor;
mod view;

use app::app;
use leptos_meta::Title;
use prelude::*;

/// Mounts the app on the page that `public/app/boot.js` has prepared.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| platform::boot::crash(&panic.to_string())));
    leptos::mount::mount_to(platform::boot::mount_point(), || {
        app::App::install();
        settings::apply_to_page();
        effects::follow_settings();
        platform::worker::warm_up();
        let parts = [
            components::notices::banners(),
            routes::screens(),
            components::notices::toast(),
            components::share::fallback(),
        ];
        all(parts).append_to(&platform::boot::mount_point());
        leptos_meta::provide_meta_context();
        leptos::view! { <Title text=|| app().title.get() /> }
    })
    .forget();
    platform::boot::started();
}
