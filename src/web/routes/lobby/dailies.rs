//! A day's five dailies.

use crate::engine::{Date, Mode};
use crate::web::boards::face;
use crate::web::components::task::Task;
use crate::web::components::{counted, form, group, icon, icons, link, live, markup, text};
use crate::web::platform::clock;
use crate::web::{app, deal};
use leptos::prelude::*;

pub fn today(task: Task) -> AnyView {
    live(move || {
        let today = app().today.get();
        let caption = match app()
            .records
            .standing
            .read()
            .daily_streak
            .current(clock::now())
        {
            0 => today.title(),
            days => format!("{} · Daily streak: {}", today.title(), counted(days, "day")),
        };
        let archive = link("button quiet", "daily/", Some(icons::CALENDAR), "Archive");
        form::section(
            "Today's dailies",
            vec![
                group("section-note", [text("note", &caption), archive]),
                daily_cards(task, today),
            ],
        )
    })
}

pub fn daily_cards(task: Task, day: Date) -> AnyView {
    let journal = app().records.journal.read();
    let card = |mode: Mode| {
        let done = journal.outcomes.iter().any(|outcome| {
            outcome.won && outcome.mode == mode && outcome.origin.day() == Some(day)
        });
        let label = format!("{} daily{}", mode.title(), if done { ", done" } else { "" });
        let short_name = ["Cage", "Match", "Crossword", "Chain", "Circuit"][mode as usize];
        let parts = vec![
            markup("thumbnail", face(mode).thumbnail),
            short_name.into_any(),
            done.then(|| icon(icons::CHECK)).into_any(),
        ];
        view! { <button type="button" class="daily" class:done=done aria-label=label on:click=move |_| deal::daily(task, mode, day)>{parts}</button> }.into_any()
    };
    group("dailies", Mode::ALL.map(card))
}
