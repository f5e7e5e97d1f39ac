//! A test for blending
//!
//! Here the function is somebody else's, and the test is yours. `test_blend` is handed a `blend`,
//! as in the chapter. It has to pass every right one, and fail a wrong one. A right one is exact at
//! both ends. In between, each channel may be rounded up or down.

// KIND: write the test
// MINUTES: 15
// HINT: What do you know for sure about a share of 0, and of 1? Use colours whose three channels
//   all differ.
// HINT: A half cannot tell `share` from `1.0 - share`, or from a blend that is always half and
//   half.
// HINT: If each channel changes by a multiple of 4, then a quarter of the way there needs no
//   rounding. An odd change shows whether one channel spills into the next.
// SINCE: 0.4
// NEAR MISS: `0x000000, 0.5) & 0xFF` for `0x000100, 0.5) & 0xFF`

/// Panics, as a failing test does, unless `blend(under, over, share)` is right.
pub fn test_blend(blend: fn(u32, u32, f32) -> u32) {
    assert_eq!(blend(0x000000, 0x808080, 0.5), 0x404040);
    // SOLUTION
    assert_eq!(blend(0x102030, 0xFF8040, 0.0), 0x102030);
    assert_eq!(blend(0x102030, 0xFF8040, 1.0), 0xFF8040);
    assert_eq!(blend(0x102030, 0x5000B0, 0.25), 0x201850);
    assert_eq!(blend(0x000000, 0x000100, 0.5) & 0xFF, 0);
    // HANDOUT: // TODO: try more.
}

fn right_blend(under: u32, over: u32, share: f32) -> u32 {
    let channel = |shift: u32| {
        let [from, to] = [under, over].map(|colour| (colour >> shift & 0xFF) as f32);
        ((from + share * (to - from)).round() as u32) << shift
    };
    channel(16) | channel(8) | channel(0)
}

fn main() {
    test_blend(right_blend);
    println!("Your test passes a right `blend`. Check it, to try it on the wrong ones.");
}
