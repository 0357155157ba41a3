//! What a worksheet's address holds, and the QR codes that lead back to it.

use super::paging::Page;
use super::solved::SheetBoard;
use crate::web::locale::Locale;
use crate::web::state::Links;
use gridproof_puzzles::modes::Board;
use gridproof_puzzles::packs::{Kind, Pack};
use gridproof_puzzles::qr::{Medium, Qr};
use gridproof_text::{Message, Worded};

#[derive(Clone, PartialEq)]
pub enum Source {
    Pack(Pack),
    Board(Board),
}

fn qr_of(links: Links, code: &str) -> Option<Qr> {
    Qr::of(&links.url_of(code), Medium::Paper)
}

impl Source {
    pub fn read(code: &str) -> Result<Self, Message> {
        match code.starts_with(&Kind::Pack.header()) {
            true => Pack::from_code(code)
                .map(Self::Pack)
                .map_err(|it| it.message()),
            false => Board::from_code(code)
                .map(Self::Board)
                .map_err(|it| it.message()),
        }
    }

    pub fn pack(&self) -> Option<&Pack> {
        match self {
            Self::Pack(pack) => Some(pack),
            Self::Board(_) => None,
        }
    }

    pub fn boards(&self) -> &[Board] {
        match self {
            Self::Pack(pack) => pack.boards(),
            Self::Board(board) => std::slice::from_ref(board),
        }
    }

    /// A title that is only a game's name follows the paper's language.
    pub fn title(&self, app: Locale, paper: Locale) -> String {
        let mode = self.boards().first().map(Board::mode);
        let own = self.pack().map(|pack| pack.cover().title.clone());
        match mode.filter(|mode| own.as_ref().is_none_or(|own| *own == app.say(mode))) {
            Some(mode) => paper.say(&mode),
            None => own.unwrap_or_default(),
        }
    }

    pub fn note(&self) -> &str {
        self.pack().map_or("", |pack| &pack.cover().note)
    }

    /// `None` if the whole is too long for one.
    pub fn qr(&self, links: Links) -> Option<Qr> {
        qr_of(
            links,
            self.pack().map_or(self.boards()[0].code(), Pack::code),
        )
    }

    /// For one sheet's boards alone.
    pub fn sheet_qr(&self, links: Links, boards: &[SheetBoard]) -> Option<Qr> {
        let qr = |has_note| qr_of(links, self.excerpt(boards, has_note)?.code());
        qr(true).or_else(|| qr(false))
    }

    /// Whether every one of these pages gets a QR code.
    pub fn has_codes(&self, links: Links, pages: &[Page]) -> bool {
        let excerpts = pages
            .iter()
            .filter_map(|page| self.excerpt(page.boards, false));
        let longest = excerpts.max_by_key(|it| it.code().len());
        longest.is_some_and(|it| qr_of(links, it.code()).is_some()) || self.qr(links).is_some()
    }

    fn excerpt(&self, boards: &[SheetBoard], has_note: bool) -> Option<Pack> {
        let places = Vec::from_iter(boards.iter().map(|board| board.number - 1));
        self.pack()?.excerpt(&places, has_note).ok()
    }
}
