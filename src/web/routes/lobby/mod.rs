//! The first screen: one thing to press, then everything else.

mod dailies;
mod progress;
mod saves;

use super::play_path;
use crate::engine::{Grid, Mode};
use crate::progress::saved_games::SavedGames;
use crate::web::boards::{circuit, face};
use crate::web::components::paste::paste_button;
use crate::web::components::task::Task;
use crate::web::components::{
    Button, described, dialog, group, heading, icons, link, markup, text,
};
use crate::web::platform::address::{History, go};
use crate::web::platform::page;
use crate::web::platform::storage::{self, Storage};
use crate::web::prelude::*;
use crate::web::settings::SOUND;
use crate::web::{app, deal};

pub use dailies::daily_cards;

pub fn lobby() -> View {
    let task = Task::new();
    let shelf = Memo::of(|| {
        storage::track();
        SavedGames::read(&Storage)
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
    app().title.set("Gridproof".into());
    let masthead = tag("header", "masthead").children([
        heading("Gridproof"),
        text(
            "",
            "Five logic puzzles. Every board is proved before it is dealt.",
        ),
        mute.on_press(|| SOUND.set(!SOUND.get())),
    ]);
    tag("main", "screen lobby").children([
        masthead,
        group(
            "lead",
            [live(move || primary(task, &shelf.read())), task.view()],
        ),
        live(move || saves::unreadable(&shelf.read())),
        modes(),
        dailies::today(task),
        tag("nav", "places")
            .attr("aria-label", "More")
            .children(places),
        live(move || saves::unfinished(&shelf.read())),
        live(progress::summary),
    ])
}

fn modes() -> View {
    let card = |mode: Mode| {
        let parts = [
            markup("thumbnail", face(mode).thumbnail),
            described(mode.title(), face(mode).tagline),
        ];
        tag("a", "card")
            .attr("href", &format!("{}/", mode.id()))
            .children(parts)
    };
    group("modes", Mode::ALL.map(card))
}

/// Continue, for the latest unfinished game or more of the last mode played; else Start.
fn primary(task: Task, shelf: &SavedGames) -> View {
    page::keep_focus(".lead > button");
    let button = |label| Button::new("button primary large", label);
    if let Some(saved) = shelf.unfinished().next() {
        let path = play_path(&saved.code);
        return all([
            button("Continue").on_press(move || go(&path, History::Push)),
            text("note", &saves::caption(saved)),
        ]);
    }
    if let Some(last) = app().records.journal.read().outcomes.last().copied() {
        let more = button("Continue").on_press(move || {
            if last.mode != Mode::Circuit || !circuit::continue_campaign(task) {
                deal::another(task, last.mode, last.origin, Grid::square(last.size));
            }
        });
        return all([more, text("note", &format!("More {}", last.mode.title()))]);
    }
    let choosing = RwSignal::new(false);
    let choice = move || dialog("Choose a game", move || choosing.set(false), [modes()]);
    all([
        button("Start").on_press(move || choosing.set(true)),
        when(move || choosing.get(), choice),
    ])
}
