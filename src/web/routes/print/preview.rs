//! The pages as they will print, under the choices that lay them out.

use super::paging;
use super::sheet::{Paper, Sheets};
use super::solved::SheetBoard;
use crate::engine::{Mode, code, msg, sentences};
use crate::language::Language;
use crate::packs::Pack;
use crate::shelf::Standing;
use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::state::{History, Languages, Links, Settings, Storage};
use crate::web::ui::{Button, Choice, Keyed, Radio, icons, use_loaded};
use crate::web::widgets::{LanguageField, packs};
use leptos::context::Provider;
use leptos::prelude::*;

const PAPER_SETTING: &str = "paper";
const LANGUAGE_SETTING: &str = "paper-language";
const PER_PAGE_SETTING: &str = "per-page";

#[derive(Clone)]
pub struct Worksheet {
    pub title: String,
    /// The mode whose name is the title, which then follows the paper's language.
    pub named_after: Option<Mode>,
    /// Of its pack, or of its one board.
    pub code: String,
    pub pack: Option<Pack>,
    pub boards: Vec<SheetBoard>,
    /// The pack's boards that can't be played on paper.
    pub left_out: usize,
    pub has_answers: bool,
}

#[component]
pub fn Preview(worksheet: Worksheet) -> impl IntoView {
    let (locale, settings) = (expect_context::<Locale>(), expect_context::<Settings>());
    let (storage, links) = (expect_context::<Storage>(), expect_context::<Links>());
    let (count, offered) = (worksheet.boards.len(), paging::choices(&worksheet.boards));
    let (has_answers, is_pack, left_out) = (
        worksheet.has_answers,
        worksheet.pack.is_some(),
        worksheet.left_out,
    );
    let most = offered.last().copied().unwrap_or(1);
    // The choice outlasts a reload, for this worksheet alone.
    let id = format!("{:x}:", code::fingerprint(&worksheet.code));
    let (worksheet, id) = (StoredValue::new(worksheet), StoredValue::new(id));
    let offered = StoredValue::new(offered);
    let per_page = Memo::new(move |_| {
        let chosen = settings.get(PER_PAGE_SETTING);
        let chosen = chosen.and_then(|it| it.strip_prefix(&*id.read_value())?.parse().ok());
        chosen
            .filter(|it| offered.read_value().contains(it))
            .unwrap_or(most)
    });
    let paper = Memo::new(move |_| {
        let chosen = settings.get(PAPER_SETTING);
        chosen.and_then(|id| id.parse().ok()).unwrap_or(Paper::A4)
    });
    let language = move || {
        settings
            .language(LANGUAGE_SETTING)
            .unwrap_or(locale.language())
    };

    let per_page_option = move |number: u8| {
        view! {
            <Radio
                name="per-page"
                checked=move || per_page.get() == number
                on_choose=move || settings.set(PER_PAGE_SETTING, &format!("{}{number}", id.read_value()))
            >
                {number}
            </Radio>
        }
    };
    let paper_option = move |option: Paper| {
        view! {
            <Radio
                name="paper"
                checked=move || paper.get() == option
                on_choose=move || settings.set(PAPER_SETTING, option.into())
            >
                {locale.say(&option)}
            </Radio>
        }
    };
    let standing = if has_answers {
        Standing::Own
    } else {
        Standing::Proved
    };
    let notices = expect_context::<crate::web::state::Notices>();
    // Pupils who scan the sheet can hand in, and their class needs the pack.
    let keep = move || {
        worksheet.get_value().pack.and_then(|pack| {
            let kept = packs::keep(storage, pack, standing);
            kept.inspect_err(|cause| notices.warn(cause)).ok()
        })
    };
    let print = move || {
        keep();
        _ = window().print();
    };
    let open_pack =
        move || _ = keep().map(|kept| links.go(Page::Packs, kept.pack.code(), History::Push));
    let summary = match (has_answers, is_pack) {
        (true, _) => msg!("print-summary", count),
        (false, true) => msg!("print-no-answers", count),
        (false, false) => msg!("print-no-answer"),
    };
    let left_out = (left_out > 0).then(|| msg!("print-left-out", count = left_out));

    view! {
        <div class="print-form">
            <Choice class="segments" legend=t!(locale, "print-per-page")>
                {offered.get_value().into_iter().map(per_page_option).collect_view()}
            </Choice>
            <Choice class="segments" legend=t!(locale, "print-paper")>
                {[Paper::A4, Paper::Letter].map(paper_option)}
            </Choice>
            <LanguageField label=t!(locale, "print-language") setting=LANGUAGE_SETTING automatic=locale.language() />
            <div class="actions">
                <Button class="button primary" label=t!(locale, "print") icon=icons::PRINT autofocus=true on_press=print />
                {is_pack.then(|| view! { <Button label=t!(locale, "print-open-pack") icon=icons::PACK on_press=open_pack /> })}
            </div>
            <p class="note">{locale.say(&sentences([summary].into_iter().chain(left_out)))}</p>
        </div>
        <Keyed value=language let:language>
            <InLanguage language>
                <Keyed value=per_page let:per_page>
                    <Sheets worksheet per_page paper />
                </Keyed>
                {has_answers.then(|| view! { <Sheets worksheet per_page=most paper answers=true /> })}
            </InLanguage>
        </Keyed>
    }
}

/// If the language can't load, the sheets are in the app's.
#[component]
fn InLanguage(language: Language, children: ChildrenFn) -> impl IntoView {
    let (own, languages) = (expect_context::<Locale>(), expect_context::<Languages>());
    let loaded = use_loaded(languages.load(language));
    move || {
        let (locale, children) = (loaded.get()?.map_or(own, Locale::new), children.clone());
        let language = locale.language();
        Some(view! {
            <div class="sheets" lang=language.tag dir=language.direction()>
                <Provider value=locale>{children()}</Provider>
            </div>
        })
    }
}
