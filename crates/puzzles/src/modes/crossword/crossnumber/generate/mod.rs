//! Makes a crossnumber by solving it: wherever the tier's lists run out, it adds a true clue that
//! lets them go on. That solve is the proof of uniqueness.

mod facts;
mod numbers;

use super::logic::{Logic, Position, Tie};
use super::{Fact, Property};
use crate::engine::{Budget, Difficulty, Grid, Prove, Recipe, Rng, within};
use crate::modes::crossword::{Clue, Crossword, Error, Slot, Solution, pattern};
use std::ops::RangeInclusive;

pub const SIZES: RangeInclusive<u8> = 5..=9;
/// The longest list that each tier needs.
pub const LONGEST_LISTS: [usize; 4] = [1, 4, 10, 24];
const MOST_FACTS: usize = 2;
/// How often a clue is sought that leaves a list too long for the tier below.
const LONG_LIST_PERCENT: usize = 40;

pub fn usual_size(tier: Difficulty) -> u8 {
    [5, 6, 7, 9][tier as usize]
}

/// The least tier whose lists solve it.
pub fn tier_of(puzzle: &Crossword) -> Option<Difficulty> {
    let (logic, budget) = (Logic::new(puzzle), &mut Budget::new(Crossword::BUDGET));
    Difficulty::ALL.into_iter().find(|&tier| {
        let mut position = logic.start();
        logic
            .deduce(&mut position, LONGEST_LISTS[tier as usize], budget)
            .is_ok()
            && position.is_full()
    })
}

pub fn board(recipe: Recipe, rng: &mut Rng) -> Result<(Crossword, Solution), Error> {
    let tier = recipe.difficulty;
    let size =
        within(recipe.size.unwrap_or(usual_size(tier)).into(), SIZES).map_err(Error::Size)?;
    let longest = match (tier, size) {
        (Difficulty::Hard | Difficulty::Expert, 8..) => 5,
        _ => 4,
    };
    loop {
        let slots = pattern::dense(size, longest, rng);
        if let Some(found) = attempt(&slots, size, tier, rng) {
            return Ok(found);
        }
    }
}

fn attempt(
    slots: &[Slot],
    size: u8,
    tier: Difficulty,
    rng: &mut Rng,
) -> Option<(Crossword, Solution)> {
    let with = |facts: Vec<Vec<Fact>>| {
        let clues = slots
            .iter()
            .copied()
            .zip(facts.into_iter().map(Clue::Facts));
        Crossword::new(size, clues.collect()).expect("a pattern's slots are on the board and apart")
    };
    let numbers = numbers::fill(slots, Grid::square(size), rng)?;
    let bare = with(vec![Vec::new(); slots.len()]);
    let logic = Logic::new(&bare);
    let mut setter = Setter {
        position: logic.start(),
        logic,
        pools: (0..slots.len())
            .map(|entry| facts::true_of(entry, &numbers, tier, rng))
            .collect(),
        numbers,
        chosen: vec![Vec::new(); slots.len()],
        tier,
    };
    setter.set_clues(rng)?;
    let cells = 0..setter.position.cells.len();
    let solution = cells.map(|cell| setter.position.digit(cell)).collect();
    setter
        .is_hard_enough()
        .then(|| (with(setter.chosen), Solution { solution }))
}

struct Setter<'a> {
    logic: Logic<'a>,
    position: Position,
    numbers: Vec<u32>,
    /// For each entry, what is true of it, and which of that its clue says.
    pools: Vec<Vec<Fact>>,
    chosen: Vec<Vec<Fact>>,
    tier: Difficulty,
}

fn unlimited() -> Budget {
    Budget::new(u64::MAX)
}

impl Setter<'_> {
    fn most(&self) -> usize {
        LONGEST_LISTS[self.tier as usize]
    }

    fn most_of_tier_below(&self) -> Option<usize> {
        Some(LONGEST_LISTS[(self.tier as usize).checked_sub(1)?])
    }

    fn set_clues(&mut self, rng: &mut Rng) -> Option<()> {
        while !self.position.is_full() {
            let shortest = match self.most_of_tier_below() {
                Some(below) if rng.chance(LONG_LIST_PERCENT) => below + 1,
                _ => 1,
            };
            let tie = (0..MOST_FACTS).find_map(|held| self.next_clue(held, shortest, rng))?;
            self.state(tie);
            let most = self.most();
            (self
                .logic
                .deduce(&mut self.position, most, &mut unlimited()))
            .ok()?;
        }
        // The crossings have settled these, but every entry has a clue.
        for owner in 0..self.chosen.len() {
            if self.chosen[owner].is_empty() {
                let fact = *self.freshest(owner).first()?;
                self.state(Tie { owner, fact });
            }
        }
        Some(())
    }

    fn state(&mut self, tie: Tie) {
        self.logic.add(tie);
        self.chosen[tie.owner].push(tie.fact);
        self.position.reconsider(tie.entries());
    }

    /// An entry's facts that are yet to be stated, the kinds that the board has least of first.
    fn freshest(&self, owner: usize) -> Vec<Fact> {
        // Two clues of one pair of entries would say the same thing twice.
        let is_tied = |&other: &usize| {
            self.logic.ties[owner]
                .iter()
                .any(|it| it.entries().any(|it| it == other))
        };
        let mut facts = self.pools[owner].clone();
        facts.retain(|fact| {
            !fact.others().iter().any(is_tied)
                && self.chosen[owner].iter().all(|it| it.kind() != fact.kind())
        });
        facts.sort_by_cached_key(|&fact| {
            let alike = |other: &&Fact| match fact {
                Fact::Has(Property::Is(_)) => **other == fact,
                _ => other.kind() == fact.kind(),
            };
            self.chosen.iter().flatten().filter(alike).count() + facts::plainness(fact)
        });
        facts
    }

    /// A fact that brings news, for an entry that has `held` already. If it can, it leaves a list
    /// of at least `shortest`.
    fn next_clue(&self, held: usize, shortest: usize, rng: &mut Rng) -> Option<Tie> {
        let is_open = |&entry: &usize| {
            self.position.lists[entry]
                .as_ref()
                .is_none_or(|it| it.len() > 1)
        };
        let owners = (0..self.chosen.len()).filter(|&owner| self.chosen[owner].len() == held);
        let mut owners = Vec::from_iter(owners.filter(is_open));
        rng.shuffle(&mut owners);
        let mut fallback = None;
        for &owner in &owners {
            for tie in self
                .freshest(owner)
                .into_iter()
                .map(|fact| Tie { owner, fact })
            {
                match self.list_left_by(tie) {
                    Some(length) if length >= shortest => return Some(tie),
                    Some(_) => _ = fallback.get_or_insert(tie),
                    None => {}
                }
            }
        }
        fallback.or_else(|| {
            let offsets = owners
                .iter()
                .map(|&owner| (owner, facts::offsets(owner, &self.numbers)));
            let mut ties = offsets
                .flat_map(|(owner, facts)| facts.into_iter().map(move |fact| Tie { owner, fact }));
            ties.find(|&tie| self.list_left_by(tie).is_some())
                .filter(|_| held == 0)
        })
    }

    /// The length of the list that a fact would give its entry, if that is news.
    fn list_left_by(&self, tie: Tie) -> Option<usize> {
        self.logic.demand(&self.position, tie.owner, &tie)?;
        let ties = [&self.logic.ties[tie.owner][..], &[tie]].concat();
        let list = self
            .logic
            .list(
                &self.position,
                tie.owner,
                &ties,
                self.most(),
                &mut unlimited(),
            )
            .ok()??;
        (self.position.lists[tie.owner].as_ref() != Some(&list)).then_some(list.len())
    }

    /// Above Easy, the tier below's lists fall short, and few entries follow from their own clue.
    fn is_hard_enough(&self) -> bool {
        let Some(below) = self.most_of_tier_below() else {
            return true;
        };
        let (logic, mut position) = (&self.logic, self.logic.start());
        let stands_alone = |&entry: &usize| {
            matches!(
                logic.news(&position, entry, 1, &mut unlimited()),
                Ok(Some(_))
            )
        };
        let alone = (0..self.chosen.len()).filter(stands_alone).count();
        logic.deduce(&mut position, below, &mut unlimited()).is_ok()
            && !position.is_full()
            && 4 * alone <= self.chosen.len()
    }
}
