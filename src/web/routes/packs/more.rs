//! What else can be done with a pack.

use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::services::packs;
use crate::web::state::{History, Links, Notices, Storage};
use crate::web::ui::{Button, Confirm, Keyed, LinkButton, icons};
use gridproof_store::kept_packs::{Kept, PackDraft, answers, inbox};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Question {
    StartAfresh,
    Remove,
}

#[component]
pub fn More(kept: StoredValue<Kept>) -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let (storage, question) = (expect_context::<Storage>(), RwSignal::new(None));
    let pack = kept.read_value().pack.clone();
    let (id, notices) = (pack.id(), expect_context::<Notices>());
    let edit = move || {
        let pack = kept.get_value().pack;
        answers::note_copied(&storage, &pack);
        match PackDraft::of(&pack).keep(&storage) {
            Ok(slot) => links.go(Page::Packs, &Page::maker(slot), History::Push),
            Err(cause) => notices.warn(&cause),
        }
    };
    let start_afresh = move || {
        let kept = kept.get_value();
        match kept.start_afresh(&storage, packs::new_device()) {
            Ok(()) => answers::note_shared(&storage, &kept.pack),
            Err(cause) => notices.warn(&cause),
        }
    };
    let confirm = move |asked: Question| {
        let (heading, detail, verb) = match asked {
            Question::StartAfresh => (
                t!(locale, "pack-afresh-question"),
                t!(locale, "pack-afresh-detail"),
                t!(locale, "pack-afresh"),
            ),
            Question::Remove => {
                let hand_ins = inbox::codes(&storage, id).len();
                (
                    t!(locale, "pack-remove-question"),
                    t!(locale, "pack-remove-detail", hand_ins),
                    t!(locale, "pack-remove"),
                )
            }
        };
        let on_confirm = move || match asked {
            Question::StartAfresh => start_afresh(),
            Question::Remove => {
                kept.read_value().remove(&storage);
                links.go(Page::Packs, "", History::Replace);
            }
        };
        view! { <Confirm heading detail verb on_confirm on_close=move || question.set(None) /> }
    };
    let dialog = move |asked: Option<Question>| asked.map(confirm);
    let ask = move |label: String, icon, asked| view! { <Button label icon on_press=move || question.set(Some(asked)) /> };
    let href = links.href_with(Page::Print, pack.code());
    let print = view! { <LinkButton href label=t!(locale, "print") icon=icons::PRINT /> };
    let class = (!pack.is_excerpt()).then(|| {
        let href = links.href_with(Page::Class, pack.code());
        view! { <LinkButton href label=t!(locale, "class") icon=icons::CLASS /> }
    });
    view! {
        <div class="actions pack-more">
            {class} {print}
            <Button label=t!(locale, "pack-edit") icon=icons::PENCIL on_press=edit />
            {ask(t!(locale, "pack-afresh"), icons::RESET, Question::StartAfresh)}
            {ask(t!(locale, "pack-remove"), icons::TRASH, Question::Remove)}
        </div>
        <Keyed value=question children=dialog />
    }
}
