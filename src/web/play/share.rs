//! Passing a board on: its link, the game so far, and the HTML that puts it on another site.

use super::PlayState;
use super::carry::carry_card;
use crate::web::browser::share::copy;
use crate::web::entries::lazy;
use crate::web::locale::t;
use crate::web::ui::{Button, Dialog, Field, Keyed};
use crate::web::widgets::{LinkCard, once_loaded};
use gridproof_puzzles::engine::picture::escaped;
use gridproof_text::msg;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

const DEVICES: &str = "M4 15V5h14v3M2 18h10M15 11h7v10h-7zM18.5 18.5h.01";

lazy! {
    /// A link to a board does without drawing QR codes.
    browse: fn dialog() -> fn(PlayState, Callback<()>) -> AnyView {
        |play, on_close| view! { <ShareDialog play on_close /> }.into_any()
    }
}

pub fn share_dialog(play: PlayState, on_close: Callback<()>) -> AnyView {
    once_loaded(dialog, move |dialog| dialog(play, on_close))
}

#[component]
fn ShareDialog(play: PlayState, on_close: Callback<()>) -> impl IntoView {
    let is_carrying = RwSignal::new(false);
    // The first dialog may report its closing as the second takes its place.
    let on_leave =
        Callback::new(move |()| _ = (!is_carrying.get_untracked()).then(|| on_close.run(())));
    let dialog = move |is_carrying_now: bool| match is_carrying_now {
        true => view! {
            <Dialog heading=t!(play.locale, "carry") on_close>
                {carry_card(play)}
            </Dialog>
        }
        .into_any(),
        false => {
            view! { <BoardDialog play on_close=on_leave on_carry=move || is_carrying.set(true) /> }
                .into_any()
        }
    };
    view! { <Keyed value=is_carrying children=dialog /> }
}

#[component]
fn BoardDialog(
    play: PlayState,
    on_close: Callback<()>,
    #[prop(into)] on_carry: Callback<()>,
) -> impl IntoView {
    let (locale, mode) = (play.locale, play.info.mode);
    let frames = [
        (t!(locale, "embed-board"), play.fragment()),
        (t!(locale, "embed-daily", mode), mode.id().into()),
        (
            t!(locale, "embed-quick", mode),
            format!("{}&quick", mode.id()),
        ),
    ];
    let frame = |(label, fragment): (String, String)| {
        let url = play.links.embed_url(&fragment)?;
        Some(view! { <FrameToCopy play label url /> })
    };
    let frames = Vec::from_iter(frames.into_iter().filter_map(frame));
    let embed = (!frames.is_empty()).then(|| {
        view! {
            <details class="embed">
                <summary>{t!(locale, "embed")}</summary>
                {frames}
            </details>
        }
    });
    // A pack's game is handed in from the device that holds the pack.
    let carry = play.pack.is_none().then(|| {
        view! { <Button label=t!(locale, "carry") icon=DEVICES on_press=on_carry /> }
    });
    view! {
        <Dialog heading=t!(locale, "share") on_close>
            <LinkCard fragment=play.fragment()>{carry}</LinkCard>
            {embed}
        </Dialog>
    }
}

#[component]
fn FrameToCopy(play: PlayState, label: String, url: String) -> impl IntoView {
    let (url, title) = (escaped(&url), escaped(&play.locale.say(&play.info.mode)));
    let html = format!(
        r#"<iframe src="{url}" title="{title}" width="420" height="760" style="border:0;max-width:100%" allow="clipboard-write; web-share"></iframe>"#
    );
    let (field, text) = (NodeRef::<html::Input>::new(), html.clone());
    let copy = move || {
        let copied = copy(&text);
        spawn_local(async move {
            match copied.await {
                true => play.notices.toast(&msg!("embed-copied")),
                // Selected, it can be copied by hand.
                false => _ = field.try_get_untracked().flatten().map(|it| it.focus()),
            }
        });
    };
    view! {
        <div role="group" aria-label=label.clone()>
            <Field label=label.clone()>
                <input
                    readonly
                    dir="ltr"
                    value=html
                    node_ref=field
                    on:focus:target=|event| event.target().select()
                />
            </Field>
            <Button label=t!(play.locale, "embed-copy") on_press=copy />
        </div>
    }
}
