//! The steps that reason about one cage.

use super::scene::{Scene, all_of, any_of};
use crate::engine::hint::{Stage, indexes};
use crate::engine::words::{capital, listed};
use crate::modes::cages::solve::{Fillings, slot, without};
use crate::modes::cages::{Cages, Digits, Op};

/// The most sets of digits that a sentence lists.
const MOST_SETS: usize = 8;
/// The most fillings, or sets that no longer fit, that a sentence adds to those.
const MOST_EXTRAS: usize = 4;

/// The ways to fill a cage from some candidates. There are none for a cage too large to list.
pub struct Ways {
    cells: Vec<usize>,
    /// Each cell's digit, where the list leaves the cell out as settled.
    settled: Vec<u8>,
    fillings: Fillings,
}

impl Ways {
    pub fn of(board: &Cages, cage: usize, candidates: &[Digits]) -> Self {
        let (cage, grid) = (&board.cages()[cage], board.grid());
        let cells = Vec::from_iter(indexes(grid, cage.cells.iter().copied()));
        Self {
            settled: cells.iter().map(|&cell| candidates[cell].least()).collect(),
            cells,
            fillings: Fillings::list(cage, grid, candidates).unwrap_or_default(),
        }
    }

    /// Each way, as the digits of the cage's cells in reading order.
    fn each(&self) -> impl Iterator<Item = Vec<u8>> {
        self.fillings.words.iter().map(|&word| {
            let mut listed = self.fillings.cells().peekable();
            let digit = |(&cell, &settled): (&usize, &u8)| {
                let at = listed.next_if(|&(_, index, _)| index == cell);
                at.map_or(settled, |(at, ..)| slot(word, at).least())
            };
            self.cells.iter().zip(&self.settled).map(digit).collect()
        })
    }

    /// The different sets of digits that the chosen cells can hold, each rising, if there are at most `most`.
    pub fn sets_in(&self, chosen: &dyn Fn(usize) -> bool, most: usize) -> Option<Vec<Vec<u8>>> {
        let mut sets: Vec<Vec<u8>> = Vec::new();
        for way in self.each() {
            let mut set = Vec::new();
            for (_, digit) in self
                .cells
                .iter()
                .zip(way)
                .filter(|(cell, _)| chosen(**cell))
            {
                set.insert(set.partition_point(|&other| other < digit), digit);
            }
            if let Err(at) = sets.binary_search(&set) {
                sets.insert(at, set);
            }
            if sets.len() > most {
                return None;
            }
        }
        (!sets.is_empty()).then_some(sets)
    }

    /// The cage's sets of digits, if they are few enough to list.
    pub fn few_sets(&self) -> Option<Vec<Vec<u8>>> {
        self.sets_in(&|_| true, MOST_SETS)
    }
}

/// A rising set of digits as arithmetic: `2×3×5`, `7−4`.
pub fn sum_of(set: &[u8], op: Op) -> String {
    let mut digits = Vec::from_iter(set.iter().map(u8::to_string));
    if matches!(op, Op::Subtract | Op::Divide) {
        digits.reverse();
    }
    digits.join(op.sign())
}

impl Scene<'_> {
    pub fn combinations(&self, cage: usize) -> Stage {
        let (cells, ways) = (
            self.cage_cells(cage),
            Ways::of(self.board, cage, self.before),
        );
        let empty = Vec::from_iter(cells.iter().copied().filter(|&cell| self.digits[cell] == 0));
        let (text, blocker) = match ways.few_sets() {
            Some(sets) => {
                let (consequence, blocker) = self
                    .one_way_round(&empty, &sets)
                    .unwrap_or_else(|| (self.consequence(&ways, &sets, &empty), None));
                (self.choices(cage, &sets) + &consequence, blocker)
            }
            None => (self.dead_ends(cage), None),
        };
        self.stage("cage-combinations", text, Vec::from_iter(blocker), cells)
    }

    /// Why a cage's last two digits can't swap, with the cell whose digit stops them.
    fn one_way_round(&self, empty: &[usize], sets: &[Vec<u8>]) -> Option<(String, Option<usize>)> {
        let (&[one, other], [_]) = (empty, sets) else {
            return None;
        };
        let is_barred = |&(cell, partner): &(usize, usize)| {
            self.after[partner].is_single() && (self.before[cell] & self.after[partner]).is_empty()
        };
        let (cell, partner) = [(one, other), (other, one)].into_iter().find(is_barred)?;
        let (digit, place) = (self.after[partner].least(), self.place(cell));
        let blocker = self
            .board
            .peers(cell)
            .find(|&peer| self.digits[peer] == digit);
        let cause = match blocker {
            Some(peer) if peer / self.size() == cell / self.size() => {
                format!("that row already has its {digit}")
            }
            Some(_) => format!("that column already has its {digit}"),
            None => "an earlier step ruled it out".to_owned(),
        };
        Some((
            format!(" The {digit} can't go at {place}: {cause}."),
            blocker,
        ))
    }

    /// Lists what a cage can be, and says so if the candidates have shortened that list.
    fn choices(&self, cage: usize, sets: &[Vec<u8>]) -> String {
        let (name, op) = (self.cage_name(cage), self.board.cages()[cage].op);
        let sums = |sets: &[Vec<u8>]| listed(sets.iter().map(|set| sum_of(set, op)), "or");
        let entered = |&digit: &u8| {
            if digit == 0 {
                Digits::up_to(self.board.size())
            } else {
                Digits::of(digit)
            }
        };
        let unhindered = Ways::of(
            self.board,
            cage,
            &Vec::from_iter(self.digits.iter().map(entered)),
        );
        let held = Vec::from_iter(
            self.cage_cells(cage)
                .into_iter()
                .map(|cell| self.digits[cell])
                .filter(|&digit| digit != 0),
        );
        let subject = if held.is_empty() {
            capital(&name)
        } else {
            format!("With its {}, {name}", listed(held, "and"))
        };
        match unhindered.few_sets() {
            Some(all) if all == sets => format!("{subject} can only be {}.", sums(sets)),
            Some(all) if all.len() <= MOST_EXTRAS => {
                format!(
                    "{subject} could be {}, but its candidates allow only {}.",
                    sums(&all),
                    sums(sets)
                )
            }
            _ => format!(
                "From the candidates left in its cells, {name} can only be {}.",
                sums(sets)
            ),
        }
    }

    fn consequence(&self, ways: &Ways, sets: &[Vec<u8>], empty: &[usize]) -> String {
        if empty.len() == 1 {
            return String::new();
        }
        let used = empty
            .iter()
            .fold(Digits::NONE, |used, &cell| used | self.after[cell]);
        let in_sets: Digits = sets.iter().flatten().copied().collect();
        if empty
            .iter()
            .all(|&cell| (self.struck(cell) & in_sets).is_empty())
        {
            let lone = empty.iter().find(|&&cell| self.after[cell].is_single());
            return match lone.map(|&cell| (self.place(cell), used - self.after[cell])) {
                Some((place, barred)) if !barred.is_empty() => {
                    format!(" {} can't be {}.", capital(&place), any_of(barred))
                }
                _ => format!(" So its empty cells can hold only {}.", any_of(used)),
            };
        }
        if ways.fillings.words.len() <= MOST_EXTRAS {
            let order = |way: Vec<u8>| {
                format!(
                    "({})",
                    Vec::from_iter(way.iter().map(u8::to_string)).join(", ")
                )
            };
            let repeats = sets
                .iter()
                .any(|set| set.windows(2).any(|pair| pair[0] == pair[1]));
            let rule = if repeats {
                ", with no repeat in a row or column"
            } else {
                ""
            };
            let orders = listed(ways.each().map(order), "or");
            return format!(" In reading order, its cells can only take {orders}{rule}.");
        }
        let misfit = |&cell: &usize| {
            let digits = self.struck(cell) & in_sets;
            (!digits.is_empty()).then(|| format!("{} at {}", any_of(digits), self.place(cell)))
        };
        let misfits = Vec::from_iter(empty.iter().filter_map(misfit)).join(", or with ");
        format!(
            " That rules out all other digits. Nor could the other cells finish the cage with {misfits}."
        )
    }

    /// For a cage with too many fillings to list: what each struck digit would ask of the others.
    fn dead_ends(&self, index: usize) -> String {
        let cage = &self.board.cages()[index];
        let mut text = format!("Try digits in {}.", self.cage_name(index));
        for cell in self.changed() {
            let (struck, place) = (self.struck(cell), self.place(cell));
            let rest = |digit| without(cage.op, cage.target, digit);
            let beyond: Digits = struck
                .iter()
                .filter(|&digit| rest(digit).is_none())
                .collect();
            if !beyond.is_empty() {
                text += &format!(
                    " {} can't be {}, which won't go into {}.",
                    capital(&place),
                    any_of(beyond),
                    cage.target
                );
            }
            if beyond != struck {
                let (digits, rests) = (
                    any_of(struck - beyond),
                    listed(struck.iter().filter_map(rest), "or"),
                );
                text += &format!(
                    " With {digits} at {place}, the other cells would have to make {rests}, and their candidates can't."
                );
            }
        }
        text
    }

    pub fn confined(&self, cage: usize, line: usize) -> Stage {
        let (cells, name) = (self.cage_cells(cage), self.line_names(1 << line));
        let digits = self
            .changed()
            .into_iter()
            .fold(Digits::NONE, |all, cell| all | self.struck(cell));
        let all = all_of(digits);
        let claim = match Ways::of(self.board, cage, self.before).few_sets() {
            Some(sets) => {
                let strays = |&cell: &usize| {
                    !self.is_in(cell, 1 << line) && !(self.before[cell] & digits).is_empty()
                };
                let each = match sets.len() {
                    _ if cells.iter().any(strays) => "Every order that fits the candidates",
                    1 => "That",
                    _ => "Each of those",
                };
                format!("{} {each} puts {all} in {name}.", self.choices(cage, &sets))
            }
            None => {
                let (cage, target) = (
                    capital(&self.cage_name(cage)),
                    self.board.cages()[cage].target,
                );
                format!("{cage} needs {all} in {name}: its other candidates can't make {target}.")
            }
        };
        let text = format!(
            "{claim} So no cell of {name} outside the cage can be {}.",
            any_of(digits)
        );
        self.stage("cage-line", text, self.line_cells(1 << line), cells)
    }
}
