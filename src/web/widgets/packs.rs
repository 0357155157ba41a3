//! What several screens do with packs: make their boards, prove them, keep them, take hand-ins.

use super::Task;
use crate::engine::{Message, Worded, msg, sentences};
use crate::job::{Deal, Make, Many, Open};
use crate::packs::{Kind, Order, Pack};
use crate::paste;
use crate::progress::NotKept;
use crate::shelf::{Kept, Standing, inbox};
use crate::web::browser::calendar;
use crate::web::state::random_seed;
use crate::web::state::{Notices, Solver, Storage};

/// Chance may deal a small board twice, and the smallest come in few kinds.
const TRIES_FOR_A_NEW_BOARD: usize = 4;

/// The codes of a proved board for each order, as far as may be unlike each other and `taken`.
pub async fn make_boards(
    solver: Solver,
    task: Task,
    orders: &[Order],
    taken: &[String],
) -> Result<Vec<String>, Message> {
    let mut codes = Vec::new();
    for (number, order) in (1_usize..).zip(orders) {
        task.tell(msg!("making-board", number, count = orders.len()));
        for tries in 1.. {
            let (order, seed) = (order.clone(), random_seed());
            let code = solver
                .run(Make { order, seed })
                .await
                .map_err(|it| it.message())?;
            if tries == TRIES_FOR_A_NEW_BOARD || !codes.contains(&code) && !taken.contains(&code) {
                codes.push(code);
                break;
            }
        }
    }
    Ok(codes)
}

/// One of a pack's boards, proved.
pub async fn prove_board(solver: Solver, pack: &Pack, index: usize) -> Result<Deal, Message> {
    let text = pack.boards()[index].code().into();
    let deal = solver.run(Open { text }).await;
    deal.map_err(|cause| msg!("pack-bad-board", number = index + 1, cause))
}

/// The first board that fails refuses the pack.
pub async fn prove_pack(solver: Solver, task: Task, pack: &Pack) -> Result<Vec<Deal>, Message> {
    let (mut deals, count) = (Vec::new(), pack.boards().len());
    for index in 0..count {
        task.tell(msg!("proving-board", number = index + 1, count));
        deals.push(prove_board(solver, pack, index).await?);
    }
    Ok(deals)
}

pub fn keep(storage: Storage, pack: Pack, standing: Standing) -> Result<Kept, NotKept> {
    Storage::ask_to_persist();
    let (now, device) = (calendar::now().seconds, random_seed() as u32);
    Kept::keep(&storage, pack, standing, now, device)
}

/// For a pack that is opened to be played, which goes on without storage.
pub fn hold(storage: Storage, pack: Pack, standing: Standing) -> Kept {
    Storage::ask_to_persist();
    let (now, device) = (calendar::now().seconds, random_seed() as u32);
    Kept::hold(&storage, pack, standing, now, device)
}

/// Says which pasted lines were not boards.
pub fn tell_left_out(notices: Notices, many: &Many) {
    if let Some((line, cause, count)) = many.left_out.clone() {
        let more = (count > 1).then(|| msg!("lines-left-out", count = count - 1));
        notices.warn(&sentences(
            [msg!("line-left-out", line, cause)].into_iter().chain(more),
        ));
    }
}

/// What came of some text with hand-ins in it.
pub struct Received {
    pub account: Message,
    pub has_faults: bool,
    /// The fragment of the class view that shows them.
    pub fragment: String,
}

impl Received {
    /// A fault stays on screen until it is dismissed.
    pub fn tell(&self, notices: Notices) {
        match self.has_faults {
            true => notices.warn(&self.account),
            false => notices.toast(&self.account),
        }
    }
}

/// `viewed` is the pack on show. The text may bring a pack too, as a reply that quotes it does.
pub fn receive(storage: Storage, text: &str, viewed: Option<u64>) -> Result<Received, Message> {
    let brought = (text.len() <= inbox::MAX_BYTES).then(|| paste::read_pack(text).ok());
    let brought = brought
        .flatten()
        .map(|pack| keep(storage, pack, Standing::Unproved).map(|kept| kept.pack));
    let brought = brought.transpose().map_err(|cause| cause.message())?;
    if let Some(pack) = brought.filter(|_| !text.contains(&Kind::HandIn.header())) {
        return Ok(Received {
            account: msg!("class-pack-added", title = &*pack.cover().title),
            has_faults: false,
            fragment: pack.code().into(),
        });
    }
    let receipt = inbox::receive(&storage, text)?;
    Storage::ask_to_persist();
    let packs = || receipt.taken.iter().map(|taken| taken.0);
    let shown = packs()
        .find(|&pack| Some(pack) == viewed)
        .or(packs().next())
        .or(viewed);
    let others = packs().filter(|&pack| Some(pack) != shown).count();
    let elsewhere = (others > 0).then(|| msg!("class-other-packs", count = others));
    let kept = shown.and_then(|pack| Kept::find(&storage, pack));
    Ok(Received {
        account: sentences([receipt.message()].into_iter().chain(elsewhere)),
        has_faults: !receipt.faults.is_empty() || others > 0,
        fragment: kept.map(|kept| kept.pack.code().into()).unwrap_or_default(),
    })
}
