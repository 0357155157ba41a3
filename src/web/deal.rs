//! Getting a proved board from the worker onto the play screen.

use super::components::task::Task;
use super::platform::address::{History, go};
use super::platform::clock;
use super::platform::storage::Storage;
use super::routes;
use super::{app, boards};
use crate::engine::{Date, Difficulty, Grid, Mode, Recipe};
use crate::job::{Deal, Request};
use crate::link::{Link, code_of};
use crate::progress::{Origin, shelf};

const DEALING: &str = "Making and proving a board…";

pub fn generate(task: Task, mode: Mode, recipe: Recipe) {
    let request = Request::Generate {
        mode,
        recipe,
        seed: random_seed(),
    };
    task.start(DEALING, &request, move |deal| {
        begin(deal, Origin::Generated(recipe.difficulty), History::Push)
    });
}

/// Another board like one that was played. A custom board has no tier, so a Medium one follows it,
/// and a size that the mode does not offer gives its usual one.
pub fn another(task: Task, mode: Mode, origin: Origin, grid: Grid) {
    let difficulty = match origin {
        Origin::Custom => Difficulty::Medium,
        _ => origin.difficulty(),
    };
    let size = Some(grid.cols).filter(|size| boards::face(mode).sizes.contains(size));
    generate(task, mode, Recipe { difficulty, size });
}

pub fn daily(task: Task, mode: Mode, day: Date) {
    let difficulty = app().config.daily_difficulty;
    let request = Request::Generate {
        mode,
        recipe: Recipe {
            difficulty,
            size: None,
        },
        seed: day.seed(),
    };
    let origin = daily_origin(day, difficulty);
    task.start(DEALING, &request, move |deal| {
        begin(deal, origin, History::Push)
    });
}

/// Opens pasted text, a code or a link's fragment.
pub fn open(task: Task, text: &str, history: History) {
    task.start(
        "Proving the board…",
        &Request::Open { text: text.into() },
        move |deal: Deal| {
            let day = Link::parse(&deal.link).ok().and_then(|link| link.day);
            let origin = match (
                day.zip(deal.daily),
                boards::circuit::level_of(code_of(&deal.link)),
            ) {
                (Some((day, difficulty)), _) => daily_origin(day, difficulty),
                (None, Some(level)) => Origin::Level(level),
                (None, None) => Origin::Custom,
            };
            begin(deal, origin, history);
        },
    );
}

fn daily_origin(day: Date, difficulty: Difficulty) -> Origin {
    if day == app().today.get_untracked() {
        Origin::Daily(day, difficulty)
    } else {
        Origin::Archive(day, difficulty)
    }
}

/// Shelves a deal, or finds the unfinished game of its board, and goes there.
pub fn begin(deal: Deal, origin: Origin, history: History) {
    saved_games::begin(
        &Storage,
        code_of(&deal.link),
        deal.proof.clone(),
        origin,
        clock::now().seconds,
    );
    go(&routes::play_path(&deal.link), history);
}

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
}
