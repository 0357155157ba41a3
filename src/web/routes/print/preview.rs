//! The pages as they will print, under the choices that lay them out.

use super::paging;
use super::sheet::{AnswerSheets, Paper, PuzzleSheets};
use super::solved::SheetBoard;
use super::source::Source;
use crate::web::browser::events::use_window_event;
use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::parts::eviction::EvictionNotice;
use crate::web::services::packs;
use crate::web::state::{History, Languages, Links, Notices, Settings, Storage};
use crate::web::ui::{Button, Choice, Keyed, Radio, Toggle, icons};
use crate::web::widgets::LanguageField;
use gridproof_store::kept_packs::answers;
use gridproof_text::Language;
use gridproof_text::{Worded, msg, sentences};
use leptos::context::Provider;
use leptos::ev;
use leptos::prelude::*;

const PAPER_SETTING: &str = "paper";
const LANGUAGE_SETTING: &str = "paper-language";
const PER_PAGE_SETTING: &str = "per-page";

#[component]
pub fn Preview(
    /// Only its cover changes.
    source: Memo<Source>,
    boards: Vec<SheetBoard>,
    /// Whether the address asked for every answer.
    is_asked: Memo<bool>,
) -> impl IntoView {
    let (locale, settings) = (expect_context::<Locale>(), expect_context::<Settings>());
    let (storage, links) = (expect_context::<Storage>(), expect_context::<Links>());
    let (notices, first) = (expect_context::<Notices>(), source.get_untracked());
    let (count, offered) = (boards.len(), paging::choices(&boards));
    let is_pack = first.pack().is_some();
    let most = offered.last().copied().unwrap_or(1);
    // The choice outlasts a reload, for this worksheet alone.
    let id = StoredValue::new(format!("{:x}:", answers::id_of(first.boards())));
    let (boards, offered) = (StoredValue::new(boards), StoredValue::new(offered));
    let has_codes = move |per_page| {
        let (source, boards) = (source.read(), boards.read_value());
        source.has_codes(
            links,
            &paging::puzzles(&boards, per_page, source.note(), locale),
        )
    };
    let usual = Memo::new(move |_| {
        let mut offered = offered.get_value().into_iter();
        offered.rfind(|&it| has_codes(it)).unwrap_or(most)
    });
    let per_page = Memo::new(move |_| {
        let chosen = settings.get(PER_PAGE_SETTING);
        let chosen = chosen.and_then(|it| it.strip_prefix(&*id.read_value())?.parse().ok());
        chosen
            .filter(|it| offered.read_value().contains(it))
            .unwrap_or_else(|| usual.get())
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
                on_choose=move || {
                    settings.set(PER_PAGE_SETTING, &format!("{}{number}", id.read_value()))
                }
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
    // Pupils who scan the sheet can hand in, and their class needs the pack.
    let keep = move || {
        let pack = source.get_untracked().pack().cloned()?;
        let standing = answers::standing_of_opened(&storage, &pack);
        let cause = packs::keep(storage, pack, standing).err()?;
        notices.warn(&sentences([cause.message(), msg!("print-not-kept")]));
        Some(())
    };
    use_window_event(ev::beforeprint, move |_| _ = keep());
    let print = move || {
        keep();
        _ = window().print();
    };
    let open_pack = move || {
        if let Some(pack) = source.get_untracked().pack().cloned() {
            let standing = answers::standing_of_opened(&storage, &pack);
            let kept = packs::hold(storage, pack, standing);
            links.go(Page::Packs, kept.pack.code(), History::Push);
        }
    };

    // Where a pupil may be the one at the screen, the answers wait to be asked for.
    let is_in_play = first
        .pack()
        .is_some_and(|it| answers::is_in_play(&storage, it));
    let is_wanted = RwSignal::new(false);
    let is_shown = move |board: &SheetBoard, is_wanted: bool| match is_wanted {
        true => board.has_answer || is_asked.get(),
        false => board.has_answer && !is_in_play,
    };
    let shown = move |is_wanted| {
        let mut shown = boards.get_value();
        shown.retain(|board| is_shown(board, is_wanted));
        shown
    };
    let answer_count = Memo::new(move |_| shown(is_wanted.get()).len());
    let can_ask = Memo::new(move |_| shown(true).len() > shown(false).len());
    let summary = move || {
        let lead = match (answer_count.get(), is_pack) {
            (1.., _) => msg!("print-summary", count),
            (0, true) => msg!("print-no-answers", count),
            (0, false) => msg!("print-no-answer"),
        };
        let notes = [
            (1..count)
                .contains(&answer_count.get())
                .then(|| msg!("print-some-answers")),
            (!has_codes(per_page.get())).then(|| msg!("print-no-code")),
        ];
        locale.say(&sentences(
            [lead].into_iter().chain(notes.into_iter().flatten()),
        ))
    };
    let sheets = move |(source, per_page, _): (Source, u8, usize)| {
        let title = source.title(locale, expect_context());
        view! {
            <PuzzleSheets source title=title.clone() boards=boards.get_value() per_page paper />
            <AnswerSheets title boards=shown(is_wanted.get()) paper />
        }
    };

    view! {
        <div class="print-form">
            <Choice class="segments" legend=t!(locale, "print-per-page")>
                {offered.get_value().into_iter().map(per_page_option).collect_view()}
            </Choice>
            <Choice class="segments" legend=t!(locale, "print-paper")>
                {[Paper::A4, Paper::Letter].map(paper_option)}
            </Choice>
            <LanguageField
                label=t!(locale, "print-language")
                setting=LANGUAGE_SETTING
                automatic=locale.language()
            />
            <div class="actions">
                <Button
                    class="button primary"
                    label=t!(locale, "print")
                    icon=icons::PRINT
                    autofocus=true
                    on_press=print
                />
                {is_pack
                    .then(|| {
                        view! {
                            <Button
                                label=t!(locale, "print-open-pack")
                                icon=icons::PACK
                                on_press=open_pack
                            />
                        }
                    })}
            </div>
            <Show when=move || can_ask.get()>
                <Toggle
                    label=t!(locale, "print-with-answers")
                    detail=t!(locale, "print-with-answers-detail")
                    checked=is_wanted
                    on_toggle=Callback::new(move |on| is_wanted.set(on))
                />
            </Show>
            <p class="note">{summary}</p>
            <EvictionNotice />
        </div>
        <Keyed value=language let:language>
            <InLanguage language>
                <Keyed
                    value=move || (source.get(), per_page.get(), answer_count.get())
                    children=sheets
                />
            </InLanguage>
        </Keyed>
    }
}

/// If the language can't load, the sheets are in the app's.
#[component]
fn InLanguage(language: Language, children: ChildrenFn) -> impl IntoView {
    let (own, languages) = (expect_context::<Locale>(), expect_context::<Languages>());
    let loaded = LocalResource::new(move || languages.load(language));
    let sheets = move || {
        let children = children.clone();
        Suspend::new(async move {
            let locale = loaded.await.map_or(own, Locale::new);
            let language = locale.language();
            view! {
                <div class="sheets" lang=language.tag dir=language.direction()>
                    <Provider value=locale>{children()}</Provider>
                </div>
            }
        })
    };
    view! { <Suspense>{sheets}</Suspense> }
}
