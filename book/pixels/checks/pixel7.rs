//! The same game, fast.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::signatures::{App, Frame, window_size};

/// a frame is drawn quickly
///
/// A card looks the same in every frame. Draw it once, and copy its rows.
#[test]
pub fn speed() {
    let (width, height) = window_size();
    let (mut frame, mut plain) = (Frame::new(width, height), vec![0_u32; width * height]);
    let mut app = App::new(&(0..81).collect::<Vec<usize>>());
    let drawing = least_time(&mut || app.draw(&mut frame));
    let filling = least_time(&mut || black_box(&mut plain).fill(black_box(0x1F4046)));
    let times = drawing.div_duration_f64(filling);
    assert!(times <= 40.0, "A frame takes {times:.0} times as long as filling it. 40 would do.");
}

fn least_time(work: &mut dyn FnMut()) -> Duration {
    let time = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    (0..30).map(time).min().unwrap_or_default()
}
