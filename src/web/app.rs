//! What every screen shares. It is a global rather than a context, because timers and worker
//! replies run outside any reactive owner.

use super::components::notices::Notices;
use super::platform::address::Router;
use super::platform::{boot, clock, storage};
use super::records::Records;
use crate::config::Config;
use crate::engine::Date;
use crate::web::prelude::*;
use std::cell::OnceCell;

#[derive(Clone, Copy)]
pub struct App {
    pub config: &'static Config,
    pub router: Router,
    pub notices: Notices,
    pub records: Records,
    /// Whether the tab is out of sight.
    pub hidden: RwSignal<bool>,
    pub today: RwSignal<Date>,
    /// The name of the tab, and of its entry in the history.
    pub title: RwSignal<String>,
    pub open_dialogs: RwSignal<usize>,
    /// What had the focus before any dialog did.
    pub first_opener: StoredValue<Option<web_sys::Element>>,
    /// Text to copy by hand, where the clipboard is barred.
    pub text_to_copy: RwSignal<Option<String>>,
}

thread_local! {
    static APP: OnceCell<App> = const { OnceCell::new() };
}

pub fn app() -> App {
    APP.with(|app| *app.get().expect("the app is installed before any screen"))
}

impl App {
    pub fn install() {
        let (config, problems) = Config::read(&boot::config_text());
        let config = Box::leak(Box::new(config));
        let hidden = clock::watch_hidden();
        let app = Self {
            config,
            router: Router::new(),
            notices: Notices::new(),
            records: Records::new(config),
            hidden,
            today: clock::watch_today(hidden),
            title: RwSignal::default(),
            open_dialogs: RwSignal::new(0),
            first_opener: StoredValue::default(),
            text_to_copy: RwSignal::new(None),
        };
        APP.with(|cell| *cell.get_or_init(|| app));
        if !problems.is_empty() {
            app.notices.warn(format!(
                "In this site's config.json, {}.",
                problems.join("; ")
            ));
        }
        storage::watch();
        boot::on_new_release(move || app.notices.offer_release());
    }
}
