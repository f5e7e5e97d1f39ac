#[path = "../raster2b_seam.rs"]
mod answer;

use crate::kit::expect;

#[test]
fn a_range_has_its_start_and_not_its_end() {
    for first in -8..8 {
        for length in 0..12 {
            let (start, end) = (first as f32 / 4.0, (first + length) as f32 / 4.0);
            let expected = (-9..9).filter(|&n| (start..end).contains(&(n as f32 + 0.5)));
            let pixels = || answer::centres(start, end).collect::<Vec<i32>>();
            expect(format!("centres({start:?}, {end:?}), as a list,"), pixels, expected.collect());
        }
    }
}
