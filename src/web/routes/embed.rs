//! `embed/#<mode>`, perhaps with `&quick`, and `embed/#<code>`: today's daily or one board, for a frame on someone else's page.

use super::RouteView;
use crate::web::browser::calendar;
use crate::web::entries::lazy;
use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::parts::open_board::{OpenBoard, Waiting};
use crate::web::services::Dealer;
use crate::web::state::{Host, Links, use_fragment};
use crate::web::ui::{Keyed, LinkButton};
use crate::web::widgets::Screen;
use gridproof_puzzles::engine::Mode;
use gridproof_puzzles::engine::daily::DailySet;
use gridproof_puzzles::link::code_of;
use gridproof_puzzles::packs::Kind;
use gridproof_text::Joint;
use leptos::prelude::*;

lazy! {
    play: pub fn route() -> RouteView { || Embed().into_any() }
}

#[component]
fn Embed() -> impl IntoView {
    let (locale, host) = (expect_context::<Locale>(), expect_context::<Host>());
    let daily = move |mode: Mode, set: DailySet| {
        let dealer = Dealer::new().replacing();
        dealer.daily(mode, calendar::now().day(), set);
        view! { <Waiting name=locale.say(&mode) task=dealer.task /> }.into_any()
    };
    let screen = move |fragment: Option<String>| match fragment {
        None => view! {
            <Screen
                class="narrow"
                is_waiting=true
                name=t!(locale, "embed-name")
                description=t!(locale, "embed-description")
            />
        }
        .into_any(),
        Some(name) if name.is_empty() => daily(host.modes()[0], DailySet::Full),
        Some(name) if let Some(mode) = Mode::from_id(&code_of(&name).to_ascii_lowercase()) => {
            let is_quick = name.split('&').any(|it| it.eq_ignore_ascii_case("quick"));
            daily(
                mode,
                if is_quick {
                    DailySet::Quick
                } else {
                    DailySet::Full
                },
            )
        }
        Some(name) if name.bytes().all(|it| !it.is_ascii_digit()) => {
            let ids = Joint::Comma.list(Mode::ALL.map(Mode::id));
            view! { <Elsewhere why=t!(locale, "embed-unknown", ids) /> }.into_any()
        }
        // A frame has other storage than a tab, so work done in one would be missing from the other.
        Some(fragment)
            if [Kind::Pack, Kind::HandIn]
                .iter()
                .any(|it| fragment.starts_with(&it.header())) =>
        {
            view! { <Elsewhere why=t!(locale, "embed-one-board") fragment /> }.into_any()
        }
        Some(fragment) => view! { <OpenBoard fragment /> }.into_any(),
    };
    view! { <Keyed value=use_fragment() children=screen /> }
}

/// What a frame does not show, with a link to it.
#[component]
fn Elsewhere(why: String, #[prop(optional)] fragment: String) -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    view! {
        <Screen class="narrow" name=t!(locale, "app-name") description=t!(locale, "app-tagline")>
            <p>{why}</p>
            <LinkButton
                class="button primary"
                href=links.href_with(Page::Lobby, &fragment)
                label=t!(locale, "embed-open-tab")
            />
        </Screen>
    }
}
