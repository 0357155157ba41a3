//! The lesson: a tile that is out of place, then its home.

use super::board::Board;
use super::state::MatchState;
use crate::web::play::{GameState, LessonParts, Prompt};
use crate::web::ui::Target;
use gridproof_puzzles::engine::Coach;
use gridproof_puzzles::modes::equation_match::{EquationMatch, Swap};
use gridproof_text::msg;
use leptos::prelude::*;

pub fn parts(game: GameState<EquationMatch>) -> LessonParts {
    let state = MatchState::new(game);
    LessonParts::new(
        move || view! { <Board state /> },
        move || prompt(state),
        move || state.cursor.take_focus(),
    )
}

fn prompt(state: MatchState) -> Option<Prompt> {
    let next = state.game.with(|it| {
        it.session
            .puzzle()
            .hint(&it.proof, it.session.state(), None)
    });
    let (Swap(from, _), home) = next? else {
        return None;
    };
    // Any other pick is put down again by a second press.
    let cell = match state.picked.get() {
        Some(picked) if picked == usize::from(from) => home,
        Some(picked) if picked != home => picked,
        _ => from.into(),
    };
    let place = state.game.play.grid.cell(cell);
    Some((Target::Cell(cell), msg!("lesson-prompt-press", place)))
}
