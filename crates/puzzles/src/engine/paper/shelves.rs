//! Lays pictures out in rows, in their order, page after page. A page takes as many as stay
//! legible, and then they grow into the room that is left.

use std::ops::Range;

/// The smallest that a picture may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    pub width: f32,
    pub height: f32,
}

/// The box for an item and its caption. `start` counts from the side that lines start on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub index: usize,
    pub start: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
    /// Whether the caption goes beside the picture. Otherwise it goes above.
    pub is_beside: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Shelves {
    /// A page's room, with nothing else on it.
    pub width: f32,
    pub height: f32,
    pub gap: f32,
    /// What a caption takes above its picture, and beside it if it can go there.
    pub caption_height: f32,
    pub caption_width: Option<f32>,
}

/// The rows and columns that a page has when its items are small enough.
#[derive(Clone, Copy)]
struct Pattern {
    columns: usize,
    most: usize,
    tallest: f32,
}

struct Row {
    items: Range<usize>,
    is_beside: bool,
    least_height: f32,
}

/// No limit to a page's items.
const PACKED: usize = usize::MAX;
const MOST_PACKED_COLUMNS: usize = 6;

impl Shelves {
    /// Pages of at most `most` items. `taken` is the height that some items' page needs for words.
    pub fn pages(
        &self,
        items: &[Item],
        most: usize,
        taken: &dyn Fn(Range<usize>) -> f32,
    ) -> Vec<Vec<Place>> {
        self.fill(items, self.pattern(most), taken)
    }

    /// Pages that are as full as can be.
    pub fn packed(&self, items: &[Item], taken: &dyn Fn(Range<usize>) -> f32) -> Vec<Vec<Place>> {
        let narrowest = items.iter().map(|it| it.width).fold(self.width, f32::min);
        let fitting = ((self.width + self.gap) / (narrowest + self.gap)) as usize;
        let columns = fitting.clamp(1, MOST_PACKED_COLUMNS);
        let pattern = Pattern {
            columns,
            most: PACKED,
            tallest: self.share(self.width, columns.max(3)) + self.caption_height,
        };
        self.fill(items, pattern, taken)
    }

    /// Whether so many of one item fit a page.
    pub fn holds(&self, item: Item, count: usize) -> bool {
        self.pages(&vec![item; count], count, &|_| 0.0).len() == 1
    }

    /// The one that leaves the largest squares.
    fn pattern(&self, most: usize) -> Pattern {
        let with = |columns: usize| Pattern {
            columns,
            most,
            tallest: self.share(self.height, most.div_ceil(columns)),
        };
        let side = |it: &Pattern| self.share(self.width, it.columns).min(it.tallest);
        let best = (1..=most)
            .rev()
            .map(with)
            .max_by(|a, b| side(a).total_cmp(&side(b)));
        best.unwrap_or(with(1))
    }

    fn share(&self, length: f32, parts: usize) -> f32 {
        self.less_gaps(length, parts) / parts as f32
    }

    fn less_gaps(&self, length: f32, parts: usize) -> f32 {
        length - self.gap * (parts - 1) as f32
    }

    fn fill(
        &self,
        items: &[Item],
        pattern: Pattern,
        taken: &dyn Fn(Range<usize>) -> f32,
    ) -> Vec<Vec<Place>> {
        let (mut pages, mut first) = (Vec::new(), 0);
        while first < items.len() {
            let room = |end| self.height - taken(first..end);
            let fits = |&end: &usize| {
                let rows = self.rows(items, first..end, pattern);
                let least: f32 = rows.iter().map(|row| row.least_height).sum();
                least <= self.less_gaps(room(end), rows.len())
            };
            let ends = (first + 2..=items.len()).take(pattern.most - 1);
            let end = ends.take_while(fits).last().unwrap_or(first + 1);
            let (rows, mut used) = (self.rows(items, first..end, pattern), pattern);
            // Where the next item did not fit, these take the room that it would have had.
            if end < items.len() && end - first < pattern.most && pattern.most != PACKED {
                used.columns = rows.iter().map(|row| row.items.len()).max().unwrap_or(1);
                used.tallest = self.height;
            }
            pages.push(self.place(items, &rows, used, room(end)));
            first = end;
        }
        pages
    }

    fn rows(&self, items: &[Item], page: Range<usize>, pattern: Pattern) -> Vec<Row> {
        let fit = |row: &[Item], extra: f32| {
            let least: f32 = row.iter().map(|it| it.width + extra).sum();
            least <= self.less_gaps(self.width, row.len())
        };
        let is_wide = self.share(self.width, pattern.columns) > pattern.tallest;
        let (mut rows, mut first) = (Vec::new(), page.start);
        while first < page.end {
            let ends = (first + 2..=page.end).take(pattern.columns - 1);
            let end =
                (ends.take_while(|&end| fit(&items[first..end], 0.0)).last()).unwrap_or(first + 1);
            let row = &items[first..end];
            let is_beside = is_wide && self.caption_width.is_some_and(|width| fit(row, width));
            let tallest = row.iter().map(|it| it.height).fold(0.0, f32::max);
            rows.push(Row {
                items: first..end,
                is_beside,
                least_height: tallest + if is_beside { 0.0 } else { self.caption_height },
            });
            first = end;
        }
        rows
    }

    fn place(&self, items: &[Item], rows: &[Row], pattern: Pattern, room: f32) -> Vec<Place> {
        let least = Vec::from_iter(rows.iter().map(|row| row.least_height));
        let heights = grown(&least, pattern.tallest, self.less_gaps(room, rows.len()));
        let (mut places, mut top) = (Vec::new(), 0.0);
        let usual = self.share(self.width, pattern.columns);
        for (row, height) in rows.iter().zip(heights) {
            let extra = self.caption_width.filter(|_| row.is_beside).unwrap_or(0.0);
            let least = Vec::from_iter(items[row.items.clone()].iter().map(|it| it.width + extra));
            // A row that can't keep to the columns has the whole width.
            let widest = match least.iter().all(|&it| it <= usual) {
                true => usual,
                false => self.width,
            };
            let widths = grown(&least, widest, self.less_gaps(self.width, least.len()));
            let mut start = 0.0;
            for (index, width) in row.items.clone().zip(widths) {
                let is_beside = row.is_beside;
                places.push(Place {
                    index,
                    start,
                    top,
                    width,
                    height,
                    is_beside,
                });
                start += width + self.gap;
            }
            top += height + self.gap;
        }
        places
    }
}

/// Raises the shortest lengths together, up to `most` each, until they add up to `total`.
fn grown(least: &[f32], most: f32, total: f32) -> Vec<f32> {
    let level = least.iter().fold(most, |level, _| {
        let above = least.iter().filter(|&&it| it > level);
        let raised = least.len() - above.clone().count();
        level.min((total - above.sum::<f32>()) / raised.max(1) as f32)
    });
    least.iter().map(|it| it.max(level).min(total)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rng;

    const PAGE: Shelves = Shelves {
        width: 180.0,
        height: 220.0,
        gap: 5.0,
        caption_height: 7.0,
        caption_width: Some(10.0),
    };

    fn square(side: f32) -> Item {
        Item {
            width: side,
            height: side,
        }
    }

    #[test]
    fn small_boards_make_a_regular_grid_and_a_short_last_page_keeps_their_size() {
        for (most, width, height) in [
            (1, 180.0, 220.0),
            (2, 180.0, 107.5),
            (4, 87.5, 107.5),
            (6, 87.5, 70.0),
        ] {
            let pages = PAGE.pages(&[square(30.0); 13], most, &|_| 0.0);
            assert_eq!(pages.len(), 13_usize.div_ceil(most));
            assert!(
                pages
                    .iter()
                    .flatten()
                    .all(|it| (it.width, it.height) == (width, height))
            );
        }
    }

    #[test]
    fn words_on_a_page_push_boards_to_the_next() {
        let counts = |taken: f32| {
            let pages = PAGE.pages(&[square(65.0); 6], 6, &|it| {
                if it.start == 0 { taken } else { 0.0 }
            });
            Vec::from_iter(pages.iter().map(Vec::len))
        };
        assert_eq!((counts(15.0), counts(16.0)), (vec![6], vec![4, 2]));
    }

    #[test]
    fn a_board_that_is_left_alone_on_a_page_fills_it() {
        let pages = PAGE.pages(&[square(60.0), square(170.0)], 4, &|_| 0.0);
        assert_eq!((pages[0][0].width, pages[0][0].height), (180.0, 220.0));
    }

    #[test]
    fn every_item_is_placed_in_order_on_its_page_apart_and_no_smaller_than_it_may_be() {
        let rng = &mut Rng::new(1);
        for round in 0..300 {
            let mut side = || rng.between(20..=170) as f32 / (1 + round % 3) as f32;
            let items = Vec::from_iter((0..25).map(|_| Item {
                width: side(),
                height: side(),
            }));
            let (most, taken) = (1 + round % 13, |page: Range<usize>| {
                page.len().min(9) as f32
            });
            let pages = match most {
                13 => PAGE.packed(&items, &taken),
                _ => PAGE.pages(&items, most, &taken),
            };
            assert!(pages.iter().flatten().map(|it| it.index).eq(0..items.len()));
            for page in &pages {
                assert!(most == 13 || page.len() <= most);
                for (at, it) in page.iter().enumerate() {
                    let (beside, above) = if it.is_beside {
                        (10.0, 0.0)
                    } else {
                        (0.0, 7.0)
                    };
                    assert!(it.width + 0.01 >= items[it.index].width + beside);
                    assert!(it.height + 0.01 >= items[it.index].height + above);
                    assert!(it.start + it.width <= PAGE.width + 0.01);
                    assert!(it.top + it.height <= PAGE.height - taken(0..page.len()) + 0.01);
                    let is_apart = |other: &Place| {
                        other.top + other.height < it.top || other.start + other.width < it.start
                    };
                    assert!(page[..at].iter().all(is_apart));
                }
            }
        }
    }
}
