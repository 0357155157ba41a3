//! Choices and switches, on the browser's own inputs.

use super::text;
use crate::web::settings::Switch;
use leptos::prelude::*;

/// One of a few, as radio buttons. `chosen` is an index into `options`, whose views label them.
pub fn choice(
    class: &'static str,
    legend: &'static str,
    options: Vec<AnyView>,
    chosen: Signal<usize>,
    choose: Callback<usize>,
) -> AnyView {
    let option = |(index, label): (usize, AnyView)| {
        view! {
            <label>
                <input type="radio" name=legend prop:checked=move || chosen.get() == index on:change=move |_| choose.run(index) />
                {label}
            </label>
        }
    };
    view! {
        <fieldset class=format!("choice {class}")>
            <legend>{legend}</legend>
            <div>{options.into_iter().enumerate().map(option).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}

/// A row of short options.
pub fn segments(legend: &'static str, labels: Vec<String>, chosen: RwSignal<usize>) -> AnyView {
    let options = labels.into_iter().map(IntoAny::into_any).collect();
    choice(
        "segments",
        legend,
        options,
        chosen.into(),
        Callback::new(move |index| chosen.set(index)),
    )
}

pub fn switch(setting: Switch, label: &'static str, detail: Signal<String>) -> AnyView {
    view! {
        <label class="switch">
            <span><strong>{label}</strong> <small>{detail}</small></span>
            <input type="checkbox" role="switch" prop:checked=move || setting.get() on:change=move |event| setting.set(event_target_checked(&event)) />
        </label>
    }
    .into_any()
}

/// A titled part of a screen.
pub fn section(heading: &str, body: Vec<AnyView>) -> AnyView {
    view! { <section class="section"><h2>{heading.to_owned()}</h2>{body}</section> }.into_any()
}

/// Labelled figures in a row.
pub fn figures(figures: Vec<(&'static str, String)>) -> AnyView {
    let figure = |(label, value): (&'static str, String)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> };
    view! { <dl class="figures">{figures.into_iter().map(figure).collect_view()}</dl> }.into_any()
}

/// A name with a line of explanation under it.
pub fn described(name: &str, detail: &str) -> AnyView {
    super::group("described", [text("name", name), text("detail", detail)])
}
