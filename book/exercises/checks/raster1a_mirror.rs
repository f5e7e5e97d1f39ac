#[path = "../raster1a_mirror.rs"]
mod answer;

use crate::kit::expect;

#[test]
fn each_row_runs_backwards_and_stays_in_its_place() {
    for (width, height) in [(3, 1), (3, 2), (2, 3), (1, 4), (5, 5)] {
        let pixels: Vec<u32> = (1..=width * height).collect();
        let rows = pixels.chunks(width as usize);
        let expected: Vec<u32> = rows.flat_map(|row| row.iter().rev().copied()).collect();
        let call = format!("mirrored(&{pixels:?}, {width})");
        expect(call, || answer::mirrored(&pixels, width as usize), expected);
    }
}
