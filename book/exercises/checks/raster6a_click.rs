#[path = "../raster6a_click.rs"]
mod answer;

use crate::kit::expect;

#[test]
fn there_is_one_click_for_each_press() {
    for pattern in 0..64 {
        let downs: Vec<bool> = (0..6).map(|turn| pattern >> turn & 1 == 1).collect();
        let expected = (0..6).map(|i| downs[i] && (i == 0 || !downs[i - 1])).collect();
        let mut button = answer::Button::default();
        let clicks = || downs.iter().map(|&is_down| button.turn(is_down)).collect::<Vec<bool>>();
        expect(format!("the clicks, for the turns {downs:?},"), clicks, expected);
    }
}
