#[path = "../raster4b_test_blend.rs"]
mod answer;

use crate::kit::{expect_to_catch, is_planted};

const BACKWARDS: &str = "takes `share` of the colour underneath";
const SWAPPED: &str = "swaps red and blue";
const BLACK: &str = "takes the colour underneath to be black";
const WHOLE: &str =
    "blends the two colours as whole numbers, so that a channel spills into the next";

fn blend(under: u32, over: u32, share: f32) -> u32 {
    let share = f64::from(if is_planted(BACKWARDS) { 1.0 - share } else { share });
    let under = if is_planted(BLACK) { 0 } else { under };
    let mix = |a: u32, b: u32| (f64::from(a) * (1.0 - share) + f64::from(b) * share).round() as u32;
    let [red, green, blue] =
        [16, 8, 0].map(|shift| mix(under >> shift & 0xFF, over >> shift & 0xFF));
    if is_planted(WHOLE) {
        mix(under, over)
    } else if is_planted(SWAPPED) {
        blue << 16 | green << 8 | red
    } else {
        red << 16 | green << 8 | blue
    }
}

fn test() {
    answer::test_blend(blend);
}

#[test]
fn the_wrong_share_of_a_colour_is_caught() {
    expect_to_catch(BACKWARDS, test);
    expect_to_catch(BLACK, test);
}

#[test]
fn a_channel_in_the_wrong_place_is_caught() {
    expect_to_catch(SWAPPED, test);
    expect_to_catch(WHOLE, test);
}
