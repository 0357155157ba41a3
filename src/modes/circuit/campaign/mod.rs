//! The campaign, read from `levels.txt`.

pub mod rules;

use super::draw::COMPONENT;
use super::{Circuit, Draft, Gate, Spark, letters};
use crate::engine::{Cell, Grid};
use std::sync::LazyLock;

const DATA: &str = include_str!("levels.txt");

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub name: &'static str,
    /// One sentence for the player.
    pub lesson: &'static str,
    pub par: u32,
    pub circuit: Circuit,
}

/// Every level, in the order of play. Nothing is solved here: the tests prove each par.
pub fn levels() -> &'static [Level] {
    static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
        let level = |text| parse(text).expect("the tests read every level");
        DATA.split("\n\n").map(level).collect()
    });
    &LEVELS
}

/// A name, a lesson, and the board with its par as `gridproof solve` draws it.
fn parse(text: &'static str) -> Option<Level> {
    let mut lines = text.lines();
    let (name, lesson) = (lines.next()?, lines.next()?);
    let mut draft = Draft::empty(Grid::square(0));
    let (mut marks, mut par) = (Vec::new(), None);
    for line in lines {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["par", ticks] => par = ticks.parse().ok(),
            ["spark", ref waypoints @ .., "phase", phase] => {
                let waypoints = waypoints.iter().map(|at| cell(at)).collect::<Option<_>>()?;
                let spark = Spark::new(waypoints, phase.parse().ok()?);
                draft.sparks.push(spark.ok()?);
            }
            ["gate", at, "period", period, "on", on, "phase", phase] => {
                let [period, on, phase] = [period, on, phase].map(|number| number.parse().ok());
                let gate = Gate::new(cell(at)?, period?, on?, phase?);
                draft.gates.push(gate.ok()?);
            }
            ref row => {
                (draft.cols, draft.rows) = (row.len() as u8, draft.rows + 1);
                marks.extend_from_slice(row);
            }
        }
    }
    let grid = Some(draft.grid()).filter(|grid| grid.area() == marks.len())?;
    let is_component = |&cell: &Cell| marks[grid.index(cell)].starts_with(COMPONENT);
    let is_label = |mark: &str| mark.starts_with(|c: char| c.is_ascii_uppercase());
    draft.components = grid.cells().filter(is_component).collect();
    draft.pairs = letters::pairs(grid, &marks, is_label).ok()?;
    Some(Level {
        name,
        lesson,
        par: par?,
        circuit: draft.try_into().ok()?,
    })
}

fn cell(text: &str) -> Option<Cell> {
    serde_json::from_str(text).ok()
}

#[cfg(test)]
mod tests {
    use super::super::fixtures::proved;
    use super::*;
    use crate::engine::{Prove, Puzzle};

    #[test]
    fn each_level_is_written_as_it_is_drawn() {
        for (number, text) in (1..).zip(DATA.split("\n\n")) {
            let Level {
                name,
                lesson,
                par,
                circuit,
            } = parse(text).unwrap_or_else(|| panic!("level {number} can't be read"));
            let drawn = format!("{name}\n{lesson}\n{}par {par}", circuit.draw(None));
            assert_eq!(text.trim_end(), drawn);
            assert!(lesson.ends_with('.') && !lesson.contains(". "), "{lesson}");
        }
    }

    /// Players' medals rest on these, so a change to one must be deliberate.
    #[test]
    fn every_par_is_pinned_and_proved() {
        let pinned = [
            4, 9, 6, 6, 11, 7, 12, 8, 13, 11, 21, 24, 23, 26, 32, 39, 38, 35, 41, 43, 51, 53, 53,
            50, 52, 66, 62, 69, 68, 74,
        ];
        assert!(levels().iter().map(|level| level.par).eq(pinned));
        for level in levels() {
            let proof = proved(&level.circuit);
            assert_eq!(proof.par, level.par, "{}", level.name);
            assert!(level.circuit.accepts(&proof), "{}", level.name);
        }
    }
}
