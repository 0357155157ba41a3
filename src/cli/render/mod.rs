//! `gridproof render`.

mod book;
mod figure;
mod fonts;
mod page;
mod pdf;
mod svg_files;

use super::input::Input;
use super::{Failure, Output, say, text};
use clap::{Args, ValueEnum, value_parser};
use figure::Figure;
use gridproof_puzzles::engine::paper::Side;
use gridproof_puzzles::packs::Cover;
use gridproof_puzzles::paste::{self, Reading};
use gridproof_text::{Message, Worded, msg};
use page::Trim;
use rayon::prelude::*;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

const MAX_BOARDS: usize = 10_000;
/// How a drawing looks, here as in the app.
const PAPER_STYLE: &str = include_str!("../../../style/paper.css");

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// A file for each board, in the folder PATH: 001.svg, 002.svg
    Svg,
    /// One book, with its rules, page numbers and fonts
    Pdf,
}

#[derive(Args)]
pub struct Render {
    #[command(flatten)]
    input: Input,
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Format,
    /// The folder for SVG, or the file for PDF
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// Add the answers: 001-answer.svg, or small at the back of the book
    #[arg(long)]
    answers: bool,
    /// The puzzles on a page of the book [default: up to 4, with lettering of 8 pt or more]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=24))]
    per_page: Option<u8>,
    /// The size of the book's pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Trim,
    /// The book's title [default: the pack's, or the game's name]
    #[arg(long, allow_hyphen_values = true)]
    title: Option<String>,
    /// A TrueType or OpenType font for the book, before the built-in one; repeat it for more
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
}

impl Render {
    /// A book is written only if every board is proved. An SVG file needs only its own board.
    pub(super) fn run(self, output: &mut Output) -> Result<(), Failure> {
        let titled = |title: &String| Cover::titled(title).checked().map_err(Failure::usage);
        let typed = self.title.as_ref().map(titled).transpose()?;
        let source = self.input.open()?.whole()?;
        let readings = paste::read_list(&source).map_err(|it| Failure::Input(it.message()))?;
        match readings.len() {
            0 => return Err(Failure::Input(msg!("cli-no-board"))),
            1..=MAX_BOARDS => {}
            count => {
                return Err(Failure::Input(msg!(
                    "cli-too-many-boards",
                    count,
                    most = MAX_BOARDS
                )));
            }
        }
        let answer = self.answers.then_some(match self.to {
            Format::Svg => Side::Answer,
            Format::Pdf => Side::Brief,
        });
        let figures = figures(&readings, answer, output);
        if self.to == Format::Svg {
            return svg_files::write(&figures, &self.out, output);
        }
        if output.has_failed() {
            return Ok(());
        }
        // A pack lends its cover, unless other boards came with it.
        let pack = paste::read_pack(&source)
            .ok()
            .filter(|it| it.boards().len() == figures.len());
        let mut cover = pack.map_or_else(
            || Cover::titled(&name_of(&figures)),
            |it| it.cover().clone(),
        );
        cover.title = typed.map_or(cover.title, |it| it.title);
        let book = book::Book {
            cover,
            is_of_one_game: figure::only_mode(&figures).is_some(),
            figures,
            trim: self.paper,
            per_page: self.per_page.map(usize::from),
        };
        let fonts = fonts::Fonts::of(&self.font, &book.words(), text().language)?;
        let pages = book.pages(&fonts, output);
        write(&self.out, &pdf::of(&book, &pages, &fonts, output)?)
    }
}

/// Each board that is proved. The others are complained of, and leave their numbers unused.
fn figures(readings: &[Reading], answer: Option<Side>, output: &mut Output) -> Vec<Figure> {
    let mut counted = 0;
    let numbered = readings.iter().map(|reading| {
        counted += usize::from(!reading.is_stray());
        (counted, reading)
    });
    let numbered = Vec::from_iter(numbered);
    output.begin(readings.len() as u64);
    let draw = |&(number, reading): &(usize, &Reading)| {
        let link = reading.link.as_ref().map_err(Worded::message);
        let figure = link.and_then(|it| Figure::of(&it.board, number, answer));
        output.advance();
        figure.map_err(|cause| msg!("cli-on-line", line = reading.line, cause))
    };
    let drawn: Vec<Result<Figure, Message>> = numbered.par_iter().map(draw).collect();
    let keep = |it: Result<_, Message>| it.map_err(|cause| output.complain(&cause)).ok();
    drawn.into_iter().filter_map(keep).collect()
}

fn name_of(figures: &[Figure]) -> String {
    match figure::only_mode(figures) {
        Some(mode) => say(&mode),
        None => say(&msg!("cli-book-title")),
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let written =
        fs::create_dir_all(path.parent().unwrap_or(path)).and_then(|()| fs::write(path, bytes));
    written.map_err(|error| unwritable(path, &error))
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    let (name, detail) = (path.display().to_string(), error.to_string());
    Failure::Input(msg!("cli-unwritable-file", name, detail))
}
