//! The words of a crossnumber's clues and hints.

use super::{Fact, Property, Shortlist};
use crate::engine::bits;
use crate::modes::crossword::EntryName;
use crate::modes::crossword::entry::UNKNOWN;
use gridproof_text::{Joint, Message, Worded, msg, sentences};

/// What the entry is, as in “a square”.
impl Worded for Fact<EntryName> {
    fn message(&self) -> Message {
        let named = |entry: EntryName| msg!("crossnumber-reference", entry);
        match *self {
            Self::Has(Property::Is(family)) => {
                msg!("crossnumber-is", family = <&str>::from(family))
            }
            Self::Has(Property::MultipleOf(of)) => msg!("crossnumber-multiple", of),
            Self::Has(Property::FactorOf(of)) => msg!("crossnumber-factor", of),
            Self::Has(Property::PowerOf(of)) => msg!("crossnumber-power", of),
            Self::Has(Property::DigitSum(sum)) => msg!("crossnumber-digit-sum", sum),
            Self::Has(Property::DigitProduct(product)) => {
                msg!("crossnumber-digit-product", product)
            }
            Self::Linear { entry, times, plus } => {
                let of = msg!("crossnumber-times", entry = named(entry), times);
                match plus {
                    0 if times == 1 => msg!("crossnumber-same", entry = named(entry)),
                    0 => of,
                    1.. => msg!("crossnumber-more", by = plus, of),
                    _ => msg!("crossnumber-less", by = -plus, of),
                }
            }
            Self::Sum([one, other]) => {
                msg!("crossnumber-sum", one = named(one), other = named(other))
            }
            Self::Difference([one, other]) => msg!(
                "crossnumber-difference",
                one = named(one),
                other = named(other)
            ),
            Self::Product([one, other]) => msg!(
                "crossnumber-product",
                one = named(one),
                other = named(other)
            ),
            Self::Reverse(entry) => msg!("crossnumber-reverse", entry = named(entry)),
            Self::MultipleOf(of) => msg!("crossnumber-multiple", of = named(of)),
            Self::FactorOf(of) => msg!("crossnumber-factor", of = named(of)),
        }
    }
}

/// A whole clue, as it is listed.
pub fn all_of(facts: impl ExactSizeIterator<Item = Fact<EntryName>>) -> Message {
    let brief = |fact| match fact {
        Fact::Has(Property::DigitSum(sum)) => msg!("crossnumber-clue-digit-sum", sum),
        Fact::Has(Property::DigitProduct(product)) => {
            msg!("crossnumber-clue-digit-product", product)
        }
        _ => fact.message(),
    };
    msg!(
        "crossnumber-clue",
        count = facts.len(),
        facts = Joint::Comma.list(facts.map(brief))
    )
}

impl Worded for Shortlist {
    fn message(&self) -> Message {
        let &Self { entry, length, .. } = self;
        let any = |numbers: &[u32]| Joint::Or.list(numbers.iter().copied());
        let mut said = Vec::from_iter(
            self.equation
                .map(|it| msg!("crossword-clue-is", entry, clue = it.text(UNKNOWN))),
        );
        for clue in self.facts.chunk_by(|one, other| one.0 == other.0) {
            let what = Joint::And.list(clue.iter().map(|&(_, fact)| fact));
            said.push(msg!("crossnumber-hint-is", entry = clue[0].0, what));
        }
        for &(entry, ref numbers) in &self.known {
            said.push(msg!(
                "crossnumber-hint-known",
                entry,
                count = numbers.len(),
                numbers = any(numbers)
            ));
        }
        let crossed = self.crossed.iter().map(|&(place, digits)| {
            let others = Joint::Or.list(bits((!digits & super::logic::ANY_DIGIT).into()));
            match digits.count_ones() {
                ..=5 => msg!(
                    "crossnumber-hint-digit",
                    place,
                    digits = Joint::Or.list(bits(digits.into()))
                ),
                _ => msg!("crossnumber-hint-digit-not", place, digits = others),
            }
        });
        if let Some(places) =
            crossed.reduce(|list, item| msg!("crossnumber-hint-digit-list", list, item))
        {
            said.push(msg!("crossnumber-hint-crossed", entry, places));
        }
        let count = self.numbers.len();
        said.push(msg!(
            "crossnumber-hint-leaves",
            entry,
            length,
            count,
            numbers = any(&self.numbers)
        ));
        if count > 1 && !self.settles.is_empty() {
            let each = (self.settles.iter())
                .map(|&(place, digits)| msg!("crossnumber-hint-digit", place, digits));
            said.push(msg!(
                "crossnumber-hint-settles",
                places = Joint::And.list(each)
            ));
        }
        sentences(said)
    }
}
