//! A pack's own screen: its boards, and how each stands.

use super::board_fragment;
use super::hand_in::HandInDialog;
use super::more::More;
use crate::web::browser::download::download;
use crate::web::locale::{Locale, t};
use crate::web::modes;
use crate::web::page::Page;
use crate::web::parts::eviction::EvictionNotice;
use crate::web::parts::whole_app::SaveWholeApp;
use crate::web::state::{Links, Storage};
use crate::web::ui::{Button, Dialog, Keyed, LinkButton, Picture, icons};
use crate::web::widgets::{LinkCard, Screen};
use gridproof_puzzles::packs::{Claim, Cover, Pack};
use gridproof_store::kept_packs::{Kept, Standing, games};
use gridproof_text::msg;
use leptos::prelude::*;

#[component]
pub fn Contents(kept: Kept) -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let (storage, cover) = (expect_context::<Storage>(), kept.pack.cover().clone());
    let (count, is_own) = (kept.pack.boards().len(), kept.standing() == Standing::Own);
    let is_partial = count < kept.pack.whole_count();
    let kept = StoredValue::new(kept);
    let standings = Memo::new(move |_| {
        storage.track();
        games::standings(&storage, &kept.read_value().pack)
    });
    let is_won = |it: &Option<Claim>| *it == Some(Claim::Won);
    let won = Memo::new(move |_| standings.read().iter().filter(|it| is_won(it)).count());
    let href =
        move |index| links.href_with(Page::Packs, &board_fragment(&kept.read_value().pack, index));
    let (is_handing_in, is_sharing) = (RwSignal::new(false), RwSignal::new(false));

    // Its maker's next step is to share it, and a player's is to play and then to hand in.
    let next = Memo::new(move |_| {
        let is_begun = standings.read().iter().any(Option::is_some);
        (standings.read().iter().position(|it| !is_won(it)), is_begun)
    });
    let actions = move |(next, is_begun): (Option<usize>, bool)| {
        let class = |is_first| if is_first { "button primary" } else { "button" };
        let is_fresh = is_own && !is_begun;
        let label = if is_begun {
            t!(locale, "continue")
        } else {
            t!(locale, "start")
        };
        view! {
            {next
                .map(|next| {
                    view! {
                        <LinkButton class=class(!is_fresh) href=href(next) label icon=icons::PLAY />
                    }
                })}
            <Button
                class=class(next.is_none())
                label=t!(locale, "hand-in")
                icon=icons::CHECK
                on_press=move || is_handing_in.set(true)
            />
            <Button
                class=class(is_fresh)
                label=t!(locale, "share")
                icon=icons::SHARE
                on_press=move || is_sharing.set(true)
            />
        }
    };
    let tile = move |index: usize| {
        let mode = kept.read_value().pack.boards()[index].mode();
        let number = kept.read_value().pack.place(index) + 1;
        let standing = move || match standings.read()[index] {
            None => "new",
            Some(Claim::Won) => "won",
            Some(_) => "played",
        };
        let label = move || t!(locale, "pack-board", number, mode, standing = standing());
        view! {
            <li>
                <a href=href(index) data-result=standing aria-label=label>
                    <Picture class="thumbnail" svg=modes::info(mode).thumbnail />
                    <b>{number}</b>
                </a>
            </li>
        }
    };

    view! {
        <Screen
            class="pack"
            name=cover.title.clone()
            description=t!(locale, "packs-description")
            back=(Page::Packs, msg!("my-packs"))
        >
            <About cover />
            <div class="pack-progress">
                <p id="progress">{move || t!(locale, "pack-progress", won = won.get(), count)}</p>
                <progress aria-labelledby="progress" max=count value=won></progress>
            </div>
            <div class="actions">
                <Keyed value=next children=actions />
            </div>
            <ol class="pack-boards">{(0..count).map(tile).collect_view()}</ol>
            {is_partial.then(|| view! { <p class="note">{t!(locale, "pack-more-sheets")}</p> })}
            <More kept />
            {is_own.then(|| view! { <EvictionNotice /> })}
            <Show when=move || is_handing_in.get()>
                <HandInDialog kept on_close=move || is_handing_in.set(false) />
            </Show>
            <Show when=move || is_sharing.get()>
                <ShareDialog kept on_close=move || is_sharing.set(false) />
            </Show>
        </Screen>
    }
}

#[component]
fn About(cover: Cover) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let Cover {
        author,
        note,
        hints,
        ..
    } = cover;
    let author = (!author.is_empty())
        .then(|| view! { <p class="tagline">{t!(locale, "pack-by", author)}</p> });
    let note = (!note.is_empty()).then(|| {
        view! {
            <p class="pack-note" dir="auto">
                {note}
            </p>
        }
    });
    let hints =
        hints.map(|hints| view! { <p class="note">{t!(locale, "pack-hint-limit", hints)}</p> });
    (author, note, hints)
}

#[component]
fn ShareDialog(kept: StoredValue<Kept>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (locale, pack) = (expect_context::<Locale>(), kept.get_value().pack);
    let fragment = pack.code().to_owned();
    let opens = (fragment.clone(), pack.cover().title.clone());
    let save = move || save_pack(&pack);
    view! {
        <Dialog heading=t!(locale, "pack-share") on_close>
            <LinkCard fragment on_save=save>
                <SaveWholeApp label=t!(locale, "pack-save-playable") opens />
                <p class="note">{t!(locale, "pack-playable-detail")}</p>
            </LinkCard>
        </Dialog>
    }
}

pub fn save_pack(pack: &Pack) {
    download(&pack.cover().title, "json", &pack.to_json());
}
