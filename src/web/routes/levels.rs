pub fn levels() -> leptos::prelude::AnyView {
    crate::web::components::screen("", "Levels", [])
}
