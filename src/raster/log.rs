//! A log of drawing calls: what was drawn, where, and by which line of the program.
//!
//! The inspector and the judge of milestones read it. A canvas keeps one only when it is asked to.

use std::panic::Location;

use super::canvas::Canvas;
use super::geometry::{Point, Rect};
use super::ink::Ink;
use super::mask::Mask;
use super::outline::{Contours, Outline};

/// Which of the canvas's methods was called. Lengths are in pixels.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each is named after a method, and its fields after the arguments")]
pub enum Method {
    Clear,
    Fill,
    Stroke { width: f32 },
    Line { width: f32 },
    Stripe { period: f32, share: f32 },
    Text { words: String, size: f32 },
    Picture { width: usize, pixels: Vec<u32> },
}

impl Method {
    /// The method's name, as a program spells it.
    pub fn name(&self) -> &'static str {
        match self {
            Method::Clear => "clear",
            Method::Fill => "fill",
            Method::Stroke { .. } => "stroke",
            Method::Line { .. } => "line",
            Method::Stripe { .. } => "stripe",
            Method::Text { .. } => "text",
            Method::Picture { .. } => "picture",
        }
    }
}

/// One drawing call.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    /// What was asked for.
    pub method: Method,
    /// What it was drawn with.
    pub ink: Ink,
    /// Its outline in pixels, with curves cut into edges. A text has its box, and `clear` has none.
    pub contours: Vec<Vec<Point>>,
    /// The file that made the call, as the compiler was given it, less any detour by `..`.
    pub file: String,
    /// The line of that file.
    pub line: u32,
}

impl Call {
    /// The smallest rectangle that holds the outline. A stroke reaches half its width further.
    pub fn bounds(&self) -> Option<Rect> {
        let span = |part: fn(&Point) -> f32| {
            let values = self.contours.iter().flatten().map(part);
            values.clone().reduce(f32::min).zip(values.reduce(f32::max))
        };
        let ((left, right), (top, bottom)) = span(|p| p.x).zip(span(|p| p.y))?;
        Some(Rect::new(left, top, right - left, bottom - top))
    }
}

/// The calls of one frame, in order, and which of them last marked each pixel.
#[derive(Clone, Debug, Default)]
pub struct Log {
    /// Every call, whether it left a mark or not.
    pub calls: Vec<Call>,
    /// For each pixel in reading order, the number of the last call to mark it: from 1, or else 0.
    pub owners: Vec<u32>,
    /// Calls after this many are noted, but not painted.
    limit: usize,
    /// The caller of the library's helper that is drawing, where a closure hides it.
    on_behalf_of: Option<&'static Location<'static>>,
}

impl Log {
    pub(super) fn is_past_limit(&self) -> bool {
        self.calls.len() > self.limit
    }

    /// Gives the latest call the pixels of `mask`, whose corner is at the pixel `start`.
    pub(super) fn claim(&mut self, mask: &Mask, start: usize) {
        mask.paint_over(&mut self.owners[start..], self.calls.len() as u32);
    }
}

impl Canvas {
    /// Blanks the canvas, lets `draw` draw on it, and gives the log of its calls. Only the first
    /// `limit` of them are painted.
    #[doc(hidden)]
    pub fn logged(&mut self, limit: usize, draw: impl FnOnce(&mut Canvas)) -> Log {
        self.log = Some(Log { owners: vec![0; self.pixels.len()], limit, ..Log::default() });
        self.new_frame(draw);
        self.log.take().unwrap_or_default()
    }

    // ANCHOR: note
    /// Notes a call, if there is a log.
    #[inline]
    #[track_caller]
    pub(super) fn note(&mut self, shape: &dyn Outline, ink: Ink, method: impl FnOnce() -> Method) {
        if self.log.is_some() {
            self.add_call(shape, method(), ink, Location::caller());
        }
    }
    // ANCHOR_END: note

    #[cold]
    fn add_call(&mut self, shape: &dyn Outline, method: Method, ink: Ink, caller: &Location) {
        if let Some(log) = &mut self.log {
            let caller = log.on_behalf_of.unwrap_or(caller);
            let (file, line) = (caller.file().replace('\\', "/"), caller.line());
            let mut traced = Contours::default();
            traced.retrace(shape, self.view);
            let contours = traced.iter().map(<[Point]>::to_vec).collect();
            log.calls.push(Call { method, ink, contours, file, line });
        }
    }

    /// Puts all that `draw` draws down to our caller. `#[track_caller]` does that for a helper of
    /// the library's, but does not reach into a closure.
    #[doc(hidden)]
    #[track_caller]
    pub fn for_caller(&mut self, draw: impl FnOnce(&mut Canvas)) {
        let caller = Location::caller();
        let outer = self.log.as_mut().and_then(|log| log.on_behalf_of.replace(caller));
        draw(self);
        if let Some(log) = &mut self.log {
            log.on_behalf_of = outer;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::{Size, Text, circle, point};
    use crate::stage::{Theme, draw_counter};

    const RED: Ink = Ink::rgb(0xFF0000);
    const FIRST_LINE: u32 = line!() + 3;

    fn scene(canvas: &mut Canvas) {
        canvas.clear(Ink::WHITE);
        canvas.fill(&Rect::new(2.0, 3.0, 10.0, 4.0), RED);
        canvas.zoomed(point(20.0, 0.0), 2.0, |canvas| {
            canvas.stroke(&circle(point(5.0, 5.0), 4.0), 1.0, Ink::BLACK);
        });
        canvas.text("Hi", point(0.0, 30.0), Text::new(14.0, RED).bold());
        draw_counter(canvas, &Theme::FELT, Rect::new(40.0, 0.0, 60.0, 60.0), "sets", "3");
    }

    fn blank() -> Canvas {
        Canvas::new(Size::new(100.0, 60.0), 1.0)
    }

    #[test]
    fn each_call_is_put_down_to_its_line_even_through_a_helper() {
        let log = blank().logged(usize::MAX, scene);
        let calls: Vec<_> =
            log.calls.iter().map(|call| (call.method.name(), call.line - FIRST_LINE)).collect();
        let own = [("clear", 0), ("fill", 1), ("stroke", 3), ("text", 5)];
        assert_eq!(calls, [&own[..], &[("fill", 6), ("text", 6), ("text", 6)]].concat());
        assert!(log.calls.iter().all(|call| call.file.ends_with("src/raster/log.rs")));
        assert_eq!(log.calls[1].bounds(), Some(Rect::new(2.0, 3.0, 10.0, 4.0)));
        assert_eq!(log.calls[2].bounds(), Some(Rect::new(22.0, 2.0, 16.0, 16.0)));
        assert_eq!(log.calls[2].method, Method::Stroke { width: 2.0 });
    }

    #[test]
    fn a_pixel_belongs_to_the_last_call_that_marked_it() {
        let log = blank().logged(usize::MAX, scene);
        let owner = |x: usize, y: usize| log.owners[y * 100 + x];
        // The middle of the ring is inside its bounds, and still the background's.
        assert_eq!([owner(1, 3), owner(2, 3), owner(22, 10), owner(30, 10)], [1, 2, 3, 1]);
    }

    #[test]
    fn a_log_changes_no_pixel_and_a_limit_leaves_out_the_later_calls() {
        let (mut plain, mut logged) = (blank(), blank());
        scene(&mut plain);
        logged.logged(usize::MAX, scene);
        assert_eq!(logged.pixels(), plain.pixels());

        assert_eq!(logged.logged(2, scene).calls.len(), 7);
        let count = |ink: Ink| logged.pixels().iter().filter(|&&p| p == ink.pixel()).count();
        assert_eq!((count(RED), count(Ink::WHITE)), (40, 5960));
    }
}
