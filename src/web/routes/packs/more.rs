//! What else can be done with a pack.

use crate::shelf::{Kept, PackDraft, Standing, inbox};
use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::state::random_seed;
use crate::web::state::{History, Links, Notices, Storage};
use crate::web::ui::{Button, Confirm, Keyed, LinkButton, icons};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Question {
    ReplaceDraft,
    StartAfresh,
    Remove,
}

#[component]
pub fn More(kept: StoredValue<Kept>) -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let (storage, question) = (expect_context::<Storage>(), RwSignal::new(None));
    let (pack, is_own) =
        kept.with_value(|kept| (kept.pack.clone(), kept.standing() == Standing::Own));
    let (id, notices) = (pack.id(), expect_context::<Notices>());
    let edit = move || {
        PackDraft::of(&kept.read_value().pack).save(&storage);
        links.go(Page::Packs, Page::NEW_PACK, History::Push);
    };
    let ask_to_edit = move || match PackDraft::read(&storage).boards.is_empty() {
        true => edit(),
        false => question.set(Some(Question::ReplaceDraft)),
    };
    let confirm = move |asked: Question| {
        let (heading, detail, verb) = match asked {
            Question::ReplaceDraft => (
                t!(locale, "pack-edit-question"),
                t!(locale, "pack-edit-detail"),
                t!(locale, "maker-replace"),
            ),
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
            Question::ReplaceDraft => edit(),
            Question::StartAfresh => kept
                .read_value()
                .start_afresh(&storage, random_seed() as u32)
                .unwrap_or_else(|cause| notices.warn(&cause)),
            Question::Remove => {
                kept.read_value().remove(&storage);
                links.go(Page::Packs, "", History::Replace);
            }
        };
        view! { <Confirm heading detail verb on_confirm on_close=move || question.set(None) /> }
    };
    let dialog = move |asked: Option<Question>| asked.map(confirm);
    let ask = move |label: String, icon, asked| view! { <Button label icon on_press=move || question.set(Some(asked)) /> };
    let is_printable = pack.boards().iter().any(|it| it.mode().is_on_paper());
    let print = is_printable.then(|| {
        let href = links.href_with(Page::Print, &Page::worksheet(pack.code(), is_own));
        view! { <LinkButton href label=t!(locale, "print") icon=icons::PRINT /> }
    });
    view! {
        <div class="actions pack-more">
            <LinkButton href=links.href_with(Page::Class, pack.code()) label=t!(locale, "class") icon=icons::CLASS />
            {print}
            <Button label=t!(locale, "pack-edit") icon=icons::PENCIL on_press=ask_to_edit />
            {ask(t!(locale, "pack-afresh"), icons::RESET, Question::StartAfresh)}
            {ask(t!(locale, "pack-remove"), icons::TRASH, Question::Remove)}
        </div>
        <Keyed value=question children=dialog />
    }
}
