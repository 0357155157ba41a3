//! The first screen: the quick set, the games, then everything else. Under a code, it opens that board.

mod logo;
mod progress;
mod quick_set;
mod returning;
mod saves;

use crate::web::locale::{Locale, t};
use crate::web::modes;
use crate::web::page::Page;
use crate::web::parts::dailies::{DayCards, use_day};
use crate::web::parts::open_board::OpenBoard;
use crate::web::services::{Dealer, TaskStatus};
use crate::web::state::{Host, Links, Settings, Storage, Switch, use_fragment, use_today};
use crate::web::ui::{Button, Described, Icon, Keyed, LinkButton, Picture, Section, icons};
use crate::web::widgets::{Heading, PageHead, PasteButton};
use gridproof_puzzles::engine::Mode;
use gridproof_puzzles::engine::daily::DailySet;
use gridproof_store::backup::MADE;
use gridproof_text::mode_msg;
use leptos::prelude::*;
use logo::Logo;
use quick_set::QuickSet;
#[cfg(feature = "web")]
pub use returning::preload_first_screen;
use returning::use_returning;

const TIERS: &str = "M5 20v-5M12 20V10M19 20V4";

#[component]
pub fn Lobby() -> impl IntoView {
    let fragment = use_fragment();
    let link = Signal::derive(move || fragment.get().filter(|fragment| !fragment.is_empty()));
    // Digits alone are a day's number.
    let is_code = |fragment: &String| fragment.bytes().any(|it| !it.is_ascii_digit());
    let screen = move |link: Option<String>| match link.filter(is_code) {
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
    let has_made = Memo::new(move |_| storage.has_any(&MADE));
    let place = move |page, label, icon| view! { <LinkButton href=links.href(page) label icon /> };
    let games = expect_context::<Host>().modes();
    let has_levels = games.contains(&Mode::Circuit);
    let tagline = match games.len() == Mode::ALL.len() {
        true => t!(locale, "app-tagline"),
        false => t!(locale, "app-tagline-some"),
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
                <LinkButton
                    class="icon-button"
                    href=links.href(Page::Settings)
                    label=t!(locale, "settings")
                    icon=icons::SLIDERS
                />
            </header>
            {move || returning.get().map(|parts| parts.warnings.run())}
            <QuickSet dealer today returning />
            <div class="lead">
                {move || returning.get().filter(|it| it.can_continue.get()).map(|it| it.lead.run())}
                <TaskStatus task=dealer.task />
            </div>
            <ModeCards />
            <Section heading=t!(locale, "dailies-today")>
                <div class="section-note">
                    <p class="note">{t!(locale, "full-set-detail")}</p>
                    <LinkButton
                        class="button quiet"
                        href=links.href(Page::Daily)
                        label=t!(locale, "dailies-archive")
                        icon=icons::CALENDAR
                    />
                </div>
                <DayCards dealer day=use_day(today.into(), DailySet::Full) set=DailySet::Full />
            </Section>
            <nav class="places" aria-label=t!(locale, "more")>
                {place(Page::Learn, t!(locale, "learn"), icons::HINT)}
                {has_levels.then(|| place(Page::Levels, t!(locale, "levels"), icons::LEVELS))}
                {place(Page::Leaderboard, t!(locale, "leaderboard"), icons::TROPHY)}
                <PasteButton />
            </nav>
            // It stands open for a maker, and for a pupil who has a pack.
            <details class="door" open=has_made>
                <summary>
                    <Icon path=icons::CLASS />
                    {t!(locale, "for-makers")}
                </summary>
                <div class="places">
                    {place(Page::Packs, t!(locale, "my-packs"), icons::PACK)}
                    {place(Page::Print, t!(locale, "worksheets"), icons::PRINT)}
                    {place(Page::Editor, t!(locale, "editor"), icons::PENCIL)}
                </div>
            </details>
            {move || returning.get().map(|parts| parts.record.run())}
        </main>
    }
}

#[component]
fn ModeCards() -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let card = |mode: Mode| {
        view! {
            <div class="mode" data-game=mode.id()>
                <a class="card" href=links.href_with(Page::Play, mode.id())>
                    <Picture class="thumbnail" svg=modes::info(mode).thumbnail />
                    <Described
                        name=locale.say(&mode)
                        detail=locale.say(&mode_msg!(mode, "tagline"))
                    />
                </a>
                <LinkButton
                    class="tool"
                    href=links.href(Page::Picker(mode))
                    label=t!(locale, "difficulty")
                    icon=TIERS
                    attr:aria-label=t!(locale, "mode-difficulty", mode)
                />
            </div>
        }
    };
    let modes = expect_context::<Host>().modes();
    view! { <div class="modes">{modes.into_iter().map(card).collect_view()}</div> }
}
