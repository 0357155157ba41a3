//! A board's still picture, in the player's signs.

use crate::web::locale::Locale;
use crate::web::state::{Settings, Switch};
use gridproof_puzzles::engine::picture::{Look, Paper, Picture, Pictured};
use leptos::prelude::*;

pub fn use_picture<P: Pictured>(
    puzzle: &P,
    answer: Option<&P::Proof>,
    is_for_paper: bool,
) -> Picture {
    let text = expect_context::<Locale>().text();
    let look = Look {
        signs: text.signs(),
        slash_divides: expect_context::<Settings>().is_on(Switch::SlashDivides),
        paper: is_for_paper.then_some(Paper {
            words: &*text,
            is_right_to_left: text.language.is_right_to_left,
            fits_words: false,
        }),
    };
    puzzle.picture(answer, &look)
}

/// The SVG is laid out as a child of this component's parent.
#[component]
pub fn Drawing(#[prop(into)] svg: Signal<String>) -> impl IntoView {
    view! { <span class="unboxed" inner_html=svg></span> }
}
