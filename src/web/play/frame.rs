//! The play screen's layout: header, message, board and controls, all in view at once.

use super::embedded::tell_parent_of_wins;
use super::in_pack::PackLink;
use super::menus::Menus;
use super::{Menu, PlayState};
use crate::web::browser::focus::keep_off_buttons;
use crate::web::browser::timer::after_render;
use crate::web::locale::t;
use crate::web::state::Solver;
use crate::web::ui::{Button, Keyed, Stage, icons};
use crate::web::widgets::{Heading, LobbyLink, PageHead, origin_name, size_name, use_lesson_href};
use gridproof_puzzles::engine::Difficulty;
use gridproof_store::progress::{Ending, Origin};
use gridproof_text::{mode_msg, msg};
use gridproof_worker::Program;
use leptos::prelude::*;

/// Its children are the controls.
#[component]
pub fn PlayFrame(
    play: PlayState,
    /// In place of the mode's name, as for a level.
    #[prop(optional_no_strip)]
    heading: Option<String>,
    /// `Figure`s for the header.
    #[prop(into)]
    readouts: ViewFnOnce,
    /// A line under the header.
    #[prop(into, optional)]
    gauge: ViewFnOnce,
    /// Its root has `data-board` and the class `board`, which fills the stage; `--aspect` is its
    /// width over its height.
    #[prop(into)]
    board: ViewFnOnce,
    /// The body of “How to play”.
    #[prop(into)]
    rules: ViewFn,
    /// What the menu has in place of Print, New and Reset.
    #[prop(into, optional)]
    own_menu: Option<ViewFn>,
    /// Takes the place of the controls when the game ends.
    #[prop(into)]
    finish: Callback<Ending, AnyView>,
    children: Children,
) -> impl IntoView {
    let extent = play.read_game(false).shape().extent;
    let (locale, mode) = (play.locale, play.info.mode);
    let (name, origin, back) = match play.pack {
        Some(pack) => (
            pack.title.get_value(),
            msg!("pack-place", number = pack.number, count = pack.count),
            view! { <PackLink play pack class="icon-button" /> }.into_any(),
        ),
        None => (
            heading.unwrap_or_else(|| locale.say(&mode)),
            origin_name(play.origin, &play.host.config()),
            view! { <LobbyLink /> }.into_any(),
        ),
    };
    let size = size_name(extent);
    let title = t!(
        locale,
        "play-title",
        name = name.clone(),
        origin = origin.clone(),
        size = size.clone()
    );
    let is_over = move || play.is_over();
    let is_paused = move || play.menu.get() == Some(Menu::Pause);
    let finish = move |ending: Option<Ending>| ending.map(|ending| finish.run(ending));
    tell_parent_of_wins(play);
    play.sound.warm_up();
    let solver = expect_context::<Solver>();
    // The other tiers are dealt before a player could notice.
    if play.origin == Origin::Generated(Difficulty::Expert) {
        solver.deal_early(mode, play.recipe());
    }
    after_render(move || solver.warm_up(Program::Hints));

    view! {
        <main
            class=format!("play play-{}", mode.id())
            class:over=is_over
            class:celebrating=move || play.has_just_won()
            on:mousedown=keep_off_buttons
        >
            <PageHead name=title description=locale.say(&mode_msg!(mode, "tagline")) />
            <header class="play-head">
                {back} <div class="play-name">
                    <Heading text=name />
                    <p>
                        <span class="badge">{locale.say(&origin)}</span>
                        " "
                        {size}
                    </p>
                </div> <dl class="readouts">{readouts.run()}</dl>
                <Button
                    class="icon-button"
                    label=t!(locale, "pause")
                    icon=icons::PAUSE
                    enabled=move || !is_over()
                    on_press=move || play.open(Menu::Pause)
                /> {gauge.run()}
            </header>
            <p class="message" role="status">
                {move || play.message.get()}
            </p>
            <LessonOffer play />
            <Stage
                class:paused=is_paused
                class:veiled=move || !is_paused() && !play.running.get() && !is_over()
            >
                {board.run()}
            </Stage>
            <div class="controls" hidden=is_over node_ref=play.controls>
                {children()}
            </div>
            // It shows in the header, but Tab comes to it from the controls: Circuit's board keeps that key.
            <Button
                class="icon-button open-menu"
                label=t!(locale, "menu")
                icon=icons::MENU
                enabled=move || !is_over()
                on_press=move || play.open(Menu::Main)
                attr:aria-haspopup="dialog"
            />
            <Keyed value=play.ending children=finish />
            <Menus play rules own_menu />
        </main>
    }
}

/// For a newcomer who has come by a link or a daily. Their first move declines it.
#[component]
fn LessonOffer(play: PlayState) -> impl IntoView {
    let (mode, href) = (play.info.mode, use_lesson_href(play.info.mode));
    let is_new = Memo::new(move |_| !play.settings.has_taken_lesson(mode));
    Effect::new(move || {
        if is_new.get() && play.stats.read().moves > 0 {
            play.settings.note_lesson_taken(mode);
        }
    });
    (is_new.get_untracked() && !play.links.is_embedded()).then(|| {
        view! {
            <div class="newcomer">
                <Show when=move || is_new.get()>
                    <a class="lesson-offer" href=href.clone()>
                        {t!(play.locale, "lesson-offer")}
                    </a>
                </Show>
            </div>
        }
    })
}
