//! Everything that generates or searches: the one door for the worker and the command line.

pub mod circuit;
pub mod editors;

use crate::engine::hint::{Stage, Teach};
use crate::engine::{BadBoard, Difficulty, Mode, Prove, Recipe, Rng, Session, code, raw};
use crate::link::Link;
use crate::modes::cages::Cages;
use crate::modes::chain::Chain;
use crate::modes::crossword::Crossword;
use crate::modes::equation_match::EquationMatch;
use crate::modes::{Board, with_mode};
use crate::{paste, worksheet};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    Generate {
        mode: Mode,
        recipe: Recipe,
        seed: u64,
    },
    /// Reads pasted text or a link's fragment, and proves its board.
    Open {
        text: String,
    },
    /// Answers with the code of a pasted board, solvable or not, for an editor to mend.
    Read {
        text: String,
    },
    /// The next hint after `moves`, or `null` if they have won.
    Hint {
        code: String,
        proof: Box<RawValue>,
        moves: Box<RawValue>,
        focus: usize,
    },
    /// Answers with what the Cage Puzzle editor shows of a board: a `Judged`.
    Judge {
        code: String,
    },
    Circuit(circuit::Request),
    Sheet(worksheet::Request),
}

/// The JSON of the request's own kind of answer, or the reason for a refusal.
pub type Response = Result<Box<RawValue>, String>;

/// A proved board: the answer to `Generate` and `Open`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deal {
    /// The board as a link's fragment.
    pub link: String,
    /// The mode's `Proof`.
    pub proof: Box<RawValue>,
    /// The tier at which the board really is the daily of the link's day.
    pub daily: Option<Difficulty>,
}

impl Deal {
    fn undated(link: String, proof: Box<RawValue>) -> Self {
        Self {
            link,
            proof,
            daily: None,
        }
    }
}

/// The worker's whole job: a request in, its response out, both as JSON.
pub fn answer(request: &str) -> String {
    let request = serde_json::from_str(request).map_err(|_| "the request is malformed".to_owned());
    raw(&request.and_then(run)).to_string()
}

pub fn run(request: Request) -> Response {
    let answer = match request {
        Request::Generate { mode, recipe, seed } => generate(mode, recipe, &mut Rng::new(seed))
            .map(|(board, proof)| raw(&Deal::undated(board.code().to_owned(), proof))),
        Request::Open { text } => paste::read_one(&text)
            .and_then(|link| prove(&link))
            .map(|deal| raw(&deal)),
        Request::Read { text } => paste::read_one(&text).map(|link| raw(link.board.code())),
        Request::Sheet(request) => worksheet::run(&request).map(|printed| raw(&printed)),
        Request::Hint {
            code,
            proof,
            moves,
            focus,
        } => code::mode_of(&code).and_then(|mode| {
            let hint = match mode {
                Mode::Cages => hint::<Cages>,
                Mode::Match => hint::<EquationMatch>,
                Mode::Crossword => hint::<Crossword>,
                Mode::Chain => hint::<Chain>,
                Mode::Circuit => return Err("Circuit has hints of its own".into()),
            };
            hint(&code, &proof, &moves, focus)
        }),
        Request::Judge { code } => editors::judge(code).map(|judged| raw(&judged)),
        Request::Circuit(request) => return circuit::run(request),
    };
    answer.map_err(|cause| cause.to_string())
}

pub fn generate(
    mode: Mode,
    recipe: Recipe,
    rng: &mut Rng,
) -> Result<(Board, Box<RawValue>), BadBoard> {
    with_mode!(mode, P => P::generate(recipe, rng).map(|(puzzle, proof)| (Board::of(&puzzle), raw(&proof))))
}

fn prove(link: &Link) -> Result<Deal, BadBoard> {
    let proof = with_mode!(link.board.mode(), P => {
        raw(&link.board.puzzle::<P>()?.verdict().into_proof()?)
    });
    Ok(Deal {
        link: link.to_string(),
        proof,
        daily: daily_tier(link),
    })
}

fn hint<P: Teach>(
    code: &str,
    proof: &RawValue,
    moves: &RawValue,
    focus: usize,
) -> Result<Box<RawValue>, BadBoard> {
    let puzzle: P = code::decode(code)?;
    let game = || {
        let proof = serde_json::from_str(proof.get())
            .ok()
            .filter(|proof| puzzle.accepts(proof))?;
        let moves: Vec<_> = serde_json::from_str(moves.get()).ok()?;
        let played = moves.len();
        Some((Session::replay(puzzle, moves, played).ok()?, proof))
    };
    let (session, proof) = game().ok_or("the game does not fit its board")?;
    let mut hint = P::teach(&session, &proof, focus);
    hint.iter_mut()
        .flat_map(|hint| &mut hint.stages)
        .for_each(Stage::typeset);
    Ok(raw(&hint))
}

/// Anyone can put a date on a link, so the board is compared with that day's own.
fn daily_tier(link: &Link) -> Option<Difficulty> {
    let seed = link.day?.seed();
    Difficulty::ALL.into_iter().find(|&difficulty| {
        let daily = generate(
            link.board.mode(),
            Recipe::usual(difficulty),
            &mut Rng::new(seed),
        );
        daily.is_ok_and(|(board, _)| board == link.board)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(text: &str) -> Response {
        run(Request::Open { text: text.into() })
    }

    #[test]
    fn a_hint_needs_a_game_that_fits_its_board() {
        let deal: Deal =
            serde_json::from_str(open("4:_a_7a5ba,a5a6d2m3s1m32s2").unwrap().get()).unwrap();
        let ask = |proof: &str, moves: &str| {
            let code = &deal.link;
            answer(&format!(
                r#"{{"hint":{{"code":"{code}","proof":{proof},"moves":{moves},"focus":4000}}}}"#
            ))
        };
        assert!(ask(deal.proof.get(), "[]").contains(" cage at row\u{a0}"));
        assert!(ask(deal.proof.get(), r#"[{"place":[99,1]}]"#).contains("does not fit"));
        assert!(ask(r#"{"solution":[1],"grade":"easy"}"#, "[]").contains("does not fit"));
    }

    #[test]
    fn only_a_proved_board_is_dealt() {
        let deal: Deal =
            serde_json::from_str(open("4:_a_7a5ba,a5a6d2m3s1m32s2").unwrap().get()).unwrap();
        assert!(deal.link.starts_with("GP1K") && deal.proof.get().contains("solution"));
        assert!(open("3:f_6,a6a6a6").unwrap_err().contains("ambiguous"));
        assert!(open("3:f_6,a6a6a7").unwrap_err().contains("impossible"));
    }
}
