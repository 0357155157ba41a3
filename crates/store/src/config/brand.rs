//! What makes the app a host's own. `public/app/brand.js` puts the name and the logo in place, by
//! the same rules.

use super::colour::LEAST_CONTRAST;
use super::problem::Expected;
use super::{Colour, Theme, choice};
use gridproof_puzzles::engine::Mode;
use serde_json::Value;

pub const MOST_IN_NAME: usize = 40;
const MOST_IN_ADDRESS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brand {
    pub accent: Option<Colour>,
    /// The games that appear, in order. There is always one.
    pub modes: Vec<Mode>,
    /// The lobby's address, for shared links.
    pub site_url: Option<String>,
}

impl Default for Brand {
    fn default() -> Self {
        Self {
            accent: None,
            modes: Mode::ALL.into(),
            site_url: None,
        }
    }
}

impl Brand {
    /// Drops an accent that can't be read on the theme's page.
    pub(super) fn check_accent(&mut self, theme: Theme) -> Result<(), Expected> {
        match self
            .accent
            .take_if(|it| it.contrast(theme.paper) < LEAST_CONTRAST)
        {
            Some(_) => Err(Expected::Contrast(theme)),
            None => Ok(()),
        }
    }
}

/// A picture on the app's own origin, or in the text itself.
pub fn logo(value: &Value) -> Result<(), Expected> {
    let text = value.as_str().unwrap_or_default().trim();
    let is_odd = |it: char| it.is_control() || ":\\?#".contains(it);
    let is_path = !text.is_empty() && !text.starts_with("//") && !text.contains(is_odd);
    (is_path || text.starts_with("data:image/"))
        .then_some(())
        .ok_or(Expected::Picture)
}

pub fn modes(value: &Value) -> Result<Vec<Mode>, Expected> {
    let expected = || Expected::ListOf(Mode::ALL.map(Mode::id).into());
    let mut modes = Vec::new();
    for item in value
        .as_array()
        .filter(|it| !it.is_empty())
        .ok_or_else(expected)?
    {
        let mode = choice(item, &Mode::ALL, Mode::id).map_err(|_| expected())?;
        modes.extend((!modes.contains(&mode)).then_some(mode));
    }
    Ok(modes)
}

/// A folder's address ends in a slash, and a page's in `.html`.
pub fn site_url(value: &Value) -> Result<String, Expected> {
    let text = value
        .as_str()
        .unwrap_or_default()
        .trim()
        .trim_end_matches('#');
    let is_plain = |it: char| it.is_alphanumeric() || "-._~:/%[]+=,;!$()*@".contains(it);
    let is_web = text.split_once("://").is_some_and(|(scheme, rest)| {
        ["http", "https"]
            .iter()
            .any(|it| scheme.eq_ignore_ascii_case(it))
            && rest.starts_with(|it: char| it.is_alphanumeric() || it == '[')
    });
    if !is_web || !text.chars().all(is_plain) || text.len() > MOST_IN_ADDRESS {
        return Err(Expected::Address);
    }
    let is_whole = text.ends_with('/') || text.ends_with(".html") || text.ends_with(".htm");
    Ok([text, if is_whole { "" } else { "/" }].concat())
}

#[cfg(test)]
mod tests {
    use crate::config::Config;
    use gridproof_puzzles::engine::Mode;
    use gridproof_text::english;

    fn problems(text: &str) -> Vec<String> {
        Config::read(text).1.iter().map(|it| english(it)).collect()
    }

    #[test]
    fn a_hosts_own_keys_are_read() {
        let text = r##"{"name":"Daily Grid","logo":"art/my logo.png","accent":"#0B5CAD",
            "modes":["Circuit","cages","circuit"],"siteUrl":" https://example.org/puzzles "}"##;
        let (Config { brand, .. }, problems) = Config::read(text);
        assert_eq!(problems, []);
        assert_eq!(brand.accent.unwrap().css(), "#0b5cad");
        assert_eq!(brand.modes, [Mode::Circuit, Mode::Cages]);
        assert_eq!(brand.site_url.unwrap(), "https://example.org/puzzles/");
    }

    #[test]
    fn an_accent_must_be_readable_on_the_default_theme() {
        let (config, _) = Config::read(r##"{"accent":"#ffd400"}"##);
        assert_eq!(config, Config::default());
        assert!(
            problems(r##"{"accent":"#ffd400"}"##)[0].starts_with("accent needs a contrast of 4.5")
        );
        assert!(problems(r##"{"accent":"#ffd400","defaultTheme":"jungle"}"##).is_empty());
    }

    #[test]
    fn a_bad_one_is_named() {
        for (key, values) in [
            (
                "name",
                &["\"\"", "7", &format!("\"{}\"", "n".repeat(41))][..],
            ),
            (
                "logo",
                &[
                    "\"https://example.org/a.png\"",
                    "\"//example.org/a.png\"",
                    "\"data:text/html,a\"",
                    "\"\"",
                ],
            ),
            ("accent", &["\"blue\"", "1"]),
            ("modes", &["[]", "\"cages\"", "[\"cages\",\"go\"]"]),
            (
                "siteUrl",
                &[
                    "\"example.org\"",
                    "\"file:///home/a/\"",
                    "\"https:///a\"",
                    "\"https://a.org/?b\"",
                    "\"https://a.org/\\\"\"",
                ],
            ),
        ] {
            for value in values {
                let text = format!("{{\"{key}\":{value}}}");
                assert_eq!(Config::read(&text).0, Config::default());
                assert!(
                    problems(&text)[0].starts_with(&format!("{key} must")),
                    "{text}"
                );
            }
        }
    }
}
