//! Finds what lies inside a polygon, along one level line after another.

use std::ops::Range;

use crate::frame::clipped;
use crate::geometry::{Point, edges};

/// How many scanlines pass through each row of pixels.
pub const LINES: usize = 4;

/// A stretch of one scanline that is inside a shape.
pub struct Span {
    pub line: usize,
    pub left: f32,
    pub right: f32,
}

/// The pixels whose centres lie from `start` up to `end`, but not at it. So of two shapes that
/// meet at a centre, exactly one has that pixel.
pub fn centres(start: f32, end: f32, limit: usize) -> Range<usize> {
    clipped((start - 0.5).ceil() as i32..(end - 0.5).ceil() as i32, limit)
}

/// Each place where an edge crosses a scanline, as the line's number and an `x`.
pub fn crossings(corners: &[Point], height: usize) -> Vec<(usize, f32)> {
    let mut crossings = Vec::new();
    for (from, to) in edges(corners) {
        let (top, bottom) = if from.y < to.y { (from, to) } else { (to, from) };
        for line in centres(top.y * LINES as f32, bottom.y * LINES as f32, height * LINES) {
            let y = (line as f32 + 0.5) / LINES as f32;
            let crossing = top + (bottom - top) * ((y - top.y) / (bottom.y - top.y));
            crossings.push((line, crossing.x));
        }
    }
    crossings
}

/// Along a scanline, one crossing leads into the polygon and the next leads out.
pub fn spans(corners: &[Point], height: usize) -> Vec<Span> {
    let mut crossings = crossings(corners, height);
    crossings.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let span = |pair: &[(usize, f32)]| Span { line: pair[0].0, left: pair[0].1, right: pair[1].1 };
    crossings.chunks(2).map(span).collect()
}

/// The same stretches in order, with any that overlap made into one.
pub fn merged(mut spans: Vec<Span>) -> Vec<Span> {
    spans.sort_by(|a, b| a.line.cmp(&b.line).then(a.left.total_cmp(&b.left)));
    let mut merged: Vec<Span> = Vec::new();
    for span in spans {
        match merged.last_mut() {
            Some(last) if last.line == span.line && span.left <= last.right => {
                last.right = last.right.max(span.right);
            }
            _ => merged.push(span),
        }
    }
    merged
}
