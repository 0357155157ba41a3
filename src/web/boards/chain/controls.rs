//! What is left to spend, the take-back, and the finish screen.

use super::board::legend;
use super::input::Input;
use crate::progress::Ending;
use crate::web::components::task::Task;
use crate::web::components::{Button, counted, figure_row, group, icons, link, markup, text};
use crate::web::platform::clock::minutes_and_seconds;
use crate::web::platform::timer;
use crate::web::play::finish::{panel, play_again, share_result};
use crate::web::play::frame;
use crate::web::prelude::*;

pub fn controls(input: Input) -> Vec<View> {
    let (table, round) = (input.live.table, input.round);
    let left = [
        frame::readout("Taps left", move || round.get().taps_left.to_string()),
        frame::readout("Take-backs left", move || {
            round.get().take_backs_left.to_string()
        }),
    ];
    let label = move || match input.rescue() {
        Some(taps @ 2..) => format!("Take back {taps}"),
        _ => "Take back".into(),
    };
    let take_back = Button::live("button take-back", label)
        .icon(icons::UNDO)
        .keys("Escape")
        .enabled(move || round.get().can_take_back)
        .on_press(move || input.take_back(1));
    let give_up = when(
        move || input.rescue().is_some(),
        move || Button::new("button danger", "Give up").on_press(move || table.concede()),
    );
    let focus = Signal::derive(move || Some(input.cursor.index()));
    let follow = Callback::new(move |remedy| input.follow(remedy));
    let [hint, hint_panel] = input.hints.controls("button", focus, follow);

    vec![
        markup("legend", &legend()),
        tag("dl", "figures").children(left),
        group("actions", [take_back, give_up, hint]),
        frame::game_bar(table),
        hint_panel,
    ]
}

pub fn finish(input: Input, ending: Ending) -> View {
    let (table, task) = (input.live.table, Task::new());
    let (taps, shortest) = input
        .live
        .peek(|game| (game.session.played().len(), game.proof.taps));
    let again = play_again(table, task, "Play again");
    if ending.won {
        let figures = figure_row(&[
            ("Score", ending.score.to_string()),
            ("Taps", taps.to_string()),
            ("Shortest", shortest.to_string()),
            ("Time", minutes_and_seconds(ending.time_ms)),
        ]);
        let result = format!(
            "solved with {} to spare",
            counted(ending.score as usize, "tap")
        );
        let lobby = link("button", "./", None, "Lobby");
        let actions = vec![again, share_result(table, Some(result)), lobby];
        return panel(table, "Solved", vec![figures, task.view()], actions);
    }
    let (heading, why) = match input.round.get_untracked().taps_left {
        0 => ("Out of taps", String::new()),
        left => (
            "Out of reach",
            format!(
                "The target can't be made in the {} left. ",
                counted(left, "tap")
            ),
        ),
    };
    let words = format!(
        "{why}The shortest route takes {}.",
        counted(shortest, "tap")
    );
    let retry = Button::new("button", "Retry").on_press(move || {
        table.reset();
        timer::after_render(move || input.cursor.go_to(input.cursor.index()));
    });
    let actions = vec![again, retry, share_result(table, None)];
    panel(
        table,
        heading,
        vec![text("note", &words), task.view()],
        actions,
    )
}
