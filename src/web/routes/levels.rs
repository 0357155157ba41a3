//! `levels/`: Circuit's campaign.

use crate::engine::Difficulty;
use crate::modes::circuit::campaign::levels as campaign_levels;
use crate::modes::circuit::play::Medal;
use crate::progress::Origin;
use crate::web::app;
use crate::web::boards::circuit::{art, campaign, words};
use crate::web::components::task::Task;
use crate::web::components::{bare_button, group, link, screen, section, text};
use crate::web::prelude::*;

pub fn levels() -> View {
    let task = Task::new();
    let top = live(move || {
        let bests = campaign::bests();
        let actions = [
            campaign::continue_button(task, &bests),
            link("button", "circuit/", None, "Endless"),
        ];
        group(
            "levels-top",
            [
                text("note", &campaign::tally(&bests)),
                group("actions campaign-actions", actions),
            ],
        )
    });
    let tiers = live(move || {
        let bests = campaign::bests();
        let next = bests.iter().position(Option::is_none);
        let tier_section = |tier| {
            let indexes =
                (0..bests.len()).filter(|&index| Origin::Level(index as u8).difficulty() == tier);
            let cards = indexes.map(|index| card(task, index, bests[index], next == Some(index)));
            section(app().config.label(tier), [group("level-grid", cards)])
        };
        all(Difficulty::ALL.map(tier_section))
    });
    screen("levels", "Levels", [top, task.view(), tiers])
}

fn card(task: Task, index: usize, best: Option<u32>, is_next: bool) -> View {
    let level = &campaign_levels()[index];
    let medal = best
        .and_then(|best| Medal::earned(best, level.par))
        .map(art::medal);
    let (label, ticks) = best.map_or(("Par", level.par), |best| ("Best", best));
    let html = format!(
        r#"<span class="level-picture">{}</span><b>{}. {}</b> <small>{label} {}</small> {}"#,
        campaign::picture(level),
        index + 1,
        level.name,
        words::time(ticks),
        medal.unwrap_or_default(),
    );
    bare_button("level")
        .attr("aria-current", if is_next { "step" } else { "" })
        .on("click", move |_| campaign::open(task, level))
        .markup(&html)
}
