//! The document around the app, which only the build renders. `scripts/lib/assemble.mjs` fills in
//! what stands between percent signs.

use super::address::Routing;
use super::app::App;
use super::locale::{Locale, t};
use super::modes;
use super::page::Page;
use super::state::Root;
use gridproof_puzzles::engine::Mode;
use gridproof_puzzles::modes::header;
use gridproof_puzzles::packs::Kind;
use gridproof_text::Text;
use leptos::prelude::*;
use leptos_meta::MetaTags;
use serde_json::{Value, json};
use std::sync::Arc;

const PAPER: &str = "#f6f0e4";
const LOGO: &str = include_str!("../../public/icon.svg");

fn app(text: Arc<Text>) -> impl IntoView {
    let root = Root {
        routing: Routing::Paths,
        path: String::new(),
        index: String::new(),
        url: String::new(),
        config_text: String::new(),
    };
    view! { <App root text /> }
}

/// The folder of every page in the route table.
pub fn pages() -> impl Iterator<Item = String> {
    Page::all().map(|page| page.folder().into())
}

/// What a link needs, by what its code starts with: its entries and, for a board, its mode.
pub fn links() -> Value {
    let board = |mode: Mode| {
        (
            header(mode),
            json!({ "mode": mode, "entries": ["play", modes::entry(mode)] }),
        )
    };
    let others = [(Kind::Pack, "browse"), (Kind::HandIn, "make")]
        .map(|(kind, entry)| (kind.header(), json!({ "entries": [entry] })));
    Mode::ALL.map(board).into_iter().chain(others).collect()
}

/// Without `prerender`, the app's place is left empty.
#[component]
pub fn Document(
    /// Every language's. The first is the one to prerender.
    texts: Vec<Arc<Text>>,
    prerender: bool,
) -> impl IntoView {
    let text = texts[0].clone();
    let locales = Vec::from_iter(texts.into_iter().map(Locale::new));
    let first = locales[0].language();
    let needs_script = |locale: &Locale| {
        let language = locale.language();
        view! {
            <p lang=language.tag dir=language.direction()>
                {t!(locale, "boot-needs-script")}
            </p>
        }
    };
    view! {
        <!DOCTYPE html>
        <html lang=first.tag dir=first.direction()>
            <head>
                <meta charset="utf-8" />
                <meta http-equiv="Content-Security-Policy" content="%POLICY%" />
                <base href="%BASE%" />
                <meta
                    name="viewport"
                    content="width=device-width, initial-scale=1, viewport-fit=cover"
                />
                <meta name="theme-color" content=PAPER />
                <link rel="icon" href="%ASSETS%/icon.svg" type="image/svg+xml" />
                <link rel="apple-touch-icon" href="%ASSETS%/icon-192.png" />
                <link rel="manifest" href="manifest.json" />
                // It comes before the title, which it holds back until the host's name is known.
                <script>"%SCRIPT%"</script>
                <MetaTags />
                <style>"%STYLE%"</style>
            </head>
            <body>
                <noscript>
                    <div class="error">{locales.iter().map(needs_script).collect_view()}</div>
                </noscript>
                <div id="app">
                    {prerender.then(|| app(text)).map_or_else(|| ().into_any(), IntoAny::into_any)}
                </div>
                <BootScreen locales />
            </body>
        </html>
    }
}

/// What must be said though nothing but the page has loaded.
fn boot_words(locale: Locale) -> Value {
    // The script puts the names of what a browser lacks in the place of this mark.
    let features = "%FEATURES%";
    let names = Mode::ALL.map(|mode| (mode.id(), locale.say(&mode)));
    json!({
        "modes": Value::from_iter(names),
        "signs": locale.text().signs(),
        "title": t!(locale, "page-title", name = "%NAME%"),
        "unsupported": t!(locale, "boot-unsupported"),
        "damaged": t!(locale, "boot-damaged"),
        "needsFeatures": t!(locale, "boot-needs-features", features),
        "notLoaded": t!(locale, "boot-not-loaded"),
        "checkConnection": t!(locale, "boot-check-connection"),
        "newRelease": t!(locale, "release-ready", saved = true),
        "update": t!(locale, "release-take"),
        "crashed": t!(locale, "boot-crashed"),
        "isSaved": t!(locale, "boot-is-saved"),
        "isNotSaved": t!(locale, "boot-is-not-saved"),
        "retry": t!(locale, "retry"),
        "reload": t!(locale, "boot-reload"),
        "references": t!(locale, "boot-feature-references"),
        "modules": t!(locale, "boot-feature-modules"),
        "dialog": t!(locale, "boot-feature-dialog"),
        "ranges": t!(locale, "boot-feature-ranges"),
        "containers": t!(locale, "boot-feature-containers"),
        "loading": t!(locale, "loading"),
        "lobby": t!(locale, "lobby"),
        "goToLobby": t!(locale, "go-to-lobby"),
        "notFound": t!(locale, "not-found"),
        "notFoundDetail": t!(locale, "not-found-detail"),
    })
}

/// What `public/app/boot.js` shows while the app loads, and if it can't run.
#[component]
fn BootScreen(locales: Vec<Locale>) -> impl IntoView {
    let words = Value::from_iter(
        locales
            .into_iter()
            .map(|it| (it.language().tag, boot_words(it))),
    );
    view! {
        <div id="boot-bar" class="working loading" role="progressbar" hidden></div>
        <template id="still-template">
            <div id="still">
                <main class="play">
                    <header class="play-head">
                        <div class="play-name">
                            <h1></h1>
                        </div>
                        <div class="readouts"></div>
                    </header>
                    <p class="message" role="status"></p>
                    <div class="newcomer"></div>
                    <div class="stage">
                        <div class="board"></div>
                    </div>
                    <div class="controls">
                        <progress></progress>
                        <div class="still-clues"></div>
                    </div>
                </main>
            </div>
        </template>
        <main id="boot" class="boot" data-words=words.to_string() hidden>
            <div inner_html=LOGO.trim_end()></div>
            <h1 id="boot-heading" tabindex="-1"></h1>
            <p id="boot-words" role="status"></p>
            <div id="boot-actions" class="actions">
                <button id="boot-again" type="button" class="button primary"></button>
                <button id="boot-lobby" type="button" class="button"></button>
            </div>
            <p id="boot-detail" class="note"></p>
        </main>
    }
}

/// What a browser reads to install the app.
pub fn manifest(texts: &[Arc<Text>]) -> Value {
    let locales = Vec::from_iter(texts.iter().cloned().map(Locale::new));
    let locale = locales[0];
    let tagline = |it: &Locale| (it.language().tag, t!(it, "app-tagline"));
    let png = |name, side| {
        let (src, sizes) = (format!("%ASSETS%/{name}.png"), format!("{side}x{side}"));
        json!({ "src": src, "sizes": sizes, "type": "image/png" })
    };
    let mut maskable = png("icon-full", 512);
    maskable["purpose"] = "maskable".into();
    json!({
        "name": t!(locale, "app-name"),
        "short_name": t!(locale, "app-name"),
        "description": t!(locale, "app-tagline"),
        "description_localized": Value::from_iter(locales.iter().map(tagline)),
        "lang": locale.language().tag,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            { "src": "%ASSETS%/icon.svg", "sizes": "any", "type": "image/svg+xml" },
            png("icon-192", 192),
            png("icon-512", 512),
            maskable,
        ],
    })
}
