//! What a game is called, and how a day's games are told.

use crate::web::browser::stopwatch::minutes_and_seconds;
use gridproof_puzzles::engine::daily::{self, DailySet};
use gridproof_puzzles::engine::{Date, Grid, Mode, Variant};
use gridproof_puzzles::modes::circuit::campaign;
use gridproof_puzzles::modes::{variant_of, with_mode};
use gridproof_store::config::Config;
use gridproof_store::progress::days::Day;
use gridproof_store::progress::journal::Journal;
use gridproof_store::progress::leaderboard::Table;
use gridproof_store::progress::{Origin, Playable};
use gridproof_text::{Message, Worded, msg};

/// As in “Medium”, “Level 3” or “Daily 1 Jan 2027”.
pub fn origin_name(origin: Origin, config: &Config) -> Message {
    match origin {
        Origin::Generated(tier) => config.label(tier),
        Origin::Level(id) if let Some((number, _)) = campaign::place_of(id) => {
            msg!("origin-level", number)
        }
        Origin::Custom | Origin::Level(_) => msg!("origin-custom"),
        Origin::Daily(day, _, set) | Origin::Archive(day, _, set) => match set {
            DailySet::Full => msg!("origin-daily", day),
            DailySet::Quick => set_name(day, set),
        },
    }
}

/// As in “Quick set #369”. A day before the first number goes by its date.
pub fn set_name(day: Date, set: DailySet) -> Message {
    let number =
        daily::number(day).map_or_else(|| day.message(), |number| msg!("day-number", number));
    msg!("set-name", quick = !set.is_full(), number)
}

pub fn size_name(grid: Grid) -> String {
    format!("{}×{}", grid.cols, grid.rows)
}

/// As in “Medium 6×6”, or the tier alone where each board has a shape of its own.
pub fn table_name(table: Table, config: &Config) -> Message {
    let (tier, size) = (
        config.label(table.difficulty),
        size_name(Grid::square(table.size)),
    );
    let name = match with_mode!(table.mode, P => P::is_true_size(table.size)) {
        true => msg!("leaderboard-table", tier, size),
        false => tier,
    };
    match variant_of(table.mode).filter(|_| table.is_variant) {
        Some(Variant::HiddenOperators) => msg!("leaderboard-table-hidden", name),
        Some(Variant::Crossnumber) => msg!("leaderboard-table-crossnumber", name),
        None => name,
    }
}

/// One daily's result, then a line for each other that is won. None gives anything of a solution.
pub fn day_words(
    journal: &Journal,
    (day, set): (Date, DailySet),
    mode: Mode,
    result: Message,
) -> Message {
    let first = match set {
        DailySet::Full => msg!("share-daily", day = day.to_string(), mode, result),
        DailySet::Quick => msg!("share-quick", set = set_name(day, set), mode, result),
    };
    let boards = Day::of(&journal.outcomes, day, set, &Mode::ALL)
        .boards
        .into_iter();
    let others = boards.filter(|it| it.0 != mode);
    others.fold(first, |lines, (mode, standing)| {
        match standing.time_ms().map(minutes_and_seconds) {
            Some(time) => msg!(
                "share-day",
                lines,
                mode,
                time,
                hinted = !standing.marks()[1]
            ),
            None => lines,
        }
    })
}
