//! Two-step equations, as Equation Match and Number Crossword print them.

mod error;
mod wording;

use super::{Packer, UnpackError, Unpacker};
pub use error::EquationError;
use serde::{Deserialize, Serialize};

/// The largest number on a board. Fifteen digits are exact in any reader of JSON.
const LIMIT: i64 = 999_999_999_999_999;

/// `a·x + b = c`, where `a` is never 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[i64; 3]", into = "[i64; 3]")]
pub struct Equation {
    pub(crate) a: i64,
    pub(crate) b: i64,
    pub(crate) c: i64,
}

impl Equation {
    pub fn new(a: i64, b: i64, c: i64) -> Result<Self, EquationError> {
        if a == 0 {
            return Err(EquationError::NoUnknown);
        }
        Ok(Self {
            a: bounded('a', a)?,
            b: bounded('b', b)?,
            c: bounded('c', c)?,
        })
    }

    /// For generators, whose numbers are small.
    pub fn with_answer(a: i32, b: i32, answer: i32) -> Self {
        debug_assert!(a != 0);
        let (a, b) = (i64::from(a), i64::from(b));
        let c = a * i64::from(answer) + b;
        Self { a, b, c }
    }

    /// The statement `x = answer`, which is how an answer is printed and spoken.
    pub fn solved(answer: i64) -> Self {
        let (a, b, c) = (1, 0, answer);
        Self { a, b, c }
    }

    /// The value of the unknown, if it is whole.
    pub fn answer(self) -> Option<i64> {
        let product = self.c - self.b;
        (product % self.a == 0).then(|| product / self.a)
    }

    /// As a teacher writes it: `−3x − 4 = 5`.
    pub fn text(self, unknown: char) -> String {
        let Self { a, b, c } = self;
        let term = match a {
            1 => unknown.to_string(),
            -1 => format!("−{unknown}"),
            _ => format!("{}{unknown}", signed(a)),
        };
        match b {
            0 => format!("{term} = {}", signed(c)),
            1.. => format!("{term} + {b} = {}", signed(c)),
            _ => format!("{term} − {} = {}", -b, signed(c)),
        }
    }

    pub fn pack(self, packer: &mut Packer) {
        for number in [self.a, self.b, self.c] {
            pack_signed(packer, number);
        }
    }

    pub fn unpack<E>(unpacker: &mut Unpacker) -> Result<Self, E>
    where
        E: From<UnpackError> + From<EquationError>,
    {
        let mut next = || unpack_signed(unpacker);
        Ok(Self::new(next()?, next()?, next()?)?)
    }
}

impl TryFrom<[i64; 3]> for Equation {
    type Error = EquationError;

    fn try_from([a, b, c]: [i64; 3]) -> Result<Self, EquationError> {
        Self::new(a, b, c)
    }
}

impl From<Equation> for [i64; 3] {
    fn from(Equation { a, b, c }: Equation) -> Self {
        [a, b, c]
    }
}

/// A number with a true minus sign.
fn signed(number: i64) -> String {
    number.to_string().replace('-', "−")
}

/// Checks that a number is small enough for a board. `name` is its field in Board JSON.
pub fn bounded(name: char, number: i64) -> Result<i64, EquationError> {
    if (-LIMIT..=LIMIT).contains(&number) {
        Ok(number)
    } else {
        Err(EquationError::TooManyDigits { name, number })
    }
}

/// Packs 0, −1, 1, −2, … as 0, 1, 2, 3, …, so that small numbers of either sign cost least.
pub fn pack_signed(packer: &mut Packer, number: i64) {
    packer.number(((number << 1) ^ (number >> 63)) as u64);
}

pub fn unpack_signed(unpacker: &mut Unpacker) -> Result<i64, UnpackError> {
    let folded = unpacker.number()?;
    Ok((folded >> 1) as i64 ^ -((folded & 1) as i64))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::english;

    fn equation(a: i64, b: i64, c: i64) -> Equation {
        Equation::new(a, b, c).unwrap()
    }

    #[test]
    fn equations_are_typeset_as_a_teacher_would() {
        assert_eq!(equation(4, 9, 5).text('x'), "4x + 9 = 5");
        assert_eq!(equation(1, -3, -7).text('x'), "x − 3 = −7");
        assert_eq!(equation(-1, 0, 0).text('n'), "−n = 0");
        assert_eq!(equation(-11, -1, 10).text('x'), "−11x − 1 = 10");
        assert_eq!(Equation::solved(-1).text('x'), "x = −1");
    }

    #[test]
    fn the_spoken_form_has_no_symbols() {
        assert_eq!(
            english(&equation(6, 7, 529).spoken('n')),
            "6 n plus 7 equals 529"
        );
        assert_eq!(
            english(&equation(-1, -4, -5).spoken('x')),
            "negative x minus 4 equals negative 5"
        );
        assert_eq!(
            english(&equation(-3, 0, 6).spoken('x')),
            "negative 3 x equals 6"
        );
        assert_eq!(english(&Equation::solved(0).spoken('x')), "x equals 0");
    }

    #[test]
    fn the_working_shows_each_operation() {
        assert_eq!(
            english(&equation(6, 7, 529).working('n').unwrap()),
            "Subtract 7 from both sides: 6n = 522. Divide both sides by 6: n = 87."
        );
        assert_eq!(
            english(&equation(1, -3, -7).working('x').unwrap()),
            "Add 3 to both sides: x = −4."
        );
        assert_eq!(
            english(&equation(-2, 0, 6).working('x').unwrap()),
            "Divide both sides by −2: x = −3."
        );
        assert_eq!(Equation::solved(4).working('x'), None);
    }

    #[test]
    fn only_whole_answers_count() {
        assert_eq!(equation(4, 9, 5).answer(), Some(-1));
        assert_eq!(equation(4, 9, 6).answer(), None);
        assert_eq!(equation(-1, LIMIT, -LIMIT).answer(), Some(2 * LIMIT));
    }

    #[test]
    fn refusals_name_their_cause() {
        let cause = |a, b, c| english(&Equation::new(a, b, c).unwrap_err());
        assert!(cause(0, 1, 1).starts_with("a must not be 0"));
        assert!(cause(1, i64::MIN, 1).starts_with("b must have at most 15 digits"));
        assert!(cause(1, 1, LIMIT + 1).starts_with("c must have at most 15 digits"));
    }

    #[test]
    fn the_extremes_survive_packing() {
        let extreme = equation(-LIMIT, 0, LIMIT);
        let mut packer = Packer::default();
        extreme.pack(&mut packer);
        let mut unpacker = Unpacker::new(&packer.finish()).unwrap();
        let read = Equation::unpack::<Box<dyn std::error::Error>>(&mut unpacker);
        assert_eq!(read.unwrap(), extreme);
    }

    #[test]
    fn serde_keeps_to_the_limits() {
        let sent = serde_json::to_string(&equation(4, 9, 5)).unwrap();
        assert_eq!(serde_json::from_str(&sent).ok(), Some(equation(4, 9, 5)));
        assert!(serde_json::from_str::<Equation>("[0,9,5]").is_err());
    }
}
