//! What is true of a polygon, found slowly and plainly.

use crate::signatures::Point;

/// A rectangle's corners, down its left side first. The edge that closes it is its top.
pub fn rectangle(left: f32, top: f32, right: f32, bottom: f32) -> Vec<Point> {
    vec![(left, top), (left, bottom), (right, bottom), (right, top)]
}

pub fn centre(x: usize, y: usize) -> Point {
    (x as f32 + 0.5, y as f32 + 0.5)
}

pub fn edges(corners: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    (0..corners.len()).map(|i| [corners[i], corners[(i + 1) % corners.len()]])
}

pub fn contains(corners: &[Point], (x, y): Point) -> bool {
    let is_to_the_left = |&[(x0, y0), (x1, y1)]: &[Point; 2]| {
        (y0 <= y) != (y1 <= y) && x0 + (y - y0) / (y1 - y0) * (x1 - x0) <= x
    };
    edges(corners).filter(is_to_the_left).count() % 2 == 1
}

pub fn distance(from: Point, to: Point) -> f32 {
    ((to.0 - from.0).powi(2) + (to.1 - from.1).powi(2)).sqrt()
}

/// How far a point is from a line, and whether it lies beside it rather than beyond an end.
pub fn distance_to_line([(x0, y0), (x1, y1)]: [Point; 2], (x, y): Point) -> (f32, bool) {
    let (across, down) = (x1 - x0, y1 - y0);
    let along = ((x - x0) * across + (y - y0) * down) / (across * across + down * down);
    let nearest = along.clamp(0.0, 1.0);
    (distance((x, y), (x0 + nearest * across, y0 + nearest * down)), along == nearest)
}

/// How far a point is outside a polygon. Inside, it is negative.
pub fn outside_by(corners: &[Point], at: Point) -> f32 {
    let far = edges(corners).fold(f32::MAX, |least, edge| least.min(distance_to_line(edge, at).0));
    if contains(corners, at) { -far } else { far }
}

/// The share of a pixel that a polygon covers, from 256 points in it.
pub fn coverage(corners: &[Point], x: usize, y: usize) -> f32 {
    let far = outside_by(corners, centre(x, y));
    if far.abs() > 0.71 {
        return f32::from(far < 0.0);
    }
    let within = |pixel: usize, step: usize| pixel as f32 + (step as f32 + 0.5) / 16.0;
    let inside = (0..256).filter(|i| contains(corners, (within(x, i % 16), within(y, i / 16))));
    inside.count() as f32 / 256.0
}

/// Whether a pen of this `width` inks a point as it draws `lines`. That is left open at the rim,
/// and where it depends on whether ends and corners are round, square or cut off.
pub fn is_under_pen(lines: &[[Point; 2]], width: f32, at: Point) -> Option<bool> {
    let mut answer = Some(false);
    for &line in lines {
        let (far, is_beside) = distance_to_line(line, at);
        if is_beside && far < width / 2.0 - 0.75 {
            return Some(true);
        } else if far < width * if is_beside { 0.5 } else { 0.71 } + 0.75 {
            answer = None;
        }
    }
    answer
}
