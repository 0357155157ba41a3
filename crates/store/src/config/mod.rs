//! A host's `config.json`. A bad value costs only its own key.

mod brand;
mod colour;
mod problem;
mod theme;

pub use brand::Brand;
pub use colour::Colour;
pub use problem::{Expected, Problem};
pub use theme::THEMES;
pub use theme::{DARK_THEME, Theme};

use gridproof_puzzles::engine::Difficulty;
use gridproof_text::Language;
use gridproof_text::{Message, Worded, msg};
use serde_json::Value;
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

const MAX_BYTES: usize = 64 * 1024;
const MAX_KEY_DEPTH: usize = 3;
const TIERS: usize = Difficulty::ALL.len();
const DAY_SECONDS: u32 = 86_400;

/// Each value is parsed by itself, so that one such as `1e999` fails alone.
type Object<'a> = BTreeMap<String, &'a RawValue>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub brand: Brand,
    /// Without one, the theme follows the system's dark setting.
    pub default_theme: Option<&'static str>,
    /// Without one, the language follows the browser's.
    pub default_language: Option<Language>,
    pub show_timer: bool,
    /// 0 is unlimited.
    pub max_hints: u32,
    /// The mistake at which the player is cheered on; 0 is never.
    pub mistake_limit: u32,
    pub daily_difficulty: Difficulty,
    /// 0 is off.
    pub time_attack_seconds: u32,
    pub base_xp: [u32; TIERS],
    pub no_mistake_bonus: u32,
    pub speed_bonus: u32,
    pub par_seconds: [u32; TIERS],
    /// In place of the tiers' own names.
    pub labels: [Option<String>; TIERS],
    /// In place of each mode's own description of a tier.
    pub descriptions: [Option<String>; TIERS],
    pub leaderboard_places: u32,
    pub confetti: bool,
    pub confetti_count: u32,
    pub ads: bool,
    pub pre_game_ad: bool,
    pub ad_countdown_seconds: u32,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            brand: Brand::default(),
            default_theme: None,
            default_language: None,
            show_timer: true,
            max_hints: 0,
            mistake_limit: 5,
            daily_difficulty: Difficulty::Medium,
            time_attack_seconds: 0,
            base_xp: [50, 100, 200, 400],
            no_mistake_bonus: 50,
            speed_bonus: 50,
            par_seconds: [600, 900, 1500, 2700],
            labels: Default::default(),
            descriptions: Default::default(),
            leaderboard_places: 10,
            confetti: true,
            confetti_count: 120,
            ads: false,
            pre_game_ad: true,
            ad_countdown_seconds: 5,
        }
    }
}

impl Config {
    /// The configuration, and each thing wrong in it.
    pub fn read(text: &str) -> (Self, Vec<Problem>) {
        let (mut config, mut problems) = (Self::default(), Vec::new());
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.len() > MAX_BYTES {
            problems.push(Problem::TooLarge);
        } else if text.contains('\0') {
            problems.push(Problem::NotUtf8("config.json".into()));
        } else if !text.is_empty() {
            match serde_json::from_str(text) {
                Ok(object) => config.read_object("", &object, &mut problems),
                Err(error) => problems.push(Problem::NotAnObject(error.to_string())),
            }
        }
        let theme = THEMES
            .into_iter()
            .find(|it| Some(it.id) == config.default_theme);
        if let Err(expected) = config.brand.check_accent(theme.unwrap_or(THEMES[0])) {
            problems.push(Problem::BadValue("accent".into(), expected));
        }
        (config, problems)
    }

    fn read_object(&mut self, prefix: &str, object: &Object, problems: &mut Vec<Problem>) {
        for (name, value) in object {
            let key = format!("{prefix}{name}");
            let group = serde_json::from_str::<Object>(value.get())
                .ok()
                .filter(|_| key.split('.').count() < MAX_KEY_DEPTH);
            // The browser puts this in the place of bytes that are not UTF-8.
            if group.is_none() && value.get().contains(char::REPLACEMENT_CHARACTER) {
                problems.push(Problem::NotUtf8(key));
                continue;
            }
            let value = serde_json::from_str(value.get()).unwrap_or(Value::Null);
            match (self.set(&key, &value), &group) {
                (Some(Ok(())), _) => {}
                (Some(Err(expected)), _) => problems.push(Problem::BadValue(key, expected)),
                (None, Some(group)) => self.read_object(&format!("{key}."), group, problems),
                _ if is_group_name(&key) => problems.push(Problem::BadValue(key, Expected::Object)),
                _ => problems.push(Problem::UnknownKey(key)),
            }
        }
    }

    /// `None` for an unknown key.
    fn set(&mut self, key: &str, value: &Value) -> Option<Result<(), Expected>> {
        let tier = |id| Difficulty::from_id(id).map(|tier| tier as usize);
        Some(match key.split('.').collect::<Vec<_>>()[..] {
            ["name"] => words(value, brand::MOST_IN_NAME).map(drop),
            ["logo"] => brand::logo(value),
            ["accent"] => (value.as_str().and_then(Colour::read))
                .map(|colour| self.brand.accent = Some(colour))
                .ok_or(Expected::Colour),
            ["modes"] => brand::modes(value).map(|modes| self.brand.modes = modes),
            ["siteUrl"] => brand::site_url(value).map(|url| self.brand.site_url = Some(url)),
            ["defaultTheme"] => choice(value, &THEMES, |theme| theme.id)
                .map(|theme| self.default_theme = Some(theme.id)),
            ["defaultLanguage"] => (value.as_str().and_then(Language::matching))
                .map(|language| self.default_language = Some(language))
                .ok_or_else(|| Expected::OneOf(Language::ALL.map(|it| it.tag).into())),
            ["showTimer"] => flag(value, &mut self.show_timer),
            ["maxHintsPerGame"] => number(value, 0..=999, &mut self.max_hints),
            ["mistakeLimit"] => number(value, 0..=999, &mut self.mistake_limit),
            ["dailyDifficulty"] => choice(value, &Difficulty::ALL, Difficulty::id)
                .map(|tier| self.daily_difficulty = tier),
            ["timeAttackSeconds"] => number(value, 0..=DAY_SECONDS, &mut self.time_attack_seconds),
            ["xp", "noMistakeBonus"] => number(value, 0..=100_000, &mut self.no_mistake_bonus),
            ["xp", "speedBonus"] => number(value, 0..=100_000, &mut self.speed_bonus),
            ["xp", id] => number(value, 0..=100_000, &mut self.base_xp[tier(id)?]),
            ["parTime", id] => number(value, 1..=DAY_SECONDS, &mut self.par_seconds[tier(id)?]),
            ["difficulty", id, "label"] => {
                let label = &mut self.labels[tier(id)?];
                words(value, 20).map(|text| *label = Some(text))
            }
            ["difficulty", id, "desc"] => {
                let description = &mut self.descriptions[tier(id)?];
                words(value, 160).map(|text| *description = Some(text))
            }
            ["leaderboardMaxEntries"] => number(value, 1..=100, &mut self.leaderboard_places),
            ["confetti", "enabled"] => flag(value, &mut self.confetti),
            ["confetti", "count"] => number(value, 0..=1000, &mut self.confetti_count),
            ["ads", "enabled"] => flag(value, &mut self.ads),
            ["ads", "preGame", "enabled"] => flag(value, &mut self.pre_game_ad),
            ["ads", "preGame", "countdown"] => {
                number(value, 0..=60, &mut self.ad_countdown_seconds)
            }
            _ => return None,
        })
    }

    pub fn label(&self, tier: Difficulty) -> Message {
        match self.labels[tier as usize].as_deref() {
            Some(label) => msg!("config-label", label),
            None => tier.message(),
        }
    }
}

fn is_group_name(key: &str) -> bool {
    let is_tier = key
        .strip_prefix("difficulty.")
        .and_then(Difficulty::from_id)
        .is_some();
    is_tier
        || [
            "xp",
            "parTime",
            "difficulty",
            "confetti",
            "ads",
            "ads.preGame",
        ]
        .contains(&key)
}

fn flag(value: &Value, field: &mut bool) -> Result<(), Expected> {
    *field = value.as_bool().ok_or(Expected::Flag)?;
    Ok(())
}

fn number(value: &Value, limits: RangeInclusive<u32>, field: &mut u32) -> Result<(), Expected> {
    let (least, most) = limits.into_inner();
    let fits =
        |number: &f64| number.fract() == 0.0 && (least.into()..=most.into()).contains(number);
    *field = value
        .as_f64()
        .filter(fits)
        .ok_or(Expected::Number { least, most })? as u32;
    Ok(())
}

fn words(value: &Value, most: usize) -> Result<String, Expected> {
    let text = value.as_str().map(|text| text.trim().to_owned());
    text.filter(|text| (1..=most).contains(&text.chars().count()))
        .ok_or(Expected::Text { most })
}

/// Takes an option's id in any case, with spaces or hyphens.
fn choice<T: Copy>(value: &Value, options: &[T], id: fn(T) -> &'static str) -> Result<T, Expected> {
    let text = value.as_str().unwrap_or_default().trim().replace(' ', "-");
    let options = || options.iter().copied();
    options()
        .find(|&option| text.eq_ignore_ascii_case(id(option)))
        .ok_or_else(|| Expected::OneOf(options().map(id).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridproof_text::english;

    #[test]
    fn a_bad_value_is_named_and_spoils_no_other() {
        let text = r#"{"xp":{"easy":7,"hard":-1},"showTimer":"no","ads":{"preGame":3},"colour":1,
            "defaultTheme":"Neon City","difficulty":{"easy":{"label":"Mild","desc":""}},"parTime.hard":9}"#;
        let (config, problems) = Config::read(&format!("\u{feff}{text}"));
        let keys: Vec<_> = problems
            .iter()
            .map(|problem| english(problem).split(' ').next().unwrap().to_owned())
            .collect();
        assert_eq!(
            keys,
            [
                "ads.preGame",
                "colour",
                "difficulty.easy.desc",
                "showTimer",
                "xp.hard"
            ]
        );
        let mut expected = Config {
            default_theme: Some("neon-city"),
            ..Config::default()
        };
        (
            expected.base_xp[0],
            expected.labels[0],
            expected.par_seconds[2],
        ) = (7, Some("Mild".into()), 9);
        assert_eq!(config, expected);
        let labels = Difficulty::ALL.map(|tier| english(&config.label(tier)));
        assert_eq!(labels, ["Mild", "Medium", "Hard", "Expert"]);
    }

    #[test]
    fn a_file_in_utf_16_is_told_so() {
        let (_, problems) = Config::read("\u{fffd}\u{fffd}{\0}\0");
        assert_eq!(problems, [Problem::NotUtf8("config.json".into())]);
    }

    #[test]
    fn a_theme_is_chosen_by_its_id_or_its_english_name() {
        for theme in THEMES {
            for name in [theme.id.to_owned(), english(&theme)] {
                let (config, problems) = Config::read(&format!(r#"{{"defaultTheme":"{name}"}}"#));
                assert_eq!((config.default_theme, problems), (Some(theme.id), vec![]));
            }
        }
    }

    #[test]
    fn a_language_is_chosen_by_any_of_its_tags() {
        let (config, problems) = Config::read(r#"{"defaultLanguage":"PT-pt"}"#);
        assert_eq!(
            (config.default_language.unwrap().tag, problems),
            ("pt-BR", vec![])
        );
        let (_, problems) = Config::read(r#"{"defaultLanguage":"nl"}"#);
        assert!(english(&problems[0]).contains("one of en, es, de, fr, pt-BR, ja, zh-Hans, ar"));
    }

    #[test]
    fn a_label_that_was_not_saved_as_utf8_is_named_and_not_shown() {
        let latin = b"{\"difficulty\":{\"easy\":{\"label\":\"F\xe1cil\"}},\"showTimer\":false}";
        let (config, problems) = Config::read(&String::from_utf8_lossy(latin));
        assert_eq!((&config.labels[0], config.show_timer), (&None, false));
        assert!(english(&problems[0]).starts_with("difficulty.easy.label is not UTF-8"));
    }

    #[test]
    fn a_number_must_be_whole() {
        let (config, problems) = Config::read(r#"{"mistakeLimit":7.0,"maxHintsPerGame":1.5}"#);
        assert_eq!(
            (config.mistake_limit, config.max_hints, problems.len()),
            (7, 0, 1)
        );
    }

    #[test]
    fn a_value_that_no_parser_can_hold_costs_only_its_key() {
        let text = r#"{"xp":{"easy":7,"hard":1e999},"defaultTheme":"\ud800","showTimer":false}"#;
        let (config, problems) = Config::read(text);
        assert_eq!(
            (config.base_xp, config.show_timer),
            ([7, 100, 200, 400], false)
        );
        let said: Vec<String> = problems.iter().map(|problem| english(problem)).collect();
        assert_eq!(said.len(), 2);
        assert!(said[0].starts_with("defaultTheme must be one of"));
        assert!(said[1].starts_with("xp.hard must be a whole number"));
    }

    #[test]
    fn a_file_that_is_not_an_object_gives_the_defaults() {
        for text in ["[1]", "{\"showTimer\":false,}", &" x".repeat(MAX_BYTES)] {
            let (config, problems) = Config::read(text);
            assert_eq!((config, problems.len()), (Config::default(), 1));
        }
        assert_eq!(Config::read(" \n"), (Config::default(), vec![]));
    }
}
