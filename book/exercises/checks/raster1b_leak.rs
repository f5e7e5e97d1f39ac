#[path = "../raster1b_leak.rs"]
mod answer;

use crate::kit::expect;

#[test]
fn only_the_part_that_is_inside_is_filled() {
    for (across, down) in [(5, 2), (3, 3), (2, 4)] {
        for (x, y, width, height) in [(0, 0, 1, 1), (1, 0, 9, 1), (-2, -1, 3, 2), (-5, -5, 20, 20)]
        {
            let is_inside = |i: i32| {
                (x..x + width).contains(&(i % across)) && (y..y + height).contains(&(i / across))
            };
            let expected: Vec<u32> = (0..across * down).map(|i| is_inside(i).into()).collect();
            let pixels = vec![0; expected.len()];
            let mut frame = answer::Frame { width: across as usize, height: down as usize, pixels };
            let call = format!(
                "a frame of {across} by {down}, after fill_rect({x}, {y}, {width}, {height}),"
            );
            let fill = || {
                answer::fill_rect(&mut frame, x, y, width, height);
                frame.pixels
            };
            expect(call, fill, expected);
        }
    }
}
