//! The cursor's tile enlarged, the pad that jots on it, and the tools.

use super::notes::{Draft, Stroke};
use super::state::MatchState;
use super::tile::PIN;
use crate::web::browser::timer::after_render;
use crate::web::locale::t;
use crate::web::play::CoachTools;
use crate::web::ui::{Button, Typeset, icons};
use gridproof_puzzles::engine::Direction;
use gridproof_puzzles::engine::equation::signed;
use gridproof_puzzles::modes::equation_match::Edge;
use gridproof_text::msg;
use leptos::prelude::*;

const WHOLE: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9 9h6v6H9z";

#[component]
pub fn Controls(state: MatchState) -> impl IntoView {
    let (locale, zoom) = (state.game.play.locale, state.zoom);
    let dealt = Memo::new(move |_| {
        let index = state.cursor.get();
        state.game.with(|game| game.session.state().order[index])
    });
    let is_pinned = move || {
        let dealt = dealt.get();
        state
            .game
            .with(|game| game.session.state().is_pinned(dealt))
    };
    // The board is painted first, since laying these out takes a third of a move's time.
    let enlarged = RwSignal::new(dealt.get_untracked());
    Effect::new(move || {
        let dealt = dealt.get();
        let show = move || _ = enlarged.try_set(dealt);
        request_animation_frame(move || after_render(show));
    });
    let is_jotting = move || state.draft.get().is_some();
    let advice = move || match zoom.pans() {
        true => t!(locale, "match-how-to-pan"),
        false => t!(locale, "match-how-to-swap"),
    };
    view! {
        <div class="jotter" class:open=is_jotting>
            <p class="note" hidden=state.has_begun>
                <strong>{t!(locale, "match-tagline")}</strong>
                " "
                {advice}
            </p>
            <div class="edges" hidden=move || !state.has_begun.get() || is_jotting()>
                {Direction::ALL.map(|side| view! { <EdgeButton state dealt=enlarged side /> })}
            </div>
            <Pad state />
        </div>
        <CoachTools state>
            <Button
                class="tool"
                label=t!(locale, "match-pin")
                icon=PIN
                keys="P"
                pressed=Signal::derive(is_pinned)
                on_press=move || state.toggle_pin()
            />
            <Button
                class="tool"
                label=t!(locale, "match-whole")
                icon=WHOLE
                keys="Z"
                pressed=zoom.is_whole
                on_press=move || zoom.toggle()
                attr:hidden=move || !zoom.is_needed()
            />
        </CoachTools>
    }
}

/// Only an equation can be pressed.
#[component]
fn EdgeButton(state: MatchState, dealt: RwSignal<u8>, side: Direction) -> impl IntoView {
    let locale = state.game.play.locale;
    let edge = move || state.tile(dealt.get()).edge(side);
    let class = move || match edge() {
        Edge::Blank => "blank",
        Edge::Equation(_) => "equation",
        Edge::Answer { .. } => "answer",
    };
    let label = move || match edge() {
        it @ Edge::Equation(_) => locale.say(&msg!("match-jot-ask", equation = it.spoken())),
        other => locale.say(&other.spoken()),
    };
    let jot = move || {
        let dealt = dealt.get();
        let jot = state.game.with(|it| it.session.state().jot(dealt, side));
        jot.map_or("?".into(), signed)
    };
    view! {
        <button
            type="button"
            class=class
            aria-label=label
            disabled=move || class() != "equation"
            on:click=move |_| state.begin_jot(side)
        >
            <span>
                <Typeset text=move || edge().text() />
            </span>
            <b>{jot}</b>
        </button>
    }
}

#[component]
fn Pad(state: MatchState) -> impl IntoView {
    let (locale, draft) = (state.game.play.locale, state.draft);
    let equation = move || {
        let edge = draft.get().map(|it| state.tile(it.tile).edge(it.side));
        edge.map(Edge::text).unwrap_or_default()
    };
    let key = move |label: String, stroke| {
        view! { <Button class="key" label on_press=move || state.type_in(stroke) /> }
    };
    let done = move || {
        state.end_jot();
        state.cursor.take_focus();
    };
    view! {
        <div class="pad" hidden=move || draft.get().is_none()>
            <p>
                <span>
                    <Typeset text=equation />
                </span>
                <b role="status">
                    "x = " {move || draft.get().map(Draft::text).unwrap_or_default()}
                </b>
            </p>
            {[1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(|it| key(it.to_string(), Stroke::Digit(it)))}
            {key("−".into(), Stroke::Minus)}
            <Button
                class="key icon-key"
                label=t!(locale, "erase")
                icon=icons::ERASE
                on_press=move || state.type_in(Stroke::Erase)
            />
            <Button class="button primary" label=t!(locale, "match-jot-done") on_press=done />
        </div>
    }
}
