//! Counts, lists, capitals and letters for sentences.

/// As in “1 tap” or “3 taps”.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// As in “1, 2 or 3”, where `last` is “or”.
pub fn listed<T: ToString>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    fn join(items: &[String], last: &str) -> String {
        match items {
            [rest @ .., end] if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
            _ => items.concat(),
        }
    }
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    join(&items, last)
}

/// Words that open a sentence.
pub fn capital(words: &str) -> String {
    let mut words = words.to_owned();
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}

/// The name of a tile or a pair: A for the first.
pub fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}
