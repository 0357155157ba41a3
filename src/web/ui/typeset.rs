//! Text whose fractions are stacked, and whose references in square brackets are each one thing.

use crate::web::locale::Locale;
use gridproof_puzzles::engine::equation::typeset::{Piece, pieces, spoken_fraction};
use leptos::either::Either;
use leptos::prelude::*;

#[component]
pub fn Typeset(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let piece = move |piece: Piece| match piece {
        Piece::Text(text) => Either::Left(with_references(text)),
        Piece::Fraction { over, under } => Either::Right(view! {
            <span class="fraction" role="img" aria-label=locale.say(&spoken_fraction(over, under))>
                <span>{over.to_owned()}</span>
                <span>{under.to_owned()}</span>
            </span>
        }),
    };
    move || {
        pieces(&locale.with_signs(text.get()))
            .into_iter()
            .map(piece)
            .collect_view()
    }
}

fn with_references(text: &str) -> Vec<AnyView> {
    let part = |(at, part): (usize, &str)| match at % 2 {
        0 => part.to_owned().into_any(),
        _ => view! { <span class="reference">{part.to_owned()}</span> }.into_any(),
    };
    let parts = text.split(['[', ']']).enumerate();
    parts.filter(|it| !it.1.is_empty()).map(part).collect()
}
