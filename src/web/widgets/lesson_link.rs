//! The way to a lesson, which from a game is also the way back.

use crate::web::address::{Address, use_address};
use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::state::Links;
use crate::web::ui::{LinkButton, icons};
use gridproof_puzzles::engine::Mode;
use leptos::prelude::*;

/// The pages on which a board is played.
pub const GAME_PAGES: [Page; 2] = [Page::Play, Page::Packs];

/// `step` counts from 0, and `game` is the page and fragment to go back to.
pub fn lesson_fragment(mode: Mode, step: usize, game: Option<(Page, String)>) -> String {
    let (mode, number) = (mode.id(), step + 1);
    match game {
        Some((page, fragment)) => format!("{mode}/{number}/{}/{fragment}", page.folder()),
        None if step == 0 => mode.into(),
        None => format!("{mode}/{number}"),
    }
}

/// The address of a mode's lesson, from the screen on show.
pub fn use_lesson_href(mode: Mode) -> String {
    let Address { page, fragment } = use_address().get_untracked();
    let game = page
        .filter(|it| GAME_PAGES.contains(it))
        .map(|page| (page, fragment));
    expect_context::<Links>().href_with(Page::Learn, &lesson_fragment(mode, 0, game))
}

#[component]
pub fn LessonLink(mode: Mode) -> impl IntoView {
    let (locale, href) = (expect_context::<Locale>(), use_lesson_href(mode));
    view! { <LinkButton href label=t!(locale, "lesson-take") icon=icons::PLAY /> }
}
