//! Making a pack. It is a draft until every board is proved.

mod add;
mod boards;
mod recipes;

use crate::engine::{Message, Worded, msg};
use crate::packs::Field;
use crate::shelf::{PackDraft, Standing};
use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::state::{History, Links, Solver, Storage};
use crate::web::ui::{Button, Confirm, Section, Select, TextField, Toggle, icons};
use crate::web::widgets::{Screen, Task, TaskStatus, packs};
use add::{AddDialog, Pasted};
use boards::Boards;
use leptos::prelude::*;

const HINT_LIMITS: [u32; 6] = [0, 1, 2, 3, 5, 10];

/// The stored draft, which every tab shares.
#[derive(Clone, Copy)]
struct Making {
    draft: Memo<PackDraft>,
    storage: Storage,
    /// While boards are being chosen: the one that they replace, if any.
    adding: RwSignal<Option<Option<usize>>>,
}

impl Making {
    fn change<T>(self, change: impl FnOnce(&mut PackDraft) -> T) -> T {
        let mut draft = PackDraft::read(&self.storage);
        let result = change(&mut draft);
        draft.save(&self.storage);
        result
    }
}

#[component]
pub fn Maker() -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let (storage, solver, task) = (
        expect_context::<Storage>(),
        expect_context::<Solver>(),
        Task::new(),
    );
    let draft = Memo::new(move |_| {
        storage.track();
        PackDraft::read(&storage)
    });
    let making = Making {
        draft,
        storage,
        adding: RwSignal::new(None),
    };
    // A refusal is about the draft as it was, and so is a proof that is under way.
    Effect::watch(
        move || draft.with(|_| ()),
        move |_, _, _| task.clear(),
        false,
    );
    let finish = move || {
        task.start(msg!("pack-proving"), async move {
            let pack = draft.read_untracked().pack().map_err(|it| it.message())?;
            packs::prove_pack(solver, task, &pack).await?;
            let kept = packs::keep(storage, pack, Standing::Own).map_err(|it| it.message())?;
            PackDraft::default().save(&storage);
            links.go(Page::Packs, kept.pack.code(), History::Replace);
            Ok::<_, Message>(())
        });
    };
    let (pasted, is_clearing) = (Pasted::default(), RwSignal::new(false));
    let count = Memo::new(move |_| draft.read().boards.len());

    view! {
        <Screen class="maker" name=t!(locale, "maker") description=t!(locale, "packs-description") back=(Page::Packs, msg!("my-packs"))>
            <CoverText making label=t!(locale, "title") field=Field::Title />
            <Section heading=move || t!(locale, "maker-boards", count = count.get())>
                <Boards making />
                <div class="actions">
                    <Button label=t!(locale, "maker-add") icon=icons::NEW on_press=move || making.adding.set(Some(None)) />
                    <Button
                        label=t!(locale, "editor-clear")
                        icon=icons::TRASH
                        enabled=move || *draft.read() != PackDraft::default()
                        on_press=move || is_clearing.set(true)
                    />
                </div>
            </Section>
            <Section heading=t!(locale, "maker-details")><Details making /></Section>
            <div class="maker-finish stack">
                <TaskStatus task />
                <Button class="button primary" label=t!(locale, "maker-finish") on_press=finish />
            </div>
            {move || making.adding.get().map(|replacing| view! { <AddDialog making replacing pasted /> })}
            <Show when=move || is_clearing.get()>
                <Confirm
                    heading=t!(locale, "maker-clear-question")
                    detail=t!(locale, "gone-for-good")
                    verb=t!(locale, "editor-clear")
                    on_confirm=move || PackDraft::default().save(&storage)
                    on_close=move || is_clearing.set(false)
                />
            </Show>
        </Screen>
    }
}

#[component]
fn CoverText(making: Making, label: String, field: Field) -> impl IntoView {
    let value = Memo::new(move |_| making.draft.read().cover.clone().text_mut(field).clone());
    let write = move |typed| making.change(|draft| *draft.cover.text_mut(field) = typed);
    view! { <TextField label value most=field.most() on_input=Callback::new(write) /> }
}

#[component]
fn Details(making: Making) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let cover = Memo::new(move |_| making.draft.read().cover.clone());
    let mut limits = Vec::from(HINT_LIMITS);
    limits.extend(
        cover
            .get_untracked()
            .hints
            .filter(|own| !HINT_LIMITS.contains(own)),
    );
    let limit = |hints: u32| (hints.to_string(), t!(locale, "maker-hint-limit", hints));
    let usual = [(String::new(), t!(locale, "maker-hints-usual"))];
    view! {
        <div class="stack">
            <CoverText making label=t!(locale, "maker-author") field=Field::Author />
            <CoverText making label=t!(locale, "maker-note") field=Field::Note />
            <Select
                label=t!(locale, "maker-hints")
                options=usual.into_iter().chain(limits.into_iter().map(limit)).collect()
                value=move || cover.read().hints.map(|it| it.to_string()).unwrap_or_default()
                on_choose=Callback::new(move |id: String| making.change(|it| it.cover.hints = id.parse().ok()))
            />
            <Toggle
                label=t!(locale, "maker-hide-timer")
                detail=t!(locale, "maker-hide-timer-detail")
                checked=move || cover.read().hide_timer
                on_toggle=Callback::new(move |on| making.change(|it| it.cover.hide_timer = on))
            />
        </div>
    }
}
