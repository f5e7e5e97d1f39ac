//! Colours, and how one is blended over another.

/// Opacity and coverage run from 0 to this. It is 256, not 255, so that a shift divides by it.
pub(super) const FULL: u32 = 256;

/// A colour to draw with. It is opaque unless it has been [`faded`](Ink::faded).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    rgb: u32,
    opacity: u32,
}

impl Ink {
    /// Pure black.
    pub const BLACK: Ink = Ink::rgb(0x000000);
    /// Pure white.
    pub const WHITE: Ink = Ink::rgb(0xFFFFFF);

    /// The colour written `0xRRGGBB`, as on the web.
    pub const fn rgb(rgb: u32) -> Ink {
        Ink { rgb: rgb & 0xFF_FFFF, opacity: FULL }
    }

    /// This ink with only `share` of its opacity: 0 is invisible and 1 is unchanged.
    pub const fn faded(self, share: f32) -> Ink {
        let opacity = self.opacity as f32 * share.clamp(0.0, 1.0);
        Ink { rgb: self.rgb, opacity: (opacity + 0.5) as u32 }
    }

    /// The pixel, `0x00RRGGBB`, that this ink leaves where it is opaque.
    pub const fn pixel(self) -> u32 {
        self.rgb
    }

    /// The share of its opacity that this ink has kept: 1 unless it is faded.
    #[doc(hidden)]
    pub const fn opacity(self) -> f32 {
        self.opacity as f32 / FULL as f32
    }

    /// How strongly this ink marks a pixel of which it covers `coverage`.
    pub(super) fn strength(self, coverage: u16) -> u32 {
        self.opacity * u32::from(coverage) / FULL
    }

    // ANCHOR: blend
    /// Moves `pixel` towards this ink, by `strength` parts in `FULL`.
    pub(super) fn blend(self, pixel: u32, strength: u32) -> u32 {
        let mix = |channels: u32| {
            let (ink, old) = (self.rgb & channels, pixel & channels);
            ((ink * strength + old * (FULL - strength)) / FULL) & channels
        };
        // Red and blue lie far enough apart to share one multiplication.
        mix(0xFF00FF) | mix(0x00FF00)
    }
    // ANCHOR_END: blend
}
