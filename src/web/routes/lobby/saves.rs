//! The games that wait, and the saves that can't be read.

use crate::web::browser::download::download;
use crate::web::browser::stopwatch::minutes_and_seconds;
use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::parts::results::counts_ticks;
use crate::web::state::{Host, Links, Records, Settings, Storage, Switch};
use crate::web::ui::{Button, Confirm, Section, icons};
use crate::web::widgets::{origin_name, size_name};
use gridproof_puzzles::modes::shape_of;
use gridproof_store::config::Config;
use gridproof_store::progress::Store;
use gridproof_store::progress::saved_games::{Saved, SavedGames, Unreadable};
use gridproof_text::{Message, msg};
use leptos::prelude::*;

/// The address of a waiting game, which names the save if its board has several.
pub fn fragment(saved: &Saved, games: &SavedGames) -> String {
    match games.has_rival(saved) {
        true => saved.fragment(),
        false => saved.code.clone(),
    }
}

pub fn caption(saved: &Saved, games: &SavedGames, config: &Config, settings: Settings) -> Message {
    let (origin, size) = (
        origin_name(saved.stats.origin, config),
        shape_of(&saved.code).map_or_else(String::new, |it| size_name(it.extent)),
    );
    let time = minutes_and_seconds(saved.stats.elapsed_ms);
    let timed = !counts_ticks(saved.mode)
        && (saved.stats).shows_timer(config, settings.is_on(Switch::HideTimer));
    let game = msg!("saved-game", mode = saved.mode, origin, size, time, timed);
    match games.has_rival(saved) {
        true => msg!("saved-game-of-several", game, moves = saved.played),
        false => game,
    }
}

#[component]
pub fn Unfinished(games: Memo<SavedGames>) -> impl IntoView {
    let (locale, records) = (expect_context::<Locale>(), expect_context::<Records>());
    let unfinished = move || games.read().unfinished().cloned().collect::<Vec<_>>();
    // The question is not in its game's row, which moves when another tab plays.
    let doomed_key = RwSignal::new(None::<String>);
    let doomed = move || {
        let key = doomed_key.get()?;
        games
            .read()
            .unfinished()
            .find(|saved| saved.key == key)
            .cloned()
    };
    let give_up = move || {
        untrack(doomed).inspect(|saved| records.give_up(saved, shape_of(&saved.code), false));
    };
    view! {
        <Show when=move || games.read().unfinished().next().is_some()>
            <Section heading=t!(locale, "unfinished-games")>
                <For each=unfinished key=|saved| saved.key.clone() let:first>
                    <SavedRow games first doomed_key />
                </For>
            </Section>
        </Show>
        <Show when=move || doomed().is_some()>
            <Confirm
                heading=t!(locale, "give-up-question")
                detail=t!(locale, "gone-for-good")
                verb=t!(locale, "give-it-up")
                on_confirm=give_up
                on_close=move || doomed_key.set(None)
            />
        </Show>
    }
}

/// It follows its game as another tab plays it.
#[component]
fn SavedRow(
    games: Memo<SavedGames>,
    first: Saved,
    doomed_key: RwSignal<Option<String>>,
) -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let config = expect_context::<Host>().config();
    let settings = expect_context::<Settings>();
    let saved = Memo::new(move |_| {
        let games = games.read();
        games
            .unfinished()
            .find(|saved| saved.key == first.key)
            .unwrap_or(&first)
            .clone()
    });
    let name = Memo::new(move |_| caption(&saved.read(), &games.read(), &config, settings));
    let href = move || links.href_with(Page::Play, &fragment(&saved.read(), &games.read()));
    view! {
        <div class="saved">
            <a class="saved-link" href=href>
                {move || locale.say(&name.get())}
            </a>
            <Button
                class="icon-button"
                label=move || t!(locale, "give-up-game", game = name.get())
                icon=icons::TRASH
                on_press=move || doomed_key.set(Some(saved.get_untracked().key))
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
        (!saves.read().is_empty()).then(|| {
            view! {
                <div class="unreadable" role="alert">
                    {rows}
                </div>
            }
        })
    }
}

#[component]
fn UnreadableRow(save: Unreadable) -> impl IntoView {
    let (locale, storage) = (expect_context::<Locale>(), expect_context::<Storage>());
    let (records, key) = (expect_context::<Records>(), StoredValue::new(save.key));
    let is_asking = RwSignal::new(false);
    let fetch = move || {
        storage
            .get(&key.read_value())
            .and_then(|text| download("save", "txt", &text));
    };
    let delete = move || {
        storage.remove(&key.read_value());
        records.reload();
    };
    view! {
        <div class="banner">
            <p>{t!(locale, "save-unreadable", cause = save.cause)}</p>
            <Button label=t!(locale, "download") on_press=fetch />
            <Button
                class="icon-button"
                label=t!(locale, "save-delete")
                icon=icons::TRASH
                on_press=move || is_asking.set(true)
            />
            <Show when=move || is_asking.get()>
                <Confirm
                    heading=t!(locale, "save-delete-question")
                    detail=t!(locale, "gone-for-good")
                    verb=t!(locale, "delete")
                    on_confirm=delete
                    on_close=move || is_asking.set(false)
                />
            </Show>
        </div>
    }
}
