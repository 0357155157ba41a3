//! A host's `config.json`. A bad value costs only its own key.

use crate::engine::Difficulty;
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// Each theme's id and name. The first is the default.
pub const THEMES: [(&str, &str); 5] = [
    ("warm-paper", "Warm Paper"),
    ("jungle", "Jungle"),
    ("neon-city", "Neon City"),
    ("midnight-ink", "Midnight Ink"),
    ("rose-gold", "Rose Gold"),
];
const MAX_BYTES: usize = 64 * 1024;
const MAX_KEY_DEPTH: usize = 3;
const DAY_SECONDS: u32 = 86_400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub default_theme: &'static str,
    pub show_timer: bool,
    /// 0 is unlimited.
    pub max_hints: u32,
    /// The mistake at which the player is cheered on; 0 is never.
    pub mistake_limit: u32,
    pub daily_difficulty: Difficulty,
    /// 0 is off.
    pub time_attack_seconds: u32,
    pub base_xp: [u32; 3],
    pub no_mistake_bonus: u32,
    pub speed_bonus: u32,
    pub par_seconds: [u32; 3],
    pub labels: [String; 3],
    /// In place of each mode's own description of a tier.
    pub descriptions: [Option<String>; 3],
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
            default_theme: THEMES[0].0,
            show_timer: true,
            max_hints: 0,
            mistake_limit: 5,
            daily_difficulty: Difficulty::Medium,
            time_attack_seconds: 0,
            base_xp: [50, 100, 200],
            no_mistake_bonus: 50,
            speed_bonus: 50,
            par_seconds: [600, 900, 1500],
            labels: Difficulty::ALL.map(|tier| tier.title().into()),
            descriptions: [None, None, None],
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
    /// The configuration, and a message for each thing wrong in it.
    pub fn read(text: &str) -> (Self, Vec<String>) {
        let (mut config, mut problems) = (Self::default(), Vec::new());
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.len() > MAX_BYTES {
            problems.push(format!(
                "the file is over the limit of {} KiB, so every default applies",
                MAX_BYTES / 1024
            ));
        } else if !text.is_empty()
            && let Err(error) = config.read_object("", text, &mut problems)
        {
            problems.push(format!(
                "the file is not a JSON object ({error}), so every default applies"
            ));
        }
        (config, problems)
    }

    fn read_object(
        &mut self,
        prefix: &str,
        text: &str,
        problems: &mut Vec<String>,
    ) -> serde_json::Result<()> {
        for (name, value) in serde_json::from_str::<BTreeMap<String, &RawValue>>(text)? {
            let (key, value) = (format!("{prefix}{name}"), value.get());
            let is_group = value.starts_with('{') && key.split('.').count() < MAX_KEY_DEPTH;
            match self.set(&key, value) {
                Some(Ok(())) => {}
                Some(Err(expected)) => {
                    problems.push(format!("{key} must be {expected}, so its default applies"))
                }
                None if is_group => self.read_object(&format!("{key}."), value, problems)?,
                None if is_group_name(&key) => {
                    problems.push(format!("{key} must be an object, so its defaults apply"))
                }
                None => problems.push(format!("{key} is not a known key")),
            }
        }
        Ok(())
    }

    /// `None` for an unknown key; otherwise an error says what the value should have been.
    fn set(&mut self, key: &str, value: &str) -> Option<Result<(), String>> {
        let tier = |id| Difficulty::from_id(id).map(|tier| tier as usize);
        Some(match key.split('.').collect::<Vec<_>>()[..] {
            ["defaultTheme"] => choice(value, &THEMES).map(|at| self.default_theme = THEMES[at].0),
            ["showTimer"] => flag(value, &mut self.show_timer),
            ["maxHintsPerGame"] => number(value, 0..=999, &mut self.max_hints),
            ["mistakeLimit"] => number(value, 0..=999, &mut self.mistake_limit),
            ["dailyDifficulty"] => choice(
                value,
                &Difficulty::ALL.map(|tier| (tier.id(), tier.title())),
            )
            .map(|at| self.daily_difficulty = Difficulty::ALL[at]),
            ["timeAttackSeconds"] => number(value, 0..=DAY_SECONDS, &mut self.time_attack_seconds),
            ["xp", "noMistakeBonus"] => number(value, 0..=100_000, &mut self.no_mistake_bonus),
            ["xp", "speedBonus"] => number(value, 0..=100_000, &mut self.speed_bonus),
            ["xp", id] => number(value, 0..=100_000, &mut self.base_xp[tier(id)?]),
            ["parTime", id] => number(value, 1..=DAY_SECONDS, &mut self.par_seconds[tier(id)?]),
            ["difficulty", id, "label"] => {
                let label = &mut self.labels[tier(id)?];
                words(value, 20).map(|text| *label = text)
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

    pub fn label(&self, tier: Difficulty) -> &str {
        &self.labels[tier as usize]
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

fn flag(value: &str, field: &mut bool) -> Result<(), String> {
    *field = value.parse().map_err(|_| "true or false")?;
    Ok(())
}

fn number(value: &str, limits: RangeInclusive<u32>, field: &mut u32) -> Result<(), String> {
    let whole = value.strip_suffix(".0").unwrap_or(value).parse().ok();
    let within = whole.filter(|number| limits.contains(number));
    *field = within
        .ok_or_else(|| format!("a whole number from {} to {}", limits.start(), limits.end()))?;
    Ok(())
}

fn words(value: &str, most: usize) -> Result<String, String> {
    let text = serde_json::from_str::<String>(value)
        .ok()
        .map(|text| text.trim().to_owned());
    text.filter(|text| (1..=most).contains(&text.chars().count()))
        .ok_or_else(|| format!("text of 1 to {most} characters"))
}

/// Takes an option's id or its name, in any case.
fn choice(value: &str, options: &[(&str, &str)]) -> Result<usize, String> {
    let text = words(value, 40).unwrap_or_default();
    let chosen = |(id, name): &(&str, &str)| {
        text.eq_ignore_ascii_case(id) || text.eq_ignore_ascii_case(name)
    };
    let ids = || {
        options
            .iter()
            .map(|(id, _)| *id)
            .collect::<Vec<_>>()
            .join(", ")
    };
    options
        .iter()
        .position(chosen)
        .ok_or_else(|| format!("one of {}", ids()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_value_is_named_and_spoils_no_other() {
        let text = r#"{"xp":{"easy":7,"hard":-1},"showTimer":"no","ads":{"preGame":3},"colour":1,
            "defaultTheme":"Neon City","difficulty":{"easy":{"label":"Mild","desc":""}},"parTime.hard":9}"#;
        let (config, problems) = Config::read(&format!("\u{feff}{text}"));
        let keys: Vec<_> = problems
            .iter()
            .map(|problem| problem.split(' ').next().unwrap())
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
            default_theme: "neon-city",
            ..Config::default()
        };
        (
            expected.base_xp[0],
            expected.labels[0],
            expected.par_seconds[2],
        ) = (7, "Mild".into(), 9);
        assert_eq!(config, expected);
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
