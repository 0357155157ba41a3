//! The keyboard.

use super::hint::Hints;
use super::trial::{BOARD, Trial};
use super::words;
use crate::engine::Direction;
use crate::modes::circuit::play::{Input, Pace};
use crate::web::app;
use crate::web::platform::page;
use crate::web::play::{Menu, keys};
use web_sys::KeyboardEvent;

pub fn listen(trial: Trial, hints: Hints) {
    keys::on_key(trial.table(), move |event| {
        keys::plain(event).is_some_and(|key| press(trial, hints, &key, event))
    });
}

fn press(trial: Trial, hints: Hints, key: &str, event: &KeyboardEvent) -> bool {
    let on_board = keys::is_within(event, BOARD);
    let on_control = keys::is_within(event, "button, a");
    let pace = trial.pace.get_untracked();
    let letter = ["w", "d", "s", "a"].iter().position(|&name| name == key);
    let way = keys::arrow(key).or(letter.map(|place| Direction::ALL[place]));
    let input = match (key, way) {
        (_, Some(way)) => Input::Step(way),
        ("tab", _) if on_board && event.shift_key() => Input::PreviousWire,
        ("tab", _) if on_board => Input::NextWire,
        ("backspace" | "delete", _) => Input::Erase,
        ("x", _) => Input::SwapEnd,
        ("+" | "=", _) => Input::LongerDelay,
        ("-" | "_", _) => Input::ShorterDelay,
        (" ", _) if on_control => return false,
        (" " | ".", _) if pace == Pace::Practice => Input::Wait,
        ("enter", _) if on_control => return false,
        ("h", _) if pace == Pace::Practice && !event.repeat() => {
            hints.press(event.shift_key());
            return true;
        }
        _ => return command(trial, key, pace),
    };
    page::focus(BOARD);
    trial.input(input);
    true
}

fn command(trial: Trial, key: &str, pace: Pace) -> bool {
    match key {
        "enter" if pace == Pace::PlanAhead => trial.start(),
        "escape" => page::focus(".play-circuit .game-bar button"),
        "r" => trial.restart(),
        "p" => trial.table().open(Menu::Pause),
        "i" => {
            let tick = trial.shown.read_untracked().tick;
            let hazards = words::hazards(trial.circuit.read().draft(), tick, None);
            app().notices.announce(&format!("Tick {tick}. {hazards}"));
        }
        _ => return false,
    }
    true
}
