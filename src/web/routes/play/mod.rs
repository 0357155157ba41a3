//! `play/#<code>`: the saved game of that board, or a new one once the board is proved.

mod no_game;
mod past_win;
mod quick_play;
mod sponsor;

use super::RouteView;
use crate::web::entries::lazy;
use crate::web::locale::{Locale, t};
use crate::web::modes;
use crate::web::parts::dailies::AfterDaily;
use crate::web::parts::open_board::OpenBoard;
use crate::web::play::{DayPanel, ModeScreens};
use crate::web::state::{Notices, Records, Storage, use_fragment};
use crate::web::ui::Keyed;
use crate::web::widgets::{Screen, once_loaded};
use gridproof_puzzles::engine::daily::DailySet;
use gridproof_puzzles::engine::{Date, Mode};
use gridproof_puzzles::link::{Challenge, code_of, outline};
use gridproof_store::progress::Outcome;
use gridproof_store::progress::saved_games::{BoardSaves, Saved};
use gridproof_text::msg;
use leptos::prelude::*;
use no_game::{Latest, NoGame};
use past_win::PastWin;
use quick_play::QuickPlay;

lazy! {
    play: pub fn route() -> RouteView { || Play().into_any() }
}

/// What this route shows in place of a board, or after it. A link to a board does without them.
#[derive(Clone)]
enum Detour {
    Latest,
    NoGame,
    QuickPlay(Mode),
    PastWin(Outcome, String),
    Sponsor(Callback<()>),
    AfterDaily(Mode, Date, DailySet),
}

lazy! {
    browse: fn detours() -> fn(Detour) -> AnyView {
        |detour| match detour {
            Detour::Latest => Latest().into_any(),
            Detour::NoGame => NoGame().into_any(),
            Detour::QuickPlay(mode) => view! { <QuickPlay mode /> }.into_any(),
            Detour::PastWin(win, code) => view! { <PastWin win code /> }.into_any(),
            Detour::AfterDaily(played, date, set) => view! { <AfterDaily played date set /> }.into_any(),
            Detour::Sponsor(on_done) => sponsor::slot(on_done),
        }
    }
}

impl Detour {
    fn view(self) -> AnyView {
        once_loaded(detours, move |view| view(self.clone()))
    }
}

#[component]
fn Play() -> impl IntoView {
    let locale = expect_context::<Locale>();
    provide_context(DayPanel(|mode, date, set| {
        Detour::AfterDaily(mode, date, set).view()
    }));
    let screen = move |fragment: Option<String>| match fragment {
        None => view! {
            <Screen
                class="narrow"
                name=t!(locale, "play")
                description=t!(locale, "play-description")
            />
        }
        .into_any(),
        Some(fragment) if fragment.is_empty() => Detour::Latest.view(),
        Some(name) if let Some(mode) = Mode::from_id(&name) => Detour::QuickPlay(mode).view(),
        Some(fragment)
            if let Some((mode, extras)) = outline(&fragment)
                && extras.game.is_none() =>
        {
            once_loaded(
                move || modes::screens(mode),
                move |screens| {
                    let (fragment, challenge) = (fragment.clone(), extras.challenge.clone());
                    view! { <Linked fragment challenge screens /> }.into_any()
                },
            )
        }
        Some(fragment) => view! { <OpenBoard fragment /> }.into_any(),
    };
    view! { <Keyed value=use_fragment() children=screen /> }
}

#[derive(Clone, PartialEq)]
enum Found {
    Game { saved: Box<Saved>, has_rival: bool },
    Win(Outcome),
    Nothing,
}

#[component]
fn Linked(fragment: String, challenge: Option<Challenge>, screens: ModeScreens) -> impl IntoView {
    let (storage, records) = (expect_context::<Storage>(), expect_context::<Records>());
    let (notices, asked, is_race) = (
        expect_context::<Notices>(),
        fragment.clone(),
        challenge.is_some(),
    );
    let found = Memo::new(move |before: Option<&Found>| {
        // Once it is there the board stays up, whatever another tab does to the save.
        if let Some(game @ Found::Game { .. }) = before {
            return game.clone();
        }
        storage.track();
        let saves = BoardSaves::read(&storage, code_of(&asked), screens.restore);
        let win = || {
            let win = records.journal.read().last_win(code_of(&asked)).copied();
            win.filter(|_| !is_race)
        };
        match saves.chosen(&asked) {
            // A board that was won in any browser is won, whatever was lost here.
            Some(saved) if !saves.is_lost(saved) || win().is_none() => Found::Game {
                saved: saved.clone().into(),
                has_rival: saves.games.has_rival(saved),
            },
            _ => win().map_or(Found::Nothing, Found::Win),
        }
    });
    let screen = move |found| match found {
        Found::Nothing => view! { <OpenBoard fragment=fragment.clone() /> }.into_any(),
        Found::Win(win) => Detour::PastWin(win, code_of(&fragment).into()).view(),
        Found::Game { saved, has_rival } => {
            if has_rival {
                notices.toast(&msg!("other-game-of-board"));
            }
            let (is_held, challenge) = (RwSignal::new(sponsor::is_due(&saved)), challenge.clone());
            let held_or_played = move |is_held_now: bool| match is_held_now {
                true => Detour::Sponsor(Callback::new(move |()| is_held.set(false))).view(),
                false => game(screens, &saved, challenge.clone()),
            };
            view! { <Keyed value=is_held children=held_or_played /> }.into_any()
        }
    };
    view! { <Keyed value=found children=screen /> }
}

/// The play screen of a save, unless that has gone since it was found.
pub fn game(screens: ModeScreens, saved: &Saved, challenge: Option<Challenge>) -> AnyView {
    (screens.open(saved, challenge)).unwrap_or_else(|| Detour::NoGame.view())
}
