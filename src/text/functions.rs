//! What a Fluent file can call. Each language decides where its letter case changes.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

pub fn add_to(bundle: &mut FluentBundle<FluentResource>) {
    for (name, change) in [
        ("CAPITAL", capital as fn(&str) -> String),
        ("CLAUSE", clause),
    ] {
        let added = bundle.add_function(name, move |positional, _| match positional {
            [FluentValue::String(words)] => change(words).into(),
            [number @ FluentValue::Number(_)] => number.clone(),
            _ => FluentValue::Error,
        });
        added.expect("no message has a function's name");
    }
}

/// A name or a place that opens a sentence.
fn capital(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// A sentence that is quoted after a colon or “because”.
fn clause(sentence: &str) -> String {
    let mut letters = sentence.strip_suffix('.').unwrap_or(sentence).chars();
    let first = letters.next().into_iter().flat_map(char::to_lowercase);
    first.chain(letters).collect()
}
