//! `editor/`, and `editor/#<code>`, which opens that board as a new draft.

use super::RouteView;
use crate::web::browser::focus::Focus;
use crate::web::entries::lazy;
use crate::web::locale::{Locale, t};
use crate::web::modes;
use crate::web::page::Page;
use crate::web::state::{History, Host, Links, Notices, Settings, Storage, use_fragment};
use crate::web::ui::Keyed;
use crate::web::widgets::Screen;
use gridproof_puzzles::engine::Mode;
use gridproof_puzzles::link::code_of;
use gridproof_puzzles::modes::mode_of;
use gridproof_text::{Message, Worded, mode_msg};
use leptos::html;
use leptos::prelude::*;

/// The setting that remembers the editor last used.
const CHOSEN: &str = "editor";
/// Where a newcomer starts.
const FIRST: Mode = Mode::Circuit;

lazy! {
    make: pub fn route() -> RouteView { || Editors().into_any() }
}

#[component]
fn Editors() -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let (storage, notices) = (expect_context::<Storage>(), expect_context::<Notices>());
    let (settings, fragment) = (expect_context::<Settings>(), use_fragment());
    let load = move |board: &str| -> Result<(), Message> {
        let mode = mode_of(board).map_err(|error| error.message())?;
        (modes::editor(mode).load)(storage, notices, board)?;
        settings.set(CHOSEN, mode.id());
        Ok(())
    };
    Effect::new(move || {
        if let Some(fragment) = fragment.get().filter(|fragment| !fragment.is_empty()) {
            if let Err(cause) = untrack(|| load(code_of(&fragment))) {
                notices.warn(&cause);
            }
            // The code leaves the address, or a reload would put it back over later edits.
            links.go(Page::Editor, "", History::Replace);
        }
    });
    let waiting = move || {
        view! {
            <Screen
                class="narrow"
                name=t!(locale, "editor")
                description=t!(locale, "editor-description")
            />
        }
    };
    view! {
        <Show when=move || fragment.read().as_deref() == Some("") fallback=waiting>
            <ChosenEditor />
        </Show>
    }
}

#[component]
fn ChosenEditor() -> impl IntoView {
    let remembered = expect_context::<Settings>()
        .get(CHOSEN)
        .and_then(|id| Mode::from_id(&id));
    // This tab's own, which another tab's choice leaves alone.
    let chosen = RwSignal::new(remembered.unwrap_or(expect_context::<Host>().mode_like(FIRST)));
    let menu = NodeRef::<html::Select>::new();
    let editor = move |mode| {
        let chooser = view! { <Chooser chosen menu /> }.into_any();
        (modes::editor(mode).screen)(chooser)
    };
    view! { <Keyed value=chosen children=editor /> }
}

#[component]
fn Chooser(chosen: RwSignal<Mode>, menu: NodeRef<html::Select>) -> impl IntoView {
    let (locale, settings) = (expect_context::<Locale>(), expect_context::<Settings>());
    let mut offered = expect_context::<Host>().modes();
    // A link may bring a board of a game that the host leaves out.
    offered.extend(Some(chosen.get_untracked()).filter(|it| !offered.contains(it)));
    let (first, others): (Vec<_>, Vec<_>) = offered.into_iter().partition(|&it| it == FIRST);
    let option = |mode: Mode| {
        view! {
            <option value=mode.id() selected=mode == chosen.get_untracked()>
                {locale.say(&mode_msg!(mode, "short-title"))}
            </option>
        }
    };
    let choose = move |id: String| {
        settings.set(CHOSEN, &id);
        chosen.set(Mode::from_id(&id).unwrap_or(FIRST));
        menu.focus_after_render();
    };
    view! {
        <select
            node_ref=menu
            aria-label=t!(locale, "editor-mode")
            on:change:target=move |event| choose(event.target().value())
        >
            {first.into_iter().chain(others).map(option).collect_view()}
        </select>
    }
}
