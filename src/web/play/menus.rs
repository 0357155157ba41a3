//! The dialogs of a play screen. The clock stops under each of them.

use super::in_pack::PackLink;
use super::share::share_dialog;
use super::{Menu, PlayState};
use crate::web::locale::t;
use crate::web::page::Page;
use crate::web::state::{History, Links, Storage};
use crate::web::ui::{Button, Confirm, Dialog, Keyed, LinkButton, icons};
use crate::web::widgets::LessonLink;
use leptos::prelude::*;

#[component]
pub fn Menus(play: PlayState, rules: ViewFn, own_menu: Option<ViewFn>) -> impl IntoView {
    let locale = play.locale;
    stay_paused_over_reload(play);
    // Another tab may end the game that this one has paused.
    Effect::new(move || {
        if play.is_over() && matches!(play.menu.get(), Some(Menu::Pause | Menu::Main)) {
            play.menu.set(None);
        }
    });

    let dialog = move |menu: Menu| {
        // A dialog that another has replaced must not close its successor.
        let on_close = Callback::new(move |()| {
            if play.menu.get_untracked() == Some(menu) {
                play.menu.set(None);
            }
        });
        match menu {
            Menu::Main => view! { <MainMenu play own=own_menu.clone() on_close /> }.into_any(),
            Menu::Rules => view! { <RulesDialog play rules=rules.clone() on_close /> }.into_any(),
            Menu::Pause => view! { <PauseDialog play on_close /> }.into_any(),
            Menu::New => view! { <NewGameDialog play on_close /> }.into_any(),
            Menu::Share => share_dialog(play, on_close),
            Menu::Reset => view! {
                <Confirm
                    heading=t!(locale, "reset-question")
                    detail=t!(locale, "reset-detail")
                    verb=t!(locale, "reset")
                    on_confirm=move || play.reset()
                    on_close
                />
            }
            .into_any(),
        }
    };
    let open = move |menu: Option<Menu>| menu.map(&dialog);
    view! { <Keyed value=play.menu children=open /> }
}

/// The mark is this tab's own, and leaving the screen clears it. It names the attempt, since
/// another tab may start the next.
fn stay_paused_over_reload(play: PlayState) {
    const KEY: &str = "gridproof:paused";
    let marks = || window().session_storage().ok().flatten();
    let attempt = move || {
        let resets = play.stats.read_untracked().resets;
        format!("{} {resets}", play.code.get_value())
    };
    if marks().and_then(|marks| marks.get_item(KEY).ok()?) == Some(attempt()) {
        play.open(Menu::Pause);
    }
    let clear = move || drop(marks().map(|marks| marks.remove_item(KEY)));
    on_cleanup(clear);
    Effect::new(move || match play.menu.get() {
        Some(Menu::Pause) => drop(marks().map(|marks| marks.set_item(KEY, &attempt()))),
        _ => clear(),
    });
}

#[component]
fn MainMenu(play: PlayState, own: Option<ViewFn>, on_close: Callback<()>) -> impl IntoView {
    let (locale, links) = (play.locale, play.links);
    let opener = move |label: String, icon, menu| {
        view! { <Button label icon on_press=move || play.open(menu) /> }
    };
    let usual = move || {
        let href = links.href_with(Page::Print, &play.code.read_value());
        view! {
            <LinkButton href label=t!(locale, "print") icon=icons::PRINT />
            {(play.pack.is_none() && !links.is_embedded())
                .then(|| opener(t!(locale, "new"), icons::NEW, Menu::New))}
            {opener(t!(locale, "reset"), icons::RESET, Menu::Reset)}
        }
        .into_any()
    };
    view! {
        <Dialog heading=t!(locale, "menu") on_close>
            <div class="game-menu">
                {opener(t!(locale, "how-to-play"), icons::HELP, Menu::Rules)}
                {opener(t!(locale, "share"), icons::SHARE, Menu::Share)}
                {own.map_or_else(usual, |own| own.run())}
            </div>
            <Button
                class="button primary"
                label=t!(locale, "resume")
                autofocus=true
                on_press=on_close
            />
        </Dialog>
    }
}

#[component]
fn RulesDialog(play: PlayState, rules: ViewFn, on_close: Callback<()>) -> impl IntoView {
    let locale = play.locale;
    view! {
        <Dialog heading=t!(locale, "rules-heading", mode = play.info.mode) on_close>
            <div class="rules" tabindex="0" role="group" aria-label=t!(locale, "rules")>
                {rules.run()}
            </div>
            <div class="actions">
                <Button
                    class="button primary"
                    label=t!(locale, "rules-done")
                    autofocus=true
                    on_press=on_close
                />
                <LessonLink mode=play.info.mode />
            </div>
        </Dialog>
    }
}

#[component]
fn PauseDialog(play: PlayState, on_close: Callback<()>) -> impl IntoView {
    let (locale, links) = (play.locale, expect_context::<Links>());
    let storage = expect_context::<Storage>();
    let other_game = match play.pack {
        Some(pack) => view! { <PackLink play pack class="button" /> }.into_any(),
        None if links.is_embedded() => ().into_any(),
        None => {
            view! { <Button label=t!(locale, "new-game") on_press=move || play.open(Menu::New) /> }
                .into_any()
        }
    };
    view! {
        <Dialog heading=t!(locale, "paused") on_close>
            <p>{move || t!(locale, "paused-detail", saved = !storage.is_holding())}</p>
            <div class="actions stacked">
                <Button
                    class="button primary"
                    label=t!(locale, "resume")
                    autofocus=true
                    on_press=on_close
                />
                {other_game}
                <LinkButton href=links.href(Page::Lobby) label=t!(locale, "quit") />
            </div>
        </Dialog>
    }
}

#[component]
fn NewGameDialog(play: PlayState, on_close: Callback<()>) -> impl IntoView {
    let (locale, links) = (play.locale, expect_context::<Links>());
    let give_up = move || {
        play.give_up();
        links.go(Page::Lobby, "", History::Replace);
    };
    view! {
        <Dialog heading=t!(locale, "new-game-question") on_close>
            <p>{t!(locale, "new-game-detail")}</p>
            <div class="actions stacked">
                <LinkButton
                    class="button primary"
                    href=links.href(Page::Lobby)
                    label=t!(locale, "keep-for-later")
                    autofocus=true
                />
                <Button class="button danger" label=t!(locale, "give-it-up") on_press=give_up />
                <Button label=t!(locale, "cancel") on_press=on_close />
            </div>
        </Dialog>
    }
}
