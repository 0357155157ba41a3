//! A run to race: a challenger's, or else the player's own best.

use super::trial::Trial;
use super::words;
use crate::engine::BadBoard;
use crate::link::Challenge;
use crate::modes::circuit::Circuit;
use crate::modes::circuit::play::{Pace, Playback, Replay};
use crate::progress::Origin;
use crate::progress::ghosts::{self, Ghost};
use crate::web::components::{Button, group, text};
use crate::web::platform::clock;
use crate::web::platform::storage::Storage;
use crate::web::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Entry {
    /// `None` for the player's own best.
    pub challenger: Option<String>,
    pub replay: Replay,
}

#[derive(Clone, Copy)]
pub struct Rival {
    pub entry: Memo<Option<Result<Entry, BadBoard>>>,
    /// In step with the player's run, while it is being raced.
    pub ghost: Memo<Option<Playback>>,
    pub racing: RwSignal<bool>,
}

impl Rival {
    pub fn new(trial: Trial, challenge: Option<Challenge>) -> Self {
        let table = trial.table();
        let racing = RwSignal::new(challenge.is_some());
        let attempt = Memo::of(move || table.stats.read().resets);
        let entry = Memo::of(move || {
            let circuit = trial.circuit.read();
            if let Some(Challenge { name, run }) = &challenge {
                let challenger = Some(name.clone().unwrap_or_else(|| "Your challenger".into()));
                return Some(
                    Replay::unpack(&circuit, run).map(|replay| Entry { challenger, replay }),
                );
            }
            attempt.track();
            if trial.pace.get() == Pace::Practice {
                return None;
            }
            let replay = own_best(&circuit, &table.code.read())?;
            Some(Ok(Entry {
                challenger: None,
                replay,
            }))
        });
        let tick = Memo::of(move || trial.shown.read().tick);
        let next_ghost = move |last: Option<&Option<Playback>>| {
            let (circuit, tick) = (trial.circuit.read(), tick.get());
            let entry = entry.read();
            let Some(Ok(Entry { replay, .. })) = &*entry else {
                return None;
            };
            (racing.get() && trial.pace.get() != Pace::Practice).then(|| {
                let so_far = last
                    .cloned()
                    .flatten()
                    .filter(|ghost| (1..=tick).contains(&ghost.run().tick));
                let mut ghost = so_far.unwrap_or_else(|| replay.playback(&circuit));
                ghost.advance(&circuit, tick);
                ghost
            })
        };
        let ghost = Memo::from_last(move |last| {
            let next = next_ghost(last);
            let changed = next.is_some() || last.is_none_or(Option::is_some);
            (next, changed)
        });
        Self {
            entry,
            ghost,
            racing,
        }
    }

    /// Whose time there is to beat, with the switch for its ghost.
    pub fn banner(self, trial: Trial) -> View {
        live(move || match &*self.entry.read() {
            None => nothing(),
            Some(Err(cause)) => group(
                "rival",
                [text(
                    "error",
                    &format!("The challenge was refused: {cause}."),
                )],
            ),
            Some(Ok(Entry { challenger, replay })) => {
                let time = words::time(replay.score()).replace(' ', "\u{a0}");
                let words = match challenger {
                    Some(name) => format!("{} finished in {time}", words::isolated(name)),
                    None => format!("Your best is {time}"),
                };
                let race =
                    Button::new("button", "Race the ghost").pressed(move || self.racing.get());
                let race = race.on_press(move || *self.racing.write() ^= true);
                group(
                    "rival",
                    [
                        text("", &words),
                        if trial.pace.get() == Pace::Practice {
                            nothing()
                        } else {
                            race
                        },
                    ],
                )
            }
        })
    }
}

pub fn own_best(circuit: &Circuit, code: &str) -> Option<Replay> {
    Replay::unpack(circuit, &ghosts::best(&Storage, code)?.run).ok()
}

/// The player's finished time trial, as a link holds it.
pub fn packed_run(trial: Trial) -> Result<String, BadBoard> {
    trial
        .live
        .peek(|game| Replay::new(game.session.puzzle(), game.session.played()))?
        .pack()
}

pub fn keep_if_best(trial: Trial) {
    let table = trial.table();
    if let Ok(run) = packed_run(trial) {
        let stamp = if matches!(table.origin, Origin::Level(_)) {
            0
        } else {
            clock::now().seconds
        };
        let ticks = trial.shown.read_untracked().score();
        ghosts::offer(&Storage, &table.code.read(), &Ghost { ticks, stamp, run });
    }
}
