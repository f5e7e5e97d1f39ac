//! Colours, each as `0xRRGGBB`.

pub const FELT: u32 = 0x1F4046;
pub const IVORY: u32 = 0xFFFDF7;
pub const INKS: [u32; 3] = [0xC42B0A, 0x0FA67A, 0x2436C4];
