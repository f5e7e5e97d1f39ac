//! The four suits' signs.

use set_by_step::raster::{Canvas, Ink, Path, Point, circle, point};

use super::model::card::Suit;

/// The ink that a suit is printed in.
pub fn ink(suit: Suit) -> Ink {
    match suit {
        Suit::Diamonds | Suit::Hearts => Ink::rgb(0xC8202F),
        Suit::Clubs | Suit::Spades => Ink::rgb(0x1C2230),
    }
}

/// Draws a sign `height` tall, with its middle `at` a point. A negative height turns it over.
pub fn draw_sign(canvas: &mut Canvas, suit: Suit, at: Point, height: f32, ink: Ink) {
    // The outlines are 100 tall.
    canvas.zoomed(at, height / 100.0, |canvas| match suit {
        Suit::Diamonds => canvas.fill(&mirrored(-54.0, &DIAMOND), ink),
        Suit::Hearts => canvas.fill(&mirrored(-24.0, &HEART), ink),
        Suit::Spades => {
            canvas.fill(&mirrored(-52.0, &SPADE), ink);
            canvas.fill(&mirrored(-10.0, &STEM), ink);
        }
        Suit::Clubs => {
            for leaf in [point(0.0, -27.0), point(-26.0, 10.0), point(26.0, 10.0)] {
                canvas.fill(&circle(leaf, 23.0), ink);
            }
            canvas.fill(&circle(point(0.0, 0.0), 12.0), ink);
            canvas.fill(&mirrored(-10.0, &STEM), ink);
        }
    });
}

/// Two control points and an end.
pub type Curve = [(f32, f32); 3];

const DIAMOND: [Curve; 2] =
    [[(12.0, -34.0), (25.0, -16.0), (40.0, 0.0)], [(25.0, 16.0), (12.0, 34.0), (0.0, 54.0)]];
const HEART: [Curve; 2] =
    [[(8.0, -56.0), (47.0, -54.0), (47.0, -19.0)], [(47.0, 6.0), (16.0, 24.0), (0.0, 50.0)]];
const SPADE: [Curve; 2] =
    [[(14.0, -28.0), (44.0, -14.0), (44.0, 10.0)], [(44.0, 36.0), (10.0, 38.0), (0.0, 14.0)]];
const STEM: [Curve; 2] =
    [[(3.0, 20.0), (6.0, 40.0), (19.0, 50.0)], [(12.0, 50.0), (6.0, 50.0), (0.0, 50.0)]];

/// The shape whose right half starts at `(0, top)` and follows the `curves` back to the axis.
pub fn mirrored(top: f32, curves: &[Curve]) -> Path {
    let mut points = vec![(0.0, top)];
    points.extend(curves.as_flattened());
    let right = points.iter().skip(1).map(|&(x, y)| point(x, y));
    let left = points.iter().rev().skip(1).map(|&(x, y)| point(-x, y));
    let all_round: Vec<Point> = right.chain(left).collect();
    all_round.chunks(3).fold(Path::new(point(0.0, top)), |path, c| path.curve_to(c[0], c[1], c[2]))
}
