//! A day's dailies, one for each mode.

use crate::web::locale::{Locale, t};
use crate::web::modes;
use crate::web::services::Dealer;
use crate::web::state::{Host, Records};
use crate::web::ui::{Icon, Picture, icons};
use gridproof_puzzles::engine::{Date, Mode};
use gridproof_text::mode_msg;
use leptos::prelude::*;

#[component]
pub fn DailyCards(dealer: Dealer, #[prop(into)] day: Signal<Option<Date>>) -> impl IntoView {
    let (locale, records) = (expect_context::<Locale>(), expect_context::<Records>());
    let card = move |mode: Mode| {
        let is_done = Memo::new(move |_| {
            let journal = records.journal.read();
            day.get()
                .is_some_and(|day| journal.daily_win(mode, day).is_some())
        });
        let deal = move |_| {
            if let Some(day) = day.get_untracked() {
                dealer.daily(mode, day);
            }
        };
        view! {
            <button
                type="button"
                class="daily"
                class:done=is_done
                aria-label=move || t!(locale, "daily-card", mode, done = is_done.get())
                on:click=deal
            >
                <Picture class="thumbnail" svg=modes::info(mode).thumbnail />
                {locale.say(&mode_msg!(mode, "short-title"))}
                {move || is_done.get().then(|| view! { <Icon path=icons::CHECK /> })}
            </button>
        }
    };
    let modes = expect_context::<Host>().modes();
    view! { <div class="dailies">{modes.into_iter().map(card).collect_view()}</div> }
}
