//! A QR code, for a phone to read off the screen.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

/// The blank border that scanners need, in squares.
const MARGIN: i32 = 4;

/// The code for a link, unless the link is too long for one.
pub fn qr_code(link: &str) -> Option<AnyView> {
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = squares.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect();
    let side = code.size() + 2 * MARGIN;
    let picture = view! {
        <svg class="qr-code" viewBox=format!("0 0 {side} {side}") role="img" aria-label="QR code of the link">
            <path d=path />
        </svg>
    };
    Some(picture.into_any())
}
