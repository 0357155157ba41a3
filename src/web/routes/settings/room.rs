//! How full the browser's storage is, and making room by clearing old classes.

use crate::web::browser::download::download;
use crate::web::locale::{Locale, t};
use crate::web::state::Storage;
use crate::web::ui::{Button, Described, Dialog, Figure, Section, icons};
use gridproof_store::backup;
use gridproof_store::backup::usage::{Kind, Usage, percent};
use gridproof_store::kept_packs::{Kept, inbox};
use gridproof_text::{Message, msg};
use leptos::prelude::*;
use std::cmp::Reverse;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Class {
    pack: u64,
    /// `None` if its pack is not on this device.
    title: Option<String>,
    hand_ins: usize,
    size: usize,
}

#[component]
pub fn Room() -> impl IntoView {
    let (locale, storage) = (expect_context::<Locale>(), expect_context::<Storage>());
    let usage = Memo::new(move |_| {
        storage.track();
        Usage::of(storage.sizes())
    });
    // Packs are read again only when one or a class has changed, not for each letter of the name.
    let shelf = Memo::new(move |_| {
        usage.with(|it| (it.classes.clone(), it.kinds.get(&Kind::Packs).copied()))
    });
    let classes = Memo::new(move |_| {
        let counts = inbox::counts(&storage);
        let class = |(&pack, &size)| Class {
            pack,
            title: Kept::find(&storage, pack).map(|it| it.pack.cover().title.clone()),
            hand_ins: counts.get(&pack).copied().unwrap_or_default(),
            size,
        };
        let mut classes = Vec::from_iter(shelf.read().0.iter().map(class));
        classes.sort_by_key(|class| Reverse(class.size));
        classes
    });
    let used = move || usage.read().total();
    let parts = move || {
        let part = |(kind, &size): (&Kind, _)| {
            let label = t!(locale, "room-kind", kind = kind.id());
            view! { <Figure label value=locale.say(&share(size)) /> }
        };
        usage.read().kinds.iter().map(part).collect_view()
    };
    let doomed = RwSignal::new(None::<Class>);
    let row = move |class: Class| {
        let (name, share) = (class.name(locale), share(class.size));
        let detail = t!(locale, "room-class-size", count = class.hand_ins, share);
        view! {
            <li>
                <Described name=name.clone() detail />
                <Button
                    class="icon-button"
                    label=t!(locale, "room-class-clear", name)
                    icon=icons::TRASH
                    on_press=move || doomed.set(Some(class.clone()))
                />
            </li>
        }
    };
    view! {
        <Section heading=t!(locale, "room")>
            <div class="room">
                <p>{move || t!(locale, "room-used", used = share(used()))}</p>
                <progress aria-hidden="true" max="100" value=move || percent(used())></progress>
                <dl class="figures">{parts}</dl>
            </div>
            <Show when=move || !classes.read().is_empty()>
                <p class="note">{t!(locale, "room-classes")}</p>
                <ul class="rows">
                    <For each=move || classes.get() key=Clone::clone children=row />
                </ul>
            </Show>
            <ShowLet some=doomed let:class>
                <ClearClass class on_close=move || doomed.set(None) />
            </ShowLet>
        </Section>
    }
}

fn share(size: usize) -> Message {
    msg!("room-share", percent = percent(size))
}

impl Class {
    fn name(&self, locale: Locale) -> String {
        (self.title.clone()).unwrap_or_else(|| t!(locale, "room-class-unknown"))
    }
}

/// A page can't tell whether a download was kept, so clearing is a press of its own.
#[component]
fn ClearClass(class: Class, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (locale, storage) = (expect_context::<Locale>(), expect_context::<Storage>());
    let (pack, name) = (class.pack, class.name(locale));
    let file = name.clone();
    let export = move || {
        download(&file, "class.json", &backup::export_class(&storage, pack));
    };
    let clear = move || {
        inbox::clear(&storage, pack);
        on_close.run(());
    };
    view! {
        <Dialog heading=t!(locale, "room-class-clear", name) on_close>
            <p>{t!(locale, "room-clear-detail")}</p>
            <div class="actions stacked">
                <Button
                    class="button primary"
                    label=t!(locale, "room-export")
                    autofocus=true
                    on_press=export
                />
                <Button class="button danger" label=t!(locale, "room-clear") on_press=clear />
                <Button label=t!(locale, "cancel") on_press=on_close />
            </div>
        </Dialog>
    }
}
