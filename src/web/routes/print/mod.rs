use super::screen;
use leptos::prelude::*;
use leptos_router::{LazyRoute, lazy_route};

pub struct PrintRoute;

#[lazy_route]
impl LazyRoute for PrintRoute {
    fn data() -> Self {
        Self
    }

    fn view(_route: Self) -> AnyView {
        screen(Print)
    }
}

#[component]
fn Print() -> impl IntoView {}
