//! A link as a QR code.

use qrcodegen_no_heap::{QrCode, QrCodeEcc, Version};

const LARGEST: Version = Version::new(30);
const QUIET_ZONE: i32 = 4;

/// Where a code is shown, which limits how dense a phone can read it.
#[derive(Clone, Copy)]
pub enum Medium {
    /// A sheet's corner: 858 characters.
    Paper,
    /// The width of a phone.
    Screen,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Qr {
    /// The dark modules as an SVG path, for the view box `0 0 side side`.
    pub path: String,
    /// In modules, with the quiet zone.
    pub side: i32,
}

impl Medium {
    /// The characters of the longest link that a screen shows.
    pub const ON_SCREEN: usize = 1732;
}

impl Qr {
    /// `None` if the link is too long.
    pub fn of(link: &str, medium: Medium) -> Option<Self> {
        let largest = match medium {
            Medium::Paper => Version::new(20),
            Medium::Screen => LARGEST,
        };
        let (mut work, mut modules) = ([0; LARGEST.buffer_len()], [0; LARGEST.buffer_len()]);
        let (level, least) = (QrCodeEcc::Low, Version::MIN);
        let code = QrCode::encode_text(
            link,
            &mut work,
            &mut modules,
            level,
            least,
            largest,
            None,
            true,
        )
        .ok()?;
        let mut path = String::new();
        for row in 0..code.size() {
            let dark: Vec<i32> = (0..code.size())
                .filter(|&col| code.get_module(col, row))
                .collect();
            for run in dark.chunk_by(|a, b| a + 1 == *b) {
                let (x, y, width) = (run[0] + QUIET_ZONE, row + QUIET_ZONE, run.len());
                path += &format!("M{x} {y}h{width}v1h-{width}z");
            }
        }
        let side = code.size() + 2 * QUIET_ZONE;
        Some(Self { path, side })
    }
}
