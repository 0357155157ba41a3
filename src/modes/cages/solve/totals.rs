//! Line sums and products: a row of a 9×9 adds to 45 and multiplies to 362,880.
//!
//! When all but one or two of the cages that cross a line, or two lines side by side, give it a
//! known share, the rest must come from those.

use super::fillings::slot;
use super::logic::{Progress, Solver, lines_through};
use super::steps::Deduction;
use crate::engine::bits;

/// The cells of one cage that lie in the lines.
#[derive(Clone, Copy)]
struct Part {
    cage: usize,
    slots: u32,
}

#[derive(Clone, Copy)]
struct Total {
    product: bool,
}

impl Total {
    fn of(self, digits: impl Iterator<Item = u8>) -> u64 {
        let digits = digits.map(u64::from);
        if self.product {
            digits.product()
        } else {
            digits.sum()
        }
    }

    fn share(self, word: u64, part: Part) -> u64 {
        self.of(bits(part.slots).map(|at| slot(word, at).least()))
    }

    fn without(self, total: u64, share: u64) -> Option<u64> {
        if self.product {
            total.is_multiple_of(share).then(|| total / share)
        } else {
            total.checked_sub(share)
        }
    }
}

impl Solver<'_> {
    pub(super) fn totals(&mut self) -> Progress {
        let crossings: Vec<u32> = (0..self.cages.len())
            .map(|cage| self.crossed_by(cage))
            .collect();
        let mut parts = Vec::new();
        for width in 1..=2 {
            for first in (0..=self.size - width).chain(self.size..=2 * self.size - width) {
                let lines = ((1 << width) - 1) << first;
                parts.clear();
                let mut cages = (0..crossings.len()).filter(|&cage| crossings[cage] & lines != 0);
                if cages
                    .try_for_each(|cage| self.part(cage, lines).map(|part| parts.push(part)))
                    .is_none()
                {
                    continue;
                }
                for product in [false, true] {
                    if self.total_in(lines, &parts, Total { product })? {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }

    /// The sum or the product of these lines alone.
    pub(super) fn total_of(&mut self, lines: u32, product: bool) -> Progress {
        let cages = (0..self.cages.len()).filter(|&cage| self.crossed_by(cage) & lines != 0);
        match cages
            .map(|cage| self.part(cage, lines))
            .collect::<Option<Vec<_>>>()
        {
            Some(parts) => self.total_in(lines, &parts, Total { product }),
            None => Ok(false),
        }
    }

    /// The lines that a cage has cells in.
    pub(super) fn crossed_by(&self, cage: usize) -> u32 {
        let cells = self.cages[cage].cells.iter();
        cells.fold(0, |lines, &cell| lines | lines_through(cell, self.size))
    }

    /// `None` for a cage too large to list whole.
    fn part(&self, cage: usize, lines: u32) -> Option<Part> {
        let (fillings, _) = self.live_fillings(cage)?;
        let (mut slots, mut listed) = (0, 0);
        for (at, _, cell) in fillings.cells() {
            slots |= u32::from(lines_through(cell, self.size) & lines != 0) << at;
            listed += 1;
        }
        (listed == self.cages[cage].cells.len()).then_some(Part { cage, slots })
    }

    fn words(&self, part: Part) -> &[u64] {
        self.live_fillings(part.cage)
            .map_or(&[], |(_, words)| words)
    }

    fn total_in(&mut self, lines: u32, parts: &[Part], total: Total) -> Progress {
        let Some((rest, unknown)) = self.remainder(lines, parts, total) else {
            return Ok(false);
        };
        for (part, other) in [(unknown[0], unknown[1]), (unknown[1], unknown[0])] {
            let Some(part) = part else { continue };
            let mut offers: Vec<u64> = match other {
                Some(other) => self
                    .words(other)
                    .iter()
                    .map(|&word| total.share(word, other))
                    .collect(),
                None => vec![total.of(std::iter::empty())],
            };
            offers.sort_unstable();
            let completes = |&&word: &&u64| {
                total
                    .without(rest, total.share(word, part))
                    .is_some_and(|need| offers.binary_search(&need).is_ok())
            };
            let used = self
                .words(part)
                .iter()
                .filter(completes)
                .fold(0, |used, word| used | word);
            self.budget
                .spend(8 * (offers.len() + self.words(part).len()) as u64)?;
            let cells = self
                .live_fillings(part.cage)
                .map(|(fillings, _)| fillings.cells());
            for (at, cell, _) in cells.into_iter().flatten() {
                self.keep(cell, slot(used, at))?;
            }
        }
        let cages = unknown.map(|part| part.map(|part| part.cage));
        Ok(self.trace.close(
            Deduction::Total {
                lines,
                product: total.product,
                cages,
                rest,
            },
            None,
        ))
    }

    /// What the known shares leave, and the one or two parts that must make it.
    fn remainder(
        &self,
        lines: u32,
        parts: &[Part],
        total: Total,
    ) -> Option<(u64, [Option<Part>; 2])> {
        let mut rest = total.of(bits(lines).flat_map(|_| 1..=self.grid.cols));
        let mut unknown = [None; 2];
        for &part in parts {
            let mut shares = self.words(part).iter().map(|&word| total.share(word, part));
            let share = shares.next()?;
            if shares.all(|other| other == share) {
                rest = total.without(rest, share)?;
            } else {
                *unknown.iter_mut().find(|free| free.is_none())? = Some(part);
            }
        }
        Some((rest, unknown))
    }
}
