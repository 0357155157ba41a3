//! `embed/#<mode>` and `embed/#<code>`: today's daily or one board, for a frame on someone else's page.

use super::RouteView;
use crate::web::browser::calendar;
use crate::web::entries::lazy;
use crate::web::locale::{Locale, t};
use crate::web::parts::open_board::{OpenBoard, Waiting};
use crate::web::services::Dealer;
use crate::web::state::{Host, use_fragment};
use crate::web::ui::Keyed;
use crate::web::widgets::Screen;
use gridproof_puzzles::engine::Mode;
use gridproof_puzzles::link::code_of;
use leptos::prelude::*;

lazy! {
    play: pub fn route() -> RouteView { || Embed().into_any() }
}

#[component]
fn Embed() -> impl IntoView {
    let (locale, host) = (expect_context::<Locale>(), expect_context::<Host>());
    let daily = move |mode: Mode| {
        let dealer = Dealer::new().replacing();
        dealer.daily(mode, calendar::now().day());
        view! { <Waiting name=locale.say(&mode) task=dealer.task /> }.into_any()
    };
    let screen = move |fragment: Option<String>| match fragment {
        None => view! {
            <Screen
                class="narrow"
                is_waiting=true
                name=t!(locale, "play")
                description=t!(locale, "play-description")
            />
        }
        .into_any(),
        Some(name) if name.is_empty() => daily(host.modes()[0]),
        Some(name) if let Some(mode) = Mode::from_id(&code_of(&name).to_ascii_lowercase()) => {
            daily(mode)
        }
        Some(fragment) => view! { <OpenBoard fragment /> }.into_any(),
    };
    view! { <Keyed value=use_fragment() children=screen /> }
}
