//! What stands on each page of a book: its title and rules, the puzzles, and the answers.

use super::figure::Figure;
use super::fonts::Fonts;
use super::page::{Anchor, HEAD, Page, Trim, Type};
use crate::cli::{Output, say};
use gridproof_puzzles::engine::Mode;
use gridproof_puzzles::engine::paper::{Item, POINT, Place, Shelves};
use gridproof_puzzles::engine::picture::Picture;
use gridproof_puzzles::packs::Cover;
use gridproof_text::msg;
use std::collections::BTreeSet;
use std::ops::Range;

const fn lettering(points: f32, look: &'static str) -> Type {
    Type { points, look }
}

const TITLE: Type = lettering(28.0, r#"font-family="serif" font-weight="700""#);
const SUBTITLE: Type = lettering(13.0, r#"font-family="serif""#);
const HEADING: Type = lettering(16.0, r#"font-family="serif" font-weight="700""#);
const NAME: Type = lettering(11.0, r#"font-weight="700""#);
const BODY: Type = lettering(10.0, "");
const NUMBER: Type = lettering(14.0, r#"font-family="serif" font-weight="700""#);
const SMALL_NUMBER: Type = lettering(9.0, r#"font-weight="700""#);
const ASIDE: Type = lettering(8.5, r##"fill="#444""##);

/// The smallest lettering in a puzzle: where the book chooses how many go on a page, and where it is told.
const USUAL_POINTS: f32 = 8.0;
const LEAST_POINTS: f32 = 5.0;
const ANSWER_POINTS: f32 = 8.0;
const USUAL_PER_PAGE: [usize; 3] = [4, 2, 1];
/// A small board alone on a large page would otherwise have cells like coasters.
const LARGEST_CELL: f32 = 36.0;
const HEADING_HEIGHT: f32 = 12.0;

pub struct Book {
    pub cover: Cover,
    pub figures: Vec<Figure>,
    pub is_of_one_game: bool,
    pub trim: Trim,
    pub per_page: Option<usize>,
}

impl Book {
    /// Every letter that its pages may need.
    pub fn words(&self) -> BTreeSet<char> {
        let Cover {
            title,
            author,
            note,
            ..
        } = &self.cover;
        let mut own = vec![
            self.count(),
            answers_heading(),
            answers_on(1),
            rules_heading(),
        ];
        own.extend(
            self.rules()
                .into_iter()
                .flat_map(|(name, rules)| [name, rules]),
        );
        own.extend(self.keys());
        own.extend(self.figures.iter().map(|it| self.caption(it)));
        let pictures = self
            .figures
            .iter()
            .flat_map(|it| it.answer.iter().chain([&it.puzzle]));
        // A picture's name is for screen readers, and is not set.
        let drawn = pictures.filter_map(|it| Some(it.svg.split_once('>')?.1));
        let texts = own
            .iter()
            .chain([title, author, note])
            .map(String::as_str)
            .chain(drawn);
        texts
            .flat_map(str::chars)
            .filter(|it| !it.is_ascii())
            .chain(['…'])
            .collect()
    }

    pub fn pages(&self, fonts: &Fonts, output: &Output) -> Vec<Page> {
        let mut pages = self.front(fonts);
        let (puzzles, (answers, keys)) = (self.puzzle_places(output), self.answer_places(fonts));
        let first_answers = pages.len() + puzzles.len() + 1;
        let running_title = self.running_title(fonts);
        for (at, places) in puzzles.iter().enumerate() {
            let mut page = self.numbered_page(pages.len() + 1, &running_title);
            page.bookmark = (at == 0).then(|| self.count());
            places
                .iter()
                .for_each(|place| self.put_puzzle(&mut page, place));
            let before = answers.partition_point(|it| it[0].index <= places[0].index);
            if before > 0 {
                let (inner, anchor) = self.side(!page.is_recto());
                page.write(
                    (inner, self.foot()),
                    anchor,
                    ASIDE,
                    &answers_on(first_answers + before - 1),
                );
            }
            pages.push(page);
        }
        for (at, places) in answers.iter().enumerate() {
            let (mut page, mut top) = (self.numbered_page(pages.len() + 1, &running_title), HEAD);
            if at == 0 {
                page.bookmark = Some(answers_heading());
                page.write((0.0, top + 7.0), Anchor::Start, HEADING, &answers_heading());
                top += HEADING_HEIGHT;
                for line in &keys {
                    page.write((0.0, top + 1.5), Anchor::Start, ASIDE, line);
                    top += ASIDE.leading();
                }
            }
            places
                .iter()
                .for_each(|place| self.put_answer(&mut page, place, top));
            pages.push(page);
        }
        pages
    }

    /// The title, and under it the rules, which run on if they must.
    fn front(&self, fonts: &Fonts) -> Vec<Page> {
        let (width, height) = self.trim.room();
        let (mut pages, mut y) = (vec![Page::new(self.trim, 1)], HEAD + height / 10.0);
        pages[0].bookmark = Some(self.cover.title.clone());
        let mut paragraph = |kind: Type, anchor, words: &str, above: f32| {
            let lines = kind.lines(words, width, fonts);
            y += if lines.is_empty() { 0.0 } else { above };
            for line in lines {
                // A name stays with the rules under it.
                let needed = if kind.look == NAME.look { 3.0 } else { 1.0 } * kind.leading();
                if y + needed > HEAD + height {
                    pages.push(Page::new(self.trim, pages.len() + 1));
                    y = HEAD;
                }
                y += kind.leading();
                let along = if matches!(anchor, Anchor::Middle) {
                    width / 2.0
                } else {
                    0.0
                };
                let page = pages.last_mut().expect("it starts with one");
                page.write((along, y), anchor, kind, &line);
            }
        };
        paragraph(TITLE, Anchor::Middle, &self.cover.title, 0.0);
        paragraph(SUBTITLE, Anchor::Middle, &self.cover.author, 4.0);
        paragraph(SUBTITLE, Anchor::Middle, &self.count(), 4.0);
        paragraph(BODY, Anchor::Middle, &self.cover.note, 6.0);
        paragraph(HEADING, Anchor::Start, &rules_heading(), height / 10.0);
        for (name, rules) in self.rules() {
            paragraph(NAME, Anchor::Start, &name, 3.0);
            paragraph(BODY, Anchor::Start, &rules, 0.0);
        }
        pages
    }

    fn count(&self) -> String {
        say(&msg!("cli-book-count", count = self.figures.len()))
    }

    /// Each game's name, and the rules that its puzzles need, a paragraph to each.
    fn rules(&self) -> Vec<(String, String)> {
        let rules = |mode: Mode| {
            let own = self.figures.iter().filter(|it| it.mode == mode);
            let paragraphs = distinct(own.flat_map(|it| &it.rules));
            (
                say(&mode),
                Vec::from_iter(paragraphs.into_iter().map(|it| say(it))).join("\n"),
            )
        };
        distinct(self.figures.iter().map(|it| it.mode))
            .into_iter()
            .map(rules)
            .collect()
    }

    fn keys(&self) -> Vec<String> {
        let answered = self.figures.iter().filter(|it| it.answer.is_some());
        distinct(answered.filter_map(|it| it.key.clone()))
            .iter()
            .map(|it| say(it))
            .collect()
    }

    /// Its grade, and its game in a book of several.
    fn caption(&self, figure: &Figure) -> String {
        match self.is_of_one_game {
            true => say(&figure.grade),
            false => say(&msg!(
                "cli-book-caption",
                game = figure.mode,
                grade = figure.grade.clone()
            )),
        }
    }

    fn shelves(&self, gap: f32, caption_height: f32) -> Shelves {
        let (width, height) = self.trim.room();
        Shelves {
            width,
            height,
            gap,
            caption_height,
            caption_width: None,
        }
    }

    fn puzzle_places(&self, output: &Output) -> Vec<Vec<Place>> {
        let shelves = self.shelves(7.0, 8.0);
        let least = |figure: &Figure| match self.per_page {
            Some(_) => Item::of(&figure.puzzle, LEAST_POINTS, 0.0),
            None => Item::of(&figure.puzzle, USUAL_POINTS, figure.smallest_cell),
        };
        let items = Vec::from_iter(self.figures.iter().map(least));
        let suits = |&count: &usize| {
            count <= items.len().next_multiple_of(2)
                && items.iter().any(|&it| shelves.holds(it, count))
        };
        let usual = || USUAL_PER_PAGE.into_iter().find(suits).unwrap_or(1);
        let most = self.per_page.unwrap_or_else(usual);
        let pages = shelves.pages(&items, most, &|_| 0.0);
        if self.per_page.is_some() && pages.len() > items.len().div_ceil(most) {
            output.note(&say(&msg!(
                "cli-fewer-to-a-page",
                most,
                points = LEAST_POINTS as u8
            )));
        }
        pages
    }

    /// With the lines that say how to read them.
    fn answer_places(&self, fonts: &Fonts) -> (Vec<Vec<Place>>, Vec<String>) {
        let shelves = self.shelves(4.0, 4.5);
        let keys = Vec::from_iter(
            self.keys()
                .iter()
                .flat_map(|it| ASIDE.lines(it, shelves.width, fonts)),
        );
        let answers = self.figures.iter().filter_map(|it| it.answer.as_ref());
        let items = Vec::from_iter(answers.map(|it| Item::of(it, ANSWER_POINTS, 0.0)));
        let heading = HEADING_HEIGHT + keys.len() as f32 * ASIDE.leading();
        let taken = |page: Range<usize>| if page.start == 0 { heading } else { 0.0 };
        (shelves.packed(&items, &taken), keys)
    }

    fn put_puzzle(&self, page: &mut Page, place: &Place) {
        let figure = &self.figures[place.index];
        let (along, top) = (span(&figure.puzzle, place, 8.0), HEAD + place.top);
        page.write(
            (along.start + 0.4, top + 6.0),
            Anchor::Start,
            NUMBER,
            &figure.number.to_string(),
        );
        // Where the game's name would run into the number, the grade stands alone.
        let caption = self.caption(figure);
        let is_roomy = along.end - along.start
            > 12.0 + caption.len().min(30) as f32 * 0.55 * ASIDE.points * POINT;
        let caption = if is_roomy {
            caption
        } else {
            say(&figure.grade)
        };
        page.write((along.end - 0.4, top + 6.0), Anchor::End, ASIDE, &caption);
        page.draw(&figure.puzzle, along, top + 8.0);
    }

    fn put_answer(&self, page: &mut Page, place: &Place, top: f32) {
        let figure = &self.figures[place.index];
        if let Some(answer) = &figure.answer {
            let (along, top) = (span(answer, place, 4.5), top + place.top);
            page.write(
                (along.start + 0.2, top + 3.5),
                Anchor::Start,
                SMALL_NUMBER,
                &figure.number.to_string(),
            );
            page.draw(answer, along, top + 4.5);
        }
    }

    fn running_title(&self, fonts: &Fonts) -> String {
        match &ASIDE.lines(&self.cover.title, self.trim.room().0 - 5.0, fonts)[..] {
            [first, _, ..] => format!("{first}…"),
            _ => self.cover.title.clone(),
        }
    }

    fn numbered_page(&self, number: usize, title: &str) -> Page {
        let mut page = Page::new(self.trim, number);
        let (outer, anchor) = self.side(page.is_recto());
        page.write((outer, HEAD - 6.0), anchor, ASIDE, title);
        page.rule(0.0..self.trim.room().0, HEAD - 4.0, 0.15);
        page.write((outer, self.foot()), anchor, BODY, &number.to_string());
        page
    }

    fn side(&self, is_end: bool) -> (f32, Anchor) {
        match is_end {
            true => (self.trim.room().0, Anchor::End),
            false => (0.0, Anchor::Start),
        }
    }

    fn foot(&self) -> f32 {
        HEAD + self.trim.room().1 + 8.0
    }
}

/// What a picture takes of its place's width, in the middle of it.
fn span(picture: &Picture, place: &Place, caption_height: f32) -> Range<f32> {
    let (width, height) = (picture.width as f32, picture.height as f32);
    let scale = (place.width / width).min((place.height - caption_height) / height);
    let width = width * scale.min(LARGEST_CELL / 100.0);
    let start = place.start + (place.width - width) / 2.0;
    start..start + width
}

fn distinct<T: PartialEq>(all: impl Iterator<Item = T>) -> Vec<T> {
    all.fold(Vec::new(), |mut seen, it| {
        seen.extend((!seen.contains(&it)).then_some(it));
        seen
    })
}

fn rules_heading() -> String {
    say(&msg!("how-to-play"))
}

fn answers_heading() -> String {
    say(&msg!("cli-book-answers"))
}

fn answers_on(page: usize) -> String {
    say(&msg!("cli-book-answers-on", page))
}

#[cfg(test)]
mod tests;
