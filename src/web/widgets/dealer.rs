//! Getting a proved board from the worker onto the play screen.

use super::Task;
use crate::engine::{Date, Difficulty, Grid, Message, Mode, Recipe, Worded, code, msg};
use crate::job::{Deal, Generate, JobError, Open};
use crate::link::{Link, code_of};
use crate::modes::circuit::campaign;
use crate::progress::saved_games::{self, IfEnded};
use crate::progress::{GameStats, HouseRules, Origin};
use crate::web::browser::calendar;
use crate::web::catalog::ModeInfo;
use crate::web::page::Page;
use crate::web::state::{History, Host, Links, Notices, Records, Solver, Storage};
use leptos::prelude::*;

/// Show its `task` with a `TaskStatus`.
#[derive(Clone, Copy)]
pub struct Dealer {
    pub task: Task,
    solver: Solver,
    storage: Storage,
    links: Links,
    host: Host,
    notices: Notices,
    records: Records,
}

enum Order {
    Generate(Generate, Origin),
    Open(String, History, IfEnded),
    /// A link's fragment, whose screen the board replaces.
    Link(String),
}

impl Dealer {
    pub fn new() -> Self {
        Self {
            task: Task::new(),
            solver: expect_context(),
            storage: expect_context(),
            links: expect_context(),
            host: expect_context(),
            notices: expect_context(),
            records: expect_context(),
        }
    }

    /// Another board like one that was played. A custom board has no tier, so a Medium one follows
    /// it, and a size that the mode does not offer gives its usual one.
    pub fn another(self, info: &ModeInfo, origin: Origin, grid: Grid) {
        let difficulty = match origin {
            Origin::Custom => Difficulty::Medium,
            _ => origin.difficulty(),
        };
        let size = Some(grid.cols).filter(|size| info.sizes.contains(size));
        let (mode, recipe, seed) = (info.mode, Recipe { difficulty, size }, random_seed());
        self.generate(
            Generate { mode, recipe, seed },
            Origin::Generated(difficulty),
        );
    }

    pub fn daily(self, mode: Mode, day: Date) {
        let difficulty = self.host.config().daily_difficulty;
        let (recipe, seed) = (Recipe::usual(difficulty), day.seed());
        self.generate(
            Generate { mode, recipe, seed },
            daily_origin(day, difficulty),
        );
    }

    fn generate(self, job: Generate, origin: Origin) {
        self.task
            .start(msg!("dealing"), fill(self, Order::Generate(job, origin)));
    }

    /// Waits for a board that was asked for earlier.
    pub fn take(
        self,
        dealing: impl Future<Output = Result<Deal, JobError>> + 'static,
        origin: Origin,
    ) {
        self.task.start(msg!("dealing"), async move {
            dealing
                .await
                .map(|deal| self.begin(deal, origin, History::Push, IfEnded::StartAfresh))
        });
    }

    /// Opens pasted text. A board that has been finished shows its result.
    pub fn open(self, text: String) {
        self.prove(Order::Open(text, History::Push, IfEnded::ShowResult));
    }

    /// Opens a board that is meant to be played many times.
    pub fn open_afresh(self, code: String) {
        self.prove(Order::Open(code, History::Push, IfEnded::StartAfresh));
    }

    /// Plays the board whose result is on show.
    pub fn retry(self, fragment: String) {
        self.prove(Order::Open(
            fragment,
            History::Replace,
            IfEnded::StartAfresh,
        ));
    }

    /// Opens a link's board in the place of the link.
    pub fn follow(self, fragment: String) {
        self.prove(Order::Link(fragment));
    }

    fn prove(self, order: Order) {
        self.task.start(msg!("proving"), fill(self, order));
    }

    /// Saves a new game of a deal, unless it has a game or a result to show, and goes there.
    pub fn begin(self, deal: Deal, origin: Origin, history: History, if_ended: IfEnded) {
        let code = code_of(&deal.link);
        let is_race = Link::parse(&deal.link).is_ok_and(|link| link.challenge.is_some());
        let shows_past_win = if_ended == IfEnded::ShowResult
            && !is_race
            && self
                .records
                .journal
                .read_untracked()
                .last_win(code)
                .is_some();
        if !shows_past_win {
            let new = GameStats {
                rules: Some(HouseRules::of(&self.host.config(), deal.proof.mode())),
                ..GameStats::new(origin, calendar::now().seconds)
            };
            saved_games::begin(&self.storage, code, deal.proof, &new, if_ended);
        }
        self.links.go(Page::Play, &deal.link, history);
    }
}

/// Reading a reply takes every mode's types and errors, which the lobby can do without.
#[lazy]
async fn fill(dealer: Dealer, order: Order) -> Result<(), Message> {
    let opened = async |text| {
        let deal = dealer.solver.run(Open { text }).await;
        deal.map(|deal| (origin_of(&deal), deal))
    };
    let (dealt, history, if_ended) = match order {
        Order::Generate(job, origin) => {
            let deal = dealer.solver.run(job).await;
            // Chance may deal a small board twice.
            let if_ended = origin
                .day()
                .map_or(IfEnded::StartAfresh, |_| IfEnded::ShowResult);
            (deal.map(|deal| (origin, deal)), History::Push, if_ended)
        }
        Order::Open(text, history, if_ended) => (opened(text).await, history, if_ended),
        Order::Link(fragment) => {
            if let Some(save) = saved_games::find_unreadable(&dealer.storage, code_of(&fragment)) {
                dealer
                    .notices
                    .warn(&msg!("save-of-board-unreadable", cause = save.cause));
            }
            let url = format!("{}#{fragment}", dealer.links.lobby_url());
            (opened(url).await, History::Replace, IfEnded::ShowResult)
        }
    };
    let (origin, deal) = dealt.map_err(|error| error.message())?;
    dealer.begin(deal, origin, history, if_ended);
    Ok(())
}

/// A board from outside may turn out to be a daily or a level.
fn origin_of(deal: &Deal) -> Origin {
    let day = Link::parse(&deal.link).ok().and_then(|link| link.day);
    if let Some((day, difficulty)) = day.zip(deal.daily) {
        return daily_origin(day, difficulty);
    }
    let circuit = code::decode(code_of(&deal.link)).ok();
    let level = circuit.and_then(|circuit| {
        campaign::levels()
            .iter()
            .find(|level| level.circuit == circuit)
    });
    level.map_or(Origin::Custom, |level| Origin::Level(level.id))
}

fn daily_origin(day: Date, difficulty: Difficulty) -> Origin {
    Origin::Archive(day, difficulty).at(calendar::now(), false)
}

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
}
