//! The first screen: one thing to press, then everything else.

mod dailies;
mod progress;
mod saves;

use super::{History, go, play_path};
use crate::engine::{Difficulty, Grid, Mode};
use crate::progress::Origin;
use crate::progress::shelf::Shelf;
use crate::web::boards::{circuit, face};
use crate::web::components::paste::paste_button;
use crate::web::components::task::Task;
use crate::web::components::{Button, dialog, form, group, icons, link, live, markup, text, when};
use crate::web::platform::storage::{self, Storage};
use crate::web::settings::SOUND;
use crate::web::{app, deal};
use leptos::prelude::*;
use leptos_meta::Title;

pub use dailies::daily_cards;

pub fn lobby() -> AnyView {
    let task = Task::new();
    let shelf = Memo::new(|_| {
        storage::track();
        Shelf::read(&Storage)
    });
    let mute = Button::new("icon-button mute", "Mute")
        .icon(icons::SOUND)
        .pressed(|| !SOUND.get());
    let places = [
        link("button", "levels/", Some(icons::LEVELS), "Levels"),
        link("button", "editor/", Some(icons::PENCIL), "Editor"),
        link("button", "leaderboard/", Some(icons::TROPHY), "Leaderboard"),
        link("button", "settings/", Some(icons::SLIDERS), "Settings"),
        paste_button("button"),
        link("button", "print/", Some(icons::PRINT), "Worksheets"),
    ];
    view! {
        <main class="screen lobby">
            <Title text="Gridproof" />
            <header class="masthead">
                <h1 tabindex="-1">"Gridproof"</h1>
                {text("", "Five logic puzzles. Every board is proved before it is dealt.")}
                {mute.on_press(|| SOUND.set(!untrack(|| SOUND.get())))}
            </header>
            {group("lead", [live(move || primary(task, &shelf.read())), task.view()])}
            {live(move || saves::unreadable(&shelf.read()))}
            {modes()}
            {dailies::today(task)}
            <nav class="places" aria-label="More">{Vec::from(places)}</nav>
            {live(move || saves::unfinished(&shelf.read()))}
            {live(progress::summary)}
        </main>
    }
    .into_any()
}

fn modes() -> AnyView {
    let card = |mode: Mode| {
        let parts = vec![
            markup("thumbnail", face(mode).thumbnail),
            form::described(mode.title(), face(mode).tagline),
        ];
        view! { <a class="card" href=format!("{}/", mode.id())>{parts}</a> }.into_any()
    };
    group("modes", Mode::ALL.map(card))
}

/// Continue, for the latest unfinished game or more of the last mode played; else Start.
fn primary(task: Task, shelf: &Shelf) -> AnyView {
    let button = |label| Button::new("button primary large", label);
    if let Some(saved) = shelf.unfinished().next() {
        let path = play_path(&saved.code);
        return vec![
            button("Continue").on_press(move || go(&path, History::Push)),
            text("note", &saves::caption(saved)),
        ]
        .into_any();
    }
    if let Some(last) = app().records.journal.read().outcomes.last().copied() {
        let tier = if last.origin == Origin::Custom {
            Difficulty::Medium
        } else {
            last.origin.difficulty()
        };
        let more = button("Continue").on_press(move || {
            if last.mode != Mode::Circuit || !circuit::continue_campaign(task) {
                deal::another(task, last.mode, tier, Grid::square(last.size));
            }
        });
        return vec![more, text("note", &format!("More {}", last.mode.title()))].into_any();
    }
    let choosing = RwSignal::new(false);
    let choice = move || dialog("Choose a game", move || choosing.set(false), [modes()]);
    vec![
        button("Start").on_press(move || choosing.set(true)),
        when(move || choosing.get(), choice),
    ]
    .into_any()
}
