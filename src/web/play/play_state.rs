//! The part of a game on screen that is the same in every mode: its clock, menus and messages.

use super::InPack;
use super::embedded::use_is_attended;
use super::guard::guard_finish;
use crate::web::browser::boot;
use crate::web::browser::stopwatch::Stopwatch;
use crate::web::browser::timer::Timer;
use crate::web::catalog::ModeInfo;
use crate::web::locale::Locale;
use crate::web::services::recipe_like;
use crate::web::state::{Host, Links, Notices, Records, Settings, Sharing, Sound, Storage, Switch};
use crate::web::ui::{Dialogs, Spoken, set_if_changed, use_hidden};
use crate::web::widgets::day_words;
use gridproof_puzzles::engine::{Grid, Recipe};
use gridproof_puzzles::link::dated;
use gridproof_store::progress::{AnyGame, Ending, GameStats, OpenSave, Origin, Place};
use gridproof_text::{Message, Worded, msg};
use leptos::html;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    /// The way to the others.
    Main,
    Pause,
    Rules,
    Reset,
    New,
    Share,
}

#[derive(Clone, Copy)]
pub struct PlayState {
    pub info: &'static ModeInfo,
    pub grid: Grid,
    pub origin: Origin,
    pub code: StoredValue<String>,
    pub stats: RwSignal<GameStats>,
    pub ending: RwSignal<Option<Ending>>,
    /// The attempt that had ended before this screen opened, if one had.
    reopened: Option<u32>,
    /// Whether it is only for learning or for looking at: never saved, and with no hints.
    pub is_scratch: bool,
    /// Whether the board is of its mode's other kind.
    pub is_variant: bool,
    pub pack: Option<InPack>,
    pub menu: RwSignal<Option<Menu>>,
    /// Whether time passes: the game is on, in sight, and under no dialog.
    pub running: Memo<bool>,
    /// The clock, updated on each whole second.
    pub elapsed_ms: RwSignal<u32>,
    // Contexts, for the handlers and timers of a board.
    pub host: Host,
    pub links: Links,
    pub locale: Locale,
    pub notices: Notices,
    pub settings: Settings,
    pub sound: Sound,
    sharing: Sharing,
    pub(super) records: Records,
    pub(super) storage: Storage,
    pub(super) game: RwSignal<Box<dyn AnyGame>>,
    pub(super) save: StoredValue<Option<OpenSave>>,
    pub(super) place: StoredValue<Option<Place>>,
    pub(super) end_confetti: StoredValue<Option<js_sys::Function>, LocalStorage>,
    stopwatch: StoredValue<Stopwatch>,
    pub(super) message: Spoken,
    pub controls: NodeRef<html::Div>,
}

impl PlayState {
    /// With no save it is a scratch game.
    pub(super) fn new(
        info: &'static ModeInfo,
        code: String,
        game: Box<dyn AnyGame>,
        save: Option<OpenSave>,
    ) -> Self {
        let (stats, shape, ending) = (game.stats().clone(), game.shape(), game.ending());
        let ending = ending.filter(|_| save.is_some());
        let (dialogs, hidden) = (expect_context::<Dialogs>(), use_hidden());
        let (reopened, ending) = (ending.map(|_| stats.resets), RwSignal::new(ending));
        // A replay, which is a scratch game in a dialog, has no finish screen.
        if !(save.is_none() && untrack(|| dialogs.any_open())) {
            guard_finish(ending);
        }
        let play = Self {
            info,
            grid: shape.grid,
            origin: stats.origin,
            code: StoredValue::new(code),
            stats: RwSignal::new(stats.clone()),
            ending,
            reopened,
            is_scratch: save.is_none(),
            is_variant: shape.is_variant,
            pack: use_context(),
            menu: RwSignal::new(None),
            running: Memo::new(move |_| {
                ending.read().is_none() && !hidden.get() && !dialogs.any_open()
            }),
            elapsed_ms: RwSignal::new(0),
            host: expect_context(),
            links: expect_context(),
            locale: expect_context(),
            notices: expect_context(),
            settings: expect_context(),
            sound: expect_context(),
            sharing: expect_context(),
            records: expect_context(),
            storage: expect_context(),
            game: RwSignal::new(game),
            save: StoredValue::new(save),
            place: StoredValue::new(stats.place),
            end_confetti: StoredValue::new_local(None),
            stopwatch: StoredValue::default(),
            message: Spoken::default(),
            controls: NodeRef::new(),
        };
        play.set_clock(stats.elapsed_ms);

        let (timer, is_attended) = (Timer::new(), use_is_attended(play.links));
        Effect::new(move || {
            play.elapsed_ms.track();
            let is_timed = play.running.get() && is_attended.get();
            play.stopwatch.write_value().run(is_timed);
            if is_timed {
                let to_next_second = 1000 - play.read_clock() % 1000;
                timer.start(to_next_second, move || {
                    play.elapsed_ms.set(play.read_clock())
                });
            } else {
                timer.stop();
            }
        });
        let wants_light =
            Memo::new(move |_| play.running.get() && play.settings.is_on(Switch::KeepAwake));
        Effect::new(move || boot::keep_awake(wants_light.get()));
        on_cleanup(|| boot::keep_awake(false));
        play
    }

    pub(super) fn read_clock(self) -> u32 {
        self.stopwatch.read_value().read()
    }

    pub(super) fn set_clock(self, ms: u32) {
        self.stopwatch.write_value().set(ms);
        self.elapsed_ms.set(ms);
    }

    pub(super) fn show(self, stats: &GameStats, ending: Option<Ending>, elapsed_ms: u32) {
        self.set_clock(elapsed_ms);
        self.stats.set(stats.clone());
        set_if_changed(self.ending, ending);
    }

    /// Whether the ending on show came before this screen opened.
    pub fn is_reopened(self) -> bool {
        self.reopened == Some(self.stats.read_untracked().resets)
    }

    pub fn has_just_won(self) -> bool {
        self.ending.get().is_some_and(|ending| ending.won) && !self.is_reopened()
    }

    pub fn is_over(self) -> bool {
        self.ending.read().is_some()
    }

    /// Hears keys wherever the focus is, while the game runs. `handle` says whether it used the key.
    pub fn on_key(self, handle: impl Fn(&KeyboardEvent) -> bool + 'static) {
        self.settings.use_keys(self.running.into(), handle);
    }

    /// What deals another board like this one.
    pub fn recipe(self) -> Recipe {
        recipe_like(
            self.info,
            self.origin,
            self.grid,
            self.is_variant,
            self.settings,
        )
    }

    /// Shows a line by the board, which screen readers hear too.
    pub fn say(self, what: &dyn Worded) {
        let words = self.locale.say(what);
        self.message
            .say(untrack(|| self.settings.with_signs(self.locale, words)));
    }

    pub fn hush(self) {
        self.message.clear();
    }

    pub fn shows_timer(self) -> bool {
        let hides_it = self.settings.is_on(Switch::HideTimer);
        (self.stats.read_untracked()).shows_timer(&self.host.config(), hides_it)
    }

    pub fn hint_label(self) -> String {
        let left = self.stats.read().hints_left(&self.host.config());
        self.locale
            .say(&left.map_or(msg!("hint"), |left| msg!("hint-limited", left)))
    }

    pub fn open(self, menu: Menu) {
        self.menu.set(Some(menu));
    }

    /// The board's link, with the date if it is a daily.
    pub fn fragment(self) -> String {
        dated(self.code.get_value(), self.origin.day())
    }

    /// A daily's result, with the day's others.
    pub fn daily_words(self, result: Message) -> Option<Message> {
        let (day, journal) = (self.origin.daily()?, self.records.journal.read_untracked());
        Some(day_words(&journal, day, self.info.mode, result))
    }

    /// Shares the board's link; for a daily, after the date and the result.
    pub fn share(self, result: Option<Message>) {
        let words = result.and_then(|result| self.daily_words(result));
        self.sharing.share(&self.fragment(), words);
    }
}
