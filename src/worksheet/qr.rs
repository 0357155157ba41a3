//! A link as a QR code.

use qrcodegen_no_heap::{QrCode, QrCodeEcc, Version};

/// Denser codes than this can't be read at the size that a page gives them.
const LARGEST: Version = Version::new(15);
const QUIET_ZONE: i32 = 4;

pub fn svg(link: &str) -> Option<String> {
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
            path += &format!("M{} {row}h{1}v1h-{1}z", run[0], run.len());
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Some(format!(
        r#"<svg class="qr" viewBox="-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}" role="img" aria-label="QR code of this board's link"><path shape-rendering="crispEdges" d="{path}"/></svg>"#
    ))
}
