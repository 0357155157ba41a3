//! The games that wait, and the saves that can't be read.

use crate::config::Config;
use crate::engine::{Message, msg};
use crate::progress::Store;
use crate::progress::saved_games::{Saved, SavedGames, Unreadable};
use crate::web::browser::download::download;
use crate::web::browser::stopwatch::minutes_and_seconds;
use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::state::{Host, Links, Records, Storage};
use crate::web::ui::{Button, Confirm, Section, icons};
use crate::web::widgets::{origin_name, size_name};
use leptos::prelude::*;

pub fn caption(saved: &Saved, config: &Config) -> Message {
    let (origin, size) = (
        origin_name(saved.stats.origin, config),
        size_name(saved.grid),
    );
    let time = minutes_and_seconds(saved.stats.elapsed_ms);
    msg!(
        "saved-game",
        mode = saved.mode,
        origin,
        size,
        time,
        timed = config.show_timer
    )
}

#[component]
pub fn Unfinished(games: Memo<SavedGames>) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let unfinished = move || games.read().unfinished().cloned().collect::<Vec<_>>();
    view! {
        <Show when=move || games.read().unfinished().next().is_some()>
            <Section heading=t!(locale, "unfinished-games")>
                <For each=unfinished key=|saved| saved.key.clone() let:first>
                    <SavedRow games first />
                </For>
            </Section>
        </Show>
    }
}

/// It follows its game as another tab plays it.
#[component]
fn SavedRow(games: Memo<SavedGames>, first: Saved) -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let (records, config) = (
        expect_context::<Records>(),
        expect_context::<Host>().config(),
    );
    let href = links.href_with(Page::Play, &first.code);
    let saved = Memo::new(move |_| {
        let games = games.read();
        games
            .unfinished()
            .find(|saved| saved.key == first.key)
            .unwrap_or(&first)
            .clone()
    });
    let name = Memo::new(move |_| caption(&saved.read(), &config));
    view! {
        <div class="saved">
            <a class="saved-link" href=href>{move || locale.say(&name.get())}</a>
            <DeleteButton
                label=Signal::derive(move || t!(locale, "give-up-game", game = name.get()))
                question=t!(locale, "give-up-question")
                verb=t!(locale, "give-it-up")
                on_delete=move || records.give_up(&saved.get_untracked())
            />
        </div>
    }
}

#[component]
pub fn UnreadableSaves(games: Memo<SavedGames>) -> impl IntoView {
    let records = expect_context::<Records>();
    let saves = Memo::new(move |_| {
        [
            &games.read().unreadable[..],
            &records.journal.read().unreadable,
        ]
        .concat()
    });
    let row = |save| view! { <UnreadableRow save /> };
    move || {
        let rows = saves.get().into_iter().map(row).collect_view();
        (!saves.read().is_empty())
            .then(|| view! { <div class="unreadable" role="alert">{rows}</div> })
    }
}

#[component]
fn UnreadableRow(save: Unreadable) -> impl IntoView {
    let (locale, storage) = (expect_context::<Locale>(), expect_context::<Storage>());
    let (records, key) = (expect_context::<Records>(), StoredValue::new(save.key));
    let fetch = move || {
        storage
            .get(&key.read_value())
            .and_then(|text| download("gridproof-save.txt", &text));
    };
    let delete = move || {
        storage.remove(&key.read_value());
        records.reload();
    };
    view! {
        <div class="banner">
            <p>{t!(locale, "save-unreadable", cause = save.cause)}</p>
            <Button label=t!(locale, "download") on_press=fetch />
            <DeleteButton
                label=t!(locale, "save-delete").into()
                question=t!(locale, "save-delete-question")
                verb=t!(locale, "delete")
                on_delete=delete
            />
        </div>
    }
}

#[component]
fn DeleteButton(
    label: Signal<String>,
    question: String,
    verb: String,
    #[prop(into)] on_delete: Callback<()>,
) -> impl IntoView {
    let (locale, is_asking) = (expect_context::<Locale>(), RwSignal::new(false));
    view! {
        <Button class="icon-button" label icon=icons::TRASH on_press=move || is_asking.set(true) />
        <Show when=move || is_asking.get()>
            <Confirm
                heading=question.clone()
                detail=t!(locale, "gone-for-good")
                verb=verb.clone()
                on_confirm=on_delete
                on_close=move || is_asking.set(false)
            />
        </Show>
    }
}
