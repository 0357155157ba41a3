//! What a game earned.

use super::PlayState;
use crate::engine::{Joint, Message, Mode, mode_msg, msg};
use crate::progress::{Award, Rank, fingerprint};
use crate::web::state::Records;
use crate::web::ui::{Icon, icons};
use leptos::prelude::*;

#[component]
pub fn AwardNote(play: PlayState) -> impl IntoView {
    let (locale, records) = (play.locale, expect_context::<Records>());
    let is_won = play.ending.get().is_some_and(|ending| ending.won);
    let order = play.stats.read().ended?;
    let (award, xp) = records.award(order, fingerprint(&play.code.read_value()))?;

    let rank = Rank::at(xp);
    let promotion = (rank != Rank::at(xp - award.xp())).then(|| msg!("award-rank", rank));
    let skin = award
        .skin
        .map(|skin| msg!("award-skin", skin = crate::engine::Worded::message(skin)));
    let badges = award.badges.iter().map(|badge| badge.name());
    let chip = |name: Message| {
        view! {
            <div class="chip"><Icon path=icons::STAR /> {locale.say(&name)}</div>
        }
    };
    let xp =
        is_won.then(|| view! { <p class="xp">{locale.say(&earned(play.info.mode, &award))}</p> });
    (is_won || !award.badges.is_empty()).then_some(view! {
        <div class="award">
            {xp}
            <div class="chips">{badges.chain(promotion).chain(skin).map(chip).collect_view()}</div>
        </div>
    })
}

fn earned(mode: Mode, award: &Award) -> Message {
    let Award {
        base,
        no_mistakes,
        speed,
        ..
    } = *award;
    let parts = [
        (base > 0).then(|| msg!("award-win", xp = base)),
        (no_mistakes > 0).then(|| mode_msg!(mode, "award-clean", xp = no_mistakes)),
        (speed > 0).then(|| mode_msg!(mode, "award-fast", xp = speed)),
    ];
    match award.xp() {
        0 => msg!("award-nothing"),
        xp => msg!(
            "award-xp",
            xp,
            parts = Joint::Comma.list(parts.into_iter().flatten())
        ),
    }
}
