//! Packs and hand-ins in text.

use super::finder::Finder;
use crate::packs::{self, Kind, Pack, PackError};

/// The first pack in the text, as a file, a code or a link.
pub fn read_pack(text: &str) -> Result<Pack, PackError> {
    let text = without_program(text);
    if let Some(file) = pack_file(text) {
        return Pack::from_json(file);
    }
    let packs = Finder::all(Kind::Pack, text).into_iter();
    let best = packs
        .map(|(_, code)| Pack::from_code(&code))
        .min_by_key(Result::is_err);
    best.unwrap_or(Err(PackError::Missing(Kind::Pack)))
}

/// From the first brace to the last, if the text is a pack's JSON.
fn pack_file(text: &str) -> Option<&str> {
    let file = &text[text.find('{').filter(|_| is_pack_file(text))?..];
    Some(file.rfind('}').map_or(file, |end| &file[..=end]))
}

pub(super) fn is_pack_file(text: &str) -> bool {
    text.contains(&format!("\"{}\"", packs::FORMAT))
}

/// Every hand-in in the text, and whatever looks like one, with the line where it starts.
pub fn read_hand_ins(text: &str) -> Vec<(usize, Result<packs::HandIn, PackError>)> {
    let codes = hand_in_codes(text).into_iter();
    codes
        .map(|(line, code)| (line, packs::HandIn::from_code(&code)))
        .collect()
}

pub fn holds_hand_in(text: &str) -> bool {
    !hand_in_codes(text).is_empty()
}

fn hand_in_codes(text: &str) -> Vec<super::finder::Found> {
    Finder::all(
        Kind::HandIn,
        &super::mail::MailDecoder::all(without_program(text)),
    )
}

/// The text or, of a copy of the one-file app, what it opens on, which may be nothing. Its packed
/// program is so long that parts of it look like codes. `public/app/stow.js` writes it.
pub fn without_program(text: &str) -> &str {
    text.split_once(r#"<script id="stowed" type="application/json">{"opens":""#)
        .and_then(|(_, stowed)| stowed.split('"').next())
        .unwrap_or(text)
}
