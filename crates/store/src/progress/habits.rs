//! What a player has been playing, and when they are ready for more.

use super::saved_games::{Saved, SavedGames};
use super::{Moment, Origin, Outcome};
use gridproof_puzzles::engine::{Difficulty, Mode};
use gridproof_puzzles::modes::shape_of;

/// The clean wins in a row after which the next size or tier is offered.
const WINS_TO_MOVE_UP: usize = 3;
const IN_HAND_SECONDS: u64 = 3 * 3600;

/// The origin and size of the latest board of a mode that the player chose, finished or not.
pub fn last_chosen(mode: Mode, games: &SavedGames, outcomes: &[Outcome]) -> Option<(Origin, u8)> {
    let is_chosen =
        |of, origin| of == mode && matches!(origin, Origin::Generated(_) | Origin::Level(_));
    let result = (outcomes.iter()).rfind(|it| is_chosen(it.mode, it.origin));
    let save = (games.saved.iter()).find(|it| is_chosen(it.mode, it.stats.origin));
    let result = result.map(|it| (it.at.seconds, it.origin, it.size));
    let save = save.and_then(|it| {
        Some((
            it.stats.saved_at,
            it.stats.origin,
            shape_of(&it.code)?.grid.cols,
        ))
    });
    let latest = result.into_iter().chain(save).max_by_key(|it| it.0);
    latest.map(|(_, origin, size)| (origin, size))
}

/// The latest unfinished game, passing over a daily that has lain untouched since its day went by.
pub fn to_resume(games: &SavedGames, now: Moment) -> Option<&Saved> {
    let is_past = |game: &Saved| game.stats.origin.day().is_some_and(|day| day < now.day());
    (games.unfinished()).find(|game| !is_past(game) || is_in_hand(game, now))
}

/// Whether it was played so lately that the player has only stepped away from it.
pub fn is_in_hand(game: &Saved, now: Moment) -> bool {
    now.seconds.saturating_sub(game.stats.saved_at) < IN_HAND_SECONDS
}

/// Whether a mode's latest few generated boards were all of this kind, and all won cleanly.
pub fn has_mastered(outcomes: &[Outcome], mode: Mode, tier: Difficulty, size: u8) -> bool {
    let is_generated = |it: &&Outcome| it.mode == mode && matches!(it.origin, Origin::Generated(_));
    let is_clean = |it: &&Outcome| {
        let is_alike = it.origin == Origin::Generated(tier) && it.size == size;
        is_alike && it.won && it.mistakes == 0 && !it.hinted && !it.was_reset
    };
    let latest = outcomes.iter().rev().filter(is_generated);
    latest.take(WINS_TO_MOVE_UP).filter(is_clean).count() == WINS_TO_MOVE_UP
}

/// The size grows until it is the next tier's usual one, and then the tier does.
pub fn step_up(
    (tier, size): (Difficulty, u8),
    sizes: &[u8],
    usual_size: impl Fn(Difficulty) -> u8,
) -> Option<(Difficulty, u8)> {
    let larger = sizes.iter().copied().find(|&larger| larger > size);
    match (Difficulty::ALL.get(tier as usize + 1), larger) {
        (Some(&next), Some(larger)) if larger < usual_size(next) => Some((tier, larger)),
        (Some(&next), _) => Some((next, size.max(usual_size(next)))),
        (None, larger) => larger.map(|larger| (tier, larger)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::tests;
    use Difficulty::{Easy, Expert, Hard, Medium};

    fn win(origin: Origin, size: u8, mistakes: u32) -> Outcome {
        Outcome {
            mode: Mode::Cages,
            origin,
            size,
            mistakes,
            ..tests::win(0)
        }
    }

    #[test]
    fn three_clean_wins_of_a_kind_in_a_row_are_mastery() {
        let clean = win(Origin::Generated(Easy), 4, 0);
        let mastered = |outcomes: &[Outcome]| has_mastered(outcomes, Mode::Cages, Easy, 4);
        assert!(!mastered(&[clean; 2]));
        assert!(mastered(&[clean, win(Origin::Custom, 9, 5), clean, clean]));
        for slip in [
            win(Origin::Generated(Easy), 4, 1),
            win(Origin::Generated(Easy), 3, 0),
        ] {
            assert!(!mastered(&[clean, clean, slip, clean]));
        }
    }

    #[test]
    fn the_ladder_climbs_by_size_and_by_tier_to_the_top() {
        let next = |&at: &_| {
            step_up(at, &[3, 4, 5, 6, 7, 8, 9], |tier| {
                [4, 6, 8, 9][tier as usize]
            })
        };
        let ladder = Vec::from_iter(std::iter::successors(Some((Easy, 4)), next));
        assert_eq!(
            ladder,
            [
                (Easy, 4),
                (Easy, 5),
                (Medium, 6),
                (Medium, 7),
                (Hard, 8),
                (Expert, 9)
            ]
        );
        assert_eq!(next(&(Easy, 9)), Some((Medium, 9)));
    }

    #[test]
    fn a_daily_whose_day_has_gone_is_resumed_only_while_it_is_in_hand() {
        let store = crate::progress::MemoryStore::default();
        let [older, daily] = [1, 2].map(|seed| tests::saves::begin_and_move(&store, seed));
        let at = |seconds| Moment { seconds, offset: 0 };
        let origin = Origin::Daily(at(tests::NOON).day(), Medium, Default::default());
        let late_evening = tests::NOON + 11 * 3600;
        tests::saves::change(&store, &daily, |game| {
            (game.stats.origin, game.stats.saved_at) = (origin, late_evening);
        });
        let games = SavedGames::read(&store);
        let resumed = |hours: u64| {
            &to_resume(&games, at(late_evening + hours * 3600))
                .unwrap()
                .code
        };
        assert_eq!(
            [0, 2, 9, 144].map(resumed),
            [&daily, &daily, &older, &older]
        );
    }

    #[test]
    fn a_pasted_board_is_not_what_the_player_chose() {
        let outcomes = [
            win(Origin::Generated(Hard), 7, 0),
            win(Origin::Custom, 3, 0),
        ];
        let last = |mode| last_chosen(mode, &SavedGames::default(), &outcomes);
        assert_eq!(last(Mode::Cages), Some((Origin::Generated(Hard), 7)));
        assert_eq!(last(Mode::Chain), None);
    }
}
