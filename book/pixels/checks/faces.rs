//! What the twelve cards of `picture()` show.

use std::f32::consts::TAU;

use crate::geometry::{centre, distance, outside_by, rectangle};
use crate::pictures::{Image, Pixel, bounds, cause, channels, fail, wrong_colour};
use crate::signatures::Point;
use crate::table::{CARD, IVORY, beyond_the_rim, card, card_name};

const INKS: [u32; 3] = [0xC42B0A, 0x0FA67A, 0x2436C4];
#[rustfmt::skip]
const X: [Point; 12] = [
    (0.0, -17.0), (8.0, -32.0), (21.0, -24.0), (9.0, 0.0), (21.0, 24.0), (8.0, 32.0),
    (0.0, 17.0), (-8.0, 32.0), (-21.0, 24.0), (-9.0, 0.0), (-21.0, -24.0), (-8.0, -32.0),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Rectangle,
    X,
    Diamond,
    Oval,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fill {
    Open,
    Striped,
    Solid,
    /// Solid with no outline, as in step 2.
    Plain,
}

const SHAPES: [Shape; 4] = [Shape::Rectangle, Shape::X, Shape::Oval, Shape::Diamond];
const FILLS: [Fill; 4] = [Fill::Open, Fill::Striped, Fill::Solid, Fill::Plain];

#[derive(Clone, Copy)]
pub struct Face {
    count: usize,
    ink: usize,
    pub shape: Shape,
    pub fill: Fill,
}

impl Face {
    /// The card in a place, from step 3 on.
    pub fn at(place: usize) -> Face {
        let (c, r) = (place % 3, place / 3);
        Face { count: c + 1, ink: r % 3, shape: SHAPES[(c + r) % 3], fill: FILLS[(c + 2 * r) % 3] }
    }

    fn words(self) -> String {
        let ink = ["red", "green", "blue"][self.ink];
        let fill = ["open", "striped", "solid", "filled"][self.fill as usize];
        let shape = ["rectangle", "X", "diamond", "oval"][self.shape as usize];
        let plural = if self.count > 1 { "s" } else { "" };

        format!("{} {ink} {fill} {shape}{plural}", self.count)
    }

    fn corners(self) -> Vec<Point> {
        let rim = |step: u8| (f32::from(step) * TAU / 32.0).sin_cos();
        match self.shape {
            Shape::Rectangle => rectangle(-17.0, -32.0, 17.0, 32.0),
            Shape::X => X.to_vec(),
            Shape::Diamond => vec![(0.0, -33.0), (20.0, 0.0), (0.0, 33.0), (-20.0, 0.0)],
            Shape::Oval => (0..32).map(rim).map(|(x, y)| (20.0 * x, 33.0 * y)).collect(),
        }
    }

    /// The x of the first shape's middle.
    fn first(self) -> usize {
        90 - 26 * (self.count - 1)
    }

    /// The colour of a pixel, and whether every sound method gives it that colour.
    fn colour(self, corners: &[Point], (x, y): Pixel) -> (u32, bool) {
        let nearest = ((x + 26).saturating_sub(self.first()) / 52).min(self.count - 1);
        let (across, down) = centre(x, y);
        let at = (across - (self.first() + 52 * nearest) as f32, down - 60.0);
        if at.0.abs() > 26.0 || at.1.abs() > 38.0 {
            return (IVORY, beyond_the_rim(x, y) < -2.0);
        }
        let far = outside_by(corners, at);
        let slack = [0.4, 0.75, 0.75, 1.4][self.shape as usize];
        let ink_if = |is_ink: bool| if is_ink { INKS[self.ink] } else { IVORY };
        if self.fill == Fill::Plain {
            return (ink_if(far < 0.0), far.abs() > slack);
        }
        let is_at_a_corner =
            self.shape != Shape::Oval && corners.iter().any(|&c| distance(c, at) < 4.5);
        let is_sure = (far.abs() - 2.0).abs() > slack && !is_at_a_corner;
        match self.fill {
            Fill::Striped if far < -2.0 => (ink_if(y % 6 < 2), false),
            Fill::Open => (ink_if(far.abs() < 2.0), is_sure),
            _ => (ink_if(far < 2.0), is_sure),
        }
    }

    /// The pixels of `card` that this face cannot account for, in reading order.
    pub fn misfits(self, card: &Image) -> impl Iterator<Item = Pixel> {
        let corners = self.corners();
        (0..CARD.0 * CARD.1).map(|i| (i % CARD.0, i / CARD.0)).filter(move |&(x, y)| {
            let (colour, is_sure) = self.colour(&corners, (x, y));
            is_sure && card.at(x, y) != colour
        })
    }

    /// The share of ink in each of 24 rows down the middle of the first shape.
    fn rows(self, card: &Image) -> Vec<f32> {
        let green = |colour: u32| channels(IVORY)[1] - channels(colour)[1];
        (48..72).map(|y| green(card.at(self.first(), y)) / green(INKS[self.ink])).collect()
    }

    fn fits(self, card: &Image) -> bool {
        let rows = self.rows(card);
        let is_striped = (rows.iter().sum::<f32>() - 8.0).abs() < 1.5
            && (6..24).all(|y| (rows[y] - rows[y - 6]).abs() < 0.1)
            && (3..9).any(|y| (rows[y] - rows[y - 3]).abs() > 0.5);
        (is_striped || self.fill != Fill::Striped) && self.misfits(card).next().is_none()
    }
}

/// The pixels of a card that are not ivory, away from its rim.
pub fn marks(card: &Image) -> Vec<Pixel> {
    card.find(&|x, y| card.at(x, y) != IVORY && beyond_the_rim(x, y) < -2.0)
}

/// Fails unless the card in `place` shows `face`.
pub fn expect_face(image: &Image, place: usize, face: Face) {
    let (card, corners) = (card(image, place), face.corners());
    if face.fits(&card) {
        return;
    }
    let expected = Image::new(CARD, &|x, y| face.colour(&corners, (x, y)).0);
    let misfit = face.misfits(&card).next();
    let at = misfit.unwrap_or((face.first(), 60));
    let other = |i: usize| Face {
        count: i % 3 + 1,
        ink: i / 3 % 3,
        shape: SHAPES[i / 9 % 4],
        fill: FILLS[i / 36],
    };
    let seen = if let Some(other) = (0..144).map(other).find(|other| other.fits(&card)) {
        let why = cause(&[
            (other.count != face.count, "The number is the column, plus 1."),
            (other.ink != face.ink, "The ink is number row % 3."),
            (other.shape != face.shape, "The shape is number (column + row) % 3."),
            (other.fill == Fill::Plain, "Every shape should have an outline of width 4."),
            (face.fill == Fill::Plain, "In this step, a shape has no outline."),
            (true, "The fill is number (column + 2 * row) % 3."),
        ]);
        format!("It has {}. {why}", other.words())
    } else if misfit.is_none() {
        let rows: Vec<String> =
            face.rows(&card)[..12].iter().map(|share| format!("{:.0}", share.abs())).collect();
        format!(
            "Twelve rows of its stripes go {}, where 1 is ink. The period should be 6, and the share a third.",
            rows.join(" ")
        )
    } else {
        what_differs(&card, &expected, at)
    };
    let message = format!("The {} should have {}. {seen}", card_name(place), face.words());
    fail(&message, [&card, &expected], at, &[]);
}

fn what_differs(card: &Image, expected: &Image, (x, y): Pixel) -> String {
    let (Some(is), Some(should)) = (bounds(&marks(card)), bounds(&marks(expected))) else {
        return "It is blank. Are its shapes drawn after it, and moved to its middle?".into();
    };
    let off = [0, 1, 2, 3].map(|i| is[i] as i32 - should[i] as i32);
    let (colour, right) = (card.at(x, y), expected.at(x, y));
    if off == [0; 4] || (off.iter().all(|by| by.abs() < 2) && colour != IVORY && right != IVORY) {
        return format!(
            "From the card's corner, the pixel ({x}, {y}) {}",
            wrong_colour(colour, right)
        );
    }
    let why = cause(&[
        (
            off == [26, 0, 26, 0] || off == [-26, 0, -26, 0],
            "It is 26 to one side, which is half of the 52 between shapes. Two shapes stand at -26 and 26 from the middle. Is a half lost? In whole numbers, 1 / 2 is 0.",
        ),
        (
            off[0] == off[2] && off[1] == off[3],
            "That is the right size, but not centred on the card.",
        ),
        (
            off[1] == 0 && off[3] == 0,
            "The height is right. Shapes stand 52 apart, centred on the card.",
        ),
        (
            off == [off[0], off[0], -off[0], -off[0]],
            "It is out by as much on every side, as when an outline has the wrong width.",
        ),
    ]);
    let words = |[left, top, right, bottom]: [usize; 4]| {
        format!("x {left} to {right} and y {top} to {bottom}")
    };
    format!(
        "From the card's corner, its ink covers {}, and should cover {}. {why}",
        words(is),
        words(should)
    )
}
