//! `learn/`: each mode's lesson at `#<mode>/<step>`, and the trainer at `#<technique>`.
//! A lesson that was opened from a game has the game's folder and fragment after its step.

use super::RouteView;
use crate::web::catalog::Kind;
use crate::web::entries::lazy;
use crate::web::locale::{Locale, t};
use crate::web::modes::{self, cages};
use crate::web::page::Page;
use crate::web::play::{Course, LessonFrame, ModeScreens};
use crate::web::services::Dealer;
use crate::web::state::{History, Host, Links, Settings, use_fragment};
use crate::web::ui::{Described, Keyed, Picture, Section};
use crate::web::widgets::{GAME_PAGES, Screen, lesson_fragment, once_loaded};
use gridproof_puzzles::engine::{Difficulty, Grid, Mode, code};
use gridproof_puzzles::modes::cages::Technique;
use gridproof_puzzles::modes::circuit::campaign;
use gridproof_store::progress::Origin;
use leptos::prelude::*;

lazy! {
    browse: pub fn route() -> RouteView { || Learn().into_any() }
}

#[component]
fn Learn() -> impl IntoView {
    let screen = |fragment: Option<String>| {
        let fragment = fragment.unwrap_or_default();
        let mut parts = fragment.splitn(4, '/');
        let [name, number, folder, rest] = [(); 4].map(|()| parts.next().unwrap_or_default());
        let page = GAME_PAGES.into_iter().find(|it| it.folder() == folder);
        let game = page.map(|page| (page, rest.to_owned()));
        let step = number.parse().unwrap_or(1_usize).clamp(1, u8::MAX.into()) - 1;
        match (Mode::from_id(name), Technique::from_id(name)) {
            (Some(mode), _) => view! { <Lesson mode step game /> }.into_any(),
            (_, Some(technique)) => once_loaded(cages::trainer, move |trainer| trainer(technique)),
            _ => view! { <Contents /> }.into_any(),
        }
    };
    view! { <Keyed value=use_fragment() children=screen /> }
}

#[component]
fn Lesson(mode: Mode, step: usize, game: Option<(Page, String)>) -> impl IntoView {
    let (links, settings) = (expect_context::<Links>(), expect_context::<Settings>());
    let (dealer, attempt) = (Dealer::new().replacing(), RwSignal::new(0_usize));
    let (is_from_game, game) = (game.is_some(), StoredValue::new(game));
    let leave = move |()| {
        settings.note_lesson_taken(mode);
        if let Some((page, fragment)) = game.get_value() {
            return links.go(page, &fragment, History::Replace);
        }
        let (info, tier) = (modes::info(mode), Difficulty::Easy);
        match mode {
            Mode::Circuit => dealer.open_afresh(code::encode(&campaign::levels()[0].circuit)),
            _ => dealer.another(
                info,
                Origin::Generated(tier),
                Grid::square((info.usual_size)(Kind::FIRST)),
            ),
        }
    };
    let next = move |()| {
        let fragment = lesson_fragment(mode, step + 1, game.get_value());
        links.go(Page::Learn, &fragment, History::Replace);
    };
    let course = Course {
        step,
        on_restart: Callback::new(move |()| *attempt.write() += 1),
        on_next: Callback::new(next),
        on_leave: Callback::new(leave),
        is_from_game,
        task: dealer.task,
    };
    dealer.preload(mode);
    let attempts = move |screens: ModeScreens| {
        let frame = move |_: usize| view! { <LessonFrame course screens /> };
        view! { <Keyed value=attempt children=frame /> }.into_any()
    };
    once_loaded(move || modes::screens(mode), attempts)
}

#[component]
fn Contents() -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let modes = expect_context::<Host>().modes();
    let has_techniques = modes.contains(&Mode::Cages);
    let lesson = move |mode: Mode| {
        view! {
            <a class="card" href=links.href_with(Page::Learn, mode.id())>
                <Picture class="thumbnail" svg=modes::info(mode).thumbnail />
                <p class="name">{locale.say(&mode)}</p>
            </a>
        }
    };
    let technique = move |&technique: &Technique| {
        view! {
            <a class="card plain" href=links.href_with(Page::Learn, technique.id())>
                <Described name=locale.say(&technique) detail=locale.say(&technique.idea()) />
            </a>
        }
    };
    view! {
        <Screen
            class="wide learn"
            name=t!(locale, "learn")
            description=t!(locale, "learn-description")
        >
            <Section heading=t!(locale, "learn-lessons")>
                <div class="card-grid short">{modes.into_iter().map(lesson).collect_view()}</div>
            </Section>
            <Show when=move || has_techniques>
                <Section heading=t!(locale, "learn-techniques")>
                    <div class="card-grid">
                        {Technique::ALL.iter().map(technique).collect_view()}
                    </div>
                </Section>
            </Show>
        </Screen>
    }
}
