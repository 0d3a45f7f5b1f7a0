//! A page's colour, and the shades of it that can be read.

/// The darkest background of the light theme in `page.css`, and the lightest of the dark one.
const LIGHT: Accent = Accent([0xf3, 0xf4, 0xf6]);
const DARK: Accent = Accent([0x22, 0x26, 0x2c]);

/// WCAG's AA asks for 4.5.
const CONTRAST: f32 = 4.6;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accent(pub [u8; 3]);

impl Default for Accent {
    fn default() -> Self {
        Self::GREEN
    }
}

impl Accent {
    /// Twigged's own.
    pub const GREEN: Self = Self([0x35, 0x6d, 0x31]);

    /// Reads `#rrggbb`, as a colour picker gives it.
    pub fn from_hex(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6)?;
        let [_, channels @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self(channels))
    }

    /// As `#rrggbb`.
    pub fn hex(self) -> String {
        let [red, green, blue] = self.0;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    pub(super) fn on_light(self) -> Self {
        self.readable(LIGHT, 0, CONTRAST)
    }

    /// A colour that only just passes looks muddy on a dark ground.
    pub(super) fn on_dark(self) -> Self {
        self.readable(DARK, 255, CONTRAST + 2.0)
    }

    /// The colour, mixed with no more of the grey `towards` than it needs to stand out from `ground`.
    fn readable(self, ground: Self, towards: u8, contrast: f32) -> Self {
        let mix = |percent: u16, channel: u8| {
            ((u16::from(channel) * (100 - percent) + u16::from(towards) * percent) / 100) as u8
        };
        (0..100)
            .map(|percent| Self(self.0.map(|channel| mix(percent, channel))))
            .find(|shade| shade.contrast(ground) >= contrast)
            .unwrap_or(Self([towards; 3]))
    }

    fn contrast(self, other: Self) -> f32 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(1.0 / ratio)
    }

    fn luminance(self) -> f32 {
        let [red, green, blue] = self.0.map(|channel| match f32::from(channel) / 255.0 {
            dim @ ..=0.04045 => dim / 12.92,
            bright => ((bright + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_colour_has_shades_that_can_be_read() {
        assert!((Accent([0x76; 3]).contrast(Accent([255; 3])) - 4.54).abs() < 0.01);
        assert!([LIGHT, DARK].iter().all(|ground| include_str!("page.css").contains(&ground.hex())));
        for bits in 0..4096_u16 {
            let accent = Accent([0, 4, 8].map(|shift| (bits >> shift & 15) as u8 * 17));
            assert!(accent.on_light().contrast(LIGHT) >= 4.5 && accent.on_dark().contrast(DARK) >= 4.5);
            assert_eq!(Accent::from_hex(&accent.hex()), Some(accent));
        }
        assert_eq!(Accent::default().on_light(), Accent::default());
    }
}
