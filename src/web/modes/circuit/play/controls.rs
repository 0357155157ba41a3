//! The wire's tools, and the buttons of each pace.

use super::hints::{HintButtons, RouteHints};
use super::rival::{Rival, RivalBanner};
use super::state::CircuitState;
use super::timeline::Timeline;
use crate::web::browser::focus::Focus;
use crate::web::locale::t;
use crate::web::modes::circuit::drawing::PairBadge;
use crate::web::ui::{Button, Target, icons, use_next_mark};
use gridproof_puzzles::modes::circuit::pair_name;
use gridproof_puzzles::modes::circuit::play::{Input, Pace};
use leptos::prelude::*;

#[component]
pub fn Controls(state: CircuitState, rival: Rival, hints: RouteHints) -> impl IntoView {
    let locale = state.game.play.locale;
    let restart = move || {
        state.restart();
        state.board.focus();
    };
    view! {
        <Show when=move || state.pace.get() != Pace::Trial>
            <Timeline state />
        </Show>
        <div class="circuit-tools">
            <DelayTool state />
            <PaceButton state />
        </div>
        <div class="run-tools">
            <Show
                when=move || state.pace.get() == Pace::Practice
                fallback=move || view! { <PlanAhead state /> }
            >
                <HintButtons hints />
                <WatchPar state />
            </Show>
            <Button
                class="tool"
                label=t!(locale, "circuit-restart")
                icon=icons::RESET
                keys="R"
                node_ref=state.restart_button
                on_press=restart
            />
        </div>
        <RivalBanner state rival />
    }
}

/// A button, not a checkbox, so that a pointer leaves the keys with the board.
#[component]
fn PlanAhead(state: CircuitState) -> impl IntoView {
    let locale = state.game.play.locale;
    let is_on = move || state.pace.get() == Pace::PlanAhead;
    let toggle = move |_| {
        state.choose_pace(match untrack(is_on) {
            true => Pace::Trial,
            false => Pace::PlanAhead,
        });
    };
    view! {
        <button
            type="button"
            class="switch plan-ahead"
            role="switch"
            aria-checked=move || is_on().to_string()
            on:click=toggle
        >
            <span>
                <strong>{t!(locale, "setting-plan-ahead")}</strong>
                " "
                <small>{t!(locale, "circuit-plan-ahead")}</small>
            </span>
            <span class="knob"></span>
        </button>
    }
}

/// The picked wire, its delay, and how soon its plan will be done.
#[component]
pub fn DelayTool(state: CircuitState) -> impl IntoView {
    let (locale, run) = (state.game.play.locale, state.shown);
    let pair = Memo::new(move |_| run.read().picked);
    let delay = Memo::new(move |_| run.read().picked_wire().delay);
    let arrival = Memo::new(move |_| run.read().arrival());
    let can_delay = Memo::new(move |_| !run.read().picked_wire().is_under_way());
    let detail = move || match arrival.get() {
        Some(ticks) => t!(locale, "circuit-arrival", ticks),
        None => locale.say(&pair_name(pair.get())),
    };
    view! {
        <div class="delay-tool">
            <div class="wire-badge">{move || view! { <PairBadge pair=pair.get() /> }}</div>
            <Button
                class="icon-button"
                label=t!(locale, "circuit-shorter-delay")
                icon=icons::MINUS
                enabled=can_delay
                on_press=move || state.input(Input::ShorterDelay)
            />
            <div class="stepper-value">
                <b>{move || t!(locale, "circuit-delay", delay = delay.get())}</b>
                <small>{detail}</small>
            </div>
            <Button
                class="icon-button"
                label=t!(locale, "circuit-longer-delay")
                icon=icons::NEW
                enabled=can_delay
                on_press=move || state.input(Input::LongerDelay)
                attr:data-next=use_next_mark(Target::Tool)
            />
        </div>
    }
}

/// What sets the board moving, where drawing does not.
#[component]
fn PaceButton(state: CircuitState) -> impl IntoView {
    let locale = state.game.play.locale;
    view! {
        <Show when=move || state.pace.get() == Pace::PlanAhead>
            <Button
                class="button primary"
                label=t!(locale, "start")
                icon=icons::PLAY
                keys="Enter"
                enabled=move || !state.is_started.get()
                on_press=move || state.start()
            />
        </Show>
        <Show when=move || state.pace.get() == Pace::Practice>
            <Button
                class="button primary"
                label=t!(locale, "circuit-wait")
                keys="Space ."
                on_press=move || state.input(Input::Wait)
            />
        </Show>
    }
}

#[component]
fn WatchPar(state: CircuitState) -> impl IntoView {
    let toggle = move || match state.is_watching.get_untracked() {
        true => state.stop_watching(),
        false => state.watch_par(),
    };
    let label = t!(state.game.play.locale, "circuit-watch-par");
    // It shows the whole answer.
    let is_allowed = !state.game.play.pack.is_some_and(|pack| pack.limits_hints);
    is_allowed.then(|| view! { <Button label pressed=state.is_watching on_press=toggle /> })
}
