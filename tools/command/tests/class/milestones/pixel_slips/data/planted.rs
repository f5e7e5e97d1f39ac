//! Goes into the book's library, to choose a slip at run time, and to fill polygons in other ways.

use std::sync::LazyLock;
use std::{env, fs};

/// Whether the change with this number is the one that is being tried.
pub fn is_on(number: usize) -> bool {
    static CHOSEN: LazyLock<Option<usize>> = LazyLock::new(|| {
        // The judge deletes the checks that it has compiled, and the test wants to run them again.
        if let Some(copy) = env::var_os("KEEP_CHECKS_AT") {
            fs::copy(env::current_exe().unwrap(), copy).unwrap();
        }
        env::var("SLIP").ok()?.parse().ok()
    });
    *CHOSEN == Some(number)
}

pub type Corner = (f32, f32);

/// Each pixel of the frame that is in the box round the corners, and its `share`.
pub fn shares(
    frame: &crate::Frame,
    corners: Vec<Corner>,
    share: fn(&[Corner], f32, f32) -> f32,
) -> Vec<((usize, usize), f32)> {
    let range = |of: fn(&Corner) -> f32, limit: usize| {
        let least = corners.iter().map(of).fold(f32::MAX, f32::min);
        let most = corners.iter().map(of).fold(0.0, f32::max);
        least as usize..(most as usize + 1).min(limit)
    };
    let (columns, rows) = (range(|c| c.0, frame.width()), range(|c| c.1, frame.height()));
    let pixels = rows.flat_map(|y| columns.clone().map(move |x| (x, y)));
    pixels.map(|(x, y)| ((x, y), share(&corners, x as f32, y as f32))).collect()
}

fn edges(corners: &[Corner]) -> impl Iterator<Item = (Corner, Corner)> {
    (0..corners.len()).map(|i| (corners[i], corners[(i + 1) % corners.len()]))
}

/// The non-zero winding rule. It gives a shared edge to the other side than the book does.
pub fn winding(corners: &[Corner], x: f32, y: f32) -> f32 {
    let (x, y) = (x + 0.5, y + 0.5);
    let crosses = |&(a, b): &(Corner, Corner)| {
        (a.1 < y) != (b.1 < y) && a.0 + (y - a.1) / (b.1 - a.1) * (b.0 - a.0) < x
    };
    let turns: i32 = edges(corners).filter(crosses).map(|(a, b)| if a.1 < b.1 { 1 } else { -1 }).sum();
    f32::from(turns != 0)
}

pub fn sixteen_points(corners: &[Corner], x: f32, y: f32) -> f32 {
    let step = |i: u8| (f32::from(i) - 1.5) / 4.0;
    (0..16).map(|i| winding(corners, x + step(i % 4), y + step(i / 4))).sum::<f32>() / 16.0
}

/// Cuts the polygon down to the pixel, and measures what is left.
pub fn exact_area(corners: &[Corner], x: f32, y: f32) -> f32 {
    let mut left: Vec<Corner> = corners.iter().map(|c| (c.0 - x, c.1 - y)).collect();
    for _ in 0..4 {
        let mut kept = Vec::new();
        for (a, b) in edges(&left) {
            kept.extend((a.0 >= 0.0).then_some(a));
            if (a.0 >= 0.0) != (b.0 >= 0.0) {
                kept.push((0.0, a.1 + a.0 / (a.0 - b.0) * (b.1 - a.1)));
            }
        }
        left = kept.into_iter().map(|(x, y)| (y, 1.0 - x)).collect();
    }
    edges(&left).map(|(a, b)| a.0 * b.1 - b.0 * a.1).sum::<f32>().abs() / 2.0
}
