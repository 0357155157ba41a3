//! Any address that is no screen's.

use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::state::Links;
use crate::web::ui::LinkButton;
use crate::web::widgets::Screen;
use leptos::prelude::*;

#[component]
pub fn NotFound() -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    view! {
        <Screen
            class="narrow"
            name=t!(locale, "not-found")
            description=t!(locale, "not-found-detail")
        >
            <p>{t!(locale, "not-found-detail")}</p>
            <LinkButton
                class="button primary"
                href=links.href(Page::Lobby)
                label=t!(locale, "go-to-lobby")
            />
        </Screen>
    }
}
