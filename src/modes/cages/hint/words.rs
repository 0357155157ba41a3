//! Where to look, and the steps that reason about lines.

use super::path::{Goal, Path};
use super::scene::{Scene, all_of, any_of};
use crate::engine::hint::{Role, Stage};
use crate::engine::words::capital;
use crate::modes::cages::Digits;
use crate::modes::cages::solve::Reason;

impl Scene<'_> {
    /// Names the part of the board where the reasoning starts, and the kind of thing to seek there.
    pub fn look(&self, path: &Path, stages: usize) -> Stage {
        let lines = |lines, question: &str| {
            (
                self.line_names(lines),
                self.line_cells(lines),
                question.to_owned(),
            )
        };
        let cage = |cage, question: String| (self.cage_name(cage), self.cage_cells(cage), question);
        let Goal { cell, digit, line } = path.goal;
        let (name, cells, question) = match (path.steps.first().map(|step| step.reason), line) {
            (Some(Reason::Combinations { cage: at }), _) if self.lacks_one(at) => {
                cage(at, "Which digit finishes it?".into())
            }
            (Some(Reason::Combinations { cage: at }), _) => {
                cage(at, "Which digits can make it?".into())
            }
            (Some(Reason::Confined { cage: at, line, .. }), _) => cage(
                at,
                format!("What must it put in {}?", self.line_names(1 << line)),
            ),
            (Some(Reason::NakedSet { line, .. } | Reason::HiddenSet { line, .. }), _) => {
                lines(1 << line, "Which cells share the same few digits?")
            }
            (
                Some(Reason::XWing {
                    lines: wings,
                    digit,
                    ..
                }),
                _,
            ) => lines(wings, &format!("Where can {digit} go in each?")),
            (
                Some(Reason::Total {
                    lines: at, product, ..
                }),
                _,
            ) => lines(
                at,
                if product {
                    "What must the digits multiply to?"
                } else {
                    "What must the digits add up to?"
                },
            ),
            (_, Some(line)) if self.empty_in(line).len() == 1 => {
                lines(1 << line, "Which digit is missing?")
            }
            (_, Some(line)) => lines(1 << line, &format!("Where can its {digit} go?")),
            (_, None) => (
                self.place(cell),
                vec![cell],
                "Which digits do its row and column leave?".into(),
            ),
        };
        let mut stage =
            Stage::look(format!("Look at {name}. {question}")).mark(Role::Evidence, cells);
        if stages > 1 {
            stage.text += &format!(
                " That is the first of {stages} steps to the digit at {}.",
                self.place(cell)
            );
            stage = stage.mark(Role::Target, [cell]);
        }
        stage
    }

    pub fn step(&self, reason: Reason) -> Vec<Stage> {
        vec![match reason {
            Reason::Combinations { cage } => self.combinations(cage),
            Reason::Confined { cage, line, .. } => self.confined(cage, line),
            Reason::NakedSet {
                line,
                places,
                digits,
            } => self.set(line, places, digits, false),
            Reason::HiddenSet {
                line,
                places,
                digits,
            } => self.set(line, places, digits, true),
            Reason::XWing {
                digit,
                lines,
                places,
            } => self.x_wing(digit, lines, places),
            Reason::Total {
                lines,
                product,
                cages,
                rest,
            } => return self.total(lines, product, cages, rest),
            Reason::NakedSingle | Reason::HiddenSingle { .. } => return Vec::new(),
        }]
    }

    pub fn single(&self, Goal { cell, digit, line }: Goal) -> Stage {
        let stage = match line {
            Some(line) => self.last_place(cell, digit, line),
            None => self.last_candidate(cell, digit),
        };
        stage.mark(Role::Target, [cell])
    }

    fn last_candidate(&self, cell: usize, digit: u8) -> Stage {
        let filled = Vec::from_iter(
            self.board
                .peers(cell)
                .filter(|&peer| self.digits[peer] != 0),
        );
        let seen: Digits = filled.iter().map(|&peer| self.digits[peer]).collect();
        let argued = Digits::up_to(self.board.size()) - seen - Digits::of(digit);
        let mut reasons = Vec::new();
        if !seen.is_empty() {
            reasons.push(format!("its row and column already have {}", all_of(seen)));
        }
        if !argued.is_empty() {
            reasons.push(format!("the earlier steps ruled out {}", all_of(argued)));
        }
        let text = format!(
            "{} can only be {digit}: {}.",
            capital(&self.place(cell)),
            reasons.join(", and ")
        );
        self.stage("naked-single", text, vec![cell], filled)
    }

    fn last_place(&self, cell: usize, digit: u8, line: usize) -> Stage {
        let (name, place) = (capital(&self.line_names(1 << line)), self.place(cell));
        let (mut blockers, mut blocked, mut argued) = (Vec::new(), 0, 0);
        for other in self
            .empty_in(line)
            .into_iter()
            .filter(|&other| other != cell)
        {
            let at = if line < self.size() {
                other % self.size()
            } else {
                other / self.size()
            };
            let blocker = self
                .board
                .peers(other)
                .find(|&peer| self.digits[peer] == digit);
            *if blocker.is_some() {
                &mut blocked
            } else {
                &mut argued
            } |= 1 << at;
            blockers.extend(blocker);
        }
        let crossing = |places| self.line_names(self.across(line, places));
        let mut reasons = Vec::new();
        if blocked != 0 {
            let have = if blockers.len() == 1 {
                "has its"
            } else {
                "have their"
            };
            reasons.push(format!("{} already {have} {digit}", crossing(blocked)));
        }
        if argued != 0 {
            reasons.push(format!(
                "the earlier steps ruled it out in {}",
                crossing(argued)
            ));
        }
        let text = if reasons.is_empty() {
            format!("{name} has every digit but {digit}, so {place} is {digit}.")
        } else {
            format!(
                "{name} has one place left for its {digit}: {}. So {place} is {digit}.",
                reasons.join(", and ")
            )
        };
        self.stage("hidden-single", text, self.line_cells(1 << line), blockers)
    }

    fn lacks_one(&self, cage: usize) -> bool {
        self.cage_cells(cage)
            .iter()
            .filter(|&&cell| self.digits[cell] == 0)
            .count()
            == 1
    }

    fn empty_in(&self, line: usize) -> Vec<usize> {
        self.cells_where(&|cell| self.is_in(cell, 1 << line) && self.digits[cell] == 0)
    }

    fn set(&self, line: usize, places: u16, digits: Digits, hidden: bool) -> Stage {
        let crossing = self.across(line, places);
        let (name, at, all) = (
            self.line_names(1 << line),
            self.line_names(crossing),
            all_of(digits),
        );
        let count = ["two", "three", "four"][digits.len() - 2];
        let text = if hidden {
            format!(
                "The {all} of {name} can only go in {at}. Those {count} digits fill those {count} cells, so no other digit can go there."
            )
        } else {
            format!(
                "In {name}, the cells in {at} can only be {}. Those {count} cells use up those {count} digits, so no other cell of {name} can have them.",
                any_of(digits)
            )
        };
        let techniques = [
            ["naked-pair", "naked-triple", "naked-quad"],
            ["hidden-pair", "hidden-triple", "hidden-quad"],
        ];
        let members =
            self.cells_where(&|cell| self.is_in(cell, 1 << line) && self.is_in(cell, crossing));
        self.stage(
            techniques[usize::from(hidden)][digits.len() - 2],
            text,
            self.line_cells(1 << line),
            members,
        )
    }

    fn x_wing(&self, digit: u8, lines: u32, places: u16) -> Stage {
        let crossing = self.across(lines.trailing_zeros() as usize, places);
        let (wings, at) = (self.line_names(lines), self.line_names(crossing));
        let text = format!(
            "The {digit}s of {wings} can only go in {at}. Either way round, that gives {at} their {digit}s, so no other cell there can be {digit}. This is called an X-wing."
        );
        let corners =
            self.cells_where(&|cell| self.is_in(cell, lines) && self.is_in(cell, crossing));
        self.stage("x-wing", text, self.line_cells(lines), corners)
    }
}
