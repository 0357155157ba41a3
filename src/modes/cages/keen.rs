//! Game IDs of Keen, in Simon Tatham's collection: `size:walls,clues`.

use super::board::{checked_size, inner_edges, regions};
use super::{Cage, Cages, Op};
use crate::engine::BadBoard;

/// `y` stands for this many open edges and, unlike the other letters, no wall after them.
const LONG_RUN: usize = 25;

/// Reads one word as a Keen ID. `None` means that it does not even start like one.
pub fn read(word: &str) -> Option<Result<Cages, BadBoard>> {
    let (size, rest) = split_number(word);
    // Difficulty letters may follow the size: `9dh`, `5dnm`.
    let rest = rest.trim_start_matches(['d', 'e', 'n', 'h', 'x', 'u', 'm']);
    let size: i64 = size.parse().ok()?;
    if rest
        .strip_prefix('#')
        .is_some_and(|seed| seed.starts_with(char::is_alphanumeric))
    {
        let advice = "this is a Keen random seed, which only Keen can turn into a puzzle; copy \
                      the game ID instead (in Keen, Game → Specific, or the “by game ID” link)";
        return Some(Err(advice.into()));
    }
    let description = rest.strip_prefix(':')?;
    description
        .starts_with(|c: char| c == '_' || c.is_ascii_lowercase())
        .then(|| read_description(checked_size(size)?, description))
}

fn read_description(size: u8, description: &str) -> Result<Cages, BadBoard> {
    let (walls, mut clues) = description
        .split_once(',')
        .ok_or("the Keen ID has no comma and no clues, so its end may have been cut off")?;
    let regions = regions(size, &read_walls(size, walls)?);
    let (mut cages, expected) = (Vec::new(), regions.len());
    for cells in regions {
        let (op, rest) = match split_symbol(clues) {
            Some(('a', rest)) => (Op::Add, rest),
            Some(('s', rest)) => (Op::Subtract, rest),
            Some(('m', rest)) => (Op::Multiply, rest),
            Some(('d', rest)) => (Op::Divide, rest),
            Some((other, _)) => {
                return Err(format!("a Keen clue starts with a, s, m or d, not “{other}”").into());
            }
            None => {
                let found = cages.len();
                return Err(format!("the Keen ID has {expected} cages but {found} clues").into());
            }
        };
        let (target, rest) = split_number(rest);
        let target = target.parse().map_err(|_| {
            let fault = if target.is_empty() {
                "has no number"
            } else {
                "is too large"
            };
            format!("clue {} of the Keen ID {fault}", cages.len() + 1)
        })?;
        cages.push(Cage { op, target, cells });
        clues = rest;
    }
    if !clues.is_empty() {
        return Err(format!("the Keen ID has more clues than its {expected} cages").into());
    }
    Cages::new(size, cages)
}

/// Whether each inner edge is open.
fn read_walls(size: u8, mut walls: &str) -> Result<Vec<bool>, BadBoard> {
    let edges = inner_edges(size).count();
    let mut open = Vec::new();
    while let Some((symbol, rest)) = split_symbol(walls) {
        let run = match symbol {
            '_' => 0,
            'a'..='z' => symbol as usize - 'a' as usize + 1,
            _ => return Err(format!("“{symbol}” does not belong in a Keen ID's walls").into()),
        };
        let (repeats, rest) = split_number(rest);
        let repeats = if repeats.is_empty() {
            1
        } else {
            repeats.parse().unwrap_or(usize::MAX)
        };
        for _ in 0..repeats {
            open.extend(std::iter::repeat_n(true, run));
            open.extend((run != LONG_RUN).then_some(false));
            if open.len() > edges + 1 {
                return Err(format!("the Keen ID has too many walls for size {size}").into());
            }
        }
        walls = rest;
    }
    // One closing wall follows the last real edge.
    if open.pop() != Some(false) || open.len() != edges {
        return Err(format!("the Keen ID has too few walls for size {size}").into());
    }
    Ok(open)
}

fn split_symbol(text: &str) -> Option<(char, &str)> {
    let mut chars = text.chars();
    Some((chars.next()?, chars.as_str()))
}

fn split_number(text: &str) -> (&str, &str) {
    text.split_at(
        text.find(|c: char| !c.is_ascii_digit())
            .unwrap_or(text.len()),
    )
}

pub fn write(board: &Cages) -> String {
    let (mut symbols, mut run) = (Vec::new(), 0);
    let edges = inner_edges(board.size()).map(|(a, b)| board.same_cage(a, b));
    for open in edges.chain([false]) {
        run += usize::from(open);
        if !open || run == LONG_RUN {
            symbols.push(if run == 0 {
                '_'
            } else {
                char::from(b'a' + run as u8 - 1)
            });
            run = 0;
        }
    }
    let mut id = format!("{}:", board.size());
    for same in symbols.chunk_by(char::eq) {
        match same.len() {
            1 | 2 => id.extend(same),
            count => id += &format!("{}{count}", same[0]),
        }
    }
    id.push(',');
    for cage in board.cages() {
        let letter = match cage.op {
            Op::Add | Op::Given => 'a',
            Op::Subtract => 's',
            Op::Multiply => 'm',
            Op::Divide => 'd',
        };
        id += &format!("{letter}{}", cage.target);
    }
    id
}
