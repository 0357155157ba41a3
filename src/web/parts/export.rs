//! Saving all progress as a file.

use crate::web::browser::calendar;
use crate::web::browser::download::download;
use crate::web::locale::{Locale, t};
use crate::web::state::Storage;
use crate::web::ui::Button;
use gridproof_store::backup;
use leptos::prelude::*;

#[component]
pub fn ExportButton() -> impl IntoView {
    let (locale, storage) = (expect_context::<Locale>(), expect_context::<Storage>());
    let export = move || {
        let today = calendar::now().day().to_string();
        download(&today, "json", &backup::export(&storage));
    };
    view! { <Button label=t!(locale, "export-progress") on_press=export /> }
}
