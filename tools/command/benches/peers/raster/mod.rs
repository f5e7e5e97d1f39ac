//! Step 5's picture in our rasterizer, beside the same picture in two others.

mod scene;
mod skia;
mod vello;

use std::hint::black_box;

use set_by_step::raster::Canvas;

use scene::{SCALE, Scene, WINDOW, draw_deck};
use skia::TinySkia;
use test_support::race::{Ratio, race, warm_race};
use vello::Vello;

const ROUNDS: usize = 101;

pub fn races() -> Vec<Ratio> {
    let scene = Scene::whole_deck();
    let (mut skia, mut vello) = (TinySkia::new(&scene), Vello::new(&scene));
    let mut skia = || black_box(skia.draw()).len();
    let mut vello = || black_box(vello.draw()).len();

    let canvas = |scale: f32| Canvas::new(WINDOW, scale);
    let cached = |scale: f32| frames(canvas(scale));
    // Not even the second of two like shapes in one frame finds a mask waiting.
    let uncached = |scale: f32| frames(canvas(scale).without_mask_cache());
    let mut blank = canvas(SCALE);
    let clear = || black_box(&mut blank).clear(scene.background);

    let tenfold = SCALE * 10.0_f32.sqrt();
    vec![
        warm_race("frame/vello_cpu", ROUNDS, cached(SCALE), &mut vello),
        race("cold-frame/vello_cpu", ROUNDS, cached(SCALE), &mut vello),
        warm_race("first-frame/tiny-skia", ROUNDS, uncached(SCALE), &mut skia),
        warm_race("first-frame/vello_cpu", ROUNDS, uncached(SCALE), &mut vello),
        warm_race("frame/clear", ROUNDS, cached(SCALE), clear),
        warm_race("frame-of-10x-pixels/frame", ROUNDS, cached(tenfold), cached(SCALE)),
        warm_race("first-of-10x-pixels/first-frame", ROUNDS, uncached(tenfold), uncached(SCALE)),
    ]
}

/// Work that redraws the whole of `canvas` each time.
fn frames(mut canvas: Canvas) -> impl FnMut() {
    move || draw_deck(black_box(&mut canvas))
}
