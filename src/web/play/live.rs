//! A game on screen, saved on every change and kept in step with other tabs.

use super::results::{give_up, record};
use super::table::{Order, Table};
use crate::progress::saved_games::{self, Saved};
use crate::progress::{Ending, Game, GameStats, Playable, Store};
use crate::web::effects;
use crate::web::platform::sound::{self, Cue};
use crate::web::platform::storage::Storage;
use crate::web::platform::{clock, page};
use crate::web::prelude::*;

/// Where the game is stored, and the text that this tab last saw there.
struct Slot {
    key: String,
    text: String,
}

pub struct Live<R: Playable> {
    pub table: Table,
    game: RwSignal<Game<R>>,
    slot: StoredValue<Slot>,
}

impl<R: Playable> Clone for Live<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: Playable> Copy for Live<R> {}

impl<R: Playable> Live<R> {
    /// `None` if the save has gone since it was found.
    pub fn open(saved: &Saved) -> Option<Self> {
        let text = Storage.get(&saved.key)?;
        let game = saved_games::restore::<R>(&text).ok()?;
        let live = Self {
            table: Table::new(saved, R::ending(&game)),
            game: RwSignal::new(game),
            slot: StoredValue::new(Slot {
                key: saved.key.clone(),
                text,
            }),
        };
        live.table
            .orders
            .set(Some(Callback::new(move |order| match order {
                Order::Reset => live.change(Game::reset),
                Order::Concede => live.change(|game| game.stats.conceded = true),
                Order::Discard => {
                    live.save_clock();
                    let slot = live.slot.read();
                    saved_games::inspect(&slot.key, &slot.text)
                        .iter()
                        .for_each(give_up);
                }
            })));
        keep_saved(
            live.table,
            Callback::new(move |()| live.save_clock()),
            Callback::new(move |()| live.catch_up()),
        );
        Some(live)
    }

    /// Reads the game, and subscribes to its changes.
    pub fn with<T>(self, read: impl FnOnce(&Game<R>) -> T) -> T {
        read(&self.game.read())
    }

    /// Reads the game without subscribing.
    pub fn peek<T>(self, read: impl FnOnce(&Game<R>) -> T) -> T {
        read(&self.game.read_untracked())
    }

    /// The one way to change the game. It saves, and records the result if this ends the game.
    /// `change` must not read the game through `self`.
    pub fn change<T>(self, change: impl FnOnce(&mut Game<R>) -> T) -> T {
        self.catch_up();
        let mut game = self.game.write();
        stamp(self.table, &mut game.stats);
        let result = change(&mut game);
        let ending = R::ending(&game);
        settle(self.table, &mut game.stats, ending);
        self.store(&game);
        result
    }

    /// Saves the time, unless the game has been discarded or cleared away.
    fn save_clock(self) {
        self.catch_up();
        if Storage.get(&self.slot.read().key).is_some()
            && self.table.ending.read_untracked().is_none()
        {
            let mut game = self.game.write_untracked();
            stamp(self.table, &mut game.stats);
            self.store(&game);
        }
    }

    fn store(self, game: &Game<R>) {
        let slot = &mut *self.slot.write();
        slot.text = game.save(&self.table.code.read()).text();
        Storage.set(&slot.key, &slot.text);
    }

    /// Takes up what another tab has played, so that this one never saves over it.
    fn catch_up(self) {
        let slot = &mut *self.slot.write();
        let Some(text) = Storage.get(&slot.key).filter(|text| *text != slot.text) else {
            return;
        };
        match saved_games::restore::<R>(&text) {
            Ok(game) => {
                slot.text = text;
                adopt(self.table, &game.stats, R::ending(&game));
                self.game.set(game);
            }
            Err(_) => slot.key = saved_games::free_key(&Storage, &self.table.code.read()),
        }
    }
}

fn keep_saved(table: Table, save_clock: Callback<()>, catch_up: Callback<()>) {
    page::listen("storage", move |_| catch_up.run(()));
    page::listen("pagehide", move |_| save_clock.run(()));
    on_cleanup(move || save_clock.run(()));
    effect(move || {
        if !table.running.get() {
            save_clock.run(());
        }
    });
}

fn stamp(table: Table, facts: &mut GameStats) {
    facts.saved_at = clock::now().seconds;
    if facts.ended.is_none() {
        facts.elapsed_ms = table.read_clock();
    }
}

fn settle(table: Table, facts: &mut GameStats, ending: Option<Ending>) {
    if let (Some(ending), None) = (ending, facts.ended) {
        facts.ended = Some(record(
            table.mode,
            &table.code.read(),
            table.grid,
            facts,
            ending,
        ));
        if ending.won {
            sound::play(Cue::Win);
            effects::confetti();
        }
    }
    show(table, facts, ending, facts.elapsed_ms);
}

fn adopt(table: Table, facts: &GameStats, ending: Option<Ending>) {
    let same_attempt = ending.is_none() && facts.resets == table.stats.read_untracked().resets;
    show(
        table,
        facts,
        ending,
        facts
            .elapsed_ms
            .max(if same_attempt { table.read_clock() } else { 0 }),
    );
}

fn show(table: Table, facts: &GameStats, ending: Option<Ending>, elapsed_ms: u32) {
    table.set_clock(elapsed_ms);
    table.stats.set(facts.clone());
    if table.ending.get_untracked() != ending {
        table.ending.set(ending);
    }
}
