#[path = "../raster5b_shorten.rs"]
mod answer;

use crate::kit::expect;

fn gives(text: &str, room: usize, expected: &str) {
    let font = answer::Font { narrow: String::from("il") };
    let call = format!("shortened({text:?}, {room}), where i and l are narrow,");
    expect(call, || font.shortened(text, room), expected);
}

#[test]
fn it_stops_before_the_letter_that_does_not_fit() {
    for (room, expected) in [(0, ""), (3, "s"), (4, "so"), (5, "sol"), (7, "soli"), (99, "solid")] {
        gives("solid", room, expected);
    }
}

#[test]
fn a_letter_may_take_several_bytes() {
    gives("café au lait", 8, "café");
    gives("ééé", 5, "éé");
}
