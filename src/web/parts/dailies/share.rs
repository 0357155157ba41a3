//! Sharing a day, as a grid of symbols or as a picture. Neither gives anything of a solution.

use super::picture;
use crate::web::browser::share::share_picture;
use crate::web::browser::stopwatch::minutes_and_seconds;
use crate::web::browser::{boot, calendar};
use crate::web::locale::{Locale, t};
use crate::web::state::{Links, Sharing};
use crate::web::ui::{Button, Dialog, icons};
use crate::web::widgets::set_name;
use gridproof_puzzles::engine::{Mode, daily};
use gridproof_store::progress::PlayerStats;
use gridproof_store::progress::days::{Day, Standing};
use gridproof_text::mode_msg;
use leptos::html;
use leptos::prelude::*;

/// What is shared, in the player's language.
pub struct Glance {
    pub app: String,
    pub set: String,
    /// Once every board is won.
    pub total: Option<String>,
    pub rows: Vec<Row>,
    pub streak: Option<String>,
    /// Empty where the app has no address that others can open.
    pub url: String,
}

pub struct Row {
    pub mode: Mode,
    pub name: String,
    pub marks: [bool; 3],
    pub time: String,
}

impl Glance {
    fn of(day: &Day, streak: usize, locale: Locale, links: Links) -> Self {
        let row = |&(mode, standing): &(Mode, Standing)| Row {
            mode,
            name: locale.say(&mode_msg!(mode, "short-title")),
            marks: standing.marks(),
            time: standing.time_ms().map_or("–".into(), minutes_and_seconds),
        };
        let number = daily::number(day.date).filter(|_| links.are_shared());
        Self {
            app: t!(locale, "app-name"),
            set: locale.say(&set_name(day.date, day.set)),
            total: day.time_ms().map(minutes_and_seconds),
            rows: day.boards.iter().map(row).collect(),
            streak: (streak > 0).then(|| t!(locale, "streak-days", streak)),
            url: number.map_or_else(String::new, |it| links.url_of(&it.to_string())),
        }
    }

    fn text(&self) -> String {
        let row = |row: &Row| {
            let marks = row
                .marks
                .map(|is_earned| if is_earned { square(row.mode) } else { '⬜' });
            format!("{} {} {}", String::from_iter(marks), row.name, row.time)
        };
        let total = self.total.iter().map(|time| format!(" · {time}"));
        let heading = format!("{} · {}{}", self.app, self.set, String::from_iter(total));
        let streak = self.streak.iter().map(|streak| format!("🔥 {streak}"));
        let lines = [heading].into_iter().chain(self.rows.iter().map(row));
        Vec::from_iter(lines.chain(streak)).join("\n")
    }
}

/// The nearest to the game's colour.
fn square(mode: Mode) -> char {
    match mode {
        Mode::Cages => '🟧',
        Mode::Match => '🟦',
        Mode::Crossword => '🟪',
        Mode::Chain => '🟥',
        Mode::Circuit => '🟩',
    }
}

#[component]
pub fn ShareDay(
    day: Memo<Option<Day>>,
    stats: Memo<PlayerStats>,
    class: &'static str,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let is_open = RwSignal::new(false);
    let dialog = move || {
        let streak = stats.read_untracked().daily_streak.current(calendar::now());
        let glance = Glance::of(&day.get_untracked()?, streak, locale, links);
        Some(view! { <ShareDialog glance on_close=move || is_open.set(false) /> })
    };
    view! {
        <Button
            class
            label=t!(locale, "day-share")
            icon=icons::SHARE
            autofocus
            on_press=move || is_open.set(true)
        />
        <Show when=move || is_open.get()>{dialog()}</Show>
    }
}

#[component]
fn ShareDialog(glance: Glance, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (locale, sharing) = (expect_context::<Locale>(), expect_context::<Sharing>());
    let (image, text) = (NodeRef::<html::Img>::new(), glance.text());
    let source = picture::address(&glance, &t!(locale, "day-key"));
    let alt = text.clone();
    let (name, url) = (boot::file_name(&glance.set, "png"), glance.url.clone());
    let as_text = move || sharing.share_result(&text, &glance.url);
    let as_picture = move || _ = (image.get_untracked()).map(|it| share_picture(&it, &name, &url));
    view! {
        <Dialog heading=t!(locale, "day-share") on_close>
            <img class="glance" src=source alt=alt node_ref=image />
            <div class="actions">
                <Button
                    class="button primary"
                    label=t!(locale, "day-share-text")
                    autofocus=true
                    on_press=as_text
                />
                <Button label=t!(locale, "day-share-picture") on_press=as_picture />
            </div>
        </Dialog>
    }
}
