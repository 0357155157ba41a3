//! The signs in a hint, for the eye and for the ear.

use crate::web::locale::{Locale, t};

/// Keeps a line from breaking inside an equation.
pub fn bind_signs(words: &str) -> String {
    ["+", "−", "="]
        .iter()
        .fold(words.to_owned(), |words, sign| {
            words.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"))
        })
}

/// Screen readers may skip signs.
pub fn spell_signs(words: &str, locale: Locale) -> String {
    let names = [
        ('+', t!(locale, "sign-plus")),
        ('−', t!(locale, "sign-minus")),
        ('×', t!(locale, "sign-times")),
        ('÷', t!(locale, "sign-divided-by")),
        ('=', t!(locale, "sign-equals")),
    ];
    names.iter().fold(words.to_owned(), |words, (sign, name)| {
        words.replace(*sign, &format!(" {name} "))
    })
}
