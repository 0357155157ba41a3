//! The player's totals, rank and badges. A first visit shows none of it.

use crate::progress::leaderboard::Table;
use crate::progress::{Badge, Outcome, Rank};
use crate::web::app;
use crate::web::components::{described, figure_row, group, icon, icons, section, text};
use crate::web::prelude::*;
use crate::web::routes::leaderboard::{table_name, time_of};

pub fn summary() -> View {
    let records = app().records;
    let (standing, journal) = (records.standing.read(), records.journal.read());
    if standing.played == 0 {
        return nothing();
    }
    // Times of different games can't be compared, so the best is of the kind last won.
    let wins = || {
        standing
            .clean_wins
            .iter()
            .filter_map(|&index| journal.outcomes.get(index))
    };
    let kind = wins().next_back().map(Table::of);
    let best: Option<&Outcome> = wins()
        .filter(|win| Some(Table::of(win)) == kind)
        .min_by_key(|win| win.time_ms);
    let figures = vec![
        ("Played", standing.played.to_string()),
        ("Best time", best.map_or("–".into(), time_of)),
        ("Streak", standing.wins_in_a_row.to_string()),
    ];
    let note = kind
        .map(|kind| format!("Best time is for {}. ", table_name(kind)))
        .unwrap_or_default()
        + "Streak counts wins in a row.";

    let badge = |badge: Badge| {
        let ((name, how), earned) = (badge.words(), standing.badges.contains(&badge));
        let state = text("spoken", if earned { "Earned" } else { "Not yet earned" });
        group(
            if earned {
                "achievement earned"
            } else {
                "achievement"
            },
            [
                icon(if earned { icons::STAR } else { icons::LOCK }),
                described(name, how),
                state,
            ],
        )
    };
    let (earned, to_come): (Vec<Badge>, Vec<Badge>) = Badge::ALL
        .iter()
        .partition(|badge| standing.badges.contains(badge));
    let more = (!to_come.is_empty()).then(|| {
        let summary = format!("Badges to earn ({})", to_come.len());
        tag("details", "").children([
            tag("summary", "").text(&summary),
            group("achievements", to_come.into_iter().map(badge)),
        ])
    });
    section(
        "Your progress",
        [
            figure_row(&figures),
            text("note", &note),
            xp_bar(standing.xp),
            group("achievements", earned.into_iter().map(badge)),
            all(more),
        ],
    )
}

fn xp_bar(xp: u64) -> View {
    let rank = Rank::at(xp);
    let (words, percent) = match rank.next {
        Some((next, at)) => (
            format!("{xp} XP · {} to {next}", at - xp),
            (xp - rank.from) * 100 / (at - rank.from),
        ),
        None => (format!("{xp} XP"), 100),
    };
    let bar = tag("progress", "")
        .attr("aria-label", "Progress to the next rank")
        .attr("max", "100")
        .attr("value", &percent.to_string());
    group(
        "rank",
        [text("name", rank.title), text("note", &words), bar.view()],
    )
}
