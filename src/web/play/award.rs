//! What a game earned.

use super::PlayState;
use crate::web::locale::t;
use crate::web::ui::{Icon, icons};
use crate::web::widgets::badge_drawing;
use gridproof_puzzles::engine::Mode;
use gridproof_store::progress::{Award, Rank, fingerprint};
use gridproof_text::{Joint, Message, Worded, mode_msg, msg};
use leptos::prelude::*;

/// A new badge, rank or skin: its drawing and its name.
type Honour = (&'static str, Message);

/// One line for the XP and the chief honour, which unfolds to the others and to its children.
#[component]
pub fn Record(play: PlayState, children: Children) -> impl IntoView {
    let (locale, board) = (play.locale, fingerprint(&play.code.read_value()));
    let is_won = play.ending.get_untracked().is_some_and(|ending| ending.won);
    let award =
        (play.stats.read_untracked().ended).and_then(|order| play.records.award(order, board));
    let honours = award
        .as_ref()
        .map_or_else(Vec::new, |(award, xp)| honours(award, *xp));
    let award = award.map(|(award, _)| award).filter(|_| is_won);
    let chip = |(path, name): &Honour| {
        view! {
            <span class="chip">
                <Icon path=*path />
                {locale.say(name)}
            </span>
        }
    };
    let lead = match award.as_ref().map_or(0, Award::xp) {
        0 => t!(locale, "finish-details"),
        xp => t!(locale, "award-total", xp),
    };
    let others = honours.get(1..).unwrap_or_default();
    let more = (!others.is_empty()).then(|| t!(locale, "award-more", count = others.len()));
    view! {
        <details class="award">
            <summary id="finish-award">{lead} " " {honours.first().map(chip)} " " {more}</summary>
            <div class="chips">{others.iter().map(chip).collect_view()}</div>
            {children()}
            {award.map(|it| view! { <p class="xp">{locale.say(&earned(play.info.mode, &it))}</p> })}
        </details>
    }
}

/// A skin or a rank comes before any badge. `xp` is what the player has with this award.
fn honours(award: &Award, xp: u64) -> Vec<Honour> {
    let rank = Rank::at(xp);
    let is_promoted = rank != Rank::at(xp - award.xp());
    let promotion = is_promoted.then(|| (icons::STAR, msg!("award-rank", rank)));
    let skin = (award.skin).map(|skin| (icons::LEVELS, msg!("award-skin", skin = skin.message())));
    let badges = award
        .badges
        .iter()
        .map(|&it| (badge_drawing(it), it.name()));
    skin.into_iter().chain(promotion).chain(badges).collect()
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
