//! An argument for a tile, as the stages of a hint.

use super::{Argument, Scene};
use crate::engine::hint::{Role, Stage};
use crate::engine::{Direction, bits};
use crate::modes::equation_match::{Contact, Edge, Reason, TileAt};

impl Scene<'_> {
    pub(super) fn stages(&self, found: &Argument) -> Vec<Stage<Reason>> {
        let stage = |reason| {
            let neighbours = found
                .sides
                .iter()
                .filter_map(|&side| self.beside(found.cell, side));
            Stage::new(reason)
                .mark(Role::Area, bits(self.settled))
                .mark(Role::Evidence, neighbours)
                .mark(Role::Target, [found.cell])
        };
        let home = self.fits.grid.cell(found.cell);
        if let Some(sides) = found.unmatched {
            let edges = sides.map(|side| (side, self.edge(found.tile, side)));
            let why = Reason::Cornered {
                tile: self.locate(found.tile),
                home,
                edges,
            };
            return vec![
                stage(Reason::LookAtCorner { home, sides }),
                stage(why).mark(Role::Evidence, [self.cell_of(found.tile)]),
            ];
        }
        let look = Reason::Look {
            home,
            sides: found.sides.clone(),
            any_settled: self.settled != 0,
        };
        let rivals = found.dead_ends.iter().map(|&(rival, _)| rival);
        let candidates = rivals.chain([found.tile]).map(|tile| self.cell_of(tile));
        let mut stages = vec![
            stage(look),
            stage(self.matching(found)).mark(Role::Evidence, candidates),
        ];
        for &(rival, side) in &found.dead_ends {
            let reason = Reason::DeadEnd {
                tile: self.locate(rival),
                side,
                edge: self.edge(rival, side),
            };
            stages.push(
                stage(reason)
                    .mark(Role::Evidence, self.beside(found.cell, side))
                    .mark(Role::Evidence, [self.cell_of(rival)]),
            );
        }
        if found.looks_ahead() {
            let tile = self.locate(found.tile);
            let last = stage(Reason::LastCandidate { tile, home });
            stages.push(last.mark(Role::Evidence, [self.cell_of(found.tile)]));
        }
        stages
    }

    /// What the neighbours ask for, and which tiles have it.
    fn matching(&self, found: &Argument) -> Reason {
        let contact = |&side: &Direction| {
            let neighbour = self.order[self.beside(found.cell, side)?];
            Some(Contact {
                side,
                facing: self.edge(neighbour.into(), side.opposite()),
                own: self.edge(found.tile, side),
            })
        };
        let contacts = found.sides.iter().filter_map(contact).collect();
        let has_blanks = self.board.has_blanks() || found.sides.is_empty();
        if found.looks_ahead() {
            let count = found.dead_ends.len() + 1;
            return Reason::Candidates {
                count,
                has_blanks,
                contacts,
            };
        }
        let is_blank = |&side: &Direction| self.edge(found.tile, side) == Edge::Blank;
        Reason::OnlyTile {
            tile: self.locate(found.tile),
            home: self.fits.grid.cell(found.cell),
            blanks: has_blanks.then(|| Direction::ALL.into_iter().filter(is_blank).collect()),
            contacts,
        }
    }

    pub(super) fn reveal(&self, from: usize, to: usize) -> Vec<Stage<Reason>> {
        let (tile, home) = (
            self.locate(self.order[from].into()),
            self.fits.grid.cell(to),
        );
        vec![
            Stage::new(Reason::Stuck { home }).mark(Role::Target, [to]),
            Stage::new(Reason::Reveal { tile, home })
                .mark(Role::Target, [to])
                .mark(Role::Evidence, [from]),
        ]
    }

    fn edge(&self, tile: usize, side: Direction) -> Edge {
        self.board.tiles()[tile].edge(side)
    }

    fn locate(&self, tile: usize) -> TileAt {
        let cell = self.fits.grid.cell(self.cell_of(tile));
        TileAt { tile, cell }
    }
}
