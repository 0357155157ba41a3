//! `cages/` and its like: choosing a tier and a size.

use crate::engine::{Difficulty, Mode, Recipe};
use crate::web::boards::{circuit, face};
use crate::web::components::task::Task;
use crate::web::components::{Button, described, form, group, icons, markup, screen, text};
use crate::web::platform::sound;
use crate::web::platform::timer;
use crate::web::play::rules_dialog;
use crate::web::prelude::*;
use crate::web::{app, deal, settings};

pub fn picker(mode: Mode) -> View {
    let (face, config, task, rules) = (face(mode), app().config, Task::new(), RwSignal::new(false));
    timer::after_paint(sound::warm_up);
    let remembered = move |what: &str| format!("{}-{what}", mode.id());
    let tier = Memo::of(move || {
        settings::get(&remembered("tier"))
            .and_then(|id| Difficulty::from_id(&id))
            .unwrap_or(Difficulty::Easy)
    });
    // The size follows the tier until the player chooses one.
    let size = Memo::of(move || {
        let chosen = settings::get(&remembered("size")).and_then(|size| size.parse().ok());
        chosen
            .filter(|size| face.sizes.contains(size))
            .unwrap_or_else(|| (face.usual_size)(tier.get()))
    });

    let tier_option = |tier: Difficulty| {
        described(
            config.label(tier),
            config.descriptions[tier as usize]
                .as_deref()
                .unwrap_or(face.tiers[tier as usize]),
        )
    };
    let tiers = form::choice(
        "cards",
        if mode == Mode::Circuit {
            "Endless boards"
        } else {
            "Difficulty"
        },
        Difficulty::ALL.map(tier_option).into(),
        Signal::derive(move || tier.get() as usize),
        Callback::new(move |index: usize| {
            settings::set(&remembered("tier"), Difficulty::ALL[index].id())
        }),
    );
    let sizes = form::choice(
        "segments",
        "Size",
        face.sizes
            .iter()
            .map(|size| plain(&format!("{size}×{size}")))
            .collect(),
        Signal::derive(move || {
            face.sizes
                .iter()
                .position(|&offered| offered == size.get())
                .unwrap_or(0)
        }),
        Callback::new(move |index: usize| {
            settings::set(&remembered("size"), &face.sizes[index].to_string())
        }),
    );
    let start = Button::new(
        if mode == Mode::Circuit {
            "button"
        } else {
            "button primary"
        },
        "Start",
    )
    .on_press(move || {
        let size = Some(size.get_untracked()).filter(|_| !face.sizes.is_empty());
        deal::generate(
            task,
            mode,
            Recipe {
                difficulty: tier.get_untracked(),
                size,
            },
        );
    });
    let how = Button::new("button", "How to play")
        .icon(icons::HELP)
        .on_press(move || rules.set(true));
    screen(
        "picker",
        mode.title(),
        [
            group(
                "picker-intro",
                [
                    markup("thumbnail", face.thumbnail),
                    text("tagline", face.tagline),
                ],
            ),
            if mode == Mode::Circuit {
                circuit::campaign_card()
            } else {
                nothing()
            },
            tiers,
            if face.sizes.is_empty() {
                nothing()
            } else {
                sizes
            },
            group("actions", [start, how]),
            task.view(),
            when(
                move || rules.get(),
                move || rules_dialog(mode, move || rules.set(false)),
            ),
        ],
    )
}
