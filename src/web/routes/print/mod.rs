//! `print/`: worksheets. `print/#<code>` prints that one board.

mod layout;

use crate::engine::{Difficulty, Mode, Recipe};
use crate::job::Request;
use crate::modes::cages::Op;
use crate::modes::{crossword, tiles};
use crate::web::boards::face;
use crate::web::components::task::Task;
use crate::web::components::{Button, form, group, screen};
use crate::web::platform::page;
use crate::web::prelude::*;
use crate::web::settings::SLASH_DIVIDES;
use crate::web::{app, deal};
use crate::worksheet::{self, MAX_COUNT, MODES, Printed, Source};
use layout::layout;

const OPS: [Op; 4] = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide];

pub fn print(code: String) -> View {
    let (task, boards) = (Task::new(), RwSignal::new(Vec::<Printed>::new()));
    let make = Callback::new(move |source| {
        let request = worksheet::Request {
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
        Mode::Match => equation_match::SIZES.collect(),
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
                seed: deal::random_seed(),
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
