//! A link's board, while it is being proved.

use crate::web::browser::boot;
use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::services::{Dealer, Task, TaskStatus};
use crate::web::state::{History, Links};
use crate::web::ui::LinkButton;
use crate::web::widgets::{PasteButton, Screen};
use gridproof_puzzles::packs::Kind;
use leptos::prelude::*;

/// The play screen then takes the link's place. A pack or a hand-in goes to its own screen.
#[component]
pub fn OpenBoard(fragment: String) -> impl IntoView {
    let (locale, links, dealer) = (
        expect_context::<Locale>(),
        expect_context::<Links>(),
        Dealer::new(),
    );
    let others = [(Kind::Pack, Page::Packs), (Kind::HandIn, Page::Class)];
    match others
        .into_iter()
        .find(|(kind, _)| fragment.starts_with(&kind.header()))
    {
        Some((_, page)) => _ = Effect::new(move || links.go(page, &fragment, History::Replace)),
        None => dealer.follow(fragment),
    }
    view! { <Waiting name=t!(locale, "open-board") task=dealer.task /> }
}

/// A screen that only waits for its task.
#[component]
pub fn Waiting(name: String, task: Task) -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    Effect::new(move || _ = task.has_failed().then(boot::drop_still));
    view! {
        <Screen class="narrow" is_waiting=true name description=t!(locale, "app-tagline")>
            <TaskStatus task />
            <Show when=move || task.has_failed()>
                <div class="actions">
                    <LinkButton
                        class="button primary"
                        href=links.href(Page::Lobby)
                        label=t!(locale, "go-to-lobby")
                    />
                    {(!links.is_embedded()).then(|| view! { <PasteButton /> })}
                </div>
            </Show>
        </Screen>
    }
}
