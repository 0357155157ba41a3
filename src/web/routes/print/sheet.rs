//! Boards laid out on sheets of paper.

use super::drawings::{Drawing, Solved};
use crate::engine::{Message, Mode, Worded, msg};
use crate::job::JobError;
use crate::web::locale::{Locale, t};
use crate::worksheet::{Printed, Qr};
use leptos::prelude::*;
use std::sync::Arc;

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

/// One of the worker's boards, decoded for drawing.
#[derive(Clone)]
pub struct SheetBoard {
    pub mode: Mode,
    pub size: u8,
    solved: Solved,
    qr: Option<Qr>,
}

impl SheetBoard {
    pub fn read(printed: Printed) -> Result<Self, JobError> {
        Ok(Self {
            mode: printed.mode,
            size: printed.size,
            solved: Solved::read(&printed.code, printed.proof)?,
            qr: printed.qr,
        })
    }
}

/// As many sheets as the boards need.
#[component]
pub fn Sheets(
    boards: Arc<[SheetBoard]>,
    per_page: u8,
    paper: Memo<Paper>,
    /// The answers, in place of the puzzles.
    #[prop(optional)]
    answers: bool,
) -> impl IntoView {
    let class = move || format!("sheet {}", <&str>::from(paper.get()));
    let sheet = |(first_number, boards): (usize, &[SheetBoard])| {
        let (mode, size) = (boards[0].mode, boards[0].size);
        let figures = (first_number..)
            .zip(boards.iter().cloned())
            .map(|(number, board)| view! { <BoardFigure board number answer=answers /> });
        view! {
            <section class=class>
                <SheetHeader mode size answers />
                <div data-per-page=per_page>{figures.collect_view()}</div>
            </section>
        }
    };
    let first_numbers = (1..).step_by(per_page.into());
    first_numbers
        .zip(boards.chunks(per_page.into()))
        .map(sheet)
        .collect_view()
}

#[component]
fn SheetHeader(mode: Mode, size: u8, answers: bool) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let heading = match answers {
        true => t!(locale, "print-answers", mode),
        false => locale.say(&mode),
    };
    let for_pupil = (!answers).then(|| {
        let task = match mode {
            Mode::Cages => t!(locale, "print-task-cages", size),
            Mode::Match => t!(locale, "print-task-match"),
            _ => t!(locale, "print-task-crossword"),
        };
        view! {
            <span>{t!(locale, "print-name")}</span>
            <span>{t!(locale, "print-date")}</span>
            <p>{task}</p>
        }
    });
    view! {
        <header>
            <h2>{heading}</h2>
            {for_pupil}
        </header>
    }
}

#[component]
fn BoardFigure(board: SheetBoard, number: usize, answer: bool) -> impl IntoView {
    let qr = board.qr.filter(|_| !answer);
    view! {
        <figure data-mode=board.mode.id()>
            <Drawing solved=board.solved answer />
            <figcaption>
                <b>{number}</b>
                {qr.map(|qr| view! { <QrCode qr /> })}
            </figcaption>
        </figure>
    }
}

#[component]
fn QrCode(qr: Qr) -> impl IntoView {
    let locale = expect_context::<Locale>();
    view! {
        <svg
            class="qr"
            viewBox=format!("0 0 {0} {0}", qr.side)
            role="img"
            aria-label=t!(locale, "print-qr")
        >
            <path shape-rendering="crispEdges" d=qr.path />
        </svg>
    }
}
