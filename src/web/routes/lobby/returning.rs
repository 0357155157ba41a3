//! The lobby of someone who has played. A first visit does not load it.

use super::progress::Progress;
use super::saves::{Unfinished, UnreadableSaves, caption, fragment};
use crate::web::browser::calendar;
use crate::web::browser::timer::after_render;
use crate::web::entries::lazy;
use crate::web::locale::{Locale, t};
use crate::web::modes::{self, circuit};
use crate::web::page::Page;
use crate::web::parts::dailies::{ShareDay, StreakWeek};
use crate::web::parts::eviction::EvictionNotice;
use crate::web::services::Dealer;
use crate::web::state::{History, Host, Links, Records, Settings, Storage, use_today};
use crate::web::ui::Button;
use gridproof_puzzles::engine::{Grid, Mode, code};
use gridproof_store::backup::MADE;
use gridproof_store::progress::days::Day;
use gridproof_store::progress::saved_games::{self, Saved, SavedGames};
use gridproof_store::progress::{habits, journal};
use leptos::prelude::*;

const HISTORY: [&str; 2] = [saved_games::PREFIX, journal::PREFIX];

#[derive(Clone)]
pub struct Parts {
    pub can_continue: Memo<bool>,
    /// Whether the player has only stepped away from a game, so that Continue comes first.
    pub has_game_in_hand: Memo<bool>,
    pub streak: ViewFn,
    /// The button that shares a finished set.
    pub share: Callback<Memo<Option<Day>>, AnyView>,
    /// Continue, with its caption.
    pub lead: ViewFn,
    /// Of saves that can't be read, and of storage that may be cleared.
    pub warnings: ViewFn,
    /// The unfinished games, totals and badges.
    pub record: ViewFn,
}

fn has_played(storage: Storage) -> bool {
    storage.has_any(&HISTORY)
}

/// `None` until there is something to show and the code that shows it is here.
pub fn use_returning(dealer: Dealer) -> Memo<Option<Parts>> {
    let storage = expect_context::<Storage>();
    let is_wanted =
        Memo::new(move |was| was == Some(&true) || has_played(storage) || storage.has_any(&MADE));
    // Read within the future: a resource misses a memo that changes before its first run.
    let make_parts =
        LocalResource::new(
            move || async move { Some(is_wanted.try_get()?.then(returning)?.await) },
        );
    Memo::new_with_compare(
        move |_| make_parts.get()?.map(|make| untrack(|| make(dealer))),
        |_, _| true,
    )
}

/// So that the lobby is whole by the time it responds.
#[cfg(feature = "web")]
pub async fn preload_first_screen() {
    if crate::web::browser::boot::is_at_lobby()
        && HISTORY.into_iter().chain(MADE).any(Storage::browser_has)
    {
        returning().await;
    }
}

lazy! {
    browse: fn returning() -> fn(Dealer) -> Parts { parts }
}

fn parts(dealer: Dealer) -> Parts {
    let (storage, records) = (expect_context::<Storage>(), expect_context::<Records>());
    let (stats, today) = (records.use_stats(), use_today());
    let games = Memo::new(move |_| {
        storage.track();
        let mut games = SavedGames::read(&storage);
        (records.refused.get_value().into_iter()).for_each(|save| games.refuse(save));
        games
    });
    let has_results = move || !records.journal.read().outcomes.is_empty();
    let has_progress =
        Signal::derive(move || has_results() || games.read().unfinished().any(|it| it.touched));
    let waiting = Memo::new(move |_| {
        _ = today.get();
        habits::to_resume(&games.read(), calendar::now()).cloned()
    });
    let has_game_in_hand = Memo::new(move |_| {
        _ = today.get();
        (waiting.read().as_ref()).is_some_and(|game| habits::is_in_hand(game, calendar::now()))
    });
    Parts {
        can_continue: Memo::new(move |_| waiting.read().is_some() || has_results()),
        has_game_in_hand,
        streak: (move || view! { <StreakWeek stats /> }).into(),
        share: Callback::new(move |day| {
            view! { <ShareDay day stats class="button large" /> }.into_any()
        }),
        lead: (move || view! { <Continue games waiting is_first=has_game_in_hand dealer /> })
            .into(),
        warnings: (move || {
            view! {
                <UnreadableSaves games />
                <EvictionNotice has_progress />
            }
        })
        .into(),
        record: (move || {
            view! {
                <Unfinished games />
                <Progress stats />
            }
        })
        .into(),
    }
}

/// The game that waits, or else more of the last mode played.
#[component]
fn Continue(
    games: Memo<SavedGames>,
    waiting: Memo<Option<Saved>>,
    is_first: Memo<bool>,
    dealer: Dealer,
) -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let (records, host) = (expect_context::<Records>(), expect_context::<Host>());
    let settings = expect_context::<Settings>();
    let unfinished = move || waiting.get();
    let last = move || records.journal.read().outcomes.last().copied();
    let mode = Memo::new(move |_| {
        unfinished()
            .map(|saved| saved.mode)
            .or(last().map(|last| last.mode))
    });
    Effect::new(move || {
        if let Some(mode) = mode.get() {
            after_render(move || dealer.preload(mode));
        }
    });

    let go_on = move || match (unfinished(), last()) {
        (Some(saved), _) => {
            let fragment = fragment(&saved, &games.read_untracked());
            links.go(Page::Play, &fragment, History::Push);
        }
        (_, Some(last))
            if last.mode == Mode::Circuit
                && let Some(level) = circuit::next_level(&records.journal.read_untracked()) =>
        {
            dealer.open_afresh(code::encode(&level.circuit));
        }
        (_, Some(last)) => {
            dealer.another(modes::info(last.mode), last.origin, Grid::square(last.size))
        }
        (None, None) => {}
    };
    let note = move || match unfinished() {
        Some(saved) => Some(locale.say(&caption(&saved, &games.read(), &host.config(), settings))),
        None => mode.get().map(|mode| t!(locale, "continue-more", mode)),
    };
    view! {
        <Button label=t!(locale, "continue") on_press=go_on class:primary=is_first />
        <p class="note">{note}</p>
    }
}
