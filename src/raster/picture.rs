//! Draws one canvas on another, as a picture.

use super::canvas::Canvas;
use super::geometry::{Rect, point};
use super::ink::{FULL, Ink};
use super::log::Method;

impl Canvas {
    /// A picture of these `pixels`: row after row from the top, `width` in a row, each `0xRRGGBB`.
    ///
    /// # Panics
    ///
    /// Unless they make whole rows, and each side has from 1 to [`MAX_SIDE`](Canvas::MAX_SIDE).
    #[track_caller]
    pub fn from_pixels(width: usize, pixels: &[u32]) -> Canvas {
        let (count, height) = (pixels.len(), pixels.len() / width.max(1));
        let picture = Canvas::holding(width, pixels.iter().map(|rgb| rgb & 0xFF_FFFF).collect());
        match picture {
            Some(picture) => picture,
            None if width * height != count => {
                panic!("{count} pixels do not make whole rows of {width}")
            }
            None => panic!("a picture cannot be {width} pixels by {height}"),
        }
    }

    /// Draws `picture`, stretched to fill `place`, whose edges move to the nearest whole pixels.
    ///
    /// Each pixel gets the average of the part of the picture that it covers. So at its own size a
    /// picture is copied exactly, and at a multiple of that its pixels are sharp squares.
    ///
    /// ```
    /// use set_by_step::raster::{Canvas, Rect, Size};
    ///
    /// let flag = Canvas::from_pixels(2, &[0xFF0000, 0x0000FF]);
    /// let mut canvas = Canvas::new(Size::new(5.0, 1.0), 1.0);
    /// canvas.picture(&flag, Rect::new(1.0, 0.0, 4.0, 1.0));
    /// assert_eq!(canvas.pixels(), [0, 0xFF0000, 0xFF0000, 0x0000FF, 0x0000FF]);
    /// ```
    #[track_caller]
    pub fn picture(&mut self, picture: &Canvas, place: Rect) {
        let (source, width, stride) = (picture.pixels(), picture.width(), self.width());
        self.note(&place, Ink::BLACK, || Method::Picture { width, pixels: source.to_vec() });
        if self.log.as_ref().is_some_and(|log| log.is_past_limit()) {
            return;
        }
        self.blacken_if_stale();
        let start = self.view.to_pixels(point(place.x, place.y));
        let end = self.view.to_pixels(point(place.right(), place.bottom()));
        let across = Axis::new(start.x, end.x, width, stride);
        let down = Axis::new(start.y, end.y, picture.height(), self.height());

        let mut mixed = vec![0; width];
        for (y, rows) in (down.first..).zip(&down.blends) {
            let first = y * stride + across.first;
            let target = &mut self.pixels[first..][..across.blends.len()];
            let mut owners = self.log.as_mut().map(|log| (&mut log.owners, log.calls.len() as u32));
            let row = match rows[..] {
                [(only, _)] => &source[only * width..][..width],
                _ => {
                    for (x, pixel) in mixed.iter_mut().enumerate() {
                        *pixel = average(rows, |y| source[y * width + x]);
                    }
                    &mixed
                }
            };
            if across.is_one_to_one && !picture.is_see_through && owners.is_none() {
                let skipped = across.blends.first().map_or(0, |blend| blend[0].0);
                target.copy_from_slice(&row[skipped..][..target.len()]);
                continue;
            }
            for (index, (pixel, columns)) in (first..).zip(target.iter_mut().zip(&across.blends)) {
                let top = average(columns, |x| row[x]);
                *pixel = over(top, *pixel);
                if let Some((owners, call)) = owners.as_mut().filter(|_| top >> 24 != 0xFF) {
                    owners[index] = *call;
                }
            }
        }
    }
}

/// The picture's columns or rows that make one of the canvas's, with shares that add up to `FULL`.
type Blend = Vec<(usize, u32)>;

/// How the picture's columns fall on the canvas's, or its rows on the canvas's rows.
struct Axis {
    /// The first of the canvas's that is covered.
    first: usize,
    blends: Vec<Blend>,
    is_one_to_one: bool,
}

impl Axis {
    /// `count` of the picture's lie from `start` to `end`, and the canvas has `room`.
    fn new(start: f32, end: f32, count: usize, room: usize) -> Axis {
        let [start, end] = [start, end].map(|edge| (f64::from(edge) + 0.5).floor());
        let clipped =
            |edge: f64| if (end - start).is_finite() { room.min(edge as usize) } else { 0 };
        let (first, last) = (clipped(start.min(end)), clipped(start.max(end)));
        let in_picture = |edge: usize| (edge as f64 - start) * count as f64 / (end - start);
        let blend = |pixel: usize| {
            let (a, b) = (in_picture(pixel), in_picture(pixel + 1));
            let (from, to) = (a.min(b), a.max(b));
            let nearest = (from as usize).min(count - 1);
            let mut blend = Vec::new();
            let mut given = 0;
            for index in nearest..count {
                let share = ((index + 1) as f64 - from) / (to - from) * f64::from(FULL);
                let so_far = if index + 1 == count { FULL } else { FULL.min((share + 0.5) as u32) };
                blend.extend((so_far > given).then_some((index, so_far - given)));
                given = so_far;
                if given == FULL {
                    break;
                }
            }
            blend
        };
        let blends = (first..last).map(blend).collect();
        Axis { first, blends, is_one_to_one: end - start == count as f64 }
    }
}

/// Two of a pixel's four bytes, far enough apart to share one multiplication.
const PAIR: u32 = 0x00FF_00FF;

#[inline]
fn average(blend: &[(usize, u32)], pixel_at: impl Fn(usize) -> u32) -> u32 {
    let (mut low, mut high) = (0x0080_0080, 0x0080_0080);
    for &(index, share) in blend {
        let pixel = pixel_at(index);
        low += (pixel & PAIR) * share;
        high += (pixel >> 8 & PAIR) * share;
    }
    (low >> 8 & PAIR) | (high & !PAIR)
}

/// `top` laid over `bottom`. Its highest byte says how much shows through, and its colour has been
/// dimmed by that much already.
#[inline]
fn over(top: u32, bottom: u32) -> u32 {
    match top >> 24 {
        0 => top,
        clear => {
            let [top, bottom] = [top & 0xFF_FFFF, bottom].map(u32::to_le_bytes);
            let through = |i: usize| (u32::from(bottom[i]) * clear / 255) as u8;
            u32::from_le_bytes(std::array::from_fn(|i| top[i].saturating_add(through(i))))
        }
    }
}
