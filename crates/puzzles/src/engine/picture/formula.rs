//! An equation in a picture, with its fractions stacked.

use super::{escaped, rounded};
use crate::engine::equation::typeset::{self, Piece};

/// The sizes of a formula's lettering.
#[derive(Clone, Copy)]
pub struct Type {
    pub size: f32,
    /// Above and below a fraction's line.
    pub fraction: f32,
    /// Whether a font that is wider than expected may be narrowed, or only set closer.
    pub may_narrow: bool,
}

impl Type {
    fn of(self, piece: Piece) -> f32 {
        match piece {
            Piece::Text(_) => self.size,
            Piece::Fraction { .. } => self.fraction,
        }
    }

    /// Before any squeezing.
    pub fn width(self, text: &str) -> f32 {
        let pieces = typeset::pieces(text).into_iter();
        pieces
            .map(|piece| piece.width() as f32 * self.of(piece) / 100.0)
            .sum()
    }
}

/// It starts at `x`, is squeezed to `width`, and has its middle at `y`.
pub fn formula(text: &str, sizes: Type, (x, y): (f32, f32), width: f32) -> String {
    let (squeeze, mut left) = (width / sizes.width(text), x);
    let glyphs = if sizes.may_narrow { "AndGlyphs" } else { "" };
    let piece = |piece: Piece| {
        let size = sizes.of(piece);
        let span = |text: &str| typeset::width(text) as f32 * size / 100.0 * squeeze;
        let lettering = |text: &str, middle: f32, baseline: f32| {
            let [x, y, size, length] = [middle, baseline, size, span(text)].map(rounded);
            let fit = format!(r#"textLength="{length}" lengthAdjust="spacing{glyphs}""#);
            format!(
                r#"<text x="{x}" y="{y}" font-size="{size}" {fit}>{}</text>"#,
                escaped(text)
            )
        };
        let (start, room) = (left, piece.width() as f32 * size / 100.0 * squeeze);
        left += room;
        match piece {
            Piece::Text(text) => {
                let end = start + span(text.trim_end());
                lettering(text.trim(), end - span(text.trim()) / 2.0, y + 0.36 * size)
            }
            Piece::Fraction { over, under } => {
                let over = lettering(over, start + room / 2.0, y - 0.12 * size);
                let under = lettering(under, start + room / 2.0, y + 0.83 * size);
                let rule = [
                    start + room * 0.04,
                    y - 0.03 * size,
                    room * 0.92,
                    0.06 * size,
                ];
                let [x, y, width, height] = rule.map(rounded);
                format!(
                    r#"{over}<rect class="rule" x="{x}" y="{y}" width="{width}" height="{height}"/>{under}"#
                )
            }
        }
    };
    let pieces = String::from_iter(typeset::pieces(text).into_iter().map(piece));
    format!(r#"<g class="formula">{pieces}</g>"#)
}
