//! One pupil's work on one board, as a hand-in holds it.

use super::parts::unpack_count;
use crate::engine::{Packer, Reported, Status, UnpackError, Unpacker, code};
use std::collections::BTreeMap;

/// Far more than any board takes, and few enough that a class replays quickly.
pub(super) const MAX_MOVES: usize = 2000;
/// More clues than any board has.
const CLUES: usize = 256;

/// How the pupil's device says that the game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Unfinished,
    Won,
    Lost,
}

/// What the pupil's device counted, over every try at the board. No replay can check it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub seconds: u32,
    pub hints: u32,
    pub mistakes: u32,
    /// The mistakes against each clue.
    pub slips: BTreeMap<usize, u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub claim: Claim,
    pub tally: Tally,
    /// The packed moves, which only their board can read.
    log: String,
}

/// What comes of playing an attempt's moves on its board.
pub struct Replay<Move> {
    /// Up to the first that breaks the rules.
    pub moves: Vec<Move>,
    pub is_legal: bool,
    pub is_won: bool,
    /// Where the pupil's own moves are among `moves`. The others are the clock's.
    pub own: Vec<usize>,
}

impl<Move> Replay<Move> {
    /// How many of `moves` bring the game to just before the pupil's next, after `count` of theirs.
    pub fn reach(&self, count: usize) -> usize {
        self.own.get(count).copied().unwrap_or(self.moves.len())
    }
}

impl Attempt {
    /// `None` if there are too many moves.
    pub fn new<P: Reported>(
        claim: Claim,
        tally: Tally,
        puzzle: &P,
        played: &[P::Move],
    ) -> Option<Self> {
        let moves = Some(puzzle.essential(played)).filter(|it| it.len() <= MAX_MOVES)?;
        let mut packer = Packer::default();
        packer.number(moves.len() as u64);
        moves
            .iter()
            .for_each(|mv| puzzle.pack_move(mv, &mut packer));
        let log = Some(packer.finish()).filter(|log| log.len() <= code::MAX_LENGTH)?;
        Some(Self { claim, tally, log })
    }

    /// `None` if the moves can't be this board's.
    pub fn replay<P: Reported>(&self, puzzle: &P) -> Option<Replay<P::Move>> {
        let (mut moves, mut state) = (self.moves(puzzle)?, puzzle.start());
        let first_foul = moves.iter().position(|mv| {
            puzzle.status(&state) == Status::Won
                || puzzle.apply(&state, mv).map(|next| state = next).is_err()
        });
        moves.truncate(first_foul.unwrap_or(moves.len()));
        let own = (0..moves.len()).filter(|&at| puzzle.tell(&moves[at]).is_some());
        Some(Replay {
            own: own.collect(),
            moves,
            is_legal: first_foul.is_none(),
            is_won: puzzle.status(&state) == Status::Won,
        })
    }

    fn moves<P: Reported>(&self, puzzle: &P) -> Option<Vec<P::Move>> {
        let mut unpacker = Unpacker::new(&self.log).ok()?;
        let count = unpacker
            .number()
            .ok()
            .filter(|&it| it <= MAX_MOVES as u64)?;
        let moves = (0..count).map(|_| puzzle.unpack_move(&mut unpacker).ok());
        let moves = moves.collect::<Option<_>>();
        unpacker.finish().ok().and(moves)
    }

    pub(super) fn parts(&self) -> [String; 2] {
        let (mut packer, tally) = (Packer::default(), &self.tally);
        packer.put(self.claim as usize, 3);
        for count in [tally.seconds, tally.hints, tally.mistakes] {
            packer.number(count.into());
        }
        for (&clue, &count) in tally.slips.range(..CLUES) {
            packer.flag(true);
            packer.put(clue, CLUES);
            packer.number(count.into());
        }
        packer.flag(false);
        [packer.finish(), self.log.clone()]
    }

    pub(super) fn from_parts(counts: &str, log: &str) -> Result<Self, UnpackError> {
        let mut unpacker = Unpacker::new(counts)?;
        let claim = [Claim::Unfinished, Claim::Won, Claim::Lost][unpacker.take(3)?];
        let mut tally = Tally {
            seconds: unpack_count(&mut unpacker)?,
            hints: unpack_count(&mut unpacker)?,
            mistakes: unpack_count(&mut unpacker)?,
            slips: BTreeMap::new(),
        };
        while unpacker.flag()? {
            (tally.slips).insert(unpacker.take(CLUES)?, unpack_count(&mut unpacker)?);
        }
        let log = log.into();
        unpacker.finish().map(|()| Self { claim, tally, log })
    }
}
