//! `play/#<code>`: the saved game of that board, or a new one once the board is proved.

use super::play_path;
use crate::link::{Link, code_of};
use crate::progress::saved_games::{self, Saved, SavedGames};
use crate::web::boards::face;
use crate::web::components::paste::paste_button;
use crate::web::components::task::Task;
use crate::web::components::{group, link, screen, share, text};
use crate::web::platform::address::{History, go};
use crate::web::platform::storage::{self, Storage};
use crate::web::platform::timer;
use crate::web::prelude::*;
use crate::web::{app, deal, sponsor};

pub fn play(fragment: String) -> View {
    if fragment.is_empty() {
        return latest();
    }
    let link = Link::parse(&fragment).ok();
    let code = link.as_ref().map(|link| link.board.code().to_owned());
    let find = move || saved_games::find(&Storage, code.as_deref()?);
    // Once it is there the board stays up, whatever another tab does to the save.
    let saved = Memo::<Option<Saved>>::from_last(move |last| {
        let saved = last.cloned().flatten().or_else(|| {
            storage::track();
            find()
        });
        let changed = last.map(Option::is_some) != Some(saved.is_some());
        (saved, changed)
    });
    live(move || match saved.get().zip(link.clone()) {
        Some((saved, link)) => {
            untrack(|| sponsor::before(&saved.clone(), move || board(&saved, link.clone())))
        }
        None => untrack(|| open(fragment.clone())),
    })
}

fn board(saved: &Saved, link: Link) -> View {
    (face(saved.mode).play)(saved, link).unwrap_or_else(no_game)
}

/// Proves the board of a link, then puts the play screen in the link's place.
pub fn open(fragment: String) -> View {
    let task = Task::new();
    report_unreadable_save(&fragment);
    deal::open(task, &share::url(&fragment), History::Replace);
    let ways_on = || {
        group(
            "actions",
            [
                link("button primary", "./", None, "Go to the lobby"),
                paste_button("button"),
            ],
        )
    };
    screen(
        "narrow",
        "Open a board",
        [task.view(), when(move || task.has_failed(), ways_on)],
    )
}

fn report_unreadable_save(fragment: &str) {
    if let Some(save) = saved_games::find_unreadable(&Storage, code_of(fragment)) {
        app().notices.warn(format!(
            "Your save of this board can't be read, because {}. It is kept aside, in the lobby.",
            save.cause
        ));
    }
}

fn latest() -> View {
    let Some(path) = SavedGames::read(&Storage)
        .unfinished()
        .next()
        .map(|saved| play_path(&saved.code))
    else {
        return no_game();
    };
    timer::after_render(move || go(&path, History::Replace));
    nothing()
}

fn no_game() -> View {
    let ways_on = group(
        "actions",
        [
            link("button primary", "./", None, "Choose a game"),
            paste_button("button"),
        ],
    );
    screen(
        "narrow",
        "Play",
        [text("", "No game is under way."), ways_on],
    )
}
