//! Handing in: a name, and then a link and a QR code.

use crate::engine::{Message, Worded};
use crate::link::MAX_NAME_LENGTH;
use crate::shelf::{Handed, Kept};
use crate::web::browser::calendar;
use crate::web::locale::{Locale, t};
use crate::web::state::Storage;
use crate::web::ui::{Dialog, Form, Keyed, Submit, TextField};
use crate::web::widgets::LinkCard;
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
        Some(Handed {
            code: fragment,
            saved,
        }) => view! {
            <p>{t!(locale, "hand-in-ready", name = name.read_untracked().trim())}</p>
            {saved.err().map(|cause| view! { <p class="error">{locale.say(&cause)}</p> })}
            <LinkCard fragment />
        }
        .into_any(),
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
                <p class="error" role="alert">{move || refusal.get().map(|it| locale.say(&it))}</p>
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
