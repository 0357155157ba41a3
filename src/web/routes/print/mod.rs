//! `print/`: worksheets. `#<pack>` is a pack in print, and `#<code>` one board.

mod form;
mod heading;
mod paging;
mod preview;
mod sheet;
mod solved;
mod source;

use super::RouteView;
use crate::web::browser::calendar;
use crate::web::entries::lazy;
use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::services::{Task, TaskStatus, packs};
use crate::web::state::{History, Links, Notices, Records, Solver, Storage, use_fragment};
use crate::web::ui::{Keyed, LinkButton, icons};
use crate::web::widgets::Screen;
use form::OrderForm;
use gridproof_puzzles::engine::Mode;
use gridproof_puzzles::link::code_of;
use gridproof_puzzles::packs::{Cover, Order, Pack};
use gridproof_store::kept_packs::{answers, worksheets};
use gridproof_text::{Message, Worded, msg};
use leptos::prelude::*;
use preview::Preview;
use solved::SheetBoard;
use source::Source;

/// After a code, it offers the answers to a teacher whose browser did not make the boards.
const ASK_FOR_ANSWERS: &str = "answers";

lazy! {
    make: pub fn route() -> RouteView { || Print().into_any() }
}

#[component]
fn Print() -> impl IntoView {
    let (locale, links) = (expect_context::<Locale>(), expect_context::<Links>());
    let (solver, task) = (expect_context::<Solver>(), Task::new());
    let (storage, notices) = (expect_context::<Storage>(), expect_context::<Notices>());
    // No fragment is the same as an empty one, so that hydration keeps the prerendered form.
    let fragment = use_fragment();
    let fragment = Memo::new(move |_| fragment.get().unwrap_or_default());
    let source = Memo::new(move |_| {
        let fragment = fragment.read();
        (!fragment.is_empty()).then(|| Source::read(code_of(&fragment)))
    });
    // What must change for the boards to be proved again.
    let boards = Memo::new(move |_| {
        let source = source.get()?;
        Some(source.map(|it| (answers::id_of(it.boards()), it.pack().is_some())))
    });

    // The form stays above what it has made.
    let (made, made_from) = (StoredValue::new(Vec::new()), StoredValue::new(Vec::new()));
    let has_form = Memo::new(move |_| match boards.get() {
        Some(boards) => boards.is_ok_and(|(id, _)| made.read_value().contains(&id)),
        None => true,
    });
    let title = RwSignal::new(String::new());
    let cover = move |mode: Mode| {
        let typed = Cover::titled(&title.read_untracked()).checked();
        typed.unwrap_or_else(|_| Cover::titled(&locale.say(&mode)))
    };
    let note = move |pack: &Pack| worksheets::note(&storage, pack, calendar::now().seconds);
    let make = move |orders: Vec<Order>| {
        task.start(msg!("dealing"), async move {
            let codes = packs::make_boards(solver, task, &orders, &[]).await?;
            let pack = Pack::of_codes(cover(orders[0].mode), &codes).map_err(|it| it.message())?;
            answers::note_generated(&storage, pack.boards());
            made.write_value().push(answers::id_of(pack.boards()));
            made_from.set_value(orders);
            note(&pack);
            links.go(Page::Print, pack.code(), History::Replace);
            Ok(())
        });
    };
    let retitle = move || {
        if let Some(Ok(Source::Pack(old))) = source.get_untracked() {
            match Pack::new(cover(old.boards()[0].mode()), old.boards().into()) {
                Ok(new) if new == old => {}
                Ok(new) => {
                    note(&new);
                    links.amend(Page::Print, new.code());
                }
                Err(cause) => notices.toast(&cause),
            }
        }
    };
    Effect::new(move || {
        if source.read().is_none() {
            made_from.write_value().clear();
        }
    });
    let another = move || {
        view! {
            <LinkButton
                class="button quiet"
                href=links.href(Page::Print)
                label=t!(locale, "print-another")
                icon=icons::NEW
            />
        }
    };
    let sheets = move |_: Option<Result<(u64, bool), Message>>| match source.get()? {
        Ok(first) => Some(view! { <Linked fragment first source /> }.into_any()),
        Err(cause) => Some(
            view! {
                <p class="error" role="alert">
                    {locale.say(&cause)}
                </p>
            }
            .into_any(),
        ),
    };

    view! {
        <Screen class="print" name=t!(locale, "print") description=t!(locale, "print-description")>
            <Show when=move || has_form.get() fallback=another>
                <OrderForm title made_from on_order=Callback::new(make) on_title=retitle />
            </Show>
            <TaskStatus task />
            <Keyed value=boards children=sheets />
        </Screen>
    }
}

/// Every board is proved before it is drawn.
#[component]
fn Linked(
    fragment: Memo<String>,
    first: Source,
    /// It follows a change of title.
    source: Memo<Option<Result<Source, Message>>>,
) -> impl IntoView {
    let (solver, links) = (expect_context::<Solver>(), expect_context::<Links>());
    let (storage, journal) = (
        expect_context::<Storage>(),
        expect_context::<Records>().journal,
    );
    let (task, (boards, set_boards)) = (Task::new(), signal(None));
    let asks = move || fragment.read().split('&').any(|it| it == ASK_FOR_ANSWERS);
    let is_asked = Memo::new(move |before| asks() || before == Some(&true));
    // The request leaves the address, which may be passed on.
    Effect::new(move || {
        if is_asked.get() && asks() {
            links.amend(Page::Print, code_of(&fragment.get_untracked()));
        }
    });
    let proved = first.clone();
    let source = Memo::new(move |_| {
        let latest = source.get().and_then(Result::ok);
        latest
            .filter(|it| it.boards() == first.boards())
            .unwrap_or_else(|| first.clone())
    });
    let owner = Owner::new();
    task.start(msg!("pack-proving"), async move {
        let (deals, allowed) = match &proved {
            Source::Pack(pack) => (
                packs::prove_pack(solver, task, pack).await?,
                answers::of_pack(&storage, pack),
            ),
            Source::Board(board) => {
                let text = board.code().into();
                let deal = solver.open(text).await?;
                let was_won = journal.read_untracked().last_win(board.code()).is_some();
                (
                    vec![deal],
                    vec![answers::of_board(&storage, board, was_won)],
                )
            }
        };
        let board = |(index, deal)| {
            let place = proved.pack().map_or(index, |pack| pack.place(index));
            owner.with(|| SheetBoard::of(deal, place + 1, allowed[index]))
        };
        let boards = Vec::from_iter(deals.iter().enumerate().filter_map(board));
        set_boards.set(Some(boards));
        Ok(())
    });
    view! {
        <TaskStatus task />
        {move || boards.get().map(|boards| view! { <Preview source boards is_asked /> })}
    }
}
