//! The form that orders a set of boards.

use super::order::{OPS, Order, sizes};
use crate::engine::{Difficulty, Grid, Mode, msg};
use crate::web::locale::{Locale, t};
use crate::web::state::{Host, Notices};
use crate::web::ui::{Button, Choice, Field, Keyed, Radio};
use crate::web::widgets::{random_seed, size_name};
use crate::worksheet::{MAX_COUNT, MODES, Source};
use leptos::prelude::*;

const USUAL_COUNT: u8 = 6;

#[component]
pub fn OrderForm(
    on_order: Callback<Source>,
    /// Hears any change to the form.
    #[prop(into)]
    on_change: Callback<()>,
) -> impl IntoView {
    let (locale, host) = (expect_context::<Locale>(), expect_context::<Host>());
    let notices = expect_context::<Notices>();
    let (order, count) = (
        RwSignal::new(Order::default()),
        RwSignal::new(USUAL_COUNT.to_string()),
    );
    let mode = Memo::new(move |_| order.get().mode);

    Effect::watch(
        move || (order.get(), count.get()),
        move |_, _, _| on_change.run(()),
        false,
    );

    let submit = move || match count.get_untracked().trim().parse() {
        Ok(count @ 1..=MAX_COUNT) => {
            on_order.run(order.get_untracked().source(count, random_seed()))
        }
        _ => notices.toast(&msg!("print-bad-count", most = MAX_COUNT)),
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
    let size_option = move |&size: &u8| {
        view! {
            <Radio
                name="size"
                checked=move || order.get().size() == size
                on_choose=move || order.write().choose_size(size)
            >
                {size_name(Grid::square(size))}
            </Radio>
        }
    };

    view! {
        <div class="print-form">
            <Choice class="segments" legend=t!(locale, "game")>{MODES.map(mode_option)}</Choice>
            <Choice class="segments" legend=t!(locale, "difficulty")>
                {Difficulty::ALL.map(tier_option)}
            </Choice>
            <Choice class="segments" legend=t!(locale, "size")>
                <Keyed value=mode let:mode>
                    {sizes(mode).iter().map(size_option).collect_view()}
                </Keyed>
            </Choice>
            <Show when=move || mode.get() == Mode::Cages>
                <Operations order />
            </Show>
            <Field label=t!(locale, "print-count", most = MAX_COUNT)>
                <input type="number" min="1" max=MAX_COUNT value=USUAL_COUNT bind:value=count />
            </Field>
            <Button label=t!(locale, "print-make") on_press=submit />
        </div>
    }
}

#[component]
fn Operations(order: RwSignal<Order>) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let button = move |index: usize| {
        view! {
            <Button
                label=OPS[index].sign().to_owned()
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
