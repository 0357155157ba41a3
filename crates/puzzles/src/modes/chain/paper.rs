//! A Chain Reaction in print: each cell's grains now and wanted, with room to write its taps.

use super::{Chain, Route, generate};
use crate::engine::paper::{BRIEF_SIZE, Print, Printed, Side};
use crate::engine::picture::{Lettering, Picture, corner, in_cell};
use crate::engine::{Cell, Puzzle};
use gridproof_text::{Message, Worded, msg};

const FIGURES_SIZE: usize = 28;
const TRAY: &str =
    r#"<rect class="square" stroke-width="2" x="3" y="3" width="94" height="94" rx="10"/>"#;

impl Printed for Chain {
    fn task(&self) -> Vec<Message> {
        vec![msg!("print-task-chain")]
    }

    fn key(&self) -> Option<Message> {
        Some(msg!("print-key-chain"))
    }

    fn grade(&self, _: &Route) -> Message {
        generate::tier_of(self).message()
    }

    fn printed(&self, route: &Route, print: &Print) -> Picture {
        let (grid, [start, target]) = (self.grid(), self.layers());
        let is_brief = print.side == Side::Brief;
        let tray = |(cell, &taps): (Cell, &u8)| {
            let mut body = TRAY.to_owned();
            if !is_brief {
                body += &heap(start.at(cell), target.at(cell));
            }
            if print.side != Side::Puzzle && taps > 0 {
                let (x, y, size) = if is_brief {
                    (50, 76, BRIEF_SIZE)
                } else {
                    (76, 62, 44)
                };
                body += &Lettering::new("middle taps", size).at(x, y, &taps.to_string());
            }
            in_cell(cell, &body)
        };
        let body = String::from_iter(grid.cells().zip(&route.tally).map(tray));
        let (width, height) = corner(Cell::new(grid.cols, grid.rows));
        if is_brief {
            return Picture::new(
                Self::MODE,
                &print.look(),
                (width, height),
                BRIEF_SIZE,
                &body,
            );
        }
        let (foot, size) = print.foot(
            &msg!("print-taps", taps = route.taps),
            FIGURES_SIZE,
            (width, height),
        );
        Picture::new(
            Self::MODE,
            &print.look(),
            size,
            FIGURES_SIZE,
            &(body + &foot),
        )
    }
}

/// A ring is a place that the target fills.
fn heap(count: u8, target: u8) -> String {
    let discs = |class: &str, radius: u8, count: u8| {
        let disc = |at: u8| {
            format!(
                r#"<circle class="{class}" cx="{}" cy="19" r="{radius}"/>"#,
                19 + 21 * at
            )
        };
        String::from_iter((0..count).map(disc))
    };
    let figures = Lettering::new("bold", FIGURES_SIZE).at(9, 88, &format!("{count}→{target}"));
    discs("wanted", 9, target) + &discs("held", 6, count) + &figures
}
