use leptos::prelude::*;

pub fn screen(chooser: AnyView) -> AnyView {
    chooser
}
