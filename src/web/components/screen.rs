//! The frame of every screen but the board.

use super::{icons, link};
use leptos::prelude::*;
use leptos_meta::Title;

/// Names the tab and its entry in the history.
pub fn title(name: &str) -> AnyView {
    view! { <Title text=format!("{name} · Gridproof") /> }.into_any()
}

/// A titled screen with a way back to the lobby.
pub fn screen(
    class: &'static str,
    heading: &str,
    body: impl IntoIterator<Item = AnyView>,
) -> AnyView {
    build(class, heading, body.into_iter().collect())
}

fn build(class: &'static str, heading: &str, body: Vec<AnyView>) -> AnyView {
    view! {
        <main class=format!("screen {class}")>
            {title(heading)}
            <header class="screen-head">
                {link("icon-button", "./", Some(icons::BACK), "Lobby")}
                <h1 tabindex="-1">{heading.to_owned()}</h1>
            </header>
            {body}
        </main>
    }
    .into_any()
}

pub fn text(class: &'static str, words: &str) -> AnyView {
    view! { <p class=class>{words.to_owned()}</p> }.into_any()
}
