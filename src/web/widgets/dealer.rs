//! Getting a proved board from the worker onto the play screen.

use super::Task;
use crate::engine::{Date, Difficulty, Grid, Message, Mode, Recipe, Worded, code, msg};
use crate::job::{Deal, Generate, JobError, Open};
use crate::link::{Link, code_of};
use crate::modes::circuit::campaign;
use crate::progress::{Origin, saved_games};
use crate::web::browser::calendar;
use crate::web::catalog::ModeInfo;
use crate::web::page::Page;
use crate::web::state::{History, Host, Links, Notices, Solver, Storage};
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
}

enum Order {
    Generate(Generate, Origin),
    Paste(String),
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
                .map(|deal| self.begin(deal, origin, History::Push))
        });
    }

    /// Opens pasted text or a code.
    pub fn open(self, text: String) {
        self.task
            .start(msg!("proving"), fill(self, Order::Paste(text)));
    }

    /// Opens a link's board in the place of the link.
    pub fn follow(self, fragment: String) {
        self.task
            .start(msg!("proving"), fill(self, Order::Link(fragment)));
    }

    /// Saves a new game of a deal, or finds the unfinished one of its board, and goes there.
    pub fn begin(self, deal: Deal, origin: Origin, history: History) {
        let (code, now) = (code_of(&deal.link), calendar::now().seconds);
        saved_games::begin(&self.storage, code, deal.proof, origin, now);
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
    let (dealt, history) = match order {
        Order::Generate(job, origin) => {
            let deal = dealer.solver.run(job).await;
            (deal.map(|deal| (origin, deal)), History::Push)
        }
        Order::Paste(text) => (opened(text).await, History::Push),
        Order::Link(fragment) => {
            if let Some(save) = saved_games::find_unreadable(&dealer.storage, code_of(&fragment)) {
                dealer
                    .notices
                    .warn(&msg!("save-of-board-unreadable", cause = save.cause));
            }
            let url = format!("{}#{fragment}", dealer.links.lobby_url());
            (opened(url).await, History::Replace)
        }
    };
    let (origin, deal) = dealt.map_err(|error| error.message())?;
    dealer.begin(deal, origin, history);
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
    if day == calendar::now().day() {
        Origin::Daily(day, difficulty)
    } else {
        Origin::Archive(day, difficulty)
    }
}

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
}
