//! A book's pages as one PDF file.

use super::book::Book;
use super::fonts::Fonts;
use super::page::Page;
use crate::cli::{Failure, Output, text};
use gridproof_puzzles::engine::paper::POINT;
use gridproof_text::msg;
use krilla::Document;
use krilla::destination::XyzDestination;
use krilla::geom::{Point, Size};
use krilla::metadata::{Metadata, TextDirection};
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use rayon::prelude::*;
use usvg::Tree;

/// The pages that are set at once, while the ones before them are written.
const BATCH: usize = 8;

pub fn of(book: &Book, pages: &[Page], fonts: &Fonts, output: &Output) -> Result<Vec<u8>, Failure> {
    let (width, height) = book.trim.size();
    let size = Size::from_wh(width / POINT, height / POINT).expect("a trim has a size");
    let mut document = Document::new();
    output.lengthen(pages.len() as u64);
    let mut batches = pages.chunks(BATCH);
    let mut set: Vec<Tree> = Vec::new();
    while batches.len() > 0 || !set.is_empty() {
        let (batch, ready) = (batches.next().unwrap_or_default(), std::mem::take(&mut set));
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| {
                set = batch
                    .par_iter()
                    .map(|page| fonts.set(&page.svg()))
                    .collect()
            });
            for tree in ready {
                let mut page = document.start_page_with(PageSettings::new(size));
                page.surface().draw_svg(&tree, size, SvgSettings::default());
                output.advance();
            }
        });
    }
    document.set_outline(outline(pages));
    document.set_metadata(metadata(book));
    let failed = |error| Failure::Input(msg!("cli-unwritable", detail = format!("{error:?}")));
    document.finish().map_err(failed)
}

fn outline(pages: &[Page]) -> Outline {
    let mut outline = Outline::new();
    for (index, page) in pages.iter().enumerate() {
        if let Some(name) = &page.bookmark {
            let top = XyzDestination::new(index, Point::from_xy(0.0, 0.0));
            outline.push_child(OutlineNode::new(name.clone(), top));
        }
    }
    outline
}

/// It has no date, so the same boards give the same file.
fn metadata(book: &Book) -> Metadata {
    let (language, author) = (text().language, &book.cover.author);
    Metadata::new()
        .title(book.cover.title.clone())
        .authors(Vec::from_iter((!author.is_empty()).then(|| author.clone())))
        .language(language.tag.into())
        .text_direction(match language.is_right_to_left {
            true => TextDirection::RightToLeft,
            false => TextDirection::LeftToRight,
        })
}
