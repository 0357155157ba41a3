//! My packs, and the ways to get another.

use super::in_the_making::{InTheMaking, MakeAPack};
use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::parts::eviction::EvictionNotice;
use crate::web::services::{Opener, TaskStatus};
use crate::web::state::{Host, Links, Storage};
use crate::web::ui::{Described, LinkButton, icons};
use crate::web::widgets::{OpenFile, PasteButton, Screen};
use gridproof_puzzles::packs::Claim;
use gridproof_store::kept_packs::{Kept, games};
use gridproof_text::msg;
use leptos::prelude::*;

#[component]
pub fn MyPacks() -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let (storage, host) = (expect_context::<Storage>(), expect_context::<Host>());
    let opener = Opener::new();
    let packs = Memo::new(move |_| {
        storage.track();
        let with_wins = |Kept { pack, .. }| {
            let standings = games::standings(&storage, &pack).into_iter();
            (standings.filter(|&it| it == Some(Claim::Won)).count(), pack)
        };
        Vec::from_iter(Kept::all(&storage).into_iter().map(with_wins))
    });
    let cards = move || {
        let cards = packs.get().into_iter().map(|(won, pack)| {
            let (cover, count) = (pack.cover().clone(), pack.boards().len());
            let progress = msg!("pack-progress", won, count);
            let detail = match cover.author.is_empty() {
                true => locale.say(&progress),
                false => t!(
                    locale,
                    "pack-author-progress",
                    author = cover.author,
                    progress
                ),
            };
            view! {
                <a class="card plain" href=links.href_with(Page::Packs, pack.code())>
                    <Described name=cover.title detail />
                    <progress aria-hidden="true" max=count value=won></progress>
                </a>
            }
        });
        cards.collect_view()
    };

    view! {
        <Screen
            class="packs"
            name=t!(locale, "my-packs")
            description=t!(locale, "packs-description")
        >
            <p class="tagline">{t!(locale, "packs-description")}</p>
            <div class="actions">
                <MakeAPack />
                <PasteButton label=t!(locale, "pack-paste") />
                <OpenFile opener label=t!(locale, "pack-open-file") />
                <LinkButton
                    href=links.href(Page::Class)
                    label=t!(locale, "class")
                    icon=icons::CLASS
                />
            </div>
            <TaskStatus task=opener.dealer.task />
            <div class="card-grid">{cards}</div>
            <Show when=move || host.is_hydrated() && packs.read().is_empty()>
                <p class="empty">{t!(locale, "packs-none")}</p>
            </Show>
            <InTheMaking />
            <Show when=move || host.is_hydrated()>
                <EvictionNotice />
            </Show>
        </Screen>
    }
}
