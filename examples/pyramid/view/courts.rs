//! The jack, the queen and the king: the upper half of each, from the waist at `y = 0`.

use set_by_step::raster::{Canvas, Ink, Path, Rect, circle, point};

use super::THEME;
use super::model::card::{Card, Rank, Suit};
use super::suits::{Curve, draw_sign, ink, mirrored};

const GOLD: Ink = Ink::rgb(0xE3A72F);
const GROUND: Ink = Ink::rgb(0xF8EED3);
const SKIN: Ink = Ink::rgb(0xF2C9A0);
const LINES: Ink = Ink::rgb(0x3A2C28);

const ROBE: [Curve; 2] =
    [[(12.0, -20.0), (21.0, -16.0), (22.0, 0.0)], [(14.0, 0.0), (7.0, 0.0), (0.0, 0.0)]];
const COLLAR: [Curve; 2] =
    [[(5.0, -20.0), (9.0, -20.0), (13.0, -17.5)], [(10.0, -13.0), (5.0, -11.5), (0.0, -11.5)]];
const SHORT_HAIR: [Curve; 2] =
    [[(11.0, -38.0), (11.0, -30.0), (11.5, -22.0)], [(8.0, -20.0), (4.0, -21.0), (0.0, -21.0)]];
const LONG_HAIR: [Curve; 2] =
    [[(14.0, -39.0), (9.0, -24.0), (15.0, -16.0)], [(10.0, -11.0), (5.0, -15.0), (0.0, -20.0)]];
const BEARD: [Curve; 2] =
    [[(3.0, -26.0), (6.0, -23.0), (8.0, -27.0)], [(9.0, -19.0), (5.0, -15.0), (0.0, -12.0)]];
const CAP: [Curve; 2] =
    [[(9.0, -43.0), (16.0, -39.0), (10.0, -33.0)], [(6.0, -33.0), (3.0, -33.0), (0.0, -33.0)]];

pub fn draw_court(canvas: &mut Canvas, card: Card) {
    let robe = match card.suit {
        Suit::Diamonds | Suit::Hearts => ink(card.suit),
        Suit::Clubs | Suit::Spades => Ink::rgb(0x27457E),
    };
    let (hair, hair_ink) = match card.rank {
        Rank::JACK => (SHORT_HAIR, Ink::rgb(0x8A5528)),
        Rank::QUEEN => (LONG_HAIR, Ink::rgb(0x5A3420)),
        _ => (SHORT_HAIR, Ink::rgb(0x98A0A8)),
    };

    let frame = [point(-22.5, 0.0), point(-22.5, -50.5), point(22.5, -50.5), point(22.5, 0.0)];
    canvas.fill(&frame, GROUND);
    canvas.fill(&mirrored(-20.0, &ROBE), robe);
    canvas.line(&frame, 1.0, GOLD);
    canvas.fill(&Rect::new(-22.0, -1.0, 44.0, 1.0), GOLD);
    for side in [-1.0, 1.0] {
        canvas.line(&[point(side * 13.0, -16.0), point(side * 9.0, -1.0)], 2.0, GOLD);
    }
    draw_sign(canvas, card.suit, point(0.0, -6.5), 8.0, THEME.paper);
    canvas.fill(&mirrored(-20.0, &COLLAR), THEME.paper);
    canvas.fill(&mirrored(-38.0, &hair), hair_ink);

    canvas.fill(&Rect::new(-7.5, -36.0, 15.0, 18.0).rounded(7.5), SKIN);
    if card.rank == Rank::KING {
        canvas.fill(&mirrored(-25.0, &BEARD), hair_ink);
    }
    for eye in [-3.2, 3.2] {
        canvas.fill(&circle(point(eye, -28.5), 1.1), LINES);
    }
    let smile = Path::new(point(-2.2, -22.8));
    let smile = smile.curve_to(point(-1.0, -21.6), point(1.0, -21.6), point(2.2, -22.8));
    canvas.line(&smile, 1.0, if card.rank == Rank::QUEEN { ink(Suit::Hearts) } else { LINES });

    match card.rank {
        Rank::JACK => draw_cap(canvas, robe),
        Rank::QUEEN => draw_crown(canvas, 9.0, -42.0, robe),
        _ => draw_crown(canvas, 13.0, -45.0, robe),
    }
}

fn draw_cap(canvas: &mut Canvas, ink: Ink) {
    let feather = Path::new(point(4.0, -37.0))
        .curve_to(point(5.0, -46.0), point(12.0, -48.0), point(19.0, -48.0))
        .curve_to(point(16.0, -42.0), point(11.0, -38.0), point(4.0, -37.0));
    canvas.fill(&mirrored(-43.0, &CAP), ink);
    canvas.fill(&feather, GOLD);
    canvas.line(&[point(-9.5, -33.5), point(9.5, -33.5)], 2.0, GOLD);
}

/// A crown whose three points spread to `reach` on either side, and rise to `top`.
fn draw_crown(canvas: &mut Canvas, reach: f32, top: f32, jewel: Ink) {
    let tips = [point(-reach, top + 1.0), point(0.0, top - 1.0), point(reach, top + 1.0)];
    let [dip, brow] = [point(reach / 2.5, top + 6.0), point(8.5, -32.5)];
    let [left_dip, left_brow] = [dip, brow].map(|p| point(-p.x, p.y));
    canvas.fill(&[left_brow, tips[0], left_dip, tips[1], dip, tips[2], brow], GOLD);
    for tip in tips {
        canvas.fill(&circle(tip, 1.8), jewel);
    }
}
