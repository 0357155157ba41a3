//! Getting a proved board from the worker onto the play screen.

use super::Task;
use crate::web::browser::calendar;
use crate::web::catalog::{Kind, ModeInfo};
use crate::web::entries::{Loading, lazy};
use crate::web::page::Page;
use crate::web::state::{History, Host, Links, Notices, Records, Settings, Solver, Storage};
use gridproof_puzzles::engine::daily::DailySet;
use gridproof_puzzles::engine::{Date, Difficulty, Grid, Mode, Recipe};
use gridproof_puzzles::link::{Extras, code_of, outline};
use gridproof_store::backup::carry;
use gridproof_store::progress::days::Day;
use gridproof_store::progress::saved_games::{self, BoardSaves, IfEnded};
use gridproof_store::progress::{GameStats, HouseRules, Origin, Restore};
use gridproof_text::{Message, msg};
use gridproof_worker::{Deal, Generate, Program};
use leptos::prelude::*;
use leptos::task::spawn_local;

/// The context that fetches a mode's entry, for what checks its saves.
#[derive(Clone, Copy)]
pub struct Rulebooks(pub fn(Mode) -> Loading<Restore>);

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
    settings: Settings,
    rulebooks: Rulebooks,
    /// How a new board enters the history.
    history: History,
}

enum Order {
    New(Mode, Recipe),
    Daily(Generate, Origin),
    Open(String, History, IfEnded),
    /// A link's fragment, whose screen the board replaces.
    Link(String),
    /// An editor's draft.
    Test(Deal),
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
            settings: expect_context(),
            rulebooks: expect_context(),
            history: History::Push,
        }
    }

    /// For a screen that Back should not return to.
    pub fn replacing(self) -> Self {
        Self {
            history: History::Replace,
            ..self
        }
    }

    /// Fetches what playing a mode needs, while the player is still choosing.
    pub fn preload(self, mode: Mode) {
        self.solver.warm_up(Program::Mode(mode));
        spawn_local(async move { _ = futures::join!(filler(), self.rulebooks.0(mode)) });
    }

    /// Another board like one that was played, of the kind and on the topic that are chosen.
    pub fn another(self, info: &ModeInfo, origin: Origin, grid: Grid) {
        let is_variant = untrack(|| self.settings.wants_variant(info.mode));
        self.deal(
            info.mode,
            recipe_like(info, origin, grid, is_variant, self.settings),
        );
    }

    pub fn deal(self, mode: Mode, recipe: Recipe) {
        self.preload(mode);
        self.start(msg!("dealing"), Order::New(mode, recipe));
    }

    pub fn daily(self, mode: Mode, day: Date, set: DailySet) {
        let (recipe, seed) = set.board(mode, day, self.host.config().daily_difficulty);
        let order = Order::Daily(
            Generate { mode, recipe, seed },
            daily_origin(day, recipe.difficulty, set),
        );
        self.preload(mode);
        self.start(msg!("dealing"), order);
    }

    /// Goes to a pasted board. One that has been finished shows its result.
    pub async fn open_pasted(self, link: String) -> Result<(), Message> {
        filler().await(self, Order::Open(link, History::Push, IfEnded::ShowResult)).await
    }

    /// Plays an editor's board, whose finish leads back there.
    pub fn test(self, deal: Deal) {
        self.prove(Order::Test(deal));
    }

    /// Opens a board that is meant to be played many times.
    pub fn open_afresh(self, code: String) {
        self.prove(Order::Open(code, self.history, IfEnded::StartAfresh));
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
        self.start(msg!("proving"), order);
    }

    fn start(self, doing: Message, order: Order) {
        self.task
            .start(doing, async move { filler().await(self, order).await });
    }

    /// Saves a new game of a deal, unless it has a game or a result to show, and goes there.
    async fn fill(self, order: Order) -> Result<(), Message> {
        let is_test = matches!(order, Order::Test(_));
        let (deal, origin, history, if_ended) = match order {
            // Chance may deal a small board twice.
            Order::New(mode, recipe) => {
                let origin = Origin::Generated(recipe.difficulty);
                let deal = self.solver.deal(mode, recipe).await?;
                (deal, Some(origin), self.history, IfEnded::StartAfresh)
            }
            Order::Daily(job, origin) => {
                let deal = self.solver.run(job).await?;
                (deal, Some(origin), self.history, IfEnded::ShowResult)
            }
            Order::Open(link, history, if_ended) => {
                (self.solver.open(link).await?, None, history, if_ended)
            }
            Order::Link(fragment) => {
                let link = match outline(&fragment) {
                    Some((mode, _)) => {
                        self.preload(mode);
                        fragment
                    }
                    None => self.links.url_of(&fragment),
                };
                (
                    self.solver.open(link).await?,
                    None,
                    History::Replace,
                    IfEnded::ShowResult,
                )
            }
            Order::Test(deal) => (
                deal,
                Some(Origin::Custom),
                History::Push,
                IfEnded::StartAfresh,
            ),
        };
        let (mode, code) = (deal.proof.mode(), code_of(&deal.link));
        let restore = self.rulebooks.0(mode).await;
        let extras = Extras::parse(&deal.link).unwrap_or_default();
        if origin.is_none() {
            self.tell_of_unreadable(code, restore);
        }
        if extras.game.is_some() {
            return receiver().await(self, &deal, extras, history);
        }
        let origin = origin.unwrap_or_else(|| origin_of(&deal, extras.day));
        let if_ended = match self.is_unplayed_daily(mode, origin) {
            true => IfEnded::StartAfresh,
            false => if_ended,
        };
        let shows_past_win = if_ended == IfEnded::ShowResult
            && extras.challenge.is_none()
            && (self.records.journal.read_untracked().last_win(code)).is_some();
        if !shows_past_win {
            let new = GameStats {
                rules: Some(HouseRules::of(&self.host.config(), mode)),
                is_test,
                ..GameStats::new(origin, calendar::now().seconds)
            };
            saved_games::begin(&self.storage, code, &deal.proof, &new, if_ended, restore);
        }
        self.links.go(Page::Play, &deal.link, history);
        Ok(())
    }

    /// Its board may have been won by a plain link, and showing that win would leave it never done.
    fn is_unplayed_daily(self, mode: Mode, origin: Origin) -> bool {
        let outcomes = &self.records.journal.read_untracked().outcomes;
        (origin.daily()).is_some_and(|(day, set)| !Day::of(outcomes, day, set, &[mode]).is_begun())
    }

    /// Takes in a game from another device, and goes to it.
    fn receive(self, deal: &Deal, extras: Extras, history: History) -> Result<(), Message> {
        let (board, origin) = (
            (code_of(&deal.link), &deal.proof),
            origin_of(deal, extras.day),
        );
        let received = carry::receive(
            &self.storage,
            board,
            &extras.game.unwrap_or_default(),
            origin,
        );
        let (saved, imported) = received.map_err(|cause| msg!("carry-unreadable", cause))?;
        if imported.games_kept > 0 {
            self.notices.toast(&msg!("carry-further-here"));
        }
        self.links.go(Page::Play, &saved.fragment(), history);
        Ok(())
    }

    fn tell_of_unreadable(self, code: &str, restore: Restore) {
        for save in BoardSaves::read(&self.storage, code, restore)
            .games
            .unreadable
        {
            let cause = save.cause.clone();
            self.notices.warn(&msg!("save-of-board-unreadable", cause));
            self.records.refused.write_value().push(save);
        }
    }
}

lazy! {
    /// The lobby does without reading replies and writing saves.
    play: fn filler() -> fn(Dealer, Order) -> Loading<Result<(), Message>> {
        |dealer, order| Box::pin(dealer.fill(order))
    }
}

type Receiver = fn(Dealer, &Deal, Extras, History) -> Result<(), Message>;

lazy! {
    /// Comparing saves takes every mode's rules, as an import does.
    make: fn receiver() -> Receiver { Dealer::receive }
}

/// A custom board has no tier, so a Medium one follows it.
pub fn recipe_like(
    info: &ModeInfo,
    origin: Origin,
    grid: Grid,
    is_variant: bool,
    settings: Settings,
) -> Recipe {
    let tier = match origin {
        Origin::Custom => Difficulty::Medium,
        _ => origin.difficulty(),
    };
    let topic = untrack(|| settings.topic(info.mode)).topic(tier);
    info.recipe(Kind { tier, is_variant }, Some(grid.cols), topic)
}

/// A board from outside may turn out to be a daily or a level.
fn origin_of(deal: &Deal, day: Option<Date>) -> Origin {
    match day.zip(deal.daily) {
        Some((day, (tier, set))) => daily_origin(day, tier, set),
        None => deal.level.map_or(Origin::Custom, Origin::Level),
    }
}

fn daily_origin(day: Date, tier: Difficulty, set: DailySet) -> Origin {
    Origin::Archive(day, tier, set).at(calendar::now(), false)
}
