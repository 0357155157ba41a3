//! A set at a glance: a card for each game, with its result once it has one.

use crate::web::browser::stopwatch::minutes_and_seconds;
use crate::web::locale::{Locale, t};
use crate::web::modes;
use crate::web::services::Dealer;
use crate::web::state::Host;
use crate::web::ui::Picture;
use gridproof_puzzles::engine::Mode;
use gridproof_puzzles::engine::daily::DailySet;
use gridproof_store::progress::days::{Day, Standing};
use gridproof_text::mode_msg;
use leptos::prelude::*;

#[component]
pub fn DayCards(dealer: Dealer, day: Memo<Option<Day>>, set: DailySet) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let card = move |(index, mode): (usize, Mode)| {
        let standing =
            move || (day.read().as_ref()).map_or(Standing::Open, |it| it.boards[index].1);
        let state = move || match standing() {
            Standing::Open => "open",
            Standing::Lost => "lost",
            Standing::Won { .. } => "done",
        };
        let time = move || standing().time_ms().map(minutes_and_seconds);
        let result = move || {
            let [_, unhinted, faultless] = standing().marks();
            time().map(|time| t!(locale, "daily-result", time, unhinted, faultless))
        };
        let marks = move || {
            let marks = standing()
                .marks()
                .map(|is_earned| if is_earned { '■' } else { '□' });
            String::from_iter(marks)
        };
        let deal = move |_| {
            if let Some(day) = day.get_untracked() {
                dealer.daily(mode, day.date, set);
            }
        };
        view! {
            <button
                type="button"
                class=move || format!("daily {}", state())
                data-game=mode.id()
                aria-label=move || {
                    t!(locale, "daily-card", mode, quick = !set.is_full(), state = state())
                }
                title=result
                on:click=deal
            >
                <Picture class="thumbnail" svg=modes::info(mode).thumbnail />
                <span class="name">{locale.say(&mode_msg!(mode, "short-title"))}</span>
                <b>
                    {move || {
                        time()
                            .unwrap_or_else(|| {
                                if state() == "lost" { "✕" } else { "\u{a0}" }.into()
                            })
                    }}
                </b>
                <i aria-hidden="true">{marks}</i>
            </button>
        }
    };
    let modes = expect_context::<Host>().modes().into_iter().enumerate();
    view! { <div class="dailies">{modes.map(card).collect_view()}</div> }
}
