//! `print/`: worksheets. `print/#<code>` prints that one board.

use crate::engine::{Difficulty, Mode, Recipe};
use crate::job::Request;
use crate::modes::cages::Op;
use crate::modes::{crossword, tiles};
use crate::sheet::{self, MAX_COUNT, MODES, Printed, Source, most_per_page};
use crate::web::app;
use crate::web::boards::face;
use crate::web::components::task::Task;
use crate::web::components::{Button, counted, form, group, icons, screen, text};
use crate::web::platform::page;
use crate::web::prelude::*;
use crate::web::settings::{self, SLASH_DIVIDES};

const PER_PAGE: [u8; 4] = [1, 2, 4, 6];
const PAPERS: [&str; 2] = ["A4", "Letter"];
const OPS: [Op; 4] = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide];

pub fn print(code: String) -> View {
    let (task, boards) = (Task::new(), RwSignal::new(Vec::<Printed>::new()));
    let make = Callback::new(move |source| {
        let request = sheet::Request {
            source,
            root: page::root_url(),
            slash_divides: untrack(|| SLASH_DIVIDES.get()),
        };
        task.start(
            "Making and proving the boards…",
            &Request::Sheet(request),
            move |printed| boards.set(printed),
        );
    });
    let choices = if code.is_empty() {
        order_form(make, boards)
    } else {
        make.run(Source::Code(code));
        nothing()
    };
    screen(
        "print",
        "Print",
        [
            choices,
            task.view(),
            when(move || !boards.read().is_empty(), move || layout(boards)),
        ],
    )
}

fn order_form(make: Callback<Source>, boards: RwSignal<Vec<Printed>>) -> View {
    let (mode, tier, size, count) = (
        RwSignal::new(0),
        RwSignal::new(0),
        RwSignal::new(3),
        RwSignal::new("6".to_owned()),
    );
    let sizes = move || match MODES[mode.get()] {
        Mode::Crossword => crossword::SIZES.to_vec(),
        Mode::Match => tiles::SIZES.collect(),
        mode => face(mode).sizes.to_vec(),
    };
    let tier_ops = move || [0, 1, 2, 3].map(|at| at < 2 + tier.get());
    let ops = RwSignal::new(untrack(tier_ops));
    effect(move || {
        ops.set(tier_ops());
        if MODES[mode.get()] != Mode::Cages {
            size.set(tier.get());
        }
    });
    let op_button = move |at: usize| {
        Button::new("button", OPS[at].sign())
            .pressed(move || ops.get()[at])
            .on_press(move || ops.write()[at] ^= true)
    };
    let op_choice = move || {
        form::fieldset(
            "choice",
            "Operations",
            group("actions", (0..OPS.len()).map(op_button)),
        )
    };
    let count_input = tag("input", "")
        .attr("type", "number")
        .attr("min", "1")
        .attr("max", &MAX_COUNT.to_string());
    let count_field = form::field(
        &format!("How many, from 1 to {MAX_COUNT}"),
        form::holding(count_input, count),
    );
    let button = Button::new("button", "Make worksheets").on_press(move || {
        untrack(|| {
            let chosen = OPS
                .into_iter()
                .zip(ops.get())
                .filter_map(|(op, on)| on.then_some(op));
            let Some(count) = count
                .read()
                .trim()
                .parse()
                .ok()
                .filter(|count| (1..=MAX_COUNT).contains(count))
            else {
                return app().notices.toast(&format!(
                    "How many must be a whole number from 1 to {MAX_COUNT}."
                ));
            };
            boards.write().clear();
            make.run(Source::New {
                mode: MODES[mode.get()],
                recipe: Recipe {
                    difficulty: Difficulty::ALL[tier.get()],
                    size: sizes().get(size.get()).copied(),
                },
                ops: (ops.get() != tier_ops()).then(|| chosen.collect()),
                count,
                seed: page::random_seed(),
            });
        });
    });
    group(
        "print-form",
        [
            form::segments(
                "Game",
                MODES.map(|mode| mode.title().to_owned()).into(),
                mode,
            ),
            form::segments(
                "Difficulty",
                Difficulty::ALL
                    .map(|tier| app().config.label(tier).to_owned())
                    .into(),
                tier,
            ),
            live(move || {
                form::segments(
                    "Size",
                    sizes()
                        .iter()
                        .map(|size| format!("{size}×{size}"))
                        .collect(),
                    size,
                )
            }),
            when(move || MODES[mode.get()] == Mode::Cages, op_choice),
            count_field,
            button,
        ],
    )
}

fn layout(boards: RwSignal<Vec<Printed>>) -> View {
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
    page::after_render(|| page::focus(".print-form .primary"));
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
