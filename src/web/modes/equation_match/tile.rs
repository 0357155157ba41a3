//! A tile's drawing, 100 units to a side.

use super::cell::Filling;
use super::state::MatchState;
use gridproof_puzzles::engine::letter;
use gridproof_puzzles::modes::equation_match::picture::face;
use leptos::prelude::*;

/// A push pin, as an icon.
pub const PIN: &str = "M8 3h8M9.5 3v6L6 14h12l-3.5-5V3M12 14v7";
/// Where a seam's mark stands, clockwise from the top, and the way that the seam runs from there.
const SEAMS: [(&str, &str); 4] = [
    ("16 0", "h"),
    ("100 16", "v"),
    ("16 100", "h"),
    ("0 16", "v"),
];

/// What a Check found of a seam.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Correct,
    Wrong,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Wrong => "wrong",
        }
    }
}

pub fn drawing(state: MatchState, filling: Filling) -> String {
    let (tile, name) = (state.tile(filling.dealt), letter(filling.dealt.into()));
    let (setting, text) = (state.zoom.setting.get(), state.game.play.locale.text());
    let mut svg = face(tile, name, filling.jots, setting, text.signs());
    // Both the tiles of a seam draw its mark.
    for (verdict, (place, way)) in filling.verdicts.into_iter().zip(SEAMS) {
        let (id, sign) = match verdict {
            Some(it @ Verdict::Correct) => (it.id(), "m-3 0 2 2.5 4-5"),
            Some(it @ Verdict::Wrong) => (it.id(), "m-2.5-2.5 5 5m0-5-5 5"),
            None => continue,
        };
        svg += &format!(
            r#"<g class="{id}" transform="translate({place})"><path class="seam" d="M0 0{way}72"/><circle r="6"/><path d="{sign}"/></g>"#
        );
    }
    if filling.is_pinned {
        svg += &format!(
            r#"<g class="pin" transform="translate(83 2) scale(.62)"><circle cx="12" cy="12" r="14"/><path d="{PIN}"/></g>"#
        );
    }
    svg
}
