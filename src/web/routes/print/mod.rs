//! `print/`: worksheets. `print/#<code>` prints that one board.

mod drawings;
mod form;
mod order;
mod preview;
mod sheet;

use super::screen;
use crate::engine::msg;
use crate::job::{JobError, Worksheet};
use crate::link::code_of;
use crate::web::locale::{Locale, t};
use crate::web::state::{Links, Records, Solver, use_fragment};
use crate::web::ui::Keyed;
use crate::web::widgets::{Screen, Task, TaskStatus};
use crate::worksheet::Source;
use form::OrderForm;
use leptos::prelude::*;
use leptos_router::{LazyRoute, lazy_route};
use preview::Preview;
use sheet::SheetBoard;

pub struct PrintRoute;

#[lazy_route]
impl LazyRoute for PrintRoute {
    fn data() -> Self {
        Self
    }

    fn view(_route: Self) -> AnyView {
        screen(Print)
    }
}

#[component]
fn Print() -> impl IntoView {
    // No fragment is the same as an empty one, so that hydration keeps the prerendered form.
    let fragment = use_fragment();
    let code = Signal::derive(move || fragment.get().unwrap_or_default());
    view! {
        <Keyed value=code let:code>
            <Worksheets code />
        </Keyed>
    }
}

/// With an empty code, it asks which boards to make.
#[component]
fn Worksheets(code: String) -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let (solver, task) = (expect_context::<Solver>(), Task::new());
    let (boards, set_boards) = signal(None);
    let make = move |source| {
        let root = links.lobby_url();
        set_boards.set(None);
        task.start(msg!("print-making"), async move {
            let printed = solver.run(Worksheet { source, root }).await?;
            let read = printed.into_iter().map(SheetBoard::read);
            set_boards.set(Some(read.collect::<Result<_, _>>()?));
            Ok::<_, JobError>(())
        });
    };
    let has_form = code.is_empty();
    // The answer to one board would be a way round playing it.
    let records = expect_context::<Records>();
    let has_answers = has_form
        || records
            .journal
            .read_untracked()
            .last_win(code_of(&code))
            .is_some();
    let clear = move || {
        task.clear();
        set_boards.set(None);
    };
    if !has_form {
        make(Source::Code(code));
    }

    view! {
        <Screen class="print" name=t!(locale, "print") description=t!(locale, "print-description")>
            {has_form.then(|| view! { <OrderForm on_order=Callback::new(make) on_change=clear /> })}
            <TaskStatus task />
            {move || boards.get().map(|boards| view! { <Preview boards has_answers /> })}
        </Screen>
    }
}
