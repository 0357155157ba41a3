//! `leaderboard/`: each mode's best wins and statistics.

mod charts;
mod places;
mod statistics;

use super::RouteView;
use crate::web::entries::lazy;
use crate::web::locale::{Locale, t};
use crate::web::state::{Host, Records, Storage};
use crate::web::ui::{Button, Choice, Confirm, Keyed, Radio};
use crate::web::widgets::Screen;
use gridproof_puzzles::engine::Mode;
use gridproof_store::progress::leaderboard;
use leptos::prelude::*;
use places::Places;
use statistics::Statistics;

lazy! {
    browse: pub fn route() -> RouteView { || Leaderboard().into_any() }
}

#[component]
fn Leaderboard() -> impl IntoView {
    let (locale, records) = (expect_context::<Locale>(), expect_context::<Records>());
    let (storage, stats) = (expect_context::<Storage>(), records.use_stats());
    let (picked, is_clearing) = (RwSignal::new(None), RwSignal::new(false));
    let host = expect_context::<Host>();
    let chosen = Memo::new(move |_| {
        let last_played = || records.journal.read().outcomes.last().map(|last| last.mode);
        host.mode_like(picked.get().or_else(last_played).unwrap_or(host.modes()[0]))
    });
    let contenders = Memo::new(move |_| {
        storage.track();
        leaderboard::contenders(&storage, &records.journal.read(), &stats.read())
    });
    let option = move |mode: Mode| {
        view! {
            <Radio
                name="game"
                checked=move || chosen.get() == mode
                on_choose=move || picked.set(Some(mode))
            >
                {locale.say(&mode)}
            </Radio>
        }
    };

    view! {
        <Screen
            class="leaderboard"
            name=t!(locale, "leaderboard")
            description=t!(locale, "leaderboard-description")
        >
            <Choice class="segments" legend=t!(locale, "game")>
                {host.modes().into_iter().map(option).collect_view()}
            </Choice>
            <Keyed value=chosen let:mode>
                <Places mode contenders />
                <Statistics mode stats />
            </Keyed>
            <div class="actions">
                <Button
                    class="button danger"
                    label=t!(locale, "leaderboard-clear")
                    enabled=move || !contenders.read().is_empty()
                    on_press=move || is_clearing.set(true)
                />
            </div>
            <Show when=move || is_clearing.get()>
                <Confirm
                    heading=t!(locale, "leaderboard-clear-question")
                    detail=t!(locale, "leaderboard-clear-detail")
                    verb=t!(locale, "leaderboard-clear-verb")
                    on_confirm=move || leaderboard::clear(
                        &storage,
                        &records.journal.read_untracked(),
                    )
                    on_close=move || is_clearing.set(false)
                />
            </Show>
        </Screen>
    }
}
