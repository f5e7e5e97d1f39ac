//! Smooth edges.

use crate::signatures::blend;

/// blending keeps its ends
///
/// Take each colour apart into red, green and blue, and mix each by itself.
#[test]
pub fn ends() {
    for (share, expected) in [(0.0, 0x1F4046), (1.0, 0xC42B0A)] {
        let mixed = blend(0x1F4046, 0xC42B0A, share);
        assert!(mixed == expected, "At {share}, it gives {mixed:#08X}, and not {expected:#08X}.");
    }
}
