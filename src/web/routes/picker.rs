//! `cages/` and its like: choosing a tier and a size.

use super::RouteView;
use crate::web::address::use_address;
use crate::web::browser::stopwatch::minutes_and_seconds;
use crate::web::catalog::Kind;
use crate::web::entries::lazy;
use crate::web::locale::{Locale, t};
use crate::web::modes::{self, circuit::CampaignCard};
use crate::web::page::Page;
use crate::web::services::{Dealer, TaskStatus};
use crate::web::state::{Host, Settings, Solver, Sound};
use crate::web::ui::{Button, Choice, Described, Icon, Picture, Radio, icons};
use crate::web::widgets::{LessonLink, PasteButton, Screen, TopicFields, VariantField, size_name};
use gridproof_puzzles::engine::{Difficulty, Grid, Mode, Recipe};
use gridproof_store::progress::HouseRules;
use gridproof_text::{Message, mode_msg, msg};
use leptos::prelude::*;

lazy! {
    browse: pub fn route() -> RouteView { || AnyModesPicker().into_any() }
}

#[component]
fn AnyModesPicker() -> impl IntoView {
    match use_address().get_untracked().page {
        Some(Page::Picker(mode)) => Some(view! { <Picker mode /> }),
        _ => None,
    }
}

#[component]
fn Picker(mode: Mode) -> impl IntoView {
    let (locale, host) = (expect_context::<Locale>(), expect_context::<Host>());
    let (settings, info, dealer) = (
        expect_context::<Settings>(),
        modes::info(mode),
        Dealer::new(),
    );
    let setting = move |what: &str| format!("{}-{what}", mode.id());
    let kind = Memo::new(move |_| {
        let tier = settings
            .get(&setting("tier"))
            .and_then(|id| Difficulty::from_id(&id));
        Kind {
            tier: tier.unwrap_or(Difficulty::Easy),
            is_variant: settings.wants_variant(mode),
        }
    });
    let recipe = Memo::new(move |_| {
        // The size follows the tier until the player chooses one.
        let size = settings
            .get(&setting("size"))
            .and_then(|size| size.parse().ok());
        info.recipe(
            kind.get(),
            size,
            settings.topic(mode).topic(kind.get().tier),
        )
    });
    use_early_deal(dealer, mode, recipe);

    let tier_option = move |tier: Difficulty| {
        let detail = move || {
            let hosts = host.config().descriptions[tier as usize].clone();
            hosts.unwrap_or_else(|| locale.say(&tier_detail(mode, tier, kind.get().is_variant)))
        };
        view! {
            <Radio
                name="tier"
                checked=move || recipe.get().difficulty == tier
                on_choose=move || settings.set(&setting("tier"), tier.id())
            >
                <Described name=move || locale.say(&host.config().label(tier)) detail />
            </Radio>
        }
    };
    let size_option = move |size: u8| {
        view! {
            <Radio
                name="size"
                checked=move || recipe.get().size == Some(size)
                on_choose=move || settings.set(&setting("size"), &size.to_string())
            >
                {size_name(Grid::square(size))}
            </Radio>
        }
    };
    let sizes = Memo::new(move |_| (info.sizes)(kind.get()));
    let has_campaign = mode == Mode::Circuit;
    let (legend, start_class) = match has_campaign {
        true => (t!(locale, "endless-boards"), "button"),
        false => (t!(locale, "difficulty"), "button primary"),
    };
    let limit = move || {
        let seconds = HouseRules::of(&host.config(), mode).seconds;
        let time = minutes_and_seconds(seconds * 1000);
        (seconds > 0).then(|| view! { <p class="note">{t!(locale, "time-limit", time)}</p> })
    };
    let tagline = move || locale.say(&mode_msg!(mode, "tagline"));

    view! {
        <Screen
            class="picker"
            name=locale.say(&mode)
            description=tagline()
            attr:data-game=mode.id()
        >
            <div class="picker-intro">
                <Picture class="thumbnail" svg=info.thumbnail />
                <p class="tagline">{tagline()}</p>
            </div>
            {has_campaign.then(|| view! { <CampaignCard /> })}
            <Choice class="cards" legend>
                {Difficulty::ALL.map(tier_option).collect_view()}
            </Choice>
            <VariantField
                mode
                is_on=move || kind.get().is_variant
                on_change=Callback::new(move |on| settings.choose_variant(mode, on))
            />
            <Show when=move || !sizes.read().is_empty()>
                <Choice class="segments" legend=t!(locale, "size")>
                    <For each=move || sizes.get() key=|&size| size children=size_option />
                </Choice>
            </Show>
            <Show when=move || info.takes_topic(kind.get().is_variant)>
                <TopicFields
                    choice=move || settings.topic(mode)
                    tier=move || kind.get().tier
                    on_change=Callback::new(move |choice| settings.choose_topic(mode, choice))
                />
            </Show>
            {limit}
            <div class="actions">
                <Button
                    class=start_class
                    label=t!(locale, "start")
                    on_press=move || dealer.deal(mode, recipe.get_untracked())
                />
                <PasteButton />
            </div>
            <TaskStatus task=dealer.task />
            // It opens with no script, so the rules can be read before the wasm is here.
            <details class="how-to-play">
                <summary class="button">
                    <Icon path=icons::HELP />
                    {t!(locale, "how-to-play")}
                </summary>
                <div class="rules">{modes::rules(mode)}</div>
            </details>
            <LessonLink mode />
        </Screen>
    }
}

fn tier_detail(mode: Mode, tier: Difficulty, is_variant: bool) -> Message {
    match tier {
        _ if is_variant && mode == Mode::Crossword => msg!("crossnumber-tier", tier = tier.id()),
        Difficulty::Easy => mode_msg!(mode, "tier-easy"),
        Difficulty::Medium => mode_msg!(mode, "tier-medium"),
        Difficulty::Hard => mode_msg!(mode, "tier-hard"),
        Difficulty::Expert => mode_msg!(mode, "tier-expert"),
    }
}

/// Fetches the mode and deals a board while the player is choosing.
fn use_early_deal(dealer: Dealer, mode: Mode, recipe: Memo<Recipe>) {
    let (host, solver) = (expect_context::<Host>(), expect_context::<Solver>());
    let sound = expect_context::<Sound>();
    Effect::new(move || {
        if host.is_hydrated() {
            solver.deal_early(mode, recipe.get());
            dealer.preload(mode);
            sound.warm_up();
        }
    });
}
