//! The play screen's layout: header, message, board and controls, all in view at once.

use super::{Menu, Table, describe, menus};
use crate::engine::Mode;
use crate::progress::Ending;
use crate::web::components::{Button, group, icons, link, live, nothing, stage, title};
use crate::web::platform::clock::minutes_and_seconds;
use crate::web::{app, settings};
use leptos::prelude::*;

pub struct Parts {
    /// In place of the mode's name, as for a level.
    pub heading: Option<String>,
    /// Figures for the header, made with `readout`.
    pub readouts: Vec<AnyView>,
    /// Its root has `data-board` and the class `board`, which fills the stage; `--aspect` is its
    /// width over its height.
    pub board: AnyView,
    pub controls: Vec<AnyView>,
    /// Takes the place of the controls when the game ends.
    pub finish: Callback<Ending, AnyView>,
}

pub fn frame(table: Table, parts: Parts) -> AnyView {
    let heading = parts.heading.unwrap_or_else(|| table.mode.title().into());
    let (badge, size) = describe(table.origin, table.grid);
    let seen_rules = format!("seen-rules-{}", table.mode.id());
    if untrack(|| settings::get(&seen_rules)).is_none() {
        settings::set(&seen_rules, "true");
        table.open(Menu::Rules);
    }
    stay_paused_over_reload(table);
    let is_over = move || table.ending.read().is_some();
    let pause = Button::new("icon-button", "Pause")
        .icon(icons::PAUSE)
        .enabled(move || !is_over());
    let cover = Signal::derive(move || match table.menu.get() {
        Some(Menu::Pause) => "paused",
        _ if !table.running.get() && !is_over() => "veiled",
        _ => "",
    });
    let finish = parts.finish;
    view! {
        <main class=format!("play play-{}", table.mode.id()) class:over=is_over>
            {title(&format!("{heading}, {badge} {size}"))}
            <header class="play-head">
                {link("icon-button", "./", Some(icons::BACK), "Lobby")}
                <div class="play-name">
                    <h1 tabindex="-1">{heading}</h1>
                    <p><span class="badge">{badge}</span> " " {size}</p>
                </div>
                <dl class="readouts">{parts.readouts}</dl>
                {pause.on_press(move || table.open(Menu::Pause))}
                {time_attack(table)}
            </header>
            <p class="message" role="status">{table.message}</p>
            {stage(parts.board, cover)}
            <div class="controls" hidden=is_over>{parts.controls}</div>
            {live(move || table.ending.get().map_or_else(nothing, |ending| untrack(|| finish.run(ending))))}
            {menus::menus(table)}
        </main>
    }
    .into_any()
}

/// The mark is this tab's own, and leaving the screen clears it.
fn stay_paused_over_reload(table: Table) {
    const KEY: &str = "gridproof:paused";
    let marks = || window().session_storage().ok().flatten();
    if marks().and_then(|marks| marks.get_item(KEY).ok()?) == Some(table.code.get_value()) {
        table.open(Menu::Pause);
    }
    let clear = move || drop(marks().map(|marks| marks.remove_item(KEY)));
    on_cleanup(clear);
    Effect::new(move || match table.menu.get() {
        Some(Menu::Pause) => {
            drop(marks().map(|marks| marks.set_item(KEY, &table.code.read_value())))
        }
        _ => clear(),
    });
}

pub fn readout(label: &'static str, value: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    fn build(label: &'static str, value: Signal<String>) -> AnyView {
        view! { <div><dt>{label}</dt><dd data-readout=label>{value}</dd></div> }.into_any()
    }
    build(label, Signal::derive(value))
}

/// The game's clock, unless the host hides it.
pub fn clock(table: Table) -> AnyView {
    if app().config.show_timer {
        readout("Time", move || minutes_and_seconds(table.elapsed_ms.get()))
    } else {
        nothing()
    }
}

/// The quiet row of controls: `first`, then New, Share and How to play.
pub fn game_bar(table: Table, first: AnyView) -> AnyView {
    let on_paper = format!("print/#{}", *table.code.read_value());
    let print = crate::sheet::MODES
        .contains(&table.mode)
        .then(|| link("icon-button quiet", &on_paper, Some(icons::PRINT), "Print"));
    let quiet = |label, icon| Button::new("button quiet", label).icon(icon);
    group(
        "game-bar",
        [
            first,
            quiet("New", icons::NEW).on_press(move || table.open(Menu::New)),
            quiet("Share", icons::SHARE).on_press(move || table.share()),
            print.into_any(),
            quiet("How to play", icons::HELP).on_press(move || table.open(Menu::Rules)),
        ],
    )
}

/// The host's time limit on a Cage Puzzle: a shrinking bar, and a loss when it is gone.
fn time_attack(table: Table) -> AnyView {
    let limit = app().config.time_attack_seconds;
    if limit == 0 || table.mode != Mode::Cages || table.origin.day().is_some() {
        return nothing();
    }
    let left = Memo::new(move |_| limit.saturating_sub(table.elapsed_ms.get() / 1000));
    Effect::new(move || {
        if left.get() == 0 && table.ending.read_untracked().is_none() {
            table.concede();
        }
    });
    view! { <progress class="time-attack" aria-label="Time left" max=limit value=left></progress> }
        .into_any()
}
