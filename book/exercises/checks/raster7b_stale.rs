#[path = "../raster7b_stale.rs"]
mod answer;

use crate::kit::{expect, expect_equal};

#[test]
fn each_different_tile_is_right_and_is_drawn_once() {
    let mut tiles = answer::Tiles::default();
    for n in 0..64 {
        let (colour, width, height) = (n as u32 % 2, 1 + n / 2 % 4, 1 + n / 8 % 4);
        let call = format!("get({colour}, {width}, {height})");
        expect(
            call,
            || tiles.get(colour, width, height).clone(),
            vec![vec![colour; width]; height],
        );
    }
    expect_equal("After 32 tiles have each been asked for twice, `drawn`", tiles.drawn, 32);
}
