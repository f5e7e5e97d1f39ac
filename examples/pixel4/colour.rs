//! Colours, each as `0xRRGGBB`.

pub const FELT: u32 = 0x1F4046;
pub const IVORY: u32 = 0xFFFDF7;
pub const INKS: [u32; 3] = [0xC42B0A, 0x0FA67A, 0x2436C4];

/// A colour taken apart: its red, green and blue, each from 0 to 255.
struct Channels([f32; 3]);

impl From<u32> for Channels {
    fn from(colour: u32) -> Channels {
        Channels([16, 8, 0].map(|shift| (colour >> shift & 0xFF) as f32))
    }
}

impl From<Channels> for u32 {
    fn from(channels: Channels) -> u32 {
        channels.0.iter().fold(0, |colour, channel| colour << 8 | channel.round() as u32)
    }
}

/// What a pixel looks like when `share` of it is `over`, and the rest is still `under`.
pub fn blend(under: u32, over: u32, share: f32) -> u32 {
    let (Channels(under), Channels(over)) = (under.into(), over.into());
    Channels([0, 1, 2].map(|i| under[i] + share * (over[i] - under[i]))).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blending_keeps_its_ends_and_mixes_each_channel_by_itself() {
        assert_eq!(blend(FELT, IVORY, 0.0), FELT);
        assert_eq!(blend(FELT, IVORY, 1.0), IVORY);
        assert_eq!(blend(0xFF0010, 0x010130, 0.5), 0x800120);
    }
}
