//! The addresses of the app's screens.

use gridproof_puzzles::engine::Mode;
use gridproof_store::kept_packs::Slot;
use leptos_router::{PartialPathMatch, PathSegment, PossibleRouteMatch};

/// Where a host serves no directory index, every address ends in this.
pub const INDEX: &str = "index.html";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Lobby,
    Picker(Mode),
    Play,
    Levels,
    Editor,
    Leaderboard,
    Daily,
    Settings,
    Print,
    Learn,
    Packs,
    Class,
    Embed,
}

impl Page {
    /// The fragment of `Packs` where one is made.
    const NEW_PACK: &str = "new";

    pub fn all() -> impl Iterator<Item = Self> {
        use Page::*;
        let others = [
            Play,
            Levels,
            Editor,
            Leaderboard,
            Daily,
            Settings,
            Print,
            Learn,
            Packs,
            Class,
            Embed,
        ];
        [Lobby]
            .into_iter()
            .chain(Mode::ALL.map(Picker))
            .chain(others)
    }

    /// The page at a path under the app's root.
    pub fn at(path: &str) -> Option<Self> {
        Self::all().find(|page| page.folder() == folder_of(path))
    }

    /// The fragment of `Packs` for a pack in the making.
    pub fn maker(slot: Slot) -> String {
        match slot {
            Slot::FIRST => Self::NEW_PACK.into(),
            Slot(number) => format!("{}/{number}", Self::NEW_PACK),
        }
    }

    pub fn slot_of(fragment: &str) -> Option<Slot> {
        match fragment.strip_prefix(Self::NEW_PACK)? {
            "" => Some(Slot::FIRST),
            rest => rest.strip_prefix('/')?.parse().ok().map(Slot),
        }
    }

    /// Its folder under the app's root.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Lobby => "",
            Self::Picker(mode) => mode.id(),
            Self::Play => "play",
            Self::Levels => "levels",
            Self::Editor => "editor",
            Self::Leaderboard => "leaderboard",
            Self::Daily => "daily",
            Self::Settings => "settings",
            Self::Print => "print",
            Self::Learn => "learn",
            Self::Packs => "packs",
            Self::Class => "class",
            Self::Embed => "embed",
        }
    }
}

/// `/levels`, `/levels/` and `/levels/index.html` are one page.
fn folder_of(path: &str) -> &str {
    let folder = path.strip_suffix(INDEX).filter(|rest| rest.ends_with('/'));
    folder.unwrap_or(path).trim_matches('/')
}

impl PossibleRouteMatch for Page {
    fn optional(&self) -> bool {
        false
    }

    fn test<'a>(&self, path: &'a str) -> Option<PartialPathMatch<'a>> {
        (folder_of(path) == self.folder()).then(|| PartialPathMatch::new("", vec![], path))
    }

    fn generate_path(&self, path: &mut Vec<PathSegment>) {
        path.push(PathSegment::Static(self.folder().into()));
    }
}
