//! A link as a QR code.

use qrcodegen_no_heap::{QrCode, QrCodeEcc, Version};
use serde::{Deserialize, Serialize};

/// Denser codes than this can't be read at the size that a page gives them.
const LARGEST: Version = Version::new(15);
const QUIET_ZONE: i32 = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Qr {
    /// The dark modules as an SVG path, for the view box `0 0 side side`.
    pub path: String,
    /// In modules, with the quiet zone.
    pub side: i32,
}

impl Qr {
    pub fn of(link: &str) -> Option<Self> {
        let (mut work, mut modules) = ([0; LARGEST.buffer_len()], [0; LARGEST.buffer_len()]);
        let code = QrCode::encode_text(
            link,
            &mut work,
            &mut modules,
            QrCodeEcc::Low,
            Version::MIN,
            LARGEST,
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
