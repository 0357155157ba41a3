//! The button that saves the whole app as one file.

use crate::web::browser::boot;
use crate::web::browser::download::download;
use crate::web::services::{Task, TaskStatus};
use crate::web::ui::{Button, icons};
use gridproof_text::msg;
use leptos::prelude::*;

#[component]
pub fn SaveWholeApp(
    label: String,
    /// The code that the file opens on, and its title.
    #[prop(optional)]
    opens: (String, String),
) -> impl IntoView {
    let task = Task::new();
    let save = move || {
        let (code, title) = opens.clone();
        task.start(msg!("loading"), async move {
            let html = boot::whole_app(&code, &title).await.as_string();
            download(&title, "html", &html.ok_or(msg!("one-file-missing"))?);
            Ok(())
        });
    };
    view! {
        <div class="actions">
            <Button label icon=icons::SAVE on_press=save />
        </div>
        <TaskStatus task />
    }
}
