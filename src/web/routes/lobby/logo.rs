//! The host's logo, if it has one.

use crate::web::browser::boot;
use crate::web::state::Notices;
use gridproof_store::config::{Expected, Problem};
use gridproof_text::msg;
use leptos::prelude::*;

#[component]
pub fn Logo() -> impl IntoView {
    let (notices, is_missing) = (expect_context::<Notices>(), RwSignal::new(false));
    let tell = move |_| {
        is_missing.set(true);
        if window().navigator().on_line() {
            let problems = Problem::BadValue("logo".into(), Expected::Picture);
            notices.warn(&msg!("config-problems", problems));
        }
    };
    let logo = cfg!(feature = "web").then(boot::logo_url).flatten();
    logo.map(|src| view! { <img class="logo" src=src alt="" hidden=is_missing on:error=tell /> })
}
