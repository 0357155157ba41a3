//! The first screen: the games, then everything else. Under a `#`, it opens that board.

mod logo;
mod progress;
mod returning;
mod saves;

use crate::web::locale::{Locale, t};
use crate::web::modes;
use crate::web::page::Page;
use crate::web::parts::daily_cards::DailyCards;
use crate::web::parts::open_board::OpenBoard;
use crate::web::services::{Dealer, TaskStatus};
use crate::web::state::{Host, Links, Settings, Storage, Switch, use_fragment, use_today};
use crate::web::ui::{Button, Described, Keyed, LinkButton, Picture, Section, icons};
use crate::web::widgets::{Heading, PageHead, PasteButton};
use gridproof_puzzles::engine::Mode;
use gridproof_text::mode_msg;
use leptos::prelude::*;
use logo::Logo;
#[cfg(feature = "web")]
pub use returning::preload_first_screen;
use returning::{has_played, use_returning};

#[component]
pub fn Lobby() -> impl IntoView {
    let fragment = use_fragment();
    let link = Signal::derive(move || fragment.get().filter(|fragment| !fragment.is_empty()));
    let screen = |link| match link {
        Some(fragment) => view! { <OpenBoard fragment /> }.into_any(),
        None => view! { <Home /> }.into_any(),
    };
    view! { <Keyed value=link children=screen /> }
}

#[component]
fn Home() -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let (settings, dealer, today) = (expect_context::<Settings>(), Dealer::new(), use_today());
    let (returning, storage) = (use_returning(dealer), expect_context::<Storage>());
    // A newcomer needs the games first, and someone who has come back needs today's dailies.
    let is_new = Memo::new(move |_| !has_played(storage));
    let place = move |page, label, icon| view! { <LinkButton href=links.href(page) label icon /> };
    let games = expect_context::<Host>().modes();
    let has_levels = games.contains(&Mode::Circuit);
    let tagline = match games.len() == Mode::ALL.len() {
        true => t!(locale, "app-tagline"),
        false => t!(locale, "app-tagline-some"),
    };
    let date = move || {
        let streak = returning.get().map_or(0, |parts| parts.daily_streak.get());
        today
            .get()
            .map(|day| t!(locale, "dailies-today-note", day, streak))
    };

    view! {
        <main class="screen lobby">
            <PageHead description=tagline.clone() />
            <header class="masthead">
                <Logo />
                <Heading text=t!(locale, "app-name") />
                <p>{tagline}</p>
                <Button
                    class="icon-button mute"
                    label=t!(locale, "mute")
                    icon=icons::SOUND
                    pressed=Signal::derive(move || !settings.is_on(Switch::Sound))
                    on_press=move || settings.turn(Switch::Sound, !settings.is_on(Switch::Sound))
                />
            </header>
            <div class="lead">
                {move || returning.get().filter(|it| it.can_continue.get()).map(|it| it.lead.run())}
                <TaskStatus task=dealer.task />
            </div>
            {move || returning.get().map(|parts| parts.warnings.run())}
            <Show when=move || is_new.get()>
                <ModeCards />
            </Show>
            <Section heading=t!(locale, "dailies-today")>
                <div class="section-note">
                    <p class="note">{date}</p>
                    <LinkButton
                        class="button quiet"
                        href=links.href(Page::Daily)
                        label=t!(locale, "dailies-archive")
                        icon=icons::CALENDAR
                    />
                </div>
                <DailyCards dealer day=today />
            </Section>
            <Show when=move || !is_new.get()>
                <ModeCards />
            </Show>
            <nav class="places" aria-label=t!(locale, "more")>
                {place(Page::Learn, t!(locale, "learn"), icons::HINT)}
                {has_levels.then(|| place(Page::Levels, t!(locale, "levels"), icons::LEVELS))}
                {place(Page::Editor, t!(locale, "editor"), icons::PENCIL)}
                {place(Page::Leaderboard, t!(locale, "leaderboard"), icons::TROPHY)}
                {place(Page::Settings, t!(locale, "settings"), icons::SLIDERS)}
                <PasteButton />
                {place(Page::Packs, t!(locale, "my-packs"), icons::PACK)}
                {place(Page::Print, t!(locale, "worksheets"), icons::PRINT)}
            </nav>
            {move || returning.get().map(|parts| parts.record.run())}
        </main>
    }
}

#[component]
fn ModeCards() -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let card = |mode: Mode| {
        view! {
            <div class="mode">
                <a class="card" href=links.href_with(Page::Play, mode.id())>
                    <Picture class="thumbnail" svg=modes::info(mode).thumbnail />
                    <Described
                        name=locale.say(&mode)
                        detail=locale.say(&mode_msg!(mode, "tagline"))
                    />
                </a>
                <LinkButton
                    class="icon-button"
                    href=links.href(Page::Picker(mode))
                    label=t!(locale, "mode-options", mode)
                    icon=icons::SLIDERS
                />
            </div>
        }
    };
    let modes = expect_context::<Host>().modes();
    view! { <div class="modes">{modes.into_iter().map(card).collect_view()}</div> }
}
