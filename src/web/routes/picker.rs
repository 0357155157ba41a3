//! `cages/` and its like: choosing a tier and a size.

use super::{play, screen};
use crate::engine::{Difficulty, Grid, Message, Mode, Recipe, mode_msg};
use crate::job::Generate;
use crate::progress::{HouseRules, Origin};
use crate::web::browser::stopwatch::minutes_and_seconds;
use crate::web::locale::{Locale, t};
use crate::web::modes::{self, circuit::CampaignCard};
use crate::web::page::AnyPicker;
use crate::web::state::{Host, Settings, Solver, Sound};
use crate::web::ui::{Button, Choice, Described, Icon, Keyed, Picture, Radio, icons};
use crate::web::widgets::{Dealer, PasteButton, Screen, TaskStatus, random_seed, size_name};
use futures::FutureExt;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_router::hooks::use_params_map;
use leptos_router::{LazyRoute, lazy_route};

pub struct PickerRoute;

#[lazy_route]
impl LazyRoute for PickerRoute {
    fn data() -> Self {
        Self
    }

    fn view(_route: Self) -> AnyView {
        screen(AnyModesPicker)
    }
}

#[component]
fn AnyModesPicker() -> impl IntoView {
    let params = use_params_map();
    let mode = move || {
        params
            .read()
            .get_str(AnyPicker::PARAM)
            .and_then(Mode::from_id)
    };
    let picker = |mode: Option<Mode>| mode.map(|mode| view! { <Picker mode /> });
    view! { <Keyed value=Signal::derive(mode) children=picker /> }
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
    let recipe = Memo::new(move |_| {
        let tier = settings
            .get(&setting("tier"))
            .and_then(|id| Difficulty::from_id(&id));
        let difficulty = tier.unwrap_or(Difficulty::Easy);
        let chosen = settings
            .get(&setting("size"))
            .and_then(|size| size.parse().ok());
        // The size follows the tier until the player chooses one.
        let size = chosen.filter(|size| info.sizes.contains(size));
        let usual = || (!info.sizes.is_empty()).then(|| (info.usual_size)(difficulty));
        Recipe {
            difficulty,
            size: size.or_else(usual),
        }
    });
    let start = use_early_deal(mode, recipe, dealer);

    let tier_option = move |tier: Difficulty| {
        let detail = move || {
            let hosts = host.config().descriptions[tier as usize].clone();
            hosts.unwrap_or_else(|| locale.say(&tier_detail(mode, tier)))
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
    let size_option = move |&size: &u8| {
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
    let sizes = (!info.sizes.is_empty()).then(|| {
        view! {
            <Choice class="segments" legend=t!(locale, "size")>
                {info.sizes.iter().map(size_option).collect_view()}
            </Choice>
        }
    });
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
        <Screen class="picker" name=locale.say(&mode) description=tagline()>
            <div class="picker-intro">
                <Picture class="thumbnail" svg=info.thumbnail />
                <p class="tagline">{tagline()}</p>
            </div>
            {has_campaign.then(|| view! { <CampaignCard /> })}
            <Choice class="cards" legend>{Difficulty::ALL.map(tier_option).collect_view()}</Choice>
            {sizes}
            {limit}
            <div class="actions">
                <Button class=start_class label=t!(locale, "start") on_press=start />
                <PasteButton />
            </div>
            <TaskStatus task=dealer.task />
            // It opens with no script, so the rules can be read before the wasm is here.
            <details class="how-to-play">
                <summary class="button">
                    <Icon path=icons::HELP /> {t!(locale, "how-to-play")}
                </summary>
                <div class="rules">{modes::rules(mode)}</div>
            </details>
        </Screen>
    }
}

fn tier_detail(mode: Mode, tier: Difficulty) -> Message {
    match tier {
        Difficulty::Easy => mode_msg!(mode, "tier-easy"),
        Difficulty::Medium => mode_msg!(mode, "tier-medium"),
        Difficulty::Hard => mode_msg!(mode, "tier-hard"),
    }
}

/// Fetches the mode and deals a board while the player is choosing. It returns what Start does.
fn use_early_deal(mode: Mode, recipe: Memo<Recipe>, dealer: Dealer) -> Callback<()> {
    let (host, solver) = (expect_context::<Host>(), expect_context::<Solver>());
    let (sound, early) = (expect_context::<Sound>(), StoredValue::new_local(None));
    let deal = move |recipe| {
        let (work, board) = solver
            .run(Generate {
                mode,
                recipe,
                seed: random_seed(),
            })
            .remote_handle();
        spawn_local(work);
        (recipe, board)
    };
    Effect::new(move || {
        if host.is_hydrated() {
            early.set_value(Some(deal(recipe.get())));
            play::preload(mode);
            sound.warm_up();
        }
    });
    Callback::new(move |()| {
        let wanted = recipe.get_untracked();
        let ready = early
            .write_value()
            .take()
            .filter(|(recipe, _)| *recipe == wanted);
        let (_, board) = ready.unwrap_or_else(|| deal(wanted));
        dealer.take(board, Origin::Generated(wanted.difficulty));
    })
}
