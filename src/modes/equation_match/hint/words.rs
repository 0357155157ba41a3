//! An argument for a tile, in words.

use super::{Argument, View};
use crate::engine::hint::{REVEAL, Role, Stage};
use crate::engine::words::{capital, letter, listed};
use crate::engine::{Direction, bits};
use crate::modes::equation_match::{Edge, Swap};

const SIDES: [&str; 4] = ["top", "right", "bottom", "left"];
const PLACES: [&str; 4] = ["above", "to the right", "below", "to the left"];

impl View<'_> {
    pub(super) fn stages(&self, found: &Argument) -> Vec<Stage> {
        let stage = |technique, text| {
            let neighbours = found
                .sides
                .iter()
                .filter_map(|&side| self.beside(found.cell, side));
            Stage::new(technique, text)
                .mark(Role::Area, bits(self.settled))
                .mark(Role::Evidence, neighbours)
                .mark(Role::Target, [found.cell])
        };
        let technique = if found.sides.is_empty() {
            "blank-edges"
        } else {
            "matching-edges"
        };
        let tiles = found
            .dead_ends
            .iter()
            .map(|&(rival, _)| rival)
            .chain([found.tile]);
        let mut stages = vec![
            stage("look", self.look(found)),
            stage(technique, self.matching(found))
                .mark(Role::Evidence, tiles.map(|tile| self.cell_of(tile))),
        ];
        for &(rival, side) in &found.dead_ends {
            let cells = self
                .beside(found.cell, side)
                .into_iter()
                .chain([self.cell_of(rival)]);
            stages
                .push(stage("look-ahead", self.dead_end(rival, side)).mark(Role::Evidence, cells));
        }
        if found.looks_ahead() {
            let text = format!(
                "That leaves {}. It belongs at {}.",
                self.name(found.tile),
                self.place(found.cell)
            );
            stages.push(stage("look-ahead", text).mark(Role::Evidence, [self.cell_of(found.tile)]));
        }
        stages
    }

    fn look(&self, found: &Argument) -> String {
        let places = listed(found.sides.iter().map(|&side| PLACES[side as usize]), "and");
        let question = match found.sides.len() {
            0 => "Which of its sides must be blank?".to_owned(),
            1 => format!("What must face the settled tile {places}?"),
            _ => format!("What must face the settled tiles {places}?"),
        };
        let settled = if self.settled == 0 {
            ""
        } else {
            " Shaded tiles are settled."
        };
        format!("Look at {}.{settled} {question}", self.place(found.cell))
    }

    /// What the neighbours ask for, and which tiles have it.
    fn matching(&self, found: &Argument) -> String {
        let tile = self.board.tiles()[found.tile];
        let blanks = Direction::ALL
            .into_iter()
            .filter(|&side| tile.edge(side) == Edge::Blank);
        let mut needs = vec![
            match listed(blanks.map(|side| SIDES[side as usize]), "and") {
                _ if found.looks_ahead() => "is blank only at the rim".to_owned(),
                blanks if blanks.is_empty() => "has no blank edge".to_owned(),
                blanks => format!("is blank on just its {blanks}"),
            },
        ];
        let (mut asked, mut offered) = (String::new(), String::new());
        for &side in &found.sides {
            let near = self
                .beside(found.cell, side)
                .map_or(0, |near| self.order[near]);
            let facing = self.board.tiles()[usize::from(near)].edge(side.opposite());
            let (own, name) = (tile.edge(side), SIDES[side as usize]);
            asked += &format!(
                "The tile {} shows {}. {}",
                PLACES[side as usize],
                facing.text(),
                worked(facing)
            );
            if let Edge::Equation(_) = own {
                needs.push(format!(
                    "has an equation that gives {} on its {name}",
                    facing.text()
                ));
                offered += &format!("It shows {}. {}", own.text(), worked(own));
            } else {
                needs.push(format!("has {} on its {name}", own.text()));
            }
        }
        let needs = listed(needs, "and");
        if found.looks_ahead() {
            let count = found.dead_ends.len() + 1;
            return format!("{asked}There are {count} unsettled tiles to try: each {needs}.");
        }
        let (tile, home) = (self.name(found.tile), self.place(found.cell));
        format!("{asked}Only one unsettled tile {needs}: {tile}. {offered}So it belongs at {home}.")
    }

    fn dead_end(&self, tile: usize, side: Direction) -> String {
        let (edge, place) = (self.board.tiles()[tile].edge(side), PLACES[side as usize]);
        format!(
            "Try {}. Its {} edge shows {}. {}No unsettled tile matches that and also fits the cell {place}.",
            self.name(tile),
            SIDES[side as usize],
            edge.text(),
            worked(edge)
        )
    }

    fn place(&self, cell: usize) -> String {
        self.fits.grid.cell(cell).spoken()
    }

    /// As in “tile C, now at row 1, column 2”.
    fn name(&self, tile: usize) -> String {
        format!(
            "tile {}, now at {}",
            letter(tile),
            self.place(self.cell_of(tile))
        )
    }

    pub(super) fn reveal(&self, Swap(from, home): Swap) -> Vec<Stage> {
        let (from, home) = (usize::from(from), usize::from(home));
        let look = format!(
            "No technique that hints know settles a tile from here, so this hint reveals {}.",
            self.place(home)
        );
        let why = format!(
            "{} takes {}. No technique shows it, but a search of every arrangement does.",
            capital(&self.place(home)),
            self.name(self.order[from].into())
        );
        vec![
            Stage::look(look).mark(Role::Target, [home]),
            Stage::new(REVEAL, why)
                .mark(Role::Target, [home])
                .mark(Role::Evidence, [from]),
        ]
    }
}

/// An equation's working and a space, or nothing for any other edge.
fn worked(edge: Edge) -> String {
    match edge {
        Edge::Equation(equation) if equation.text('x') != Edge::Answer { x: equation.c }.text() => {
            equation.working('x') + " "
        }
        _ => String::new(),
    }
}
