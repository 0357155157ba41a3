//! A host's accent, and keeping it readable.

/// What text needs against its ground.
pub const LEAST_CONTRAST: f32 = 4.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    /// `#0b5cad` or `#06c`.
    pub fn read(text: &str) -> Option<Self> {
        let digits = text.trim().strip_prefix('#')?;
        let repeats = match digits.len() {
            3 => 2,
            6 => 1,
            _ => return None,
        };
        let mut digits = digits
            .chars()
            .flat_map(|it| std::iter::repeat_n(it, repeats));
        digits
            .try_fold(0, |all, it| Some(all << 4 | it.to_digit(16)?))
            .map(Self)
    }

    pub fn css(self) -> String {
        format!("#{:06x}", self.0)
    }

    /// As WCAG 2 defines it.
    pub fn contrast(self, other: Self) -> f32 {
        let [a, b] = [self, other].map(|it| it.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    /// As near to this colour as can be read on the ground: darker on a light one, and lighter on a dark one.
    pub fn readable_on(self, ground: Self) -> Self {
        let far = if ground.luminance() > 0.18 { 0 } else { 255 };
        let mixed = |percent: u32| {
            let bytes = self
                .0
                .to_be_bytes()
                .map(|it| ((u32::from(it) * (100 - percent) + far * percent) / 100) as u8);
            Self(u32::from_be_bytes(bytes) & 0xff_ffff)
        };
        let mut nearer_first = (0..100).map(mixed);
        nearer_first
            .find(|it| it.contrast(ground) >= LEAST_CONTRAST)
            .unwrap_or(mixed(100))
    }

    fn luminance(self) -> f32 {
        let [_, red, green, blue] = self.0.to_be_bytes().map(|it| match f32::from(it) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::THEMES;

    #[test]
    fn contrast_has_its_published_values() {
        let on_white = |text| Colour::read(text).unwrap().contrast(Colour(0xffffff));
        for (text, ratio) in [
            ("#000", 21.0),
            ("#767676", 4.54),
            ("#777", 4.48),
            (" #00F", 8.59),
        ] {
            assert!((on_white(text) - ratio).abs() < 0.005, "{text}");
        }
        assert_eq!(
            ["red", "#12", "#+12345", "#ééé"].map(Colour::read),
            [None; 4]
        );
    }

    #[test]
    fn any_accent_can_be_read_on_every_ground_of_every_theme() {
        let styles = include_str!("../../../../style/themes.css");
        for theme in THEMES {
            let rules = styles
                .split(&format!("[data-theme=\"{}\"] {{", theme.id))
                .nth(1)
                .unwrap();
            let token = |name: &str| {
                Colour::read(&rules.split(&format!(" --{name}: ")).nth(1).unwrap()[..7]).unwrap()
            };
            assert_eq!((theme.paper, theme.tint), (token("paper"), token("tint")));
            assert_eq!(token("accent").readable_on(theme.tint), token("accent"));
            for accent in (0..=0xff_ffff)
                .step_by(40_503)
                .map(|it| Colour(it).readable_on(theme.tint))
            {
                for ground in ["paper", "surface", "soft", "tint", "on-accent"] {
                    assert!(
                        accent.contrast(token(ground)) >= LEAST_CONTRAST,
                        "{accent:x?} on {ground}"
                    );
                }
            }
        }
    }
}
