//! The screen that every editor shares.

use super::library::LibraryDialog;
use super::load::LoadDialog;
use super::{EditorState, Verified};
use crate::web::browser::focus::keep_off_buttons;
use crate::web::browser::keys::{self, Travel};
use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::services::{Dealer, TaskStatus};
use crate::web::state::{History, Links, Sharing};
use crate::web::ui::{Button, Figure, Stage, icons};
use crate::web::widgets::{Heading, LobbyLink, PageHead};
use futures::future::LocalBoxFuture;
use gridproof_puzzles::engine::Puzzle;
use gridproof_puzzles::modes::Board;
use gridproof_puzzles::packs::{Cover, Pack};
use gridproof_store::drafts::Design;
use gridproof_store::kept_packs::answers;
use gridproof_text::Message;
use leptos::prelude::*;

/// A draft's proof. It is `None` if there is none and the mode has itself shown why.
type Verifying = LocalBoxFuture<'static, Result<Option<Verified>, Message>>;

/// Its children are the tools.
#[component]
pub fn EditorFrame<D: Design>(
    editor: EditorState<D>,
    /// The menu that chooses among editors.
    chooser: AnyView,
    /// What Load accepts, as the label of its box.
    loads: String,
    /// What to show while `verify` is slow.
    verifying: Message,
    /// Asks the worker to prove a code.
    verify: Callback<String, Verifying>,
    /// Makes a proved board of a draft that is not one yet, where the worker can.
    #[prop(optional)]
    finish: Option<Callback<(), Verifying>>,
    #[prop(into)] board: ViewFnOnce,
    children: Children,
) -> impl IntoView {
    let (locale, sharing, dealer) = (editor.locale, expect_context::<Sharing>(), Dealer::new());
    dealer.preload(D::Puzzle::MODE);
    let verifying = StoredValue::new(verifying);
    // Only a proved board gets a code, so everything that needs one comes through here.
    let once_proved = move |action: Box<dyn FnOnce(Verified)>| {
        if let Some(verified) = editor.verified.get_untracked() {
            return action(verified);
        }
        let code = editor.history.read_untracked().code();
        let proving = match (code, finish) {
            (Ok(code), _) => verify.run(code),
            (Err(_), Some(finish)) => finish.run(()),
            (Err(unfit), None) => return editor.refuse(&unfit),
        };
        editor.task.start(verifying.get_value(), async move {
            let verified = proving.await?;
            editor.verified.set(verified.clone());
            verified.map(action);
            Ok(())
        });
    };
    let test_play = move |it: Verified| dealer.test(it.deal);
    let share = move |it: Verified| sharing.share(&it.deal.link, None);
    let (links, is_browsing) = (expect_context::<Links>(), RwSignal::new(false));
    // A titled draft prints as a pack of one, which carries the title.
    let print = move |it: Verified| {
        let cover = Cover::titled(editor.history.read_untracked().title());
        let pack = Pack::of_codes(cover, std::slice::from_ref(&it.deal.link));
        let code = pack.as_ref().map_or(&*it.deal.link, Pack::code);
        if let Ok(board) = Board::from_code(&it.deal.link) {
            answers::note_edited(&editor.storage, board);
        }
        links.go(Page::Print, code, History::Push);
    };
    let print = view! {
        <Button
            class="icon-button"
            label=t!(locale, "print")
            icon=icons::PRINT
            on_press=move || once_proved(Box::new(print))
        />
    };

    view! {
        <main class="editor" on:mousedown=keep_off_buttons>
            <PageHead name=t!(locale, "editor") description=t!(locale, "editor-description") />
            <header class="editor-head">
                <LobbyLink />
                <Heading text=t!(locale, "editor") />
                {chooser}
                <DraftButtons editor loads />
            </header>
            <div class="report">
                <TaskStatus task=editor.task />
                <div role="status">
                    {move || editor.verified.get().map(|verified| view! { <Verdict verified /> })}
                    <p class="advice">{move || editor.message.get()}</p>
                </div>
            </div>
            <Stage>{board.run()}</Stage>
            <div class="editor-tools">
                {children()} <div class="actions">
                    <Button
                        class="button primary"
                        label=t!(locale, "editor-verify")
                        on_press=move || once_proved(Box::new(drop))
                    />
                    <Button
                        label=t!(locale, "editor-test-play")
                        on_press=move || once_proved(Box::new(test_play))
                    />
                    <Button
                        label=t!(locale, "share")
                        on_press=move || once_proved(Box::new(share))
                    />
                    {print}
                    <Button
                        class="icon-button"
                        label=t!(locale, "drafts")
                        icon=icons::FOLDER
                        on_press=move || is_browsing.set(true)
                    />
                </div>
            </div>
            <Show when=move || is_browsing.get()>
                <LibraryDialog editor on_close=move || is_browsing.set(false) />
            </Show>
        </main>
    }
}

/// Undo, Redo, Load and Clear.
#[component]
fn DraftButtons<D: Design>(editor: EditorState<D>, loads: String) -> impl IntoView {
    let locale = editor.locale;
    let (is_loading, text) = (RwSignal::new(false), RwSignal::new(String::new()));
    editor.on_key(move |event| {
        let way = keys::history(event);
        way.inspect(|&way| editor.travel(if way == Travel::Undo { -1 } else { 1 }))
            .is_some()
    });
    let travel = move |label: String, icon, by| {
        view! {
            <Button
                class="icon-button"
                label
                icon
                enabled=move || editor.history.read().can_move(by)
                on_press=move || editor.travel(by)
            />
        }
    };
    view! {
        {travel(t!(locale, "undo"), icons::UNDO, -1)}
        {travel(t!(locale, "redo"), icons::REDO, 1)}
        <Button
            class="icon-button"
            label=t!(locale, "editor-load")
            icon=icons::PASTE
            on_press=move || is_loading.set(true)
        />
        <Button
            class="icon-button"
            label=t!(locale, "editor-clear")
            icon=icons::TRASH
            on_press=move || editor.clear()
        />
        <Show when=move || is_loading.get()>
            <LoadDialog editor label=loads.clone() text on_close=move || is_loading.set(false) />
        </Show>
    }
}

/// The proved board's figures and code.
#[component]
fn Verdict(verified: Verified) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let figure =
        |(label, value): (Message, String)| view! { <Figure label=locale.say(&label) value /> };
    view! {
        <div class="verdict">
            <dl class="figures">{verified.figures.into_iter().map(figure).collect_view()}</dl>
            <p class="code">{verified.deal.link}</p>
        </div>
    }
}
