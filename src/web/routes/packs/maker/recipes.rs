//! Rows that each order some new boards of one kind.

use super::add::Adding;
use crate::web::locale::{Locale, t};
use crate::web::parts::wanted::Wanted;
use crate::web::services::{TaskStatus, packs};
use crate::web::state::Host;
use crate::web::ui::{Button, CountField, Form, Keyed, Select, Submit, icons};
use crate::web::widgets::{TopicFields, VariantField};
use gridproof_puzzles::engine::{Difficulty, Mode};
use gridproof_store::kept_packs::DraftBoard;
use gridproof_text::msg;
use leptos::prelude::*;

const USUAL_COUNT: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Row {
    wanted: RwSignal<Wanted>,
    count: RwSignal<String>,
}

impl Row {
    fn new(wanted: Wanted, count: usize) -> Self {
        Self {
            wanted: RwSignal::new(wanted),
            count: RwSignal::new(count.to_string()),
        }
    }
}

fn usual() -> Wanted {
    Wanted::of(expect_context::<Host>().modes()[0])
}

/// They last as long as the component that made them.
#[derive(Clone, Copy)]
pub struct Rows {
    list: RwSignal<Vec<Row>>,
    owner: StoredValue<Owner>,
}

impl Rows {
    pub fn new(replaced: Option<&DraftBoard>) -> Self {
        let first = match replaced {
            Some(DraftBoard { code, order }) => Row::new(Wanted::like(code, order.clone()), 1),
            None => Row::new(usual(), USUAL_COUNT),
        };
        Self {
            list: RwSignal::new(vec![first]),
            owner: StoredValue::new(Owner::current().expect("a component has an owner")),
        }
    }

    fn add(self) {
        let last = self.list.read_untracked().last().copied();
        let wanted = last.map(|row| row.wanted.get_untracked());
        let row = || Row::new(wanted.unwrap_or_else(usual), USUAL_COUNT);
        let row = self.owner.read_value().with(row);
        self.list.write().push(row);
    }
}

#[component]
pub fn Recipes(adding: Adding, rows: Rows) -> impl IntoView {
    let (locale, draft) = (expect_context::<Locale>(), adding.making.draft);
    let (add_row, rows) = (move || rows.add(), rows.list);
    let make = move || {
        adding.task.start(msg!("dealing"), async move {
            let mut orders = Vec::new();
            for Row { wanted, count } in rows.get_untracked() {
                orders.extend(wanted.get_untracked().orders(&count.read_untracked())?);
            }
            adding.check_room(orders.len())?;
            let taken = draft.read_untracked().codes();
            let codes = packs::make_boards(adding.solver, adding.task, &orders, &taken).await?;
            let board = |(code, order)| DraftBoard {
                code,
                order: Some(order),
            };
            adding.finish(codes.into_iter().zip(orders).map(board).collect())
        });
    };
    let label = match adding.replacing.get_value() {
        Some(_) => t!(locale, "maker-replace"),
        None => t!(locale, "maker-add-these"),
    };
    view! {
        <Form class="stack" on_submit=make>
            <For each=move || rows.get() key=|row| *row let:row>
                <RecipeRow row rows />
            </For>
            <TaskStatus task=adding.task />
            <div class="actions">
                <Submit class="button primary" label />
                <Button label=t!(locale, "maker-another-row") icon=icons::NEW on_press=add_row />
            </div>
        </Form>
    }
}

#[component]
fn RecipeRow(row: Row, rows: RwSignal<Vec<Row>>) -> impl IntoView {
    let (locale, config) = (
        expect_context::<Locale>(),
        expect_context::<Host>().config(),
    );
    let Row { wanted, count } = row;
    let mode = Memo::new(move |_| wanted.get().mode);
    let number = move || rows.read().iter().position(|it| *it == row).unwrap_or(0) + 1;
    let sizes = Memo::new(move |_| {
        let option = |size: u8| (size.to_string(), locale.say(&wanted.get().size_name(size)));
        Vec::from_iter(wanted.get().sizes().into_iter().map(option))
    });
    let size_field = move |options: Vec<(String, String)>| {
        view! {
            <Select
                label=t!(locale, "size")
                options
                value=move || wanted.get().size().to_string()
                on_choose=Callback::new(move |id: String| {
                    id.parse().into_iter().for_each(|size| wanted.write().choose_size(size))
                })
            />
        }
    };
    let mut games = expect_context::<Host>().modes();
    games.extend(Some(mode.get_untracked()).filter(|it| !games.contains(it)));
    let games = Vec::from_iter(
        games
            .iter()
            .map(|mode| (mode.id().into(), locale.say(mode))),
    );
    view! {
        <div
            class="recipe"
            role="group"
            aria-label=move || t!(locale, "maker-row", number = number())
        >
            <Select
                label=t!(locale, "game")
                options=games
                value=move || mode.get().id().to_owned()
                on_choose=Callback::new(move |id: String| {
                    wanted.write().mode = Mode::from_id(&id).unwrap_or(Mode::Cages);
                })
            />
            <Select
                label=t!(locale, "difficulty")
                options=Difficulty::ALL
                    .map(|tier| (tier.id().into(), locale.say(&config.label(tier))))
                    .into()
                value=move || wanted.get().tier.id().to_owned()
                on_choose=Callback::new(move |id: String| {
                    wanted.write().tier = Difficulty::from_id(&id).unwrap_or(Difficulty::Easy);
                })
            />
            <Keyed value=sizes children=size_field />
            <CountField label=t!(locale, "maker-count") text=count />
            <Keyed value=mode let:mode>
                <VariantField
                    mode
                    is_on=move || wanted.get().kind().is_variant
                    on_change=Callback::new(move |on| wanted.write().choose_variant(on))
                />
            </Keyed>
            <Show when=move || wanted.get().takes_topic()>
                <TopicFields
                    choice=move || wanted.get().topic
                    tier=move || wanted.get().tier
                    on_change=Callback::new(move |topic| wanted.write().topic = topic)
                />
            </Show>
            <Show when=move || rows.read().len() != 1>
                <Button
                    class="button quiet"
                    label=move || t!(locale, "maker-remove-row", number = number())
                    icon=icons::TRASH
                    on_press=move || rows.write().retain(|it| *it != row)
                />
            </Show>
        </div>
    }
}
