pub fn editor(_fragment: String) -> leptos::prelude::AnyView {
    crate::web::components::screen("", "Editor", [])
}
