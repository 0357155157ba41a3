//! The puzzle, its limits, and its JSON and packed forms.

use super::{Axis, Entry, EntryError, Error, Slot, Solution};
use crate::engine::equation::Equation;
use crate::engine::{Cell, Grid, Mode, Packer, Puzzle, Unpacker, within};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The cells that a side may have. Only some of these sizes are generated.
const SIZE_LIMITS: RangeInclusive<u8> = 2..=15;
/// With the largest numbers allowed, this many entries still fit in a code.
const ENTRY_LIMITS: RangeInclusive<u8> = 1..=100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "Json")]
pub struct Crossword {
    size: u8,
    entries: Vec<Entry>,
}

/// The smallest rectangle that holds some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub first: Cell,
    pub last: Cell,
}

impl Bounds {
    pub(super) fn of(slot: Slot) -> Self {
        let (first, last) = (slot.start, slot.end());
        Self { first, last }
    }

    pub(super) fn with(self, slot: Slot) -> Self {
        let Self { first, last } = Self::of(slot);
        Self {
            first: Cell::new(first.col.min(self.first.col), first.row.min(self.first.row)),
            last: Cell::new(last.col.max(self.last.col), last.row.max(self.last.row)),
        }
    }

    pub fn extent(self) -> Grid {
        let Self { first, last } = self;
        Grid::new(last.col - first.col + 1, last.row - first.row + 1)
    }
}

impl Crossword {
    /// Checks that the entries are on the board and that none overlap, and numbers them.
    pub(super) fn new(size: u8, clues: &[(Slot, Equation)]) -> Result<Self, Error> {
        let grid = Grid::square(size);
        let mut taken = vec![[false; 2]; grid.area()];
        let mut starts = vec![false; grid.area()];
        for (slot, _) in clues {
            let Slot { axis, start, .. } = *slot;
            if !grid.contains(slot.end()) {
                return Err(Error::RunsOff { axis, start, size });
            }
            for cell in slot.cells() {
                if std::mem::replace(&mut taken[grid.index(cell)][axis as usize], true) {
                    return Err(Error::Overlap { axis, start, cell });
                }
            }
            starts[grid.index(start)] = true;
        }
        let entries = clues.iter().map(|&(slot, equation)| {
            let so_far = &starts[..=grid.index(slot.start)];
            Entry {
                slot,
                number: so_far.iter().filter(|&&start| start).count(),
                equation,
            }
        });
        let entries = entries.collect();
        Ok(Self { size, entries })
    }

    /// The entries in the order that the board gave them.
    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entries as they are listed and stepped through: Across by number, then Down.
    pub fn clues(&self) -> Vec<Entry> {
        let starting = |axis| {
            self.grid().cells().filter_map(move |cell| {
                self.entry_at(cell, axis)
                    .filter(|entry| entry.slot.start == cell)
            })
        };
        Axis::ALL.into_iter().flat_map(starting).collect()
    }

    /// The entry that runs this way through a cell.
    pub fn entry_at(&self, cell: Cell, axis: Axis) -> Option<Entry> {
        let covers = |slot: Slot| slot.axis == axis && slot.cells().any(|own| own == cell);
        self.entries
            .iter()
            .copied()
            .find(|entry| covers(entry.slot))
    }

    /// Whether a cell takes a digit.
    pub fn is_open(&self, cell: Cell) -> bool {
        (Axis::ALL.iter()).any(|&axis| self.entry_at(cell, axis).is_some())
    }

    /// The clue number printed in a cell.
    pub fn number_at(&self, cell: Cell) -> Option<usize> {
        let entry = self.entries.iter().find(|entry| entry.slot.start == cell);
        entry.map(|entry| entry.number)
    }

    /// The part of the board in use.
    pub fn bounds(&self) -> Bounds {
        let slots = self.entries.iter().map(|entry| entry.slot);
        slots.fold(Bounds::of(self.entries[0].slot), Bounds::with)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Json {
    size: i64,
    entries: Vec<EntryJson>,
}

#[derive(Serialize, Deserialize)]
struct EntryJson {
    cell: [i64; 2],
    direction: Axis,
    length: i64,
    a: i64,
    b: i64,
    c: i64,
}

impl EntryJson {
    fn new(cell: Cell, direction: Axis, length: i64, Equation { a, b, c }: Equation) -> Self {
        Self {
            cell: [cell.col, cell.row].map(i64::from),
            direction,
            length,
            a,
            b,
            c,
        }
    }

    fn read(&self, start: Cell, size: u8) -> Result<(Slot, Equation), EntryError> {
        let slot = Slot {
            axis: self.direction,
            start,
            length: within(self.length, 1..=size).map_err(EntryError::Length)?,
        };
        Ok((slot, Equation::new(self.a, self.b, self.c)?))
    }
}

impl From<Crossword> for Json {
    fn from(Crossword { size, entries }: Crossword) -> Self {
        let write = |&Entry { slot, equation, .. }: &Entry| {
            EntryJson::new(slot.start, slot.axis, slot.length.into(), equation)
        };
        Self {
            size: size.into(),
            entries: entries.iter().map(write).collect(),
        }
    }
}

const SIZE_RADIX: usize = 32;
const COUNT_RADIX: usize = 128;

impl Puzzle for Crossword {
    const MODE: Mode = Mode::Crossword;
    const LETTER: char = 'X';
    type Proof = Solution;
    type Error = Error;
    type Json = Json;

    fn from_json(Json { size, entries }: Json) -> Result<Self, Error> {
        let starts = entries.iter().map(|entry| Cell::try_from(entry.cell));
        let starts: Vec<Cell> = starts.collect::<Result<_, _>>()?;
        let size = within(size, SIZE_LIMITS).map_err(Error::Size)?;
        within(entries.len() as i64, ENTRY_LIMITS).map_err(Error::EntryCount)?;
        let mut clues = Vec::new();
        for (entry, start) in entries.iter().zip(starts) {
            let axis = entry.direction;
            let located = |cause| Error::Entry { axis, start, cause };
            clues.push(entry.read(start, size).map_err(located)?);
        }
        Self::new(size, &clues)
    }

    fn pack(&self, packer: &mut Packer) {
        packer.put(self.size.into(), SIZE_RADIX);
        packer.put(self.entries.len(), COUNT_RADIX);
        for Entry { slot, equation, .. } in &self.entries {
            packer.cell(slot.start, self.grid());
            packer.flag(slot.axis == Axis::Down);
            packer.put(usize::from(slot.length) - 1, self.size.into());
            equation.pack(packer);
        }
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Self, Error> {
        let size = within(unpacker.take(SIZE_RADIX)? as i64, SIZE_LIMITS).map_err(Error::Size)?;
        let mut entries = Vec::new();
        for _ in 0..unpacker.take(COUNT_RADIX)? {
            entries.push(EntryJson::new(
                unpacker.cell(Grid::square(size))?,
                Axis::ALL[usize::from(unpacker.flag()?)],
                unpacker.take(size.into())? as i64 + 1,
                Equation::unpack::<Error>(unpacker)?,
            ));
        }
        let size = size.into();
        Self::from_json(Json { size, entries })
    }

    fn grid(&self) -> Grid {
        Grid::square(self.size)
    }

    fn accepts(&self, proof: &Solution) -> bool {
        self.fill().as_ref() == Ok(proof)
    }
}
