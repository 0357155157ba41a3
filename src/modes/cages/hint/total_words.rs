//! Line sums and products, in two stages: what is left over, then what that rules out.

use super::cage_words::{Ways, sum_of};
use super::scene::Scene;
use crate::engine::hint::Stage;
use crate::engine::words::{capital, listed};
use crate::modes::cages::Op;

/// The most values that a sentence lists one by one.
const MOST_VALUES: usize = 8;

impl Scene<'_> {
    pub fn total(
        &self,
        lines: u32,
        product: bool,
        open: [Option<usize>; 2],
        rest: u64,
    ) -> Vec<Stage> {
        let (op, technique) = if product {
            (Op::Multiply, "line-product")
        } else {
            (Op::Add, "line-sum")
        };
        let open = Vec::from_iter(open.into_iter().flatten());
        let is_open = |cell| open.contains(&self.board.owner(cell));
        let crosses = |cell| {
            self.cage_cells(self.board.owner(cell))
                .iter()
                .any(|&own| self.is_in(own, lines))
        };
        let parts = self.cells_where(&|cell| self.is_in(cell, lines) && is_open(cell));
        let names = listed(open.iter().map(|&cage| self.cage_name(cage)), "and");
        let leftover = format!(
            "{} That leaves {rest} for the cells there of {names}.",
            self.known_shares(lines, op, &open)
        );
        let verdict = format!(
            "{} That rules out {}.",
            self.ways_to_share(lines, op, &open, rest),
            self.losses()
        );
        let unchanged = Scene {
            after: self.before,
            ..*self
        };
        vec![
            unchanged.stage(
                technique,
                leftover,
                self.cells_where(&crosses),
                parts.clone(),
            ),
            self.stage(technique, verdict, self.cells_where(&is_open), parts),
        ]
    }

    /// The sets of digits that a cage can put in the lines.
    fn sets_within(&self, cage: usize, lines: u32) -> Vec<Vec<u8>> {
        let ways = Ways::of(self.board, cage, self.before);
        ways.sets_in(&|cell| self.is_in(cell, lines), usize::MAX)
            .unwrap_or_default()
    }

    fn known_shares(&self, lines: u32, op: Op, open: &[usize]) -> String {
        let (mut placed, mut shares) = (Vec::new(), Vec::new());
        for (index, cage) in self.board.cages().iter().enumerate() {
            let mut inside = self.cage_cells(index);
            inside.retain(|&cell| self.is_in(cell, lines));
            if open.contains(&index) {
                continue;
            }
            if inside.iter().all(|&cell| self.digits[cell] != 0) {
                placed.extend(inside.iter().map(|&cell| self.digits[cell]));
                continue;
            }
            let sets = self.sets_within(index, lines);
            let share = sets.first().map_or(0, |set| value(op, set));
            let how = match (cage.op == op, inside.len() == cage.cells.len()) {
                (true, true) => String::new(),
                _ if inside.len() == 1 => " (its one cell there)".to_owned(),
                (true, false) if op == Op::Add => {
                    format!(" ({} lies outside)", cage.target - share)
                }
                (true, false) => format!(" ({} lies outside)", cage.target / share.max(1)),
                (false, _) => format!(
                    " (as {})",
                    listed(sets.iter().map(|set| sum_of(set, op)), "or")
                ),
            };
            shares.push(format!("{share} from the {} cage{how}", cage.clue()));
        }
        if let [digit] = placed[..] {
            shares.push(format!("the {digit} already there"));
        } else if !placed.is_empty() {
            shares.push(format!(
                "{} from filled cells ({})",
                value(op, &placed),
                sum_of(&placed, op)
            ));
        }
        let (size, twice) = (self.board.size(), lines.count_ones() == 2);
        let whole = value(
            op,
            &Vec::from_iter((0..lines.count_ones()).flat_map(|_| 1..=size)),
        );
        let (holds, times) = if twice {
            ("hold", " twice")
        } else {
            ("holds", "")
        };
        let (make, take) = if op == Op::Add {
            ("add up to", "Take away")
        } else {
            ("multiply to", "Divide out")
        };
        let text = format!(
            "{} {holds} 1 to {size}{times}, which {make} {whole}.",
            capital(&self.line_names(lines))
        );
        if shares.is_empty() {
            text
        } else {
            format!("{text} {take} {}.", listed(shares, "and"))
        }
    }

    fn ways_to_share(&self, lines: u32, op: Op, open: &[usize], rest: u64) -> String {
        let (name, clue) = (self.line_names(lines), |cage: usize| {
            self.board.cages()[cage].clue()
        });
        let &[one, other] = open else {
            let mut sets =
                Vec::from_iter(open.iter().flat_map(|&cage| self.sets_within(cage, lines)));
            sets.retain(|set| value(op, set) == rest);
            let sums = match &sets[..] {
                [set] if set.len() == 1 => {
                    return format!(
                        "So the cage's one cell in {name} is {rest}, and its other cells must go with that."
                    );
                }
                _ if sets.len() > MOST_VALUES => String::new(),
                _ => format!(
                    ", as {}",
                    listed(sets.iter().map(|set| sum_of(set, op)), "or")
                ),
            };
            return format!(
                "So the cage makes {rest} in {name}{sums}, and must still meet its own clue."
            );
        };
        let offers = |cage| {
            let mut values = Vec::new();
            for value in self
                .sets_within(cage, lines)
                .iter()
                .map(|set| value(op, set))
            {
                if let Err(at) = values.binary_search(&value) {
                    values.insert(at, value);
                }
            }
            values
        };
        let twin = if clue(one) == clue(other) {
            "second "
        } else {
            ""
        };
        let (first, second) = (offers(one), offers(other));
        let pairs = first.iter().filter_map(|&a| {
            let b = second.iter().find(|&&b| {
                rest == if op == Op::Add {
                    a + b
                } else {
                    a.saturating_mul(b)
                }
            })?;
            Some(format!("{a}{}{b}", op.sign()))
        });
        format!(
            "In {name}, the {} cage can give {}, and the {twin}{} cage {}. Only {} makes {rest}, and each cage must still meet its clue.",
            clue(one),
            spread(&first),
            clue(other),
            spread(&second),
            listed(pairs, "or")
        )
    }
}

/// Two lines of digits never overflow.
fn value(op: Op, digits: &[u8]) -> u64 {
    op.result(digits.iter().copied()).unwrap_or(0)
}

/// Rising values, as a range if they run on without a gap.
fn spread(values: &[u64]) -> String {
    match *values {
        [least, _, _, .., most] if most - least + 1 == values.len() as u64 => {
            format!("{least} to {most}")
        }
        _ => listed(values, "or"),
    }
}
