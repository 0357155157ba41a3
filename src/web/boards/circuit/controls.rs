//! What stands around the board: the clock and targets, the wire's tools and the menu.

use super::hint::Hints;
use super::rival::Rival;
use super::trial::{BOARD, Trial};
use super::{art, words};
use crate::modes::circuit::play::{Input, Medal, Pace, seconds};
use crate::web::app;
use crate::web::components::{Button, dialog, form, group, icons, link};
use crate::web::platform::page;
use crate::web::play::Menu;
use crate::web::play::frame::readout;
use crate::web::prelude::*;
use crate::web::settings::{PLAN_AHEAD, PRACTICE};

const MENU: &str = "M4 6h16M4 12h16M4 18h16";

pub fn readouts(trial: Trial) -> View {
    let score = Memo::of(move || trial.shown.read().score());
    let target = move |medal: Medal| {
        let limit = medal.limit(trial.par);
        tag("div", &format!("target {}", medal.id()))
            .class_if("missed", move || score.get() > limit)
            .children([
                tag("dt", "").text(medal.title()),
                tag("dd", "").text(&seconds(limit)),
            ])
    };
    live(move || {
        if trial.pace.get() == Pace::Practice {
            let ticks = readout("Ticks", move || score.get().to_string());
            return all([ticks, readout("Par", move || trial.par.to_string())]);
        }
        let clock = if app().config.show_timer {
            readout("Time", move || seconds(score.get()))
        } else {
            nothing()
        };
        all([clock, all(Medal::ALL.map(target))])
    })
}

pub fn controls(trial: Trial, rival: Rival, hints: Hints) -> Vec<View> {
    let (table, menu_is_open) = (trial.table(), RwSignal::new(false));
    let quiet = |label, icon| Button::new("button quiet", label).icon(icon);
    let restart = quiet("Restart", icons::RESET).keys("R").on_press(move || {
        trial.restart();
        page::focus(BOARD);
    });
    let bar = group(
        "game-bar",
        [
            restart,
            quiet("Share", icons::SHARE).on_press(move || table.share()),
            quiet("Menu", MENU).on_press(move || menu_is_open.set(true)),
        ],
    );
    vec![
        group(
            "circuit-tools",
            [delay(trial), live(move || pace_buttons(trial))],
        ),
        when(
            move || trial.pace.get() == Pace::Practice,
            move || practice_tools(trial, hints),
        ),
        rival.banner(trial),
        bar,
        tag("div", "key-guide")
            .live_markup(move || format!("{}{}", words::KEYS, words::pace_key(trial.pace.get()))),
        when(
            move || menu_is_open.get(),
            move || menu(trial, menu_is_open),
        ),
    ]
}

/// The picked wire, its delay, and how soon its plan will be done.
fn delay(trial: Trial) -> View {
    let shown = trial.shown;

    let can_delay = move || !shown.read().picked_wire().is_under_way();
    let step = move |label, icon, input| {
        Button::new("icon-button", label)
            .icon(icon)
            .enabled(can_delay)
            .on_press(move || trial.input(input))
    };
    let figure = move || {
        let run = shown.read();
        let arrival = run
            .arrival()
            .map(|ticks| format!("in {}", words::ticks(ticks)));
        let detail = arrival.unwrap_or_else(|| words::name(run.picked).to_owned());
        format!(
            "<b>Delay {}</b><small>{detail}</small>",
            run.picked_wire().delay
        )
    };
    group(
        "delay-tool",
        [
            tag("div", "wire-badge").live_markup(move || art::badge(shown.read().picked)),
            step("Shorter delay", icons::MINUS, Input::ShorterDelay),
            tag("div", "stepper-value").live_markup(figure),
            step("Longer delay", icons::NEW, Input::LongerDelay),
        ],
    )
}

fn pace_buttons(trial: Trial) -> View {
    match trial.pace.get() {
        Pace::Trial => nothing(),
        Pace::PlanAhead => {
            let start = Button::new("button primary", "Start")
                .icon(icons::PLAY)
                .keys("Enter");
            start
                .enabled(move || !trial.started.get())
                .on_press(move || trial.start())
        }
        Pace::Practice => Button::new("button primary", "Wait")
            .keys("Space .")
            .on_press(move || trial.input(Input::Wait)),
    }
}

fn practice_tools(trial: Trial, hints: Hints) -> View {
    let is_watching = move || trial.watching.read().is_some();
    let watch = move || {
        if untrack(is_watching) {
            trial.stop_watching()
        } else {
            trial.watch_par()
        }
    };
    let watch = Button::new("button", "Watch par")
        .pressed(is_watching)
        .on_press(watch);
    group(
        "actions practice-tools",
        hints.buttons().into_iter().chain([watch]),
    )
}

/// How a run is timed, with Practice on or off.
pub fn pace_words(practice: bool) -> String {
    match practice {
        true => format!(
            "{} The board moves only when you draw or wait.",
            words::pace(Pace::Practice)
        ),
        false => "Off: runs are timed and recorded. Switching restarts a run.".to_owned(),
    }
}

fn switches() -> [View; 2] {
    let plan_ahead = Signal::derive(|| {
        words::pace(if PLAN_AHEAD.get() {
            Pace::PlanAhead
        } else {
            Pace::Trial
        })
        .to_owned()
    });
    [
        form::switch(PLAN_AHEAD, "Plan ahead", plan_ahead),
        form::switch(
            PRACTICE,
            "Practice",
            Signal::derive(|| pace_words(PRACTICE.get())),
        ),
    ]
}

fn menu(trial: Trial, is_open: RwSignal<bool>) -> View {
    let (table, close) = (trial.table(), move || is_open.set(false));
    let rules = Button::new("button", "How to play")
        .icon(icons::HELP)
        .on_press(move || {
            close();
            table.open(Menu::Rules);
        });
    let ways = group(
        "circuit-menu",
        [
            Button::new("button primary", "Resume").on_press(close),
            rules,
            link("button", "levels/", Some(icons::LEVELS), "Levels"),
            link(
                "button",
                &format!("editor/#{}", *table.code.read()),
                Some(icons::PENCIL),
                "Edit a copy",
            ),
            link("button", "./", Some(icons::BACK), "Lobby"),
        ],
    );
    dialog("Menu", close, switches().into_iter().chain([ways]))
}
