//! A day's five dailies.

use crate::engine::{Date, Mode};
use crate::web::boards::face;
use crate::web::components::task::Task;
use crate::web::components::{
    bare_button, counted, group, icon, icons, link, markup, section, text,
};
use crate::web::platform::clock;
use crate::web::prelude::*;
use crate::web::{app, deal};

pub fn today(task: Task) -> View {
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
        section(
            "Today's dailies",
            [
                group("section-note", [text("note", &caption), archive]),
                daily_cards(task, today),
            ],
        )
    })
}

pub fn daily_cards(task: Task, day: Date) -> View {
    let journal = app().records.journal.read();
    let card = |mode: Mode| {
        let done = journal.outcomes.iter().any(|outcome| {
            outcome.won && outcome.mode == mode && outcome.origin.day() == Some(day)
        });
        let label = format!("{} daily{}", mode.title(), if done { ", done" } else { "" });
        let short_name = ["Cage", "Match", "Crossword", "Chain", "Circuit"][mode as usize];
        let parts = [
            markup("thumbnail", face(mode).thumbnail),
            plain(short_name),
            all(done.then(|| icon(icons::CHECK))),
        ];
        bare_button(if done { "daily done" } else { "daily" })
            .attr("aria-label", &label)
            .on("click", move |_| deal::daily(task, mode, day))
            .children(parts)
    };
    group("dailies", Mode::ALL.map(card))
}
