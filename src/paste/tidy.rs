//! Undoes what editors, word processors and mail do to text.

/// It remembers the last character, since text may be cut into parts anywhere.
#[derive(Default)]
pub struct Tidy {
    last: char,
}

impl Tidy {
    pub fn append(&mut self, part: &str, text: &mut String) {
        for symbol in part.chars().filter_map(plain) {
            match (std::mem::replace(&mut self.last, symbol), symbol) {
                ('\r', '\n') => {}
                // Mail wraps a link before or after its `&`.
                ('&', '\r' | '\n') => {}
                (_, '&') if text.ends_with('\n') => {
                    text.pop();
                    text.push('&');
                }
                (_, ';') if text.ends_with("&amp") => {
                    text.truncate(text.len() - "amp".len());
                    self.last = '&';
                }
                (_, '\r') => text.push('\n'),
                _ => text.push(symbol),
            }
        }
    }
}

fn plain(symbol: char) -> Option<char> {
    match symbol {
        '\u{1a}' => None,
        ..'\u{a0}' => Some(symbol),
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => None,
        '\u{2028}' => Some('\n'),
        '\u{a0}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '“' | '”' => Some('"'),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(symbol) - 0xfee0),
        _ => Some(symbol),
    }
}
