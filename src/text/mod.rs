//! Puts messages into words with Fluent, for the app and the command line alike.

mod functions;
#[cfg(test)]
mod tests;

use crate::engine::{Arg, Joint, Message, Say, Worded, msg};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

/// Every file of `locales/en/`. The app downloads it instead.
#[cfg(any(feature = "cli", feature = "site", fuzzing))]
pub const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

/// One language's messages.
pub struct Text(FluentBundle<FluentResource>);

impl Text {
    /// A message that does not parse is left out. A test finds it.
    pub fn new(language: LanguageIdentifier, source: String) -> Self {
        let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // The marks would travel into the clipboard and the terminal.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        functions::add_to(&mut bundle);
        Self(bundle)
    }

    #[cfg(any(feature = "cli", fuzzing))]
    pub fn english() -> &'static Self {
        static TEXT: std::sync::LazyLock<Text> =
            std::sync::LazyLock::new(|| Text::new(unic_langid::langid!("en"), ENGLISH.into()));
        &TEXT
    }

    fn format(&self, Message { id, args }: &Message) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message is called {id}");
            return id.to_string();
        };
        let args: FluentArgs = args
            .iter()
            .map(|(name, arg)| (*name, self.value(arg)))
            .collect();
        let mut errors = Vec::new();
        let words = self.0.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        words.into_owned()
    }

    fn value<'a>(&self, arg: &'a Arg) -> FluentValue<'a> {
        match arg {
            Arg::Number(number) => number.into(),
            Arg::Text(text) => text.as_str().into(),
            Arg::Message(message) => self.format(message).into(),
            Arg::List(joint, items) => self.list(*joint, items).into(),
        }
    }

    fn list(&self, joint: Joint, items: &[Arg]) -> String {
        let Some((first, others)) = items.split_first() else {
            return String::new();
        };
        let start = self.format(&msg!("list-start", item = first.clone()));
        others.iter().zip(1..).fold(start, |list, (item, count)| {
            // The list so far is in our own words, which are never clipped.
            let (list, item) = (Arg::Text(list), item.clone());
            self.format(&match joint {
                Joint::And if count == others.len() => msg!("list-and", list, item),
                Joint::Or if count == others.len() => msg!("list-or", list, item),
                Joint::Sentences => msg!("list-sentences", list, item),
                _ => msg!("list-comma", list, item),
            })
        })
    }
}

impl Say for Text {
    fn say(&self, what: &dyn Worded) -> String {
        self.format(&what.message())
    }
}

/// A value in English, for tests.
#[cfg(test)]
pub fn english(what: &dyn Worded) -> String {
    Text::english().say(what).replace('\u{a0}', " ")
}
