//! Which moves a run allows, and what each does.

use super::{Move, Pace, Run, Trace};
use crate::engine::{Cell, Direction, Illegal, Rules, Status};
use crate::modes::circuit::{Circuit, MAX_CYCLE};

/// Longer than any par, and short enough that any log replays at once.
pub(super) const MAX_TICKS: u32 = 400_000;

impl Rules for Circuit {
    type State = Run;
    type Move = Move;

    fn start(&self) -> Run {
        Run::new(self)
    }

    fn apply(&self, run: &Run, mv: &Move) -> Result<Run, Illegal> {
        let mut run = run.clone();
        run.play(self, *mv)?;
        Ok(run)
    }

    fn join(last: &Move, next: &Move) -> Option<Move> {
        last.joined(*next)
    }

    fn status(&self, run: &Run) -> Status {
        if run.is_won() {
            Status::Won
        } else {
            Status::Playing
        }
    }
}

impl Run {
    /// After a refusal the run may be part-way through the move.
    pub(super) fn play(&mut self, circuit: &Circuit, mv: Move) -> Result<(), Illegal> {
        if self.is_won() {
            return Err(Illegal("the puzzle is already solved"));
        }
        match (mv, self.pace) {
            (Move::Begin(pace), None) => self.pace = Some(pace),
            (Move::Begin(_), Some(_)) => return Err(Illegal("the run has already begun")),
            (_, None) => return Err(Illegal("the run has not begun")),
            (Move::Ticks(count), Some(pace)) => self.ticks(circuit, count, pace)?,
            (Move::Pick(pair), _) => match self.wires.get(pair as usize) {
                Some(_) => self.picked = pair as usize,
                None => return Err(Illegal("the board has no such pair")),
            },
            _ if self.picked_wire().locked => return Err(Illegal("this wire is locked")),
            (Move::Draw(direction), _) => self.draw(circuit, direction)?,
            (Move::Trim(steps), _) if steps as usize >= self.picked_wire().steps() => {
                return Err(Illegal("there is nothing to erase"));
            }
            (Move::Trim(steps), _) => self.edit().plan.truncate(steps as usize + 1),
            (Move::Swap, _) => self.swap(),
            (Move::Delay(_), _) if self.picked_wire().is_under_way() => {
                return Err(Illegal("the current has already left this terminal"));
            }
            (Move::Delay(holds), _) if holds > MAX_CYCLE => {
                return Err(Illegal("the delay is at its longest"));
            }
            (Move::Delay(holds), _) => self.wires[self.picked].delay = holds,
        }
        Ok(())
    }

    fn ticks(&mut self, circuit: &Circuit, count: u32, pace: Pace) -> Result<(), Illegal> {
        if pace != Pace::Practice && !self.is_drawn_on() {
            return Err(Illegal("the clock waits for the first planned cell"));
        }
        if !(1..=MAX_TICKS - self.tick).contains(&count) {
            return Err(Illegal("the run has gone on too long; restart it"));
        }
        for _ in 0..count {
            if self.is_won() {
                return Err(Illegal("the puzzle is already solved"));
            }
            self.beat(circuit);
        }
        Ok(())
    }

    /// Whether the picked wire's plan may take this cell.
    pub fn admits(&self, circuit: &Circuit, cell: Cell) -> Result<(), Illegal> {
        let own = self.picked_wire();
        let is_live = |wire: &Trace| wire.live.contains(&cell);
        if own.plan.contains(&cell) {
            Err(Illegal("a wire cannot cross itself"))
        } else if circuit.components().contains(&cell) {
            Err(Illegal("a component is in the way"))
        } else if cell != own.goal && circuit.pair_at(cell).is_some() {
            Err(Illegal("another pair's terminal is in the way"))
        } else if !is_live(own) && self.wires.iter().any(is_live) {
            Err(Illegal("another wire is in the way"))
        } else {
            Ok(())
        }
    }

    fn draw(&mut self, circuit: &Circuit, direction: Direction) -> Result<(), Illegal> {
        let wire = self.picked_wire();
        if wire.is_planned() {
            return Err(Illegal("this wire already reaches its terminal"));
        }
        let cell = circuit.grid().step(wire.head(), direction);
        let cell = cell.ok_or(Illegal("that is the edge of the board"))?;
        self.admits(circuit, cell)?;
        for other in &mut self.wires {
            if let Some(crossed) = other.plan.iter().position(|&planned| planned == cell) {
                other.plan.truncate(crossed);
            }
        }
        self.edit().plan.push(cell);
        Ok(())
    }

    fn swap(&mut self) {
        // Choosing the end of a bare wire is part of picking it.
        let wire = match self.picked_wire().steps() {
            0 => &mut self.wires[self.picked],
            _ => self.edit(),
        };
        wire.plan.truncate(1);
        std::mem::swap(&mut wire.plan[0], &mut wire.goal);
        wire.follow_start();
    }

    /// The picked wire, marked as the one drawn on last.
    fn edit(&mut self) -> &mut Trace {
        self.edits += 1;
        let wire = &mut self.wires[self.picked];
        wire.drawn = self.edits;
        if !wire.has_work() {
            wire.waiting_since = self.edits;
        }
        wire
    }
}
