//! Whatever is pasted or opened from a file.

use super::{Dealer, hand_ins, packs};
use crate::web::entries::{Loading, lazy};
use crate::web::page::Page;
use crate::web::state::{History, Links, Notices, Solver, Storage};
use gridproof_puzzles::engine::daily;
use gridproof_puzzles::packs::PackError;
use gridproof_puzzles::paste;
use gridproof_store::kept_packs::PackDraft;
use gridproof_store::kept_packs::inbox::Post;
use gridproof_text::{Message, Worded, msg};
use gridproof_worker::{Paste, Pasted, Program};
use leptos::prelude::*;
use leptos::task::spawn_local;

/// Takes any text to the screen for it: a board, a pack, hand-ins, or boards for a new pack.
#[derive(Clone, Copy)]
pub struct Opener {
    pub dealer: Dealer,
    solver: Solver,
    storage: Storage,
    links: Links,
    notices: Notices,
}

impl Opener {
    pub fn new() -> Self {
        Self {
            dealer: Dealer::new(),
            solver: expect_context(),
            storage: expect_context(),
            links: expect_context(),
            notices: expect_context(),
        }
    }

    /// Fetches what reading takes, while the player is still pasting.
    pub fn preload(self) {
        self.solver.warm_up(Program::Common);
        spawn_local(async { _ = text_opener().await });
    }

    pub fn open(self, text: String) {
        let opened = async move { text_opener().await(self, text).await };
        self.dealer.task.start(msg!("proving"), opened);
    }
}

lazy! {
    make: fn text_opener() -> fn(Opener, String) -> Loading<Result<(), Message>> {
        |opener, text| Box::pin(open_text(opener, text))
    }
}

async fn open_text(opener: Opener, text: String) -> Result<(), Message> {
    let (storage, notices, solver) = (opener.storage, opener.notices, opener.solver);
    let text = paste::without_program(&text).to_owned();
    let go = |page, fragment: &str| opener.links.go(page, fragment, History::Push);
    // A shared day ends in its short link.
    let address = text
        .split_whitespace()
        .next_back()
        .filter(|it| it.contains("://"));
    if let Some((_, number)) = address.and_then(|it| it.rsplit_once('#'))
        && daily::numbered(number).is_some()
    {
        go(Page::Lobby, number);
        return Ok(());
    }
    if paste::holds_hand_in(&text) {
        let received = hand_ins::receive(storage, vec![Post::pasted(&text)], None)?;
        received.tell(notices);
        go(Page::Class, &received.fragment);
        return Ok(());
    }
    match paste::read_pack(&text) {
        Err(PackError::Missing(_)) => {}
        pack => {
            return pack
                .map(|it| go(Page::Packs, it.code()))
                .map_err(|it| it.message());
        }
    }
    let many = match solver.run(Paste { text }).await? {
        Pasted::Link(link) => return opener.dealer.open_pasted(link).await,
        Pasted::Many(many) => many,
    };
    let mut draft = PackDraft::default();
    let boards = many.codes.iter().map(|(_, code)| code.clone().into());
    draft
        .put(boards.collect(), None)
        .map_err(|it| it.message())?;
    let slot = draft.keep(&storage).map_err(|it| it.message())?;
    packs::tell_left_out(notices, &many);
    notices.toast(&msg!("maker-added", count = many.codes.len()));
    go(Page::Packs, &Page::maker(slot));
    Ok(())
}
