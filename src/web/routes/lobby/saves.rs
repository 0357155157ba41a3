//! The games that wait, and the saves that can't be read.

use crate::progress::Store;
use crate::progress::saved_games::{Saved, SavedGames, Unreadable};
use crate::web::app;
use crate::web::components::{Button, confirm, group, icons, link, section, text};
use crate::web::platform::clock::minutes_and_seconds;
use crate::web::platform::page;
use crate::web::platform::storage::Storage;
use crate::web::play::{describe, give_up};
use crate::web::prelude::*;
use crate::web::routes::play_path;

pub fn caption(saved: &Saved) -> String {
    let (badge, size) = describe(saved.stats.origin, saved.grid);
    let time = app()
        .config
        .show_timer
        .then(|| format!(" · {}", minutes_and_seconds(saved.stats.elapsed_ms)));
    format!(
        "{} · {badge} · {size}{}",
        saved.mode.title(),
        time.unwrap_or_default()
    )
}

pub fn unfinished(shelf: &SavedGames) -> View {
    page::keep_focus(".saved > :is(a, button)");
    let row = |saved: &Saved| {
        let (name, game) = (caption(saved), saved.clone());
        let resume = link("saved-link", &play_path(&saved.code), None, &name);
        let delete = delete_button(
            &format!("Give up {name}"),
            "Give up this game?",
            "Give it up",
            Callback::new(move |()| give_up(&game)),
        );
        group("saved", [resume, delete])
    };
    let rows: Vec<View> = shelf.unfinished().map(row).collect();
    if rows.is_empty() {
        nothing()
    } else {
        section("Unfinished games", rows)
    }
}

pub fn unreadable(shelf: &SavedGames) -> View {
    let row = |Unreadable { key, cause }: &Unreadable| {
        let (to_fetch, to_remove) = (key.clone(), key.clone());
        let download = Button::new("button", "Download").on_press(move || {
            Storage
                .get(&to_fetch)
                .and_then(|text| page::download("gridproof-save.txt", &text));
        });
        let remove = Callback::new(move |()| {
            Storage.remove(&to_remove);
            app().records.reload();
        });
        let words = format!("A save can't be read, because {cause}. It is kept aside, unchanged.");
        group(
            "banner",
            [
                text("", &words),
                download,
                delete_button("Delete this save", "Delete this save?", "Delete", remove),
            ],
        )
    };
    let journal = app().records.journal.read();
    let rows: Vec<View> = shelf
        .unreadable
        .iter()
        .chain(&journal.unreadable)
        .map(row)
        .collect();
    if rows.is_empty() {
        nothing()
    } else {
        tag("div", "unreadable")
            .attr("role", "alert")
            .children(rows)
    }
}

fn delete_button(
    label: &str,
    question: &'static str,
    verb: &'static str,
    delete: Callback<()>,
) -> View {
    let asking = RwSignal::new(false);
    let button = Button::new("icon-button", label)
        .icon(icons::TRASH)
        .on_press(move || asking.set(true));
    let ask = move || {
        confirm(
            asking,
            question,
            "It will be gone for good.",
            verb,
            move || delete.run(()),
        )
    };
    all([button, when(move || asking.get(), ask)])
}
