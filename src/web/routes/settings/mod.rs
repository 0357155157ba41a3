//! `settings/`: looks, play, and the progress file.

mod transfer;

use crate::config::THEMES;
use crate::engine::Mode;
use crate::link::MAX_NAME_LENGTH;
use crate::progress::SKINS;
use crate::web::app;
use crate::web::boards::{circuit, face};
use crate::web::components::{form, group, markup, screen, section, text};
use crate::web::platform::page;
use crate::web::prelude::*;
use crate::web::settings::{self, Switch};

const NEW_THEME: &str = "rose-gold";

pub fn settings() -> View {
    let switch = |setting: Switch, label, detail: &'static str| {
        form::switch(setting, label, Signal::derive(move || detail.to_owned()))
    };
    screen(
        "settings",
        "Settings",
        [
            themes(),
            section(
                "Look and sound",
                [
                    switch(
                        settings::SOUND,
                        "Sound",
                        "Short tones for moves, mistakes and wins.",
                    ),
                    switch(
                        settings::PARTICLES,
                        "Particles",
                        "Specks that drift behind the page.",
                    ),
                    switch(
                        settings::REDUCE_MOTION,
                        "Reduce motion",
                        "Nothing slides, flows or drifts. It follows your system until you choose.",
                    ),
                    switch(
                        settings::COLOUR_BLIND,
                        "Colour-blind palette",
                        "Colours that stay apart for red, green and blue blindness.",
                    ),
                ],
            ),
            section(
                "Cage Puzzle",
                [
                    switch(
                        settings::SHOW_ERRORS,
                        "Show errors",
                        "Marks a wrong digit as you place it. When off, the mistake count stays hidden until the end.",
                    ),
                    switch(
                        settings::SAME_NUMBERS,
                        "Highlight same numbers",
                        "Picks out every digit and note that matches the selected cell.",
                    ),
                    form::choice(
                        "segments",
                        "Division sign",
                        vec![plain("6÷"), plain("6/")],
                        Signal::derive(|| settings::SLASH_DIVIDES.get().into()),
                        Callback::new(|index| settings::SLASH_DIVIDES.set(index == 1)),
                    ),
                ],
            ),
            section(
                "Circuit",
                [
                    form::switch(
                        settings::PRACTICE,
                        "Practice",
                        Signal::derive(|| circuit::pace_words(settings::PRACTICE.get())),
                    ),
                    switch(
                        settings::PLAN_AHEAD,
                        "Plan ahead",
                        "The board stays frozen while you draw, until you press Start. These runs count.",
                    ),
                    live(skins),
                    name(),
                ],
            ),
            transfer::transfer(),
        ],
    )
}

fn themes() -> View {
    let option = |(id, name): (&str, &str)| {
        let preview = format!(
            r#"<div class="theme-preview" data-theme="{id}">{}<i></i></div>"#,
            face(Mode::Cages).thumbnail
        );
        group(
            "theme",
            [
                markup("", &preview),
                text("name", name),
                if id == NEW_THEME {
                    text("badge", "New")
                } else {
                    nothing()
                },
            ],
        )
    };
    form::choice(
        "themes",
        "Theme",
        THEMES.map(option).into(),
        Signal::derive(|| {
            THEMES
                .iter()
                .position(|(id, _)| *id == settings::theme())
                .unwrap_or(0)
        }),
        Callback::new(|index: usize| settings::set(settings::THEME, THEMES[index].0)),
    )
}

fn skins() -> View {
    let standing = app().records.standing.read();
    let (unlocked, locked): (Vec<_>, Vec<_>) =
        SKINS.iter().partition(|skin| standing.has_skin(skin));
    let labels = unlocked.iter().map(|skin| plain(skin.name)).collect();
    let ids = StoredValue::new(unlocked.iter().map(|skin| skin.id).collect::<Vec<_>>());
    let chosen = Signal::derive(move || {
        ids.read()
            .iter()
            .position(|&id| Some(id) == settings::get(settings::SKIN).as_deref())
            .unwrap_or(0)
    });
    let choice = form::choice(
        "segments",
        "Skin",
        labels,
        chosen,
        Callback::new(move |index: usize| settings::set(settings::SKIN, ids.read()[index])),
    );
    let to_earn = locked.iter().map(|skin| {
        text(
            "note",
            &format!(
                "{} unlocks with {} or better on {} levels.",
                skin.name,
                skin.needs.1.id(),
                skin.needs.0
            ),
        )
    });
    group(
        "skins",
        [
            markup("thumbnail", face(Mode::Circuit).thumbnail),
            group("", [choice].into_iter().chain(to_earn)),
        ],
    )
}

fn name() -> View {
    let input = tag("input", "")
        .attr("type", "text")
        .attr("autocomplete", "nickname")
        .attr("maxlength", &MAX_NAME_LENGTH.to_string())
        .attr("value", &settings::get(settings::NAME).unwrap_or_default())
        .on("input", |event| {
            settings::set(settings::NAME, &page::input_of(&event).value())
        });
    form::field("Player name, shown on the challenges that you share", input)
}
