//! Boards laid out on sheets of paper.

use super::heading;
use super::paging::{self, Page};
use super::solved::SheetBoard;
use super::source::Source;
use crate::web::locale::{Locale, t};
use crate::web::state::Links;
use crate::web::widgets::{Drawing, QrCode};
use gridproof_puzzles::engine::paper::Place;
use gridproof_puzzles::engine::picture::rounded;
use gridproof_text::{Message, Worded, msg};
use leptos::prelude::*;

/// Its name is both its stored setting and its sheets' class.
#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::IntoStaticStr)]
pub enum Paper {
    A4,
    Letter,
}

impl Worded for Paper {
    fn message(&self) -> Message {
        match self {
            Self::A4 => msg!("print-paper-a4"),
            Self::Letter => msg!("print-paper-letter"),
        }
    }
}

/// As many sheets as the puzzles need.
#[component]
pub fn PuzzleSheets(
    source: Source,
    title: String,
    boards: Vec<SheetBoard>,
    per_page: u8,
    paper: Memo<Paper>,
) -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let whole = source.qr(links);
    let sheet = |(at, page): (usize, &Page)| {
        let qr = whole
            .clone()
            .or_else(|| source.sheet_qr(links, page.boards));
        let (title, tasks) = (title.clone(), heading::tasks(page.boards));
        let note = Some(source.note().to_owned()).filter(|it| at == 0 && !it.is_empty());
        let (beside, under) = match heading::is_short(&tasks, locale) {
            true => (paragraphs(&tasks), None),
            false => (None, paragraphs(&tasks)),
        };
        let header = view! {
            <div class="for-pupil">
                <h2>
                    <bdi>{title}</bdi>
                </h2>
                <span>{t!(locale, "print-name")}</span>
                <span>{t!(locale, "print-date")}</span>
                {beside}
                {qr.map(|qr| view! { <QrCode qr /> })}
            </div>
            {under}
            {note
                .map(|note| {
                    view! {
                        <p class="pack-words" dir="auto">
                            {note}
                        </p>
                    }
                })}
        };
        sheet_of(header.into_any(), page, paper, false)
    };
    let pages = paging::puzzles(&boards, per_page, source.note(), locale);
    pages.iter().enumerate().map(sheet).collect_view()
}

#[component]
pub fn AnswerSheets(title: String, boards: Vec<SheetBoard>, paper: Memo<Paper>) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let sheet = |page: &Page| {
        let header = view! {
            <h2>{t!(locale, "print-answers", title = title.as_str())}</h2>
            {paragraphs(&heading::keys(page.boards))}
        };
        sheet_of(header.into_any(), page, paper, true)
    };
    paging::answers(&boards, locale)
        .iter()
        .map(sheet)
        .collect_view()
}

fn paragraphs(said: &[Message]) -> Option<AnyView> {
    let locale = expect_context::<Locale>();
    let lines = said
        .iter()
        .map(|it| view! { <p>{locale.say(it)}</p> })
        .collect_view();
    (!said.is_empty()).then(|| view! { <div class="tasks">{lines}</div> }.into_any())
}

/// Places are shares of the room, so the boards shrink with it where a browser adds margins.
fn sheet_of(header: AnyView, page: &Page, paper: Memo<Paper>, are_answers: bool) -> AnyView {
    let (width, height) = page.room;
    let share = |length: f32, whole: f32| format!("{}%", rounded(100.0 * length / whole));
    let figure = |(board, place): (&SheetBoard, &Place)| {
        view! {
            <figure
                data-mode=board.mode.id()
                class:beside=place.is_beside
                style:inset-inline-start=share(place.start, width)
                style:top=share(place.top, height)
                style:width=share(place.width, width)
                style:height=share(place.height, height)
            >
                <Drawing svg=board.svg(are_answers) />
                <figcaption>{board.number}</figcaption>
            </figure>
        }
    };
    let figures = page
        .boards
        .iter()
        .zip(&page.places)
        .map(figure)
        .collect_view();
    view! {
        <section class=move || format!("sheet {}", <&str>::from(paper.get()))>
            <header>{header}</header>
            <div class="boards" class:answers=are_answers>
                {figures}
            </div>
        </section>
    }
    .into_any()
}
