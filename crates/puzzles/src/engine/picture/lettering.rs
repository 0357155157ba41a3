//! A line of text in a picture.

use super::escaped;

#[derive(Clone, Copy)]
pub struct Lettering {
    /// `middle` and `end` anchor it, and `bold` is for what the puzzle gives.
    class: &'static str,
    size: usize,
    within: Option<usize>,
}

impl Lettering {
    pub fn new(class: &'static str, size: usize) -> Self {
        let within = None;
        Self {
            class,
            size,
            within,
        }
    }

    /// The width that it is squeezed to, if need be.
    pub fn within(self, width: usize) -> Self {
        let within = Some(width);
        Self { within, ..self }
    }

    /// `y` is its baseline.
    pub fn at(self, x: usize, y: usize, text: &str) -> String {
        let Self {
            class,
            size,
            within,
        } = self;
        let size = within.map_or(size, |width| fitting_size(text, size, width));
        let squeeze = match within.filter(|&width| hundredths_of_em(text) * size / 100 > width) {
            Some(width) => format!(r#" textLength="{width}" lengthAdjust="spacingAndGlyphs""#),
            None => String::new(),
        };
        let text = escaped(text);
        format!(
            r#"<text class="{class}" x="{x}" y="{y}" font-size="{size}"{squeeze}>{text}</text>"#
        )
    }
}

/// Lettering is narrowed by up to this many percent before it is made smaller.
const MOST_SQUEEZE: usize = 28;

pub fn fitting_size(text: &str, size: usize, width: usize) -> usize {
    size.min(width * 10_000 / (hundredths_of_em(text) * (100 - MOST_SQUEEZE)).max(1))
}

/// A generous guess at the width of some words, digits and signs.
pub fn hundredths_of_em(text: &str) -> usize {
    let width = |c: char| match c {
        ' ' => 32,
        'a'..='z' | 'à'..='ÿ' => 54,
        // Arabic's vowels and the marks of direction take no room.
        '\u{64b}'..='\u{652}' | '\u{200e}' | '\u{200f}' | '\u{2066}'..='\u{2069}' => 0,
        '\u{600}'..='\u{6ff}' => 50,
        // Chinese and Japanese are square.
        '\u{3000}'.. => 100,
        _ => 66,
    };
    text.chars().map(width).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let svg = Lettering::new("", 10).at(0, 0, "<b>&");
        assert!(svg.ends_with(">&lt;b>&amp;</text>"), "{svg}");
    }
}
