//! The words above a page's boards, and the room that they take.

use super::solved::SheetBoard;
use crate::web::locale::Locale;
use gridproof_puzzles::engine::picture::hundredths_of_em;
use gridproof_text::{Joint, Message, msg, sentences};

/// In millimetres, as in `print.css`.
const SIZE: f32 = 3.57;
const LINE: f32 = 1.2 * SIZE;
const GAP: f32 = 1.7;
/// The width beside the QR code, where two lines have room of their own.
const BESIDE_CODE: f32 = 148.0;
const LINES_BESIDE_CODE: usize = 2;

/// What the pupil is to do. Where the boards differ, each task names its boards.
pub fn tasks(boards: &[SheetBoard]) -> Vec<Message> {
    let mut tasks: Vec<(&[Message], Vec<usize>)> = Vec::new();
    for board in boards {
        match tasks.iter_mut().find(|(task, _)| task[0] == board.task[0]) {
            Some((task, numbers)) => {
                *task = std::cmp::max_by_key(*task, &board.task, |it| it.len());
                numbers.push(board.number);
            }
            None => tasks.push((&board.task, vec![board.number])),
        }
    }
    let is_mixed = tasks.len() > 1;
    let line = |(task, numbers): (&[Message], Vec<usize>)| {
        let task = sentences(task.iter().cloned());
        match is_mixed {
            true => msg!("print-task-of", numbers = Joint::Comma.list(numbers), task),
            false => task,
        }
    };
    tasks.into_iter().map(line).collect()
}

/// How to read these boards' answers.
pub fn keys(boards: &[SheetBoard]) -> Vec<Message> {
    let mut keys = Vec::from_iter(boards.iter().filter_map(|board| board.key.clone()));
    keys.sort_by(|a, b| a.id.cmp(&b.id));
    keys.dedup();
    keys
}

/// Whether the tasks fit beside the QR code. Otherwise they go under it, across the page.
pub fn is_short(tasks: &[Message], locale: Locale) -> bool {
    lines_of(tasks, BESIDE_CODE, locale) <= LINES_BESIDE_CODE
}

/// The height of some sentences and a note under them, across a page of this width.
pub fn height(said: &[Message], note: &str, width: f32, locale: Locale) -> f32 {
    let counts = [
        lines_of(said, width, locale),
        note.lines().map(|it| lines(it, width)).sum(),
    ];
    let heights = counts
        .iter()
        .filter(|&&it| it > 0)
        .map(|&it| GAP + it as f32 * LINE);
    heights.sum()
}

fn lines_of(said: &[Message], width: f32, locale: Locale) -> usize {
    said.iter().map(|it| lines(&locale.say(it), width)).sum()
}

/// A guess on the safe side, since the font is the reader's own.
fn lines(text: &str, width: f32) -> usize {
    1 + (hundredths_of_em(text) as f32 * SIZE / 100.0 * 1.05 / width) as usize
}
