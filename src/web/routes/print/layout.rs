//! Boards laid out on pages.

use crate::engine::Mode;
use crate::web::components::{Button, counted, form, group, icons, text};
use crate::web::platform::page;
use crate::web::platform::timer;
use crate::web::prelude::*;
use crate::web::settings::{self};
use crate::worksheet::{Printed, most_per_page};

const PER_PAGE: [u8; 4] = [1, 2, 4, 6];
const PAPERS: [&str; 2] = ["A4", "Letter"];

pub fn layout(boards: RwSignal<Vec<Printed>>) -> View {
    let (Printed { mode, size, .. }, count) = (&boards.read()[0], boards.read().len());
    let most = most_per_page(*mode, *size);
    let offered: Vec<String> = PER_PAGE
        .iter()
        .filter(|&&per_page| per_page <= most)
        .map(u8::to_string)
        .collect();
    let per_page = RwSignal::new(if count == 1 { 0 } else { offered.len() - 1 });
    let paper =
        Signal::derive(|| usize::from(settings::get("paper").as_deref() == Some(PAPERS[1])));
    let papers = form::choice(
        "segments",
        "Paper",
        PAPERS.map(plain).into(),
        paper,
        Callback::new(|at: usize| settings::set("paper", PAPERS[at])),
    );
    let print = Button::new("button primary", "Print")
        .icon(icons::PRINT)
        .on_press(|| drop(window().print()));
    timer::after_render(|| page::focus(".print-form .primary"));
    all([
        group(
            "print-form",
            [
                form::segments("Boards to a page", offered, per_page),
                papers,
                print,
                text(
                    "note",
                    &format!(
                        "{}, then the answers on pages of their own.",
                        counted(count, "board")
                    ),
                ),
            ],
        ),
        tag("div", "sheets").live_markup(move || {
            pages(
                &boards.read(),
                PER_PAGE[per_page.get()].into(),
                most.max(2).into(),
                PAPERS[paper.get()],
            )
        }),
    ])
}

fn pages(boards: &[Printed], per_page: usize, answers_per_page: usize, paper: &str) -> String {
    let Some(Printed { mode, size, .. }) = boards.first() else {
        return String::new();
    };
    let task = match mode {
        Mode::Cages => format!("Put 1 to {size} once in every row and column, so that each cage makes its clue."),
        Mode::Match => "Cut out the tiles. Keeping each letter upright, make a square in which every equation meets its answer.".into(),
        _ => "Solve each equation for n, and write its digits in the grid.".into(),
    };
    let mut html = String::new();
    for (per_page, answers) in [(per_page, false), (answers_per_page, true)] {
        let (heading, blanks) = if answers {
            (": answers", String::new())
        } else {
            (
                "",
                format!("<span>Name</span><span>Date</span><p>{task}</p>"),
            )
        };
        for (page, boards) in boards.chunks(per_page).enumerate() {
            html += &format!(
                r#"<section class="sheet {paper}"><header><h2>{}{heading}</h2>{blanks}</header><div data-per-page="{per_page}">"#,
                mode.title()
            );
            for (number, board) in (page * per_page + 1..).zip(boards) {
                let (drawing, qr) = if answers {
                    (&board.answer, "")
                } else {
                    (&board.puzzle, board.qr.as_str())
                };
                html += &format!(
                    r#"<figure data-mode="{}">{drawing}<figcaption><b>{number}</b>{qr}</figcaption></figure>"#,
                    mode.id()
                );
            }
            html += "</div></section>";
        }
    }
    html
}
