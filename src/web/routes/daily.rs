//! `daily/`: a calendar of past dailies.

use super::lobby::daily_cards;
use crate::engine::{Date, Mode};
use crate::progress::Outcome;
use crate::web::app;
use crate::web::components::task::Task;
use crate::web::components::{Button, bare_button, group, icons, markup, screen, section, text};
use crate::web::platform::page;
use crate::web::platform::timer;
use crate::web::play::keys;
use crate::web::prelude::*;
use wasm_bindgen::JsCast;

pub fn archive() -> View {
    let (today, task) = (app().today, Task::new());
    let chosen = RwSignal::new(today.get_untracked());
    let month = Memo::of(move || chosen.get().first_of_month());
    let next_month = move || month.get().plus(31).first_of_month();
    let earlier = Button::new("icon-button", "Previous month").icon(icons::BACK);
    let later = Button::new("icon-button", "Next month")
        .icon(icons::FORWARD)
        .enabled(move || next_month() <= today.get());
    let weekdays = "<span>Mon</span><span>Tue</span><span>Wed</span><span>Thu</span><span>Fri</span><span>Sat</span><span>Sun</span>";
    screen(
        "archive",
        "Dailies",
        [
            group(
                "month-head",
                [
                    earlier.on_press(move || chosen.set(month.get_untracked().plus(-1))),
                    tag("h2", "")
                        .attr("aria-live", "polite")
                        .live_text(move || month.get().month_title()),
                    later.on_press(move || chosen.set(untrack(next_month))),
                ],
            ),
            markup("calendar weekdays", weekdays),
            live(move || calendar(month.get(), today.get(), chosen)),
            live(move || {
                let day = chosen.get();
                let note = if day == today.get() {
                    "Today's boards extend your daily streak."
                } else {
                    "A past day's boards earn XP, but count toward no streak."
                };
                section(
                    &day.title(),
                    [daily_cards(task, day), text("note", note), task.view()],
                )
            }),
        ],
    )
}

fn calendar(first: Date, today: Date, chosen: RwSignal<Date>) -> View {
    let journal = app().records.journal.read();
    let in_month = |day: &Date| day.first_of_month() == first;
    let wins: Vec<&Outcome> = journal
        .outcomes
        .iter()
        .filter(|outcome| outcome.won && outcome.origin.day().as_ref().is_some_and(in_month))
        .collect();
    let day = |day: Date| {
        let done = Mode::ALL.map(|mode| {
            wins.iter()
                .any(|win| win.mode == mode && win.origin.day() == Some(day))
        });
        let count = done.iter().filter(|&&done| done).count();
        let marks: String = done
            .iter()
            .map(|&done| if done { "<b></b>" } else { "<i></i>" })
            .collect();
        bare_button("")
            .flag("disabled", move || day > today)
            .attr(
                "aria-label",
                &format!("{}, {count} of {} done", day.title(), done.len()),
            )
            .attr("aria-current", if day == today { "date" } else { "" })
            .state("aria-pressed", move || chosen.get() == day)
            .bind("tabindex", move || {
                if chosen.get() == day { "0" } else { "-1" }.into()
            })
            .on("click", move |_| chosen.set(day))
            .on("keydown", move |event| {
                step(event.unchecked_ref(), today, chosen)
            })
            .children([
                plain(&day.day_of_month().to_string()),
                all((count > 0).then(|| markup("marks", &marks))),
            ])
    };
    let blanks = (0..first.weekday()).map(|_| group("", []));
    group(
        "calendar",
        blanks.chain(
            (0..31)
                .map(|days| first.plus(days))
                .filter(in_month)
                .map(day),
        ),
    )
}

fn step(event: &web_sys::KeyboardEvent, today: Date, chosen: RwSignal<Date>) {
    if let Some(direction) = keys::plain(event).as_deref().and_then(keys::arrow) {
        event.prevent_default();
        chosen.set(
            chosen
                .get()
                .plus([-7, 1, 7, -1][direction as usize])
                .min(today),
        );
        timer::after_render(|| page::focus(".calendar [tabindex='0']"));
    }
}
