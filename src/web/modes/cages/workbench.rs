//! The tools that a serious solver opens: selecting, and a checkpoint.

use super::state::CagesState;
use crate::web::browser::audio::Cue;
use crate::web::locale::t;
use crate::web::ui::Button;
use gridproof_puzzles::modes::cages::Move;
use gridproof_text::msg;
use leptos::prelude::*;

const SELECT: &str = "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 17h7M16.5 13.5v7";
const FLAG: &str = "M6 21V3M6 4h13l-3.5 4.5L19 13H6";
const RETURN: &str = "M4 4v16M20 12H8M13 7l-5 5 5 5";

#[component]
pub fn Workbench(state: CagesState) -> impl IntoView {
    let (game, locale) = (state.game, state.game.play.locale);
    view! {
        <Button
            class="tool spare"
            label=t!(locale, "cages-select")
            icon=SELECT
            keys="S"
            pressed=state.selection.is_gathering
            on_press=move || state.toggle_gathering()
        />
        <Button
            class="tool spare"
            label=t!(locale, "cages-checkpoint")
            icon=FLAG
            keys="K"
            on_press=move || set_checkpoint(state)
        />
        <Button
            class="tool spare"
            label=t!(locale, "cages-return")
            icon=RETURN
            keys="Shift+K"
            enabled=move || game.with(|it| it.session.played().contains(&Move::Checkpoint))
            on_press=move || return_to_checkpoint(state)
        />
    }
}

pub fn set_checkpoint(state: CagesState) {
    let is_there =
        (state.game).with_untracked(|it| it.session.played().last() == Some(&Move::Checkpoint));
    if is_there || state.coaching.attempt(Move::Checkpoint, Cue::Move).is_ok() {
        state.game.play.say(&msg!("cages-checkpoint-set"));
    }
}

/// It undoes the moves since, so Redo can bring them back.
pub fn return_to_checkpoint(state: CagesState) {
    let undone = state.game.change(|game| {
        let played = game.session.played();
        let since = played.iter().rev().position(|&mv| mv == Move::Checkpoint)?;
        game.session.undo_many(since);
        Some(since)
    });
    state.game.play.say(&match undone {
        Some(count) => msg!("cages-checkpoint-returned", count),
        None => msg!("cages-no-checkpoint"),
    });
}
