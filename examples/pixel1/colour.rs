//! Colours, each as `0xRRGGBB`.

pub const FELT: u32 = 0x1F4046;
pub const IVORY: u32 = 0xFFFDF7;
