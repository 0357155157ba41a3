//! A board that was won, and whose game is no longer kept or was played in another browser.

use crate::web::locale::{Locale, t};
use crate::web::modes;
use crate::web::parts::dailies::AfterDaily;
use crate::web::parts::results::time_of;
use crate::web::services::{Dealer, TaskStatus};
use crate::web::state::{Host, Links, Records, Sharing};
use crate::web::ui::{Button, Figure, Section, icons};
use crate::web::widgets::{Screen, day_words, origin_name, size_name};
use gridproof_puzzles::engine::Grid;
use gridproof_puzzles::link::dated;
use gridproof_puzzles::modes::shape_of;
use gridproof_store::progress::Outcome;
use gridproof_text::msg;
use leptos::prelude::*;

#[component]
pub fn PastWin(win: Outcome, code: String) -> impl IntoView {
    let (locale, sharing) = (expect_context::<Locale>(), expect_context::<Sharing>());
    let (config, dealer) = (expect_context::<Host>().config(), Dealer::new());
    let (mode, day, grid) = (win.mode, win.origin.day(), Grid::square(win.size));
    let extent = shape_of(&code).map_or(grid, |it| it.extent);
    let link = StoredValue::new(dated(code, day));
    let journal = expect_context::<Records>().journal;
    let share = move || {
        let result = msg!("share-solved-in", time = time_of(&win));
        let words =
            (win.origin.daily()).map(|day| day_words(&journal.read_untracked(), day, mode, result));
        sharing.share(&link.read_value(), words);
    };
    let (origin, size) = (origin_name(win.origin, &config), size_name(extent));
    let is_embedded = expect_context::<Links>().is_embedded();
    let next = match win.origin.daily().filter(|_| !is_embedded) {
        Some((date, set)) => view! { <AfterDaily played=mode date set /> }.into_any(),
        None => view! {
            <Button
                class="button primary"
                label=t!(locale, "play-again")
                on_press=move || dealer.another(modes::info(mode), win.origin, grid)
            />
        }
        .into_any(),
    };

    view! {
        <Screen class="narrow" name=locale.say(&mode) description=t!(locale, "play-description")>
            <Section heading=t!(locale, "solved")>
                <p>{t!(locale, "past-win", origin, size, day = win.at.day())}</p>
                <dl class="figures">
                    <Figure label=t!(locale, "figure-time") value=locale.say(&time_of(&win)) />
                    <Figure label=t!(locale, "figure-mistakes") value=win.mistakes.to_string() />
                </dl>
                {next}
                <div class="actions">
                    <Button label=t!(locale, "share") icon=icons::SHARE on_press=share />
                    <Button
                        label=t!(locale, "retry")
                        on_press=move || dealer.retry(link.get_value())
                    />
                </div>
                <TaskStatus task=dealer.task />
            </Section>
        </Screen>
    }
}
