//! One page of a book, as SVG in millimetres.

use super::figure::paper;
use super::fonts::Fonts;
use clap::ValueEnum;
use gridproof_puzzles::engine::paper::POINT;
use gridproof_puzzles::engine::picture::{Picture, escaped};
use std::ops::Range;

#[derive(Clone, Copy, ValueEnum)]
pub enum Trim {
    A4,
    Letter,
    A5,
    /// Inches
    #[value(name = "6x9")]
    SixByNine,
}

/// Above and below the body. The running title and the page's number stand in them.
pub const HEAD: f32 = 20.0;
const FOOT: f32 = 20.0;

impl Trim {
    pub fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (210.0, 297.0),
            Self::Letter => (215.9, 279.4),
            Self::A5 => (148.0, 210.0),
            Self::SixByNine => (152.4, 228.6),
        }
    }

    /// At the binding, and at the outer edge.
    fn margins(self) -> (f32, f32) {
        match self {
            Self::A4 | Self::Letter => (20.0, 14.0),
            Self::A5 | Self::SixByNine => (17.0, 11.0),
        }
    }

    /// The width and height of the body.
    pub fn room(self) -> (f32, f32) {
        let ((width, height), (inner, outer)) = (self.size(), self.margins());
        (width - inner - outer, height - HEAD - FOOT)
    }
}

#[derive(Clone, Copy)]
pub struct Type {
    pub points: f32,
    /// Attributes of its `text`.
    pub look: &'static str,
}

impl Type {
    pub fn leading(self) -> f32 {
        1.45 * self.points * POINT
    }

    fn text(self, attributes: &str, words: &str) -> String {
        let (size, look) = (self.points * POINT, self.look);
        format!(
            r#"<text font-size="{size}" {look} {attributes}>{}</text>"#,
            escaped(words)
        )
    }

    /// The words in lines of at most `width`, broken where their script allows.
    pub fn lines(self, words: &str, width: f32, fonts: &Fonts) -> Vec<String> {
        let (mut lines, mut from) = (Vec::<(String, f32)>::new(), 0);
        let mut is_full = true;
        for (to, kind) in unicode_linebreak::linebreaks(words) {
            let word = words[from..to].trim_end_matches('\n');
            let length = self.width(word, fonts);
            // A word that is longer than a line is broken anywhere.
            let parts = match length > width {
                true => Vec::from_iter(
                    word.chars()
                        .map(String::from)
                        .map(|it| (self.width(&it, fonts), it)),
                ),
                false => vec![(length, word.to_owned())],
            };
            for (length, part) in parts {
                match lines.last_mut() {
                    Some((line, used)) if !is_full && *used + length <= width => {
                        *line += &part;
                        *used += length;
                    }
                    _ => lines.push((part, length)),
                }
                is_full = false;
            }
            (from, is_full) = (to, kind == unicode_linebreak::BreakOpportunity::Mandatory);
        }
        lines
            .into_iter()
            .map(|(line, _)| line.trim_end().to_owned())
            .collect()
    }

    fn width(self, words: &str, fonts: &Fonts) -> f32 {
        let text = self.text(r#"xml:space="preserve""#, words);
        fonts
            .set(&document((1.0, 1.0), &text))
            .root()
            .bounding_box()
            .width()
    }
}

/// Where a line stands on its `x`, in the direction of reading.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// Places on it count from the top of the page, and from the side of the body where lines start.
/// So an Arabic book is the mirror of an English one, and is bound on the right.
pub struct Page {
    trim: Trim,
    pub number: usize,
    /// Its name among the bookmarks, if it starts a part of the book.
    pub bookmark: Option<String>,
    body: String,
}

impl Page {
    pub fn new(trim: Trim, number: usize) -> Self {
        let (bookmark, body) = (None, String::new());
        Self {
            trim,
            number,
            bookmark,
            body,
        }
    }

    /// Whether its lines start at the binding.
    pub fn is_recto(&self) -> bool {
        self.number % 2 == 1
    }

    fn x(&self, along: f32) -> f32 {
        let (inner, outer) = self.trim.margins();
        let x = along + if self.is_recto() { inner } else { outer };
        match paper().is_right_to_left {
            true => self.trim.size().0 - x,
            false => x,
        }
    }

    /// `y` is the baseline.
    pub fn write(&mut self, (along, y): (f32, f32), anchor: Anchor, kind: Type, words: &str) {
        let anchor = match (anchor, paper().is_right_to_left) {
            (Anchor::Middle, _) => "middle",
            (Anchor::Start, false) | (Anchor::End, true) => "start",
            _ => "end",
        };
        let place = format!(r#"x="{}" y="{y}" text-anchor="{anchor}""#, self.x(along));
        self.body += &kind.text(&place, &paper().line(words));
    }

    pub fn rule(&mut self, along: Range<f32>, y: f32, thickness: f32) {
        let (from, to) = (self.x(along.start), self.x(along.end));
        self.body +=
            &format!(r##"<path d="M{from} {y}H{to}" stroke="#000" stroke-width="{thickness}"/>"##);
    }

    pub fn draw(&mut self, picture: &Picture, along: Range<f32>, y: f32) {
        let (x, width) = (
            self.x(along.start).min(self.x(along.end)),
            along.end - along.start,
        );
        let height = width * picture.height as f32 / picture.width as f32;
        let place =
            format!(r#"x="{x}" y="{y}" width="{width}" height="{height}" overflow="visible""#);
        self.body += &picture.framed(&place, "");
    }

    pub fn svg(&self) -> String {
        document(self.trim.size(), &self.body)
    }
}

fn document((width, height): (f32, f32), body: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>"#
    )
}
