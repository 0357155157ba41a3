//! Whether a dash and a space before a question are a bullet or a minus sign.

use super::labels::Item;
use super::{AnswerOf, Fault, prose};

pub fn undashed(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(['-', '–', '—'])?.strip_prefix(' ')?;
    Some(rest.trim_start())
}

/// They are bullets if every question's line starts with them. `asked` are the questions' places.
pub fn strip<'a>(items: &mut [Item<'a>], lines: &[&'a str], asked: &[usize], answer_of: AnswerOf) {
    let are_bullets = asked.len() > 1 && asked.iter().all(|&at| undashed(lines[at]).is_some());
    for (item, line) in items.iter_mut().zip(lines) {
        let rest = undashed(line).filter(|_| item.rest == *line);
        item.rest = (rest.filter(|it| are_bullets || !prose::has_maths(it))).unwrap_or(item.rest);
    }
    doubt(items, lines, asked, answer_of);
}

/// They are a sign only on a line here and there. `starts` are the items' texts from where a dash
/// might be.
pub fn doubt(items: &mut [Item], starts: &[&str], asked: &[usize], answer_of: AnswerOf) {
    let is_dashed = |at: usize| undashed(starts[at]).is_some();
    let are_most = |all: &[usize]| 2 * all.iter().filter(|&&at| is_dashed(at)).count() > all.len();
    let are_most_of_list = are_most(asked);
    for part in asked.chunk_by(|one, next| one + 1 == *next) {
        let are_many = are_most_of_list || are_most(part);
        let rows = part.chunk_by(|&one, &next| is_dashed(one) == is_dashed(next));
        for &at in rows.filter(|row| are_many || row.len() > 1).flatten() {
            let item = &mut items[at];
            let rest = undashed(starts[at]).filter(|_| item.rest == starts[at]);
            if rest.is_some_and(|rest| answer_of(rest) != answer_of(item.rest)) {
                item.doubt = Some(Fault::Dash);
            }
        }
    }
}
