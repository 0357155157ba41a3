//! How a sketch looks and sounds.

use crate::drafts::cages::Sketch;
use crate::engine::{Cell, Direction};
use crate::modes::cages::Op;
use crate::web::boards::cages::clue_markup;
use crate::web::boards::cells::{Look, those};
use crate::web::components::counted;
use crate::web::settings::SLASH_DIVIDES;

pub fn sign(op: Op) -> &'static str {
    match op {
        Op::Divide if SLASH_DIVIDES.get() => "/",
        _ => op.sign(),
    }
}

/// `solutions` are two that the puzzle has, or none.
pub fn look(sketch: &Sketch, index: usize, cursor: usize, solutions: &[Vec<u8>]) -> Look {
    let (head, (digits, op)) = (sketch.head(index), sketch.clue(index));
    let (cells, lack) = (sketch.cage(index).len(), sketch.lack(index));
    let mut label = format!(
        "{}: {}",
        sketch.grid().cell(index).spoken(),
        spoken(sketch, index)
    );
    let mut html = String::new();
    let given = cells == 1 && op.is_none() && digits.len() == 1;
    if given {
        html = format!(r#"<span class="digit">{digits}</span>"#);
    } else if head == Some(index) {
        let missing = those(&[(digits.is_empty() || (op.is_none() && cells > 1), "?")]);
        let clue = format!("{digits}{missing}{}", op.map_or("", sign));
        html = clue_markup(&clue);
    }
    let found = |which: usize| solutions.get(which)?.get(index).filter(|_| !given);
    match (found(0), found(1)) {
        (Some(first), Some(second)) if first != second => {
            html += &format!(r#"<span class="digit"><b>{first}</b><i>{second}</i></span>"#);
            label += &format!(". Differs: {first} in one solution, {second} in the other");
        }
        (Some(both), _) => {
            html += &format!(r#"<span class="digit">{both}</span>"#);
            label += &format!(". {both} in both solutions");
        }
        _ => {}
    }
    let class = those(&[
        (head.is_none(), " uncaged"),
        (lack.is_some(), " lacking"),
        (given, " given"),
        (found(0) != found(1), " differs"),
        (head.is_some() && head == sketch.head(cursor), " in-hand"),
        (index == cursor, " selected"),
    ]);
    Look {
        class,
        selected: index == cursor,
        label,
        html,
    }
}

/// The cage that a cell is in.
pub fn spoken(sketch: &Sketch, index: usize) -> String {
    let (cage, (digits, op)) = (sketch.cage(index), sketch.clue(index));
    let clue = match (cage.len(), digits, op) {
        (0, ..) => return "in no cage".into(),
        (_, "", _) => "no clue".into(),
        (1, _, None) => return format!("given {digits}"),
        (_, _, None) => format!("{digits}, no sign"),
        (_, _, Some(op)) => {
            let operation = ["sum", "difference", "product", "quotient"][op as usize];
            format!("{operation} {digits}")
        }
    };
    let first = sketch.grid().cell(cage[0]).spoken();
    format!(
        "cage of {} from {first}, {clue}",
        counted(cage.len(), "cell")
    )
}

/// Hairlines everywhere, and a wall wherever a cage ends.
pub fn walls(sketch: &Sketch) -> String {
    let grid = sketch.grid();
    let (size, head) = (grid.cols, |cell| sketch.head(grid.index(cell)));
    let (mut thin, mut heavy) = (String::new(), String::new());
    for cell @ Cell { col, row } in grid.cells() {
        for (side, stroke) in [(Direction::Left, "v1"), (Direction::Up, "h1")] {
            let open = grid
                .step(cell, side)
                .is_some_and(|near| head(near) == head(cell));
            *if open { &mut thin } else { &mut heavy } += &format!("M{col} {row}{stroke}");
        }
    }
    format!(
        r#"<svg viewBox="0 0 {size} {size}" aria-hidden="true"><path class="hairline" d="{thin}"/><path class="wall" d="{heavy}M{size} 0v{size}H0"/></svg>"#
    )
}
