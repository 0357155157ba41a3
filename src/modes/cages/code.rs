//! A Cage Puzzle inside a share code: the size, the walls, then each cage's clue.

use super::board::{inner_edges, regions};
use super::{Cage, Cages, Error, Op, SIZES};
use crate::engine::{Packer, Unpacker};

pub fn pack(board: &Cages, packer: &mut Packer) {
    packer.put((board.size() - SIZES.start()).into(), SIZES.len());
    inner_edges(board.size()).for_each(|(a, b)| packer.flag(board.same_cage(a, b)));
    for cage in board.cages() {
        let ops = Op::fitting(cage.cells.len());
        let op = ops.iter().position(|&op| op == cage.op);
        packer.put(
            op.expect("a checked cage has an operation that fits"),
            ops.len(),
        );
        packer.number(cage.target);
    }
}

pub fn unpack(unpacker: &mut Unpacker) -> Result<Cages, Error> {
    let size = SIZES.start() + unpacker.take(SIZES.len())? as u8;
    let open: Vec<bool> = inner_edges(size)
        .map(|_| unpacker.flag())
        .collect::<Result<_, _>>()?;
    let mut cages = Vec::new();
    for cells in regions(size, &open) {
        let ops = Op::fitting(cells.len());
        let op = ops[unpacker.take(ops.len())?];
        cages.push(Cage {
            op,
            target: unpacker.number()?,
            cells,
        });
    }
    Cages::new(size, cages)
}
