//! The pictures. Each has an outline of its own, so that nobody needs to tell colours apart.

use std::str::FromStr;

use set_by_step::raster::{Canvas, Ink, Point, circle, point};
use set_by_step::stage::Theme;

use super::game::Picture;
use Part::{Cut, Disc, Hole, Polygon};

/// Twelve pictures that go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Things,
    Shapes,
}

impl Family {
    pub const ALL: [Family; 2] = [Family::Things, Family::Shapes];

    /// The word that `--pictures` takes.
    pub fn name(self) -> &'static str {
        ["things", "shapes"][self as usize]
    }

    pub fn next(self) -> Family {
        Family::ALL[(self as usize + 1) % Family::ALL.len()]
    }

    /// What a picture is called, in one word.
    pub fn word(self, picture: Picture) -> &'static str {
        DRAWINGS[self as usize][picture.0].0
    }

    /// Draws a picture on paper, in a square of side 100 around `(0, 0)`.
    pub fn draw(self, canvas: &mut Canvas, picture: Picture) {
        let (_, colour, parts) = DRAWINGS[self as usize][picture.0];
        let (ink, paper) = (Ink::rgb(colour), Theme::FELT.paper);
        let at = |&(x, y): &(i8, i8)| point(x.into(), y.into());
        let polygon = |corners: &[(i8, i8)]| corners.iter().map(at).collect::<Vec<Point>>();
        for part in parts {
            match *part {
                Polygon(corners) => canvas.fill(&polygon(corners), ink),
                Cut(corners) => canvas.fill(&polygon(corners), paper),
                Disc(x, y, radius) => canvas.fill(&circle(at(&(x, y)), radius.into()), ink),
                Hole(x, y, radius) => canvas.fill(&circle(at(&(x, y)), radius.into()), paper),
            }
        }
    }
}

impl FromStr for Family {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Family, Self::Err> {
        let known = Family::ALL.into_iter().find(|family| family.name().eq_ignore_ascii_case(text));
        known.ok_or("expected things or shapes")
    }
}

/// A part of a picture. A cut and a hole take ink away from the parts before them.
enum Part {
    Polygon(&'static [(i8, i8)]),
    Cut(&'static [(i8, i8)]),
    Disc(i8, i8, i8),
    Hole(i8, i8, i8),
}

/// A word, a colour and the parts.
type Drawing = (&'static str, u32, &'static [Part]);

const DRAWINGS: [[Drawing; 12]; 2] = [THINGS, SHAPES];

const RED: u32 = 0xC42B0A;
const GOLD: u32 = 0xC98A00;
const GREEN: u32 = 0x0B8A64;
const BLUE: u32 = 0x2456C4;
const PLUM: u32 = 0x8E3A9D;
const SLATE: u32 = 0x37474F;

#[rustfmt::skip]
const THINGS: [Drawing; 12] = [
    ("house", RED, &[
        Polygon(&[(0, -44), (46, -2), (34, -2), (34, 42), (-34, 42), (-34, -2), (-46, -2)]),
        Polygon(&[(18, -40), (30, -40), (30, -10), (18, -10)]),
        Cut(&[(-9, 12), (9, 12), (9, 44), (-9, 44)]), Hole(0, -12, 7),
    ]),
    ("tree", GREEN, &[
        Polygon(&[(0, -48), (22, -18), (12, -18), (32, 6), (20, 6), (40, 32), (7, 32), (7, 48),
            (-7, 48), (-7, 32), (-40, 32), (-20, 6), (-32, 6), (-12, -18), (-22, -18)]),
    ]),
    ("fish", BLUE, &[
        Disc(-14, 0, 26), Polygon(&[(-32, -19), (-49, 0), (-32, 19)]),
        Polygon(&[(-4, -24), (28, -5), (48, -24), (42, 0), (48, 24), (28, 5), (-4, 24)]),
        Hole(-27, -6, 5),
    ]),
    ("boat", SLATE, &[
        Polygon(&[(-46, 22), (46, 22), (30, 42), (-30, 42)]),
        Polygon(&[(2, -46), (38, 16), (2, 16)]), Polygon(&[(-4, -30), (-4, 16), (-34, 16)]),
    ]),
    ("key", GOLD, &[
        Disc(-26, 0, 22),
        Polygon(&[(-10, -6), (48, -6), (48, 22), (38, 22), (38, 6), (30, 6), (30, 18), (20, 18),
            (20, 6), (-10, 6)]),
        Hole(-28, 0, 9),
    ]),
    ("flower", PLUM, &[
        Disc(0, -26, 18), Disc(26, -7, 18), Disc(16, 24, 18), Disc(-16, 24, 18), Disc(-26, -7, 18),
        Hole(0, 2, 16), Disc(0, 2, 10),
    ]),
    ("mushroom", RED, &[
        Disc(0, 4, 44), Cut(&[(-46, 6), (46, 6), (46, 50), (-46, 50)]),
        Polygon(&[(-10, 10), (10, 10), (15, 42), (-15, 42)]),
        Hole(-22, -10, 7), Hole(0, -24, 8), Hole(22, -9, 6),
    ]),
    ("cat", SLATE, &[
        Disc(0, 8, 36), Polygon(&[(-36, 6), (-36, -44), (-6, -24)]),
        Polygon(&[(36, 6), (36, -44), (6, -24)]),
        Hole(-15, 2, 7), Hole(15, 2, 7), Cut(&[(-7, 17), (7, 17), (0, 26)]),
    ]),
    ("rocket", BLUE, &[
        Polygon(&[(0, -50), (12, -34), (17, -16), (17, 10), (32, 26), (32, 44), (13, 30),
            (-13, 30), (-32, 44), (-32, 26), (-17, 10), (-17, -16), (-12, -34)]),
        Polygon(&[(-8, 34), (8, 34), (0, 50)]), Hole(0, -12, 8),
    ]),
    ("crown", GOLD, &[
        Polygon(&[(-42, -20), (-20, 2), (0, -30), (20, 2), (42, -20), (34, 24), (-34, 24)]),
        Polygon(&[(-34, 28), (34, 28), (34, 38), (-34, 38)]),
        Disc(-42, -22, 6), Disc(0, -32, 6), Disc(42, -22, 6),
    ]),
    ("flag", GREEN, &[
        Polygon(&[(-34, -42), (42, -42), (24, -19), (42, 4), (-26, 4), (-26, 46), (-34, 46)]),
    ]),
    ("cup", PLUM, &[
        Disc(26, -4, 20), Hole(26, -4, 11), Polygon(&[(-40, -30), (24, -30), (16, 26), (-32, 26)]),
        Polygon(&[(-46, 30), (30, 30), (22, 38), (-38, 38)]),
    ]),
];

#[rustfmt::skip]
const SHAPES: [Drawing; 12] = [
    ("circle", RED, &[Disc(0, 0, 42)]),
    ("square", BLUE, &[Polygon(&[(-36, -36), (36, -36), (36, 36), (-36, 36)])]),
    ("triangle", GREEN, &[Polygon(&[(0, -42), (46, 38), (-46, 38)])]),
    ("star", GOLD, &[
        Polygon(&[(0, -46), (13, -14), (47, -12), (21, 10), (29, 43), (0, 25), (-29, 43),
            (-21, 10), (-47, -12), (-13, -14)]),
    ]),
    ("heart", RED, &[
        Disc(-21, -15, 24), Disc(21, -15, 24), Polygon(&[(-38, 2), (0, -14), (38, 2), (0, 42)]),
    ]),
    ("moon", SLATE, &[Disc(4, 0, 42), Hole(20, -8, 34)]),
    ("cross", PLUM, &[
        Polygon(&[(-13, -42), (13, -42), (13, 42), (-13, 42)]),
        Polygon(&[(-42, -13), (42, -13), (42, 13), (-42, 13)]),
    ]),
    ("ring", BLUE, &[Disc(0, 0, 42), Hole(0, 0, 26)]),
    ("diamond", PLUM, &[Polygon(&[(0, -48), (32, 0), (0, 48), (-32, 0)])]),
    ("arrow", GREEN, &[
        Polygon(&[(-44, -13), (6, -13), (6, -36), (46, 0), (6, 36), (6, 13), (-44, 13)]),
    ]),
    ("bolt", GOLD, &[Polygon(&[(16, -48), (6, -10), (32, -10), (-16, 48), (-6, 10), (-32, 10)])]),
    ("hourglass", SLATE, &[
        Polygon(&[(-34, -42), (34, -42), (5, 0), (34, 42), (-34, 42), (-5, 0)]),
    ]),
];
