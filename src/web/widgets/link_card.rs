//! Something to pass on: as a QR code where it fits, as a link, and as a file.

use crate::web::locale::{Locale, t};
use crate::web::state::{Links, Sharing};
use crate::web::ui::{Button, Field, icons};
use gridproof_puzzles::qr::{Medium, Qr};
use leptos::prelude::*;

/// Google Classroom takes links of 2,024 characters.
const LONGEST_LINK: usize = 2000;

/// The handiest thing that is sure to carry a link.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Carrier {
    Qr,
    Link,
    File,
}

impl Carrier {
    pub fn of(url: &str) -> Self {
        match url.len() {
            length if length > LONGEST_LINK => Self::File,
            _ if Qr::of(url, Medium::Screen).is_some() => Self::Qr,
            _ => Self::Link,
        }
    }
}

/// Where the app has no address to share, a bare code takes the link's place.
#[component]
pub fn LinkCard(
    fragment: String,
    #[prop(optional, into)] on_save: Option<Callback<()>>,
    /// More ways to pass it on.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (locale, sharing) = (expect_context::<Locale>(), expect_context::<Sharing>());
    let links = expect_context::<Links>();
    let (url, is_link) = (links.url_of(&fragment), links.are_shared());
    let is_file_first = on_save.is_some() && (url.len() > LONGEST_LINK || !is_link);
    let note = |words: String| view! { <p class="note">{words}</p> }.into_any();
    let lead = match Qr::of(&url, Medium::Screen) {
        Some(qr) => view! { <QrCode qr /> }.into_any(),
        None if on_save.is_none() => ().into_any(),
        None if !is_link => note(t!(locale, "qr-code-too-long")),
        None if is_file_first => note(t!(locale, "link-too-long")),
        None => note(t!(locale, "qr-too-long")),
    };
    let (verb, label) = match is_link {
        true => (t!(locale, "share-link"), t!(locale, "link")),
        false => (t!(locale, "share-code"), t!(locale, "code-to-paste")),
    };
    let share = Callback::new(move |()| sharing.share(&fragment, None));
    let mut ways = vec![(verb, icons::SHARE, share)];
    ways.extend(on_save.map(|save| (t!(locale, "pack-save-file"), icons::SAVE, save)));
    ways.rotate_left(is_file_first.into());
    let way = |(at, (label, icon, on_press)): (usize, (String, _, Callback<()>))| {
        let class = if at == 0 { "button primary" } else { "button" };
        view! { <Button class label icon autofocus=at == 0 on_press /> }
    };
    view! {
        {lead}
        <div class="actions">{ways.into_iter().enumerate().map(way).collect_view()}</div>
        {children.map(|children| children())}
        <Field label>
            <input readonly value=url on:focus:target=|event| event.target().select() />
        </Field>
    }
}

#[component]
pub fn QrCode(qr: Qr) -> impl IntoView {
    let locale = expect_context::<Locale>();
    view! {
        <svg
            class="qr"
            viewBox=format!("0 0 {0} {0}", qr.side)
            role="img"
            aria-label=t!(locale, "qr")
        >
            <rect width=qr.side height=qr.side />
            <path shape-rendering="crispEdges" d=qr.path />
        </svg>
    }
}
