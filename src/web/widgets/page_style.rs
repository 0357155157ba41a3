//! The settings that the whole page follows.

use crate::web::browser::boot;
use crate::web::state::{Host, Links, Settings, Switch};
use crate::web::ui::use_hidden;
use gridproof_store::config::THEMES;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Keeps the root element's attributes, which the styles read, and the particles in step.
#[component]
pub fn PageStyle() -> impl IntoView {
    let (host, settings) = (expect_context::<Host>(), expect_context::<Settings>());
    let either =
        move |switch, on: &str, off: &str| if settings.is_on(switch) { on } else { off }.to_owned();
    // Until hydration, the theme that the start-up script has set stands.
    let attributes = Memo::new(move |_| {
        host.is_hydrated().then(|| {
            [
                ("data-theme", settings.theme().to_owned()),
                (
                    "data-skin",
                    settings.get(Settings::SKIN).unwrap_or_default(),
                ),
                (
                    "data-palette",
                    either(Switch::ColourBlind, "colour-blind", "usual"),
                ),
                (
                    "data-motion",
                    either(Switch::ReduceMotion, "reduce", "full"),
                ),
            ]
        })
    });
    Effect::new(move || {
        if let Some((attributes, root)) = attributes.get().zip(document().document_element()) {
            for (name, value) in attributes {
                root.set_attribute(name, &value).ok();
            }
            let theme = THEMES
                .into_iter()
                .find(|it| it.id == untrack(|| settings.theme()));
            if let Some((accent, theme)) = host.brand().accent.zip(theme) {
                let style = HtmlElement::style(root.unchecked_ref());
                style
                    .set_property("--accent", &accent.readable_on(theme.tint).css())
                    .ok();
            }
            boot::theme_applied(host.config().default_theme.unwrap_or_default());
        }
    });

    let (hidden, links) = (use_hidden(), expect_context::<Links>());
    Effect::new(move || {
        let wanted = settings.is_on(Switch::Particles) && !settings.is_on(Switch::ReduceMotion);
        boot::show_particles(host.is_hydrated() && wanted && !links.is_embedded() && !hidden.get());
    });
}
