// from 3a
//! The colours of a card.

use set_by_step::raster::Ink;

pub const IVORY: Ink = Ink::rgb(0xFFFDF7);

/// Red, green and blue, chosen to stay apart for colour-blind players.
pub const INKS: [Ink; 3] = [Ink::rgb(0xC42B0A), Ink::rgb(0x0FA67A), Ink::rgb(0x2436C4)];

// from 3b
/// Open, striped and solid are all stripes: with no ink, some ink, and nothing but ink.
pub const INK_SHARES: [f32; 3] = [0.0, 1.0 / 3.0, 1.0];
pub const STRIPE_PERIOD: f32 = 6.0;
