use super::*;
use gridproof_puzzles::engine::paper::Side;
use gridproof_puzzles::engine::{Difficulty, Recipe, Rng, Variant};
use gridproof_puzzles::modes::generate;
use gridproof_text::Language;
use usvg::{Group, Node, Rect};

/// Each piece of text, where it stands on the page. None may lack a glyph.
fn texts(group: &Group) -> Vec<(String, Rect)> {
    let within = |node: &Node| match node {
        Node::Group(group) => texts(group),
        Node::Text(text) => {
            let mut glyphs = text.layouted().iter().flat_map(|it| &it.positioned_glyphs);
            assert!(glyphs.all(|it| it.id.0 != 0));
            vec![(
                text.chunks().iter().map(|it| it.text()).collect(),
                text.abs_bounding_box(),
            )]
        }
        _ => Vec::new(),
    };
    group.children().iter().flat_map(within).collect()
}

fn figure(mode: Mode, recipe: Recipe, number: usize) -> Figure {
    let board = generate(mode, recipe, &mut Rng::new(number as u64)).unwrap();
    Figure::of(&board, number, Some(Side::Brief)).unwrap()
}

#[test]
fn a_board_is_graded_as_the_tier_that_dealt_it() {
    let kinds = Mode::ALL.map(|mode| (mode, None)).into_iter();
    for (mode, variant) in kinds.chain([(Mode::Crossword, Some(Variant::Crossnumber))]) {
        for tier in Difficulty::ALL {
            for number in 1..=3 {
                let grade = figure(mode, Recipe::usual(tier).varied(variant), number).grade;
                assert_eq!(say(&grade), say(&tier), "{mode:?} {number}");
            }
        }
    }
}

#[test]
fn every_word_keeps_to_the_margins_and_each_page_says_where_its_answers_are() {
    for trim in [Trim::A4, Trim::A5] {
        let recipe = |number: usize| Recipe::usual(Difficulty::UP_TO_HARD[number % 3]);
        let mut cover = Cover::titled(&"A very long title ".repeat(4));
        cover.note = format!("{}\n{}", "W".repeat(150), "Some words. ".repeat(20));
        let book = Book {
            cover,
            figures: (1..=45)
                .map(|it| figure(Mode::ALL[it % 5], recipe(it), it))
                .collect(),
            is_of_one_game: false,
            trim,
            per_page: None,
        };
        let fonts = Fonts::of(&[], &book.words(), Language::ENGLISH)
            .ok()
            .unwrap();
        let pages = book.pages(&fonts, &Output::new());
        let pages = Vec::from_iter(pages.iter().map(|it| texts(fonts.set(&it.svg()).root())));
        let (width, height) = trim.size();
        for (words, place) in pages.iter().flatten() {
            let is_inside = place.left() > 10.0
                && place.right() < width - 10.0
                && place.top() > 10.0
                && place.bottom() < height - 10.0;
            assert!(is_inside, "{words} at {place:?}");
        }
        let mut captions = Vec::new();
        for page in &pages {
            let is_caption = |pair: &&[(String, Rect)]| {
                pair[1].0.contains(" · ") || Difficulty::ALL.iter().any(|it| say(it) == pair[1].0)
            };
            let numbers =
                Vec::from_iter(page.windows(2).filter(is_caption).map(|it| it[0].0.clone()));
            if let Some(first) = numbers.first() {
                let number = page
                    .iter()
                    .find_map(|it| it.0.strip_prefix("Answers on page "))
                    .unwrap();
                let answers = &pages[number.parse::<usize>().unwrap() - 1];
                // No answer holds a number this large, so it is a caption.
                assert!(
                    first.len() == 1 || answers.iter().any(|it| it.0 == *first),
                    "{first}"
                );
            }
            captions.extend(numbers);
        }
        assert_eq!(captions, Vec::from_iter((1..=45).map(|it| it.to_string())));
    }
}
