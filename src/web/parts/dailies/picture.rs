//! A day as a picture, in the colours of the theme.

use super::share::{Glance, Row};
use gridproof_puzzles::engine::picture::escaped;
use leptos::prelude::{document, window};

const WIDTH: usize = 360;
const FIRST_ROW: usize = 92;
const ROW_PITCH: usize = 46;
/// It is drawn this many times larger, to be sharp on any screen.
const SCALE: usize = 3;

/// A picture can't read the page's custom properties, so it is given their values.
fn colour(name: &str) -> String {
    let style =
        (document().document_element()).and_then(|it| window().get_computed_style(&it).ok()?);
    let value = style.and_then(|it| it.get_property_value(&format!("--{name}")).ok());
    value.unwrap_or_default()
}

fn text(place: [usize; 2], anchor: &str, size: u8, weight: u16, ink: &str, words: &str) -> String {
    let ([x, y], fill, words) = (place, colour(ink), escaped(words));
    format!(
        r#"<text x="{x}" y="{y}" text-anchor="{anchor}" font-size="{size}" font-weight="{weight}" fill="{fill}" unicode-bidi="plaintext">{words}</text>"#
    )
}

fn row((index, row): (usize, &Row)) -> String {
    let (top, game) = (FIRST_ROW + index * ROW_PITCH, row.mode.id());
    let (ink, tint) = (colour(game), colour(&format!("{game}-tint")));
    let mark = |(place, is_earned): (usize, bool)| {
        let (x, y, fill) = (
            32 + 28 * place,
            top + 9,
            if is_earned { &ink } else { "none" },
        );
        format!(
            r#"<rect x="{x}" y="{y}" width="22" height="22" rx="5" fill="{fill}" stroke="{ink}" stroke-width="1.5"/>"#
        )
    };
    [
        format!(r#"<rect x="20" y="{top}" width="320" height="40" rx="10" fill="{tint}"/>"#),
        row.marks.into_iter().enumerate().map(mark).collect(),
        text([196, top + 26], "middle", 15, 600, game, &row.name),
        text([328, top + 26], "end", 16, 700, "ink", &row.time),
    ]
    .concat()
}

/// Its `data:` address. `key` says what the three squares stand for.
pub fn address(glance: &Glance, key: &str) -> String {
    let (middle, foot) = (WIDTH / 2, FIRST_ROW + glance.rows.len() * ROW_PITCH);
    let heading =
        Vec::from_iter([&glance.set].into_iter().chain(&glance.total).cloned()).join(" · ");
    let link = glance.url.split_once("://").map_or("", |it| it.1);
    // A long name or address is set smaller, so that it is whole.
    let fitted =
        |most: usize, words: &str| most.min(2 * (WIDTH - 80) / words.chars().count().max(1)) as u8;
    let streak = glance.streak.as_deref().unwrap_or_default();
    let parts = [
        text(
            [middle, 42],
            "middle",
            fitted(26, &glance.app),
            800,
            "ink",
            &glance.app,
        ),
        text(
            [middle, 72],
            "middle",
            fitted(18, &heading),
            600,
            "ink",
            &heading,
        ),
        glance.rows.iter().enumerate().map(row).collect(),
        text([middle, foot + 12], "middle", 11, 400, "muted", key),
        text([middle, foot + 42], "middle", 18, 700, "cages", streak),
        text(
            [middle, foot + 66],
            "middle",
            fitted(12, link),
            400,
            "muted",
            link,
        ),
    ];
    let (height, paper, parts) = (foot + 82, colour("surface"), parts.concat());
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {WIDTH} {height}" font-family="system-ui,sans-serif"><path d="M0 0H{WIDTH}V{height}H0z" fill="{paper}"/>{parts}</svg>"#,
        WIDTH * SCALE,
        height * SCALE
    );
    format!("data:image/svg+xml,{}", js_sys::encode_uri_component(&svg))
}
