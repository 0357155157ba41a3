//! Which boards go on each page, and where. Lengths are in millimetres, on the narrower paper's
//! width and the shorter one's height, so that the pages are the same on both.

use super::heading;
use super::solved::SheetBoard;
use crate::web::locale::Locale;
use gridproof_puzzles::engine::paper::{Place, Shelves};
use std::ops::Range;

const CHOICES: [u8; 4] = [1, 2, 4, 6];

/// What `print.css` leaves under a pupil's heading.
const PUZZLES: Shelves = Shelves {
    width: 184.8,
    height: 208.9,
    gap: 5.0,
    caption_height: 7.4,
    caption_width: Some(10.5),
};

/// The same under two lines of title.
const ANSWERS: Shelves = Shelves {
    height: 226.0,
    gap: 4.0,
    caption_height: 4.8,
    caption_width: None,
    ..PUZZLES
};

pub struct Page<'a> {
    pub boards: &'a [SheetBoard],
    pub places: Vec<Place>,
    /// The width and height that they are in.
    pub room: (f32, f32),
}

/// Those at which some of the boards are legible.
pub fn choices(boards: &[SheetBoard]) -> Vec<u8> {
    let suits = |&count: &u8| {
        boards
            .iter()
            .any(|it| PUZZLES.holds(it.least[0], count.into()))
    };
    let most = CHOICES.into_iter().rfind(suits).unwrap_or(1);
    CHOICES.into_iter().filter(|&it| it <= most).collect()
}

/// The note is on the first.
pub fn puzzles<'a>(
    boards: &'a [SheetBoard],
    wanted: u8,
    note: &str,
    locale: Locale,
) -> Vec<Page<'a>> {
    // A few boards spread out to fill their page.
    let snug = CHOICES
        .into_iter()
        .find(|&it| usize::from(it) >= boards.len());
    let most = wanted.min(snug.unwrap_or(wanted));
    let taken = |page: Range<usize>| {
        let note = if page.start == 0 { note } else { "" };
        let mut tasks = heading::tasks(&boards[page]);
        if heading::is_short(&tasks, locale) {
            tasks.clear();
        }
        heading::height(&tasks, note, PUZZLES.width, locale)
    };
    let items = Vec::from_iter(boards.iter().map(|it| it.least[0]));
    pages(
        boards,
        PUZZLES.pages(&items, most.into(), &taken),
        PUZZLES,
        &taken,
    )
}

pub fn answers(boards: &[SheetBoard], locale: Locale) -> Vec<Page<'_>> {
    let taken = |page: Range<usize>| {
        heading::height(&heading::keys(&boards[page]), "", ANSWERS.width, locale)
    };
    let items = Vec::from_iter(boards.iter().map(|it| it.least[1]));
    pages(boards, ANSWERS.packed(&items, &taken), ANSWERS, &taken)
}

fn pages<'a>(
    boards: &'a [SheetBoard],
    all: Vec<Vec<Place>>,
    shelves: Shelves,
    taken: &dyn Fn(Range<usize>) -> f32,
) -> Vec<Page<'a>> {
    let page = |places: Vec<Place>| {
        let range = places[0].index..places[0].index + places.len();
        Page {
            boards: &boards[range.clone()],
            room: (shelves.width, shelves.height - taken(range)),
            places,
        }
    };
    all.into_iter().map(page).collect()
}
