//! One pack's class, which follows the hand-ins as they come and go.

use super::WhatThisShows;
use super::intake::Intake;
use super::pupil::PupilDialog;
use super::table::Table;
use super::trouble::Trouble;
use crate::web::browser::download::download;
use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::parts::eviction::EvictionNotice;
use crate::web::services::{Task, TaskStatus, packs};
use crate::web::state::{Links, Solver, Storage};
use crate::web::ui::{Button, Keyed};
use crate::web::widgets::Screen;
use gridproof_puzzles::packs::{Marks, Pack, Separator};
use gridproof_store::kept_packs::{Markbook, Standing, inbox};
use gridproof_text::msg;
use gridproof_worker::MarkClass;
use leptos::prelude::*;

/// A pupil's id, and the board to replay if one is chosen.
pub type Chosen = RwSignal<Option<(u64, Option<usize>)>>;

#[component]
pub fn Results(pack: Pack) -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let (storage, solver, task) = (
        expect_context::<Storage>(),
        expect_context::<Solver>(),
        Task::new(),
    );
    let (id, title) = (pack.id(), pack.cover().title.clone());
    let href = links.href_with(Page::Packs, pack.code());
    // Hand-ins name their pack by its id alone.
    let pack = StoredValue::new(packs::hold(storage, pack, Standing::Unproved).pack);
    let rows = Memo::new(move |_| {
        storage.track();
        inbox::rows(&storage, id)
    });
    let (marks, unreadable) = (RwSignal::new(None::<Marks>), RwSignal::new(0));
    let book = StoredValue::new(Markbook::default());
    Effect::new(move || {
        let rows = rows.get();
        task.start(msg!("class-marking"), async move {
            loop {
                let codes = book.read_value().unmarked(&rows);
                if codes.is_empty() {
                    break;
                }
                let (pack, hand_ins) = (pack.read_value().code().into(), codes.clone());
                let marked = solver.run(MarkClass { pack, hand_ins }).await?;
                book.write_value().enter(codes, marked);
            }
            let marked = book.read_value().marks(&rows);
            unreadable.set(rows.len() - marked.pupils.len());
            marks.set(Some(marked));
            Ok(())
        });
    });
    let has_pupils = move || {
        marks
            .read()
            .as_ref()
            .is_some_and(|it| !it.pupils.is_empty())
    };
    let export = move || {
        if let (Some(marks), pack) = (&*marks.read_untracked(), &*pack.read_value()) {
            let separator = match t!(locale, "csv-separator").contains(';') {
                true => Separator::Semicolon,
                false => Separator::Comma,
            };
            download(&pack.cover().title, "csv", &marks.csv(pack, separator));
        }
    };
    let chosen = Chosen::new(None);
    let report = move |marks: Option<Marks>| {
        marks.map(|marks| match marks.pupils.is_empty() {
            true => view! { <p class="empty">{t!(locale, "class-none-yet")}</p> }.into_any(),
            false => view! {
                <Table marks=marks.clone() chosen />
                <Trouble marks pack />
            }
            .into_any(),
        })
    };
    let pupil = Memo::new(move |_| {
        let (id, _) = chosen.get()?;
        marks
            .read()
            .as_ref()?
            .pupils
            .iter()
            .find(|it| it.id == id)
            .cloned()
    });

    view! {
        <Screen
            class="class wide"
            name=t!(locale, "class")
            description=t!(locale, "class-description")
            back=(Page::Class, msg!("class-all"))
        >
            <p class="tagline">
                <a href=href dir="auto">
                    {title}
                </a>
            </p>
            <Intake viewed=Some(id)>
                <Button label=t!(locale, "class-export") enabled=has_pupils on_press=export />
            </Intake>
            <TaskStatus task />
            <Show when=move || unreadable.get() != 0>
                <p class="error">
                    {move || t!(locale, "class-unreadable", count = unreadable.get())}
                </p>
            </Show>
            <Keyed value=marks children=report />
            <EvictionNotice />
            <WhatThisShows />
            <Keyed value=pupil let:pupil>
                {Option::map(pupil, |pupil| view! { <PupilDialog pack pupil chosen /> })}
            </Keyed>
        </Screen>
    }
}
