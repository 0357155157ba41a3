//! The part of a game on screen that is the same in every mode: its clock, menus and messages.

use crate::engine::{Grid, Mode};
use crate::progress::saved_games::Saved;
use crate::progress::{Ending, GameStats, Origin};
use crate::web::app;
use crate::web::components::notices::set_spoken;
use crate::web::components::share::share;
use crate::web::platform::clock::Stopwatch;
use crate::web::platform::timer::Timer;
use crate::web::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    Pause,
    Rules,
    Reset,
    New,
}

/// What the frame asks of the game, whatever its mode.
#[derive(Clone, Copy)]
pub(super) enum Order {
    Reset,
    Concede,
    Discard,
}

#[derive(Clone, Copy)]
pub struct Table {
    pub mode: Mode,
    pub grid: Grid,
    pub origin: Origin,
    pub code: StoredValue<String>,
    pub facts: RwSignal<GameStats>,
    pub ending: RwSignal<Option<Ending>>,
    pub menu: RwSignal<Option<Menu>>,
    /// Whether time passes: the game is on, in sight, and under no dialog.
    pub running: Memo<bool>,
    /// The clock, updated on each whole second.
    pub elapsed_ms: RwSignal<u32>,
    pub(super) stopwatch: StoredValue<Stopwatch>,
    pub(super) message: RwSignal<String>,
    pub(super) orders: StoredValue<Option<Callback<Order>>>,
}

impl Table {
    pub(super) fn new(saved: &Saved, ending: Option<Ending>) -> Self {
        let (app, ending) = (app(), RwSignal::new(ending));
        let table = Self {
            mode: saved.mode,
            grid: saved.grid,
            origin: saved.stats.origin,
            code: StoredValue::new(saved.code.clone()),
            facts: RwSignal::new(saved.stats.clone()),
            ending,
            menu: RwSignal::new(None),
            running: Memo::of(move || {
                ending.read().is_none() && !app.hidden.get() && app.open_dialogs.get() == 0
            }),
            elapsed_ms: RwSignal::new(0),
            stopwatch: StoredValue::default(),
            message: RwSignal::default(),
            orders: StoredValue::new(None),
        };
        table.set_clock(saved.stats.elapsed_ms);
        let timer = Timer::new();
        effect(move || {
            table.elapsed_ms.track();
            table.stopwatch.write().run(table.running.get());
            if table.running.get() {
                timer.start(1000 - table.read_clock() % 1000, move || {
                    table.elapsed_ms.set(table.read_clock())
                });
            } else {
                timer.stop();
            }
        });
        table
    }

    pub(super) fn read_clock(self) -> u32 {
        self.stopwatch.read().read()
    }

    pub(super) fn set_clock(self, ms: u32) {
        self.stopwatch.write().set(ms);
        self.elapsed_ms.set(ms);
    }

    /// Shows a line by the board, which screen readers hear too. An empty one clears it.
    pub fn say(self, words: &str) {
        set_spoken(self.message, words);
    }

    /// `None` if the host sets no limit.
    pub fn hints_left(self) -> Option<u32> {
        let limit = app().config.max_hints;
        (limit > 0).then(|| limit.saturating_sub(self.stats.read().hints))
    }

    /// The Hint button's label.
    pub fn hint_label(self) -> String {
        self.hints_left()
            .map_or("Hint".into(), |left| format!("Hint ({left})"))
    }

    pub fn open(self, menu: Menu) {
        self.menu.set(Some(menu));
    }

    /// Starts another attempt, without asking.
    pub fn reset(self) {
        self.order(Order::Reset);
        self.say("");
    }

    /// Ends the game as a loss.
    pub fn concede(self) {
        self.order(Order::Concede);
    }

    pub(super) fn order(self, order: Order) {
        self.orders.get().inspect(|orders| orders.run(order));
    }

    /// The board's link, with the date if it is a daily.
    pub fn fragment(self) -> String {
        let day = self.origin.day().map(|day| format!("&day={day}"));
        self.code.get() + &day.unwrap_or_default()
    }

    pub fn share(self) {
        share(&self.fragment(), None);
    }
}

/// A game's badge and its size, as in “Medium” and “9×9”.
pub fn describe(origin: Origin, grid: Grid) -> (String, String) {
    let badge = match origin {
        Origin::Generated(tier) => app().config.label(tier).to_owned(),
        Origin::Custom => "Custom".to_owned(),
        Origin::Level(level) => format!("Level {}", u32::from(level) + 1),
        Origin::Daily(day, _) | Origin::Archive(day, _) => format!("Daily {}", day.title()),
    };
    (badge, format!("{}×{}", grid.cols, grid.rows))
}
