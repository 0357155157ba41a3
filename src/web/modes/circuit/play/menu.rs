//! Circuit's own part of the menu.

use super::state::CircuitState;
use crate::web::locale::t;
use crate::web::modes::circuit::pace::timed_pace;
use crate::web::page::Page;
use crate::web::ui::{LinkButton, Toggle, icons};
use gridproof_puzzles::modes::circuit::play::Pace;
use gridproof_text::msg;
use leptos::prelude::*;

#[component]
pub fn RunMenu(state: CircuitState) -> impl IntoView {
    let play = state.game.play;
    let (locale, links) = (play.locale, play.links);
    let practises = move || state.chosen.get() == Pace::Practice;
    let practise = move |on| {
        state.choose_pace(match on {
            true => Pace::Practice,
            false => untrack(|| timed_pace(play.settings)),
        });
    };
    let link = |href, label, icon| view! { <LinkButton href label icon /> };
    // The editor's test play would be a way round a pack's limit on hints.
    let is_limited = play.pack.is_some_and(|pack| pack.limits_hints);
    let copy = (!is_limited).then(|| links.href_with(Page::Editor, &play.code.read_value()));

    view! {
        {link(links.href(Page::Levels), t!(locale, "levels"), icons::LEVELS)}
        {copy.map(|copy| link(copy, t!(locale, "circuit-edit-copy"), icons::PENCIL))}
        <Toggle
            label=t!(locale, "setting-practice")
            detail=move || {
                let detail = msg!("setting-practice-detail", on = practises());
                t!(locale, "setting-practice-restarts", detail)
            }
            checked=practises
            on_toggle=Callback::new(practise)
        />
    }
}
