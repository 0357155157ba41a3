//! The messages for edges, fouls, flaws and reasons.

use super::board::UNKNOWN;
use super::{Contact, Edge, Flaw, Foul, Reason, TileAt};
use crate::engine::{Direction, letter};
use gridproof_text::{Arg, Joint, Message, Worded, msg, sentences};
use std::array;

/// A side's field in Board JSON, which also selects its variant of a message.
pub(super) fn side_id(side: Direction) -> &'static str {
    ["up", "right", "down", "left"][side as usize]
}

impl Edge {
    pub fn spoken(self) -> Message {
        match self.statement() {
            Some(statement) => statement.spoken(UNKNOWN),
            None => msg!("match-spoken-blank"),
        }
    }

    fn working(self) -> Option<Message> {
        self.statement()?.working(UNKNOWN)
    }
}

impl Worded for Foul {
    fn message(&self) -> Message {
        match self {
            Self::OffBoard => msg!("match-swap-off-board"),
            Self::SameTile => msg!("match-swap-same-tile"),
            Self::NoEquation => msg!("match-jot-no-equation"),
        }
    }
}

impl Worded for Flaw {
    fn message(&self) -> Message {
        match self {
            Self::Impossible => msg!("match-impossible"),
            Self::Ambiguous { .. } => msg!("match-ambiguous"),
        }
    }
}

impl Worded for TileAt {
    fn message(&self) -> Message {
        msg!(
            "match-tile-at",
            letter = letter(self.tile),
            place = self.cell.in_hint()
        )
    }
}

impl Worded for Reason {
    fn message(&self) -> Message {
        let mut said = Vec::new();
        match *self {
            Self::Look {
                home,
                ref sides,
                any_settled,
            } => {
                said.push(msg!("match-look", home = home.in_hint()));
                said.extend(any_settled.then(|| msg!("match-look-shaded")));
                let place = |&side| msg!("match-neighbour-place", side = side_id(side));
                let places = Joint::And.list(sides.iter().map(place));
                said.push(msg!("match-look-question", count = sides.len(), places));
            }
            Self::LookAtCorner { home, sides } => {
                let sides =
                    Joint::And.list(sides.map(|side| msg!("match-side", side = side_id(side))));
                said.push(msg!("match-look", home = home.in_hint()));
                said.push(msg!("match-look-corner", sides));
            }
            Self::Cornered { tile, home, edges } => {
                said.push(msg!("match-take", tile));
                for (side, edge) in edges.into_iter().filter(|&(_, edge)| edge != Edge::Blank) {
                    said.push(msg!(
                        "match-edge-shows",
                        side = side_id(side),
                        edge = edge.text()
                    ));
                    said.extend(edge.working());
                    said.push(msg!("match-unmatched", side = side_id(side)));
                }
                said.push(msg!("match-both-face-the-rim", home = home.in_hint()));
            }
            Self::OnlyTile {
                tile,
                home,
                ref blanks,
                ref contacts,
            } => {
                said.extend(contacts.iter().flat_map(neighbour_shows));
                let name = |&side| msg!("match-side", side = side_id(side));
                let [first, second, third, fourth] = needs(contacts);
                said.push(match blanks {
                    None => msg!("match-only-match", tile, needs = all_needs(contacts)),
                    Some(blanks) => msg!(
                        "match-only-tile",
                        tile,
                        blanks = blanks.len(),
                        sides = Joint::And.list(blanks.iter().map(name)),
                        needs = contacts.len(),
                        first,
                        second,
                        third,
                        fourth,
                    ),
                });
                for Contact { own, .. } in contacts {
                    if let Edge::Equation(_) = own {
                        said.push(msg!("match-tile-shows", edge = own.text()));
                        said.extend(own.working());
                    }
                }
                said.push(msg!("match-so-it-belongs", home = home.in_hint()));
            }
            Self::Candidates {
                count,
                has_blanks: false,
                ref contacts,
            } => {
                said.extend(contacts.iter().flat_map(neighbour_shows));
                said.push(msg!("match-matches", count, needs = all_needs(contacts)));
            }
            Self::Candidates {
                count,
                has_blanks: true,
                ref contacts,
            } => {
                said.extend(contacts.iter().flat_map(neighbour_shows));
                let [first, second, third, fourth] = needs(contacts);
                said.push(msg!(
                    "match-candidates",
                    count,
                    needs = contacts.len(),
                    first,
                    second,
                    third,
                    fourth
                ));
            }
            Self::DeadEnd { tile, side, edge } => {
                let side = side_id(side);
                said.push(msg!("match-try", tile, side, edge = edge.text()));
                said.extend(edge.working());
                said.push(msg!("match-dead-end", side));
            }
            Self::LastCandidate { tile, home } => {
                said.push(msg!("match-last-candidate", tile, home = home.in_hint()));
            }
            Self::Stuck { home } => said.push(msg!("match-stuck", home = home.in_hint())),
            Self::Reveal { tile, home } => {
                said.push(msg!("match-reveal", tile, home = home.in_hint()))
            }
        }
        sentences(said)
    }
}

fn neighbour_shows(
    &Contact { side, facing, .. }: &Contact,
) -> impl Iterator<Item = Message> + use<> {
    let shows = msg!(
        "match-neighbour-shows",
        side = side_id(side),
        edge = facing.text()
    );
    [shows].into_iter().chain(facing.working())
}

/// What a tile must have for each contact. The sentence leaves out those past the last.
fn needs(contacts: &[Contact]) -> [Arg; 4] {
    let need = |&Contact { side, facing, own }: &Contact| match own {
        Edge::Equation(_) => msg!(
            "match-need-equation",
            side = side_id(side),
            answer = facing.text()
        ),
        _ => msg!(
            "match-need-answer",
            side = side_id(side),
            answer = own.text()
        ),
    };
    array::from_fn(|index| contacts.get(index).map(need).map_or("".into(), Arg::from))
}

fn all_needs(contacts: &[Contact]) -> Arg {
    Joint::And.list(needs(contacts).into_iter().take(contacts.len()))
}
