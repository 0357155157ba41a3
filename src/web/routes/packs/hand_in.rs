//! Handing in: a name, and then a QR code, a link and a file.

use crate::web::browser::calendar;
use crate::web::browser::download::download;
use crate::web::locale::{Locale, t};
use crate::web::services::hand_ins;
use crate::web::state::{Links, Storage};
use crate::web::ui::{Dialog, Form, Keyed, Submit, TextField};
use crate::web::widgets::{Carrier, LinkCard};
use gridproof_puzzles::link::MAX_NAME_LENGTH;
use gridproof_puzzles::packs::HandIn;
use gridproof_store::kept_packs::{Handed, Kept};
use gridproof_text::{Message, Worded};
use leptos::prelude::*;

#[component]
pub fn HandInDialog(
    kept: StoredValue<Kept>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (locale, storage) = (expect_context::<Locale>(), expect_context::<Storage>());
    let name = RwSignal::new(Kept::pupil_name(&storage));
    let (code, refusal) = (
        RwSignal::new(None::<Handed>),
        RwSignal::new(None::<Message>),
    );
    let submit = move || match kept.read_value().hand_in(
        &storage,
        &name.read_untracked(),
        calendar::now().seconds,
    ) {
        Ok(made) => code.set(Some(made)),
        Err(cause) => refusal.set(Some(cause.message())),
    };
    let step = move |code: Option<Handed>| match code {
        Some(handed) => {
            view! { <Ready handed title=kept.read_value().pack.cover().title.clone() /> }.into_any()
        }
        None => view! {
            <Form class="stack" on_submit=submit>
                <TextField
                    label=t!(locale, "hand-in-name")
                    value=name
                    most=MAX_NAME_LENGTH
                    autofocus=true
                    on_input=Callback::new(move |typed| name.set(typed))
                />
                <p class="note">{t!(locale, "hand-in-holds")}</p>
                <p class="error" role="alert">
                    {move || refusal.get().map(|it| locale.say(&it))}
                </p>
                <Submit class="button primary" label=t!(locale, "hand-in-make") />
            </Form>
        }
        .into_any(),
    };
    view! {
        <Dialog heading=t!(locale, "hand-in") on_close>
            <Keyed value=code children=step />
        </Dialog>
    }
}

#[component]
fn Ready(handed: Handed, title: String) -> impl IntoView {
    let (locale, Handed { code, saved }) = (expect_context::<Locale>(), handed);
    let links = expect_context::<Links>();
    let url = links.url_of(&code);
    let hand_in = HandIn::from_code(&code).expect("it was made just now");
    let (name, tag) = (hand_in.name.as_str(), hand_in.tag());
    let ready = match (Carrier::of(&url), links.are_shared()) {
        (by, true) => t!(locale, "hand-in-ready", name, by = <&str>::from(by)),
        (Carrier::Qr, false) => t!(locale, "hand-in-ready-file", name),
        _ => t!(
            locale,
            "hand-in-ready",
            name,
            by = <&str>::from(Carrier::File)
        ),
    };
    // A class's files end up in one folder.
    let file = format!("{title} {name} {tag}");
    let unsaved = saved
        .err()
        .map(|_| view! { <p class="error">{t!(locale, "hand-in-not-saved")}</p> });
    view! {
        <div>
            <p>{ready}</p>
            <p class="note stamp">{locale.say(&hand_ins::stamp(&tag, hand_in.made_at))}</p>
            {unsaved}
        </div>
        <LinkCard fragment=code on_save=move || _ = download(&file, "txt", &format!("{url}\n")) />
    }
}
