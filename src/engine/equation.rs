//! Two-step equations, as Equation Match and Number Crossword print them.

use super::{BadBoard, Packer, Unpacker};
use serde::Serialize;

/// The largest number on a board. Fifteen digits are exact in any reader of JSON.
const LIMIT: i64 = 999_999_999_999_999;

/// `a·x + b = c`, where `a` is never 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Equation {
    pub(crate) a: i64,
    pub(crate) b: i64,
    pub(crate) c: i64,
}

impl Equation {
    pub fn new(a: i64, b: i64, c: i64) -> Result<Self, BadBoard> {
        if a == 0 {
            return Err("a must not be 0, or the equation has no unknown".into());
        }
        Ok(Self {
            a: bounded("a", a)?,
            b: bounded("b", b)?,
            c: bounded("c", c)?,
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
        self.worded(unknown, ["−", "", " + ", " − ", " = "])
    }

    /// For a screen reader, which may skip signs: `negative 3 x minus 4 equals 5`.
    pub fn spoken(self, unknown: char) -> String {
        self.worded(unknown, ["negative ", " ", " plus ", " minus ", " equals "])
    }

    /// The way to the answer, one operation at a time, as in “Subtract 7 from both sides: 6n = 522.
    /// Divide by 6: n = 87.” It is empty if the equation already states its answer.
    pub fn working(self, unknown: char) -> String {
        let (Self { a, b, c }, mut steps) = (self, Vec::new());
        if b != 0 {
            let (verb, to) = if b < 0 {
                ("Add", "to")
            } else {
                ("Subtract", "from")
            };
            let rest = Self { a, b: 0, c: c - b }.text(unknown);
            steps.push(format!("{verb} {} {to} both sides: {rest}.", b.abs()));
        }
        if let Some(answer) = self.answer().filter(|_| a != 1) {
            let (sign, solved) = (
                if a < 0 { "−" } else { "" },
                Self::solved(answer).text(unknown),
            );
            steps.push(format!("Divide both sides by {sign}{}: {solved}.", a.abs()));
        }
        steps.join(" ")
    }

    fn worded(self, unknown: char, [negative, times, plus, minus, equals]: [&str; 5]) -> String {
        let sign = |number: i64| if number < 0 { negative } else { "" };
        let mut text = sign(self.a).to_owned();
        if self.a.abs() != 1 {
            text += &format!("{}{times}", self.a.abs());
        }
        text.push(unknown);
        if self.b != 0 {
            let operator = if self.b < 0 { minus } else { plus };
            text += &format!("{operator}{}", self.b.abs());
        }
        text + &format!("{equals}{}{}", sign(self.c), self.c.abs())
    }

    pub fn pack(self, packer: &mut Packer) {
        for number in [self.a, self.b, self.c] {
            pack_signed(packer, number);
        }
    }

    pub fn unpack(unpacker: &mut Unpacker) -> Result<Self, BadBoard> {
        let mut next = || unpack_signed(unpacker);
        Self::new(next()?, next()?, next()?)
    }
}

/// Checks that a number is small enough for a board.
pub fn bounded(name: &str, number: i64) -> Result<i64, BadBoard> {
    if (-LIMIT..=LIMIT).contains(&number) {
        Ok(number)
    } else {
        Err(format!("{name} must have at most 15 digits, and {number} has more").into())
    }
}

/// Packs 0, −1, 1, −2, … as 0, 1, 2, 3, …, so that small numbers of either sign cost least.
pub fn pack_signed(packer: &mut Packer, number: i64) {
    packer.number(((number << 1) ^ (number >> 63)) as u64);
}

pub fn unpack_signed(unpacker: &mut Unpacker) -> Result<i64, BadBoard> {
    let folded = unpacker.number()?;
    Ok((folded >> 1) as i64 ^ -((folded & 1) as i64))
}

#[cfg(test)]
mod tests {
    use super::*;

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
        assert_eq!(equation(6, 7, 529).spoken('n'), "6 n plus 7 equals 529");
        assert_eq!(
            equation(-1, -4, -5).spoken('x'),
            "negative x minus 4 equals negative 5"
        );
    }

    #[test]
    fn the_working_shows_each_operation() {
        assert_eq!(
            equation(6, 7, 529).working('n'),
            "Subtract 7 from both sides: 6n = 522. Divide both sides by 6: n = 87."
        );
        assert_eq!(
            equation(1, -3, -7).working('x'),
            "Add 3 to both sides: x = −4."
        );
        assert_eq!(
            equation(-2, 0, 6).working('x'),
            "Divide both sides by −2: x = −3."
        );
    }

    #[test]
    fn only_whole_answers_count() {
        assert_eq!(equation(4, 9, 5).answer(), Some(-1));
        assert_eq!(equation(4, 9, 6).answer(), None);
        assert_eq!(equation(-1, LIMIT, -LIMIT).answer(), Some(2 * LIMIT));
    }

    #[test]
    fn refusals_name_their_cause() {
        let cause = |a, b, c| Equation::new(a, b, c).unwrap_err().to_string();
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
        assert_eq!(Equation::unpack(&mut unpacker), Ok(extreme));
    }
}
