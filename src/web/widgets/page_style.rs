//! The settings that the whole page follows.

use crate::web::browser::boot;
use crate::web::state::{Host, Settings, Switch};
use crate::web::ui::use_hidden;
use leptos::prelude::*;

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
            boot::theme_applied(host.config().default_theme.unwrap_or_default());
        }
    });

    let hidden = use_hidden();
    Effect::new(move || {
        let wanted = settings.is_on(Switch::Particles) && !settings.is_on(Switch::ReduceMotion);
        boot::show_particles(host.is_hydrated() && wanted && !hidden.get());
    });
}
