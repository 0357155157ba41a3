//! A link that takes a game under way to another device.

use super::PlayState;
use crate::web::entries::lazy;
use crate::web::locale::t;
use crate::web::widgets::{LinkCard, once_loaded};
use gridproof_puzzles::engine::code;
use gridproof_puzzles::qr::Medium;
use gridproof_store::backup::carry;
use leptos::prelude::*;

lazy! {
    /// Packing a save takes every mode's rules, which this entry has.
    make: fn card() -> fn(PlayState, String) -> AnyView {
        |play, save| view! { <Carry play save /> }.into_any()
    }
}

/// With the game as it stands. The clock has stopped under the dialog.
pub fn carry_card(play: PlayState) -> AnyView {
    let save = play.read_game(false).save(&play.code.read_value());
    once_loaded(card, move |card| card(play, save.clone()))
}

#[component]
fn Carry(play: PlayState, save: String) -> impl IntoView {
    let (locale, start) = (play.locale, play.fragment() + "&game=");
    let taken = play.links.url_of(&start).len() + code::CHECKSUM_LENGTH;
    let Some(packed) = carry::pack(&save, Medium::ON_SCREEN.saturating_sub(taken)) else {
        return view! { <p class="error">{t!(locale, "carry-too-long")}</p> }.into_any();
    };
    view! {
        <LinkCard fragment=start + &code::seal(packed)>
            <p class="note">{t!(locale, "carry-detail")}</p>
        </LinkCard>
    }
    .into_any()
}
