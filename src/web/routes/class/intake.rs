//! Taking hand-ins by pasting, from files or by camera.

use super::camera::Camera;
use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::services::{Task, TaskStatus, hand_ins};
use crate::web::state::{History, Links, Notices, Storage, use_fragment};
use crate::web::ui::{Button, Dialog, Files, FilesButton, TextBox, icons};
use gridproof_puzzles::paste;
use gridproof_store::kept_packs::inbox::{MAX_BYTES, Post};
use gridproof_text::msg;
use leptos::prelude::*;

const CAMERA: &str = "M3 8h4l2-3h6l2 3h4v12H3zM12 10a3.5 3.5 0 100 7 3.5 3.5 0 000-7";

/// `viewed` is the pack on show. Hand-ins for another lead to its class.
#[component]
pub fn Intake(viewed: Option<u64>, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let (storage, notices) = (expect_context::<Storage>(), expect_context::<Notices>());
    let (is_pasting, is_scanning) = (RwSignal::new(false), RwSignal::new(false));
    let (text, task, fragment) = (RwSignal::new(String::new()), Task::new(), use_fragment());
    let show = move |class: &str| {
        if fragment.read_untracked().as_deref() != Some(class) {
            links.go(Page::Class, class, History::Push);
        }
    };
    let take_text = move || {
        task.start(msg!("loading"), async move {
            let received =
                hand_ins::receive(storage, vec![Post::pasted(&text.read_untracked())], viewed)?;
            received.tell(notices);
            if !received.has_faults {
                text.set(String::new());
            }
            is_pasting.set(false);
            show(&received.fragment);
            Ok(())
        });
    };
    let take_files = Callback::new(move |files: Files| {
        let post = |(name, text)| Post {
            file: Some(name),
            text,
        };
        match hand_ins::receive(storage, files.into_iter().map(post).collect(), viewed) {
            Ok(received) => {
                received.tell(notices);
                show(&received.fragment);
            }
            Err(cause) => notices.warn(&cause),
        }
    });
    let scanned_for = StoredValue::new(None::<String>);
    let on_scan = Callback::new(move |text: String| {
        let received = hand_ins::receive(storage, vec![Post::pasted(&text)], viewed)?;
        scanned_for.set_value(Some(received.fragment));
        Ok(received.account)
    });
    let stop_scanning = move || {
        is_scanning.set(false);
        scanned_for
            .write_value()
            .take()
            .inspect(|class| show(class));
    };

    view! {
        <div class="actions">
            <Button
                class="button primary"
                label=t!(locale, "class-paste")
                icon=icons::PASTE
                on_press=move || is_pasting.set(true)
            />
            <Button
                label=t!(locale, "class-scan")
                icon=CAMERA
                on_press=move || is_scanning.set(true)
            />
            <FilesButton
                label=t!(locale, "class-open-files")
                accept=".txt,.eml,.json,.csv,text/plain"
                most_bytes=MAX_BYTES
                several=true
                will_do=paste::holds_hand_in
                on_read=take_files
            />
            {children.map(|children| children())}
        </div>
        <p class="note for-mouse">{t!(locale, "class-drop")}</p>
        <Show when=move || is_pasting.get()>
            <Dialog heading=t!(locale, "class-paste") on_close=move || is_pasting.set(false)>
                <TextBox label=t!(locale, "class-paste-accepts") text />
                <TaskStatus task />
                <Button class="button primary" label=t!(locale, "class-take") on_press=take_text />
            </Dialog>
        </Show>
        <Show when=move || is_scanning.get()>
            <Dialog heading=t!(locale, "class-scan") on_close=stop_scanning>
                <Camera on_scan />
            </Dialog>
        </Show>
    }
}
