//! How a player's times go over the weeks, and how the latest compares.

use super::days::median;
use super::leaderboard::Table;
use super::{Origin, Outcome};
use gridproof_puzzles::engine::{Date, Difficulty, Mode};

pub const WEEKS: usize = 12;
/// How many wins make a usual time.
const LATELY: usize = 20;

/// One tier's times, at the size that it was last won at.
#[derive(Debug, PartialEq, Eq)]
pub struct Trend {
    pub table: Table,
    /// Each week's median win, with this week last. Of two middle wins it is the faster.
    pub weeks: [Option<Outcome>; WEEKS],
}

/// A mode's wins, but for those on custom boards, which are of no tier.
fn wins(outcomes: &[Outcome], mode: Mode) -> impl DoubleEndedIterator<Item = &Outcome> + Clone {
    let counts = move |it: &&Outcome| it.mode == mode && it.won && it.origin != Origin::Custom;
    outcomes.iter().filter(counts)
}

/// The Monday of each charted week.
pub fn mondays(today: Date) -> [Date; WEEKS] {
    let this_week = today.monday();
    std::array::from_fn(|week| this_week.plus(7 * (week as i64 + 1 - WEEKS as i64)))
}

pub fn by_tier(outcomes: &[Outcome], mode: Mode, today: Date) -> Vec<Trend> {
    let mondays = mondays(today);
    let span = mondays[0]..=today;
    let recent = wins(outcomes, mode).filter(|win| span.contains(&win.at.day()));
    let recent: Vec<_> = recent.map(|win| (Table::of(win), win)).collect();
    let trend = |tier| {
        let &(table, _) = recent.iter().rfind(|(it, _)| it.difficulty == tier)?;
        let weeks = mondays.map(|monday| {
            let week = monday..monday.plus(7);
            let alike = recent.iter().filter(|(it, _)| *it == table);
            let mut wins: Vec<_> = alike.map(|&(_, win)| win).collect();
            wins.retain(|win| week.contains(&win.at.day()));
            median(wins, |win| win.time_ms).copied()
        });
        Some(Trend { table, weeks })
    };
    Difficulty::ALL.into_iter().filter_map(trend).collect()
}

/// A mode's latest win, and the earlier ones of its tier and size.
pub fn latest_among_its_like(outcomes: &[Outcome], mode: Mode) -> Option<(Outcome, Vec<Outcome>)> {
    let mut wins = wins(outcomes, mode);
    let latest = *wins.next_back()?;
    let earlier = wins.filter(|win| Table::of(win) == Table::of(&latest));
    Some((latest, earlier.copied().collect()))
}

/// How a win's time stands among the player's earlier ones of its tier and size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Among {
    First,
    /// It beats this, which was their best.
    Best {
        best_ms: u32,
    },
    /// The median of their latest.
    Usual {
        usual_ms: u32,
    },
}

/// `None` for a board of no tier. Only a first attempt with no hint can be a best.
pub fn among_own(earlier: &[Outcome], win: &Outcome) -> Option<Among> {
    if matches!(win.origin, Origin::Custom | Origin::Level(_)) || !win.won {
        return None;
    }
    let alike = wins(earlier, win.mode).filter(|it| Table::of(it) == Table::of(win));
    let alike = alike.filter(|it| !matches!(it.origin, Origin::Level(_)));
    let is_unaided = |it: &Outcome| !it.hinted && !it.was_reset;
    let times = alike.clone().rev().take(LATELY).map(|it| it.time_ms);
    let Some(usual_ms) = median(times.collect(), |&ms| ms) else {
        return Some(Among::First);
    };
    let best = alike.filter(|it| is_unaided(it)).map(|it| it.time_ms).min();
    let may_be_best = is_unaided(win) && earlier.iter().all(|it| it.board != win.board);
    Some(match best {
        Some(best_ms) if may_be_best && win.time_ms / 1000 < best_ms / 1000 => {
            Among::Best { best_ms }
        }
        _ => Among::Usual { usual_ms },
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::tests::{at, win};

    fn won(day: Date, tier: Difficulty, size: u8, time_ms: u32) -> Outcome {
        Outcome {
            origin: Origin::Generated(tier),
            size,
            time_ms,
            ..at(win(1), day.number() as u64 * 86_400, 0)
        }
    }

    #[test]
    fn only_an_unaided_first_attempt_is_called_a_best() {
        let day = Date::new(2027, 2, 3).unwrap();
        let easy = |board, seconds: u32| Outcome {
            board,
            ..won(day, Difficulty::Easy, 4, seconds * 1000)
        };
        let hinted = |win| Outcome {
            hinted: true,
            ..win
        };
        let earlier = [
            easy(1, 90),
            easy(2, 60),
            hinted(easy(3, 5)),
            won(day, Difficulty::Easy, 5, 1),
        ];
        let usual = Some(Among::Usual { usual_ms: 60_000 });
        assert_eq!(
            among_own(&earlier, &easy(4, 50)),
            Some(Among::Best { best_ms: 60_000 })
        );
        assert_eq!(among_own(&earlier, &easy(4, 60)), usual);
        assert_eq!(among_own(&earlier, &easy(2, 50)), usual);
        assert_eq!(among_own(&earlier, &hinted(easy(4, 50))), usual);
        assert_eq!(among_own(&earlier[3..], &easy(4, 50)), Some(Among::First));
    }

    #[test]
    fn a_week_runs_from_monday_and_shows_its_median_at_the_latest_size() {
        let wednesday = Date::new(2027, 2, 3).unwrap();
        let easy = |days, size, time| won(wednesday.plus(days), Difficulty::Easy, size, time);
        let outcomes = [
            easy(-80, 4, 1),
            easy(-79, 4, 70),
            easy(-3, 4, 60),
            easy(-2, 3, 5),
            easy(-2, 4, 90),
            easy(-1, 4, 10),
            Outcome {
                won: false,
                ..easy(-1, 4, 2)
            },
            Outcome {
                origin: Origin::Custom,
                ..easy(-1, 4, 3)
            },
            won(wednesday, Difficulty::Hard, 5, 500),
            easy(0, 4, 30),
        ];
        let trends = by_tier(&outcomes, Mode::Match, wednesday);
        let times = |trend: &Trend| trend.weeks.map(|week| week.map_or(0, |win| win.time_ms));
        assert_eq!(
            trends.iter().map(times).collect::<Vec<_>>(),
            [
                [70, 0, 0, 0, 0, 0, 0, 0, 0, 0, 60, 30],
                [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 500]
            ]
        );
        assert_eq!(by_tier(&outcomes, Mode::Chain, wednesday), []);

        let (latest, earlier) = latest_among_its_like(&outcomes, Mode::Match).unwrap();
        let earlier: Vec<_> = earlier.iter().map(|win| win.time_ms).collect();
        assert_eq!((latest.time_ms, earlier), (30, vec![1, 70, 60, 90, 10]));
    }
}
