//! The form that orders a set of boards.

use crate::web::browser::timer::Timer;
use crate::web::locale::{Locale, t};
use crate::web::parts::wanted::{OPS, Wanted};
use crate::web::state::{Host, Notices};
use crate::web::ui::{Button, Choice, CountField, Form, Keyed, Radio, Submit, TextField};
use crate::web::widgets::{TopicFields, VariantField};
use gridproof_puzzles::engine::{Difficulty, Mode};
use gridproof_puzzles::packs::{self, MAX_BOARDS, Order};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

const USUAL_COUNT: u8 = 6;
/// A new title draws every sheet again, which is too slow for each letter.
const TYPING_PAUSE_MS: u32 = 250;

#[component]
pub fn OrderForm(
    title: RwSignal<String>,
    on_order: Callback<Vec<Order>>,
    /// Hears the title when it is complete, or the typing pauses.
    #[prop(into)]
    on_title: Callback<()>,
    /// The orders that the sheets on show were made from.
    made_from: StoredValue<Vec<Order>>,
) -> impl IntoView {
    let (locale, host) = (expect_context::<Locale>(), expect_context::<Host>());
    let notices = expect_context::<Notices>();
    let (order, count) = (
        RwSignal::new(Wanted::of(host.modes()[0])),
        RwSignal::new(USUAL_COUNT.to_string()),
    );
    let mode = Memo::new(move |_| order.get().mode);
    let orders = move || order.get_untracked().orders(&count.read_untracked());
    let pause = Timer::new();
    let type_title = move |typed| {
        title.set(typed);
        pause.start(TYPING_PAUSE_MS, move || on_title.run(()));
    };
    // Enter after a new title would otherwise make other boards of the same kind.
    let keep_boards = move |event: KeyboardEvent| {
        if event.key() == "Enter" && orders().is_ok_and(|it| it == *made_from.read_value()) {
            event.prevent_default();
            on_title.run(());
        }
    };
    let submit = move || match orders() {
        Ok(orders) => on_order.run(orders),
        Err(cause) => notices.toast(&cause),
    };
    let mode_option = move |mode: Mode| {
        view! {
            <Radio
                name="game"
                checked=move || order.get().mode == mode
                on_choose=move || order.write().mode = mode
            >
                {locale.say(&mode)}
            </Radio>
        }
    };
    let tier_option = move |tier: Difficulty| {
        view! {
            <Radio
                name="tier"
                checked=move || order.get().tier == tier
                on_choose=move || order.write().tier = tier
            >
                {move || locale.say(&host.config().label(tier))}
            </Radio>
        }
    };
    let size_option = move |size: u8| {
        view! {
            <Radio
                name="size"
                checked=move || order.get().size() == size
                on_choose=move || order.write().choose_size(size)
            >
                {move || locale.say(&order.get().size_name(size))}
            </Radio>
        }
    };

    view! {
        <Form class="print-form" on_submit=submit>
            <Choice class="segments" legend=t!(locale, "game")>
                {host.modes().into_iter().map(mode_option).collect_view()}
            </Choice>
            <Choice class="segments" legend=t!(locale, "difficulty")>
                {Difficulty::ALL.map(tier_option)}
            </Choice>
            <Keyed value=mode let:mode>
                <VariantField
                    mode
                    is_on=move || order.get().kind().is_variant
                    on_change=Callback::new(move |on| order.write().choose_variant(on))
                />
            </Keyed>
            <Choice class="segments" legend=t!(locale, "size")>
                <For each=move || order.get().sizes() key=|&size| size children=size_option />
            </Choice>
            <Show when=move || mode.get() == Mode::Cages>
                <Operations order />
            </Show>
            <Show when=move || order.get().takes_topic()>
                <TopicFields
                    choice=move || order.get().topic
                    tier=move || order.get().tier
                    on_change=Callback::new(move |topic| order.write().topic = topic)
                />
            </Show>
            <TextField
                label=t!(locale, "print-title")
                value=title
                most=packs::Field::Title.most()
                on_input=Callback::new(type_title)
                on:change=move |_| on_title.run(())
                on:keydown=keep_boards
            />
            <CountField label=t!(locale, "print-count", most = MAX_BOARDS) text=count />
            <Submit label=t!(locale, "print-make") />
        </Form>
    }
}

#[component]
fn Operations(order: RwSignal<Wanted>) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let button = move |index: usize| {
        view! {
            <Button
                label=locale.with_signs(OPS[index].sign().into())
                pressed=Signal::derive(move || order.get().ops()[index])
                on_press=move || order.write().toggle_op(index)
            />
        }
    };
    view! {
        <fieldset class="choice">
            <legend>{t!(locale, "print-operations")}</legend>
            <div class="actions">{(0..OPS.len()).map(button).collect_view()}</div>
        </fieldset>
    }
}
