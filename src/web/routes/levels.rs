use super::screen;
use leptos::prelude::*;
use leptos_router::{LazyRoute, lazy_route};

pub struct LevelsRoute;

#[lazy_route]
impl LazyRoute for LevelsRoute {
    fn data() -> Self {
        Self
    }

    fn view(_route: Self) -> AnyView {
        screen(Levels)
    }
}

#[component]
fn Levels() -> impl IntoView {}
