//! The rasterizers that we race draw the same picture as ours, so the race is fair and ours is
//! right: `cargo test --features peers --test peers`.

mod scene;
mod skia;
mod vello;

use scene::{SCALE, Scene, WINDOW, channels, draw_deck};
use set_by_step::raster::{Canvas, Ink};

fn drawn(mut canvas: Canvas) -> Canvas {
    draw_deck(&mut canvas);
    canvas
}

/// How far our picture is from a peer's, counted in a pixel's 255 levels.
#[derive(Debug)]
struct Gap {
    mean: f64,
    worst: u8,
}

fn gap(rgba: &[u8]) -> Gap {
    let ours = drawn(Canvas::new(WINDOW, SCALE));
    assert_eq!(rgba.len(), 4 * ours.pixels().len());
    let pixel_gap = |(&ours, theirs): (&u32, &[u8])| {
        channels(Ink::rgb(ours)).iter().zip(theirs).map(|(a, &b)| a.abs_diff(b)).max().unwrap()
    };
    let gaps: Vec<u8> = ours.pixels().iter().zip(rgba.chunks(4)).map(pixel_gap).collect();
    let mean = gaps.iter().map(|&gap| f64::from(gap)).sum::<f64>() / gaps.len() as f64;
    Gap { mean, worst: gaps.into_iter().max().unwrap() }
}

#[test]
fn tiny_skia_draws_the_same_deck() {
    // It samples four rows in each pixel, so it can place an edge only to a quarter of one.
    let gap = gap(skia::TinySkia::new(&Scene::whole_deck()).draw());
    assert!(gap.mean < 1.0 && gap.worst < 40, "{gap:?}");
}

#[test]
fn vello_cpu_draws_the_same_deck() {
    let gap = gap(vello::Vello::new(&Scene::whole_deck()).draw());
    assert!(gap.mean < 0.2 && gap.worst < 64, "{gap:?}");
}

#[test]
fn one_missing_mark_would_be_noticed() {
    let mut scene = Scene::whole_deck();
    scene.marks.remove(1);
    assert!(gap(skia::TinySkia::new(&scene).draw()).worst > 200);
}

#[test]
fn the_mask_cache_changes_no_pixel() {
    let canvas = || Canvas::new(WINDOW, SCALE);
    assert!(drawn(drawn(canvas())).pixels() == drawn(canvas().without_mask_cache()).pixels());
}
