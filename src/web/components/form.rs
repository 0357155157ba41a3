//! Choices, switches and steppers, on the browser's own inputs.

use super::{Button, group, icons};
use crate::web::app;
use crate::web::platform::page;
use crate::web::prelude::*;
use crate::web::settings::Switch;

/// One of a few, as radio buttons. `chosen` is an index into `options`, whose views label them.
pub fn choice(
    class: &str,
    legend: &str,
    options: Vec<View>,
    chosen: Signal<usize>,
    choose: Callback<usize>,
) -> View {
    let option = |(index, label)| {
        let radio = tag("input", "")
            .attr("type", "radio")
            .attr("name", legend)
            .checked(move || chosen.get() == index)
            .on("change", move |_| choose.run(index));
        tag("label", "").children([radio.view(), label])
    };
    let options = group("", options.into_iter().enumerate().map(option));
    fieldset(&format!("choice {class}"), legend, options)
}

pub fn fieldset(class: &str, legend: &str, body: View) -> View {
    tag("fieldset", class).children([tag("legend", "").text(legend), body])
}

/// A row of short options.
pub fn segments(legend: &str, labels: Vec<String>, chosen: RwSignal<usize>) -> View {
    choice(
        "segments",
        legend,
        labels.iter().map(|label| plain(label)).collect(),
        Signal::derive(move || chosen.get()),
        Callback::new(move |index| chosen.set(index)),
    )
}

pub fn switch(setting: Switch, label: &str, detail: Signal<String>) -> View {
    let words = [
        tag("strong", "").text(label),
        plain(" "),
        tag("small", "").live_text(move || detail.get()),
    ];
    let input = tag("input", "")
        .attr("type", "checkbox")
        .attr("role", "switch")
        .checked(move || setting.get())
        .on("change", move |event| {
            setting.set(page::input_of(&event).checked())
        });
    tag("label", "switch").children([tag("span", "").children(words), input.view()])
}

/// An input or a text box under its label.
pub fn field(label: &str, input: Tag) -> View {
    tag("label", "field").children([plain(label), input.view()])
}

/// Keeps an input and its text the same.
pub fn holding(input: Tag, text: RwSignal<String>) -> Tag {
    input.value(move || text.get()).on("input", move |event| {
        text.set(page::input_of(&event).value())
    })
}

/// A number between a minus and a plus. `turn` hears −1 or 1.
pub fn stepper(name: &'static str, value: Signal<u8>, turn: Callback<i8>) -> View {
    let step = |verb, icon, by| {
        let button = Button::new("icon-button", &format!("{name}: {verb}")).icon(icon);
        button.on_press(move || {
            turn.run(by);
            app().notices.announce(&format!("{name} {}", value.get()));
        })
    };
    let figure = tag("div", "stepper-value")
        .live_markup(move || format!("<small>{name}</small> <b>{}</b>", value.get()));
    group(
        "stepper",
        [
            step("less", icons::MINUS, -1),
            figure,
            step("more", icons::NEW, 1),
        ],
    )
}
