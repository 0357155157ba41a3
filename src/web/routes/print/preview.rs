//! The pages as they will print, under the choices that lay them out.

use super::sheet::{Paper, SheetBoard, Sheets};
use crate::engine::Mode;
use crate::web::locale::{Locale, t};
use crate::web::state::Settings;
use crate::web::ui::{Button, Choice, Keyed, Radio, icons};
use leptos::prelude::*;
use std::sync::Arc;

const PER_PAGE: [u8; 4] = [1, 2, 4, 6];
const PAPER_SETTING: &str = "paper";

/// The boards are all of one mode and size.
#[component]
pub fn Preview(boards: Arc<[SheetBoard]>, has_answers: bool) -> impl IntoView {
    let (locale, settings) = (expect_context::<Locale>(), expect_context::<Settings>());
    let count = boards.len();
    let most = boards
        .first()
        .map_or(1, |board| most_per_page(board.mode, board.size));
    let per_page = RwSignal::new(if count == 1 { 1 } else { most });
    let paper = Memo::new(move |_| {
        let chosen = settings.get(PAPER_SETTING);
        chosen.and_then(|id| id.parse().ok()).unwrap_or(Paper::A4)
    });

    let per_page_option = move |number: u8| {
        view! {
            <Radio
                name="per-page"
                checked=move || per_page.get() == number
                on_choose=move || per_page.set(number)
            >
                {number}
            </Radio>
        }
    };
    let paper_option = move |option: Paper| {
        view! {
            <Radio
                name="paper"
                checked=move || paper.get() == option
                on_choose=move || settings.set(PAPER_SETTING, option.into())
            >
                {locale.say(&option)}
            </Radio>
        }
    };
    let offered = PER_PAGE.into_iter().filter(move |&number| number <= most);
    let puzzles = boards.clone();
    let (summary, answers) = match has_answers {
        true => (
            t!(locale, "print-summary", count),
            Some(view! { <Sheets boards per_page=most.max(2) paper answers=true /> }),
        ),
        false => (t!(locale, "print-no-answer"), None),
    };

    view! {
        <div class="print-form">
            <Choice class="segments" legend=t!(locale, "print-per-page")>
                {offered.map(per_page_option).collect_view()}
            </Choice>
            <Choice class="segments" legend=t!(locale, "print-paper")>
                {[Paper::A4, Paper::Letter].map(paper_option)}
            </Choice>
            <Button
                class="button primary"
                label=t!(locale, "print")
                icon=icons::PRINT
                autofocus=true
                on_press=|| _ = window().print()
            />
            <p class="note">{summary}</p>
        </div>
        <div class="sheets">
            <Keyed value=per_page let:per_page>
                <Sheets boards=puzzles.clone() per_page paper />
            </Keyed>
            {answers}
        </div>
    }
}

/// The most boards to a page at which cells stay about 9 mm wide, and tiles 25 mm.
fn most_per_page(mode: Mode, size: u8) -> u8 {
    match (mode, size) {
        (Mode::Cages, ..=6) => 6,
        (Mode::Cages, _) | (Mode::Crossword, ..=11) => 4,
        (Mode::Match, 5..) => 1,
        _ => 2,
    }
}
