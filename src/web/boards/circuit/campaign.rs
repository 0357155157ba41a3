//! The campaign, as the lobby, the picker and the Levels screen reach it.

use super::{art, rival};
use crate::engine::code;
use crate::modes::circuit::campaign::{Level, levels};
use crate::progress::Origin;
use crate::web::components::task::Task;
use crate::web::components::{Button, group, icons, link, section, text};
use crate::web::platform::address::History;
use crate::web::prelude::*;
use crate::web::{app, deal};

/// The campaign level with this code, counted from 0.
pub fn level_of(board: &str) -> Option<u8> {
    let circuit = code::decode(board).ok()?;
    levels()
        .iter()
        .position(|level| level.circuit == circuit)
        .map(|index| index as u8)
}

pub fn level(origin: Origin) -> Option<&'static Level> {
    match origin {
        Origin::Level(index) => levels().get(usize::from(index)),
        _ => None,
    }
}

/// Each level's best score, in order.
pub fn bests() -> Vec<Option<u32>> {
    let journal = app().records.journal.read();
    levels()
        .iter()
        .map(|level| journal.best_score(&code::encode(&level.circuit)))
        .collect()
}

/// The level, wired as in the player's best run if there is one.
pub fn picture(level: &Level) -> String {
    let circuit = &level.circuit;
    let best = rival::own_best(circuit, &code::encode(circuit)).map(|replay| {
        let mut playback = replay.playback(circuit);
        playback.advance(circuit, u32::MAX);
        playback
    });
    let wires = best.iter().flat_map(|best| &best.run().wires);
    art::picture(
        circuit.draft(),
        &wires.map(|wire| &wire.live[..]).collect::<Vec<_>>(),
    )
}

pub fn open(task: Task, level: &Level) {
    deal::open(task, &code::encode(&level.circuit), History::Push);
}

/// Opens the first level that has no best. False if every level has one.
pub fn continue_campaign(task: Task) -> bool {
    let next = untrack(bests).iter().position(Option::is_none);
    next.map(|index| open(task, &levels()[index])).is_some()
}

/// The button for the first level that has no best, if there is one.
pub fn continue_button(task: Task, bests: &[Option<u32>]) -> View {
    bests
        .iter()
        .position(Option::is_none)
        .map_or_else(nothing, |index| {
            let level = &levels()[index];
            let label = format!("Continue: {}. {}", index + 1, level.name);
            Button::new("button primary", &label).on_press(move || open(task, level))
        })
}

pub fn tally(bests: &[Option<u32>]) -> String {
    let golds = bests
        .iter()
        .zip(levels())
        .filter(|(best, level)| best.is_some_and(|best| best <= level.par));
    format!(
        "{} of {} levels wired, {} with gold",
        bests.iter().flatten().count(),
        bests.len(),
        golds.count()
    )
}

/// What Circuit's picker shows above the endless tiers.
pub fn campaign_card() -> View {
    let task = Task::new();
    let card = live(move || {
        let bests = bests();
        let actions = [
            continue_button(task, &bests),
            link("button", "levels/", Some(icons::LEVELS), "Levels"),
        ];
        all([
            text("note", &tally(&bests)),
            group("actions campaign-actions", actions),
        ])
    });
    section("Campaign", [card, task.view()])
}
