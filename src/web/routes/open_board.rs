//! A link's board, while it is being proved.

use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::state::Links;
use crate::web::ui::LinkButton;
use crate::web::widgets::{Dealer, PasteButton, Screen, TaskStatus};
use leptos::prelude::*;

/// The play screen then takes the link's place.
#[component]
pub fn OpenBoard(fragment: String) -> impl IntoView {
    let (locale, links, dealer) = (
        expect_context::<Locale>(),
        expect_context::<Links>(),
        Dealer::new(),
    );
    dealer.follow(fragment);
    view! {
        <Screen class="narrow" name=t!(locale, "open-board") description=t!(locale, "app-tagline")>
            <TaskStatus task=dealer.task />
            <Show when=move || dealer.task.has_failed()>
                <div class="actions">
                    <LinkButton
                        class="button primary"
                        href=links.href(Page::Lobby)
                        label=t!(locale, "go-to-lobby")
                    />
                    <PasteButton />
                </div>
            </Show>
        </Screen>
    }
}
