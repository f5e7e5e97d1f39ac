//! Ways to draw a card that are all a learner's own, and all right.

use set_by_step::raster::{Canvas, Ink, Point, Rect, Text, circle, point};
use set_by_step::set::view::{self, Look};
use set_by_step::set::{Card, Family};

pub type Draw = fn(&mut Canvas, Rect, Card);

const INKS: [Ink; 3] = [Ink::rgb(0xE08000), Ink::rgb(0x8000C0), Ink::rgb(0x008080)];

pub const ALL: [(&str, Draw); 7] = [
    ("the book's", view::draw_card),
    ("classic, with marks", classic),
    ("own shapes", own_shapes),
    ("its code", code),
    ("four dots", dots),
    ("one shape and a digit", digit),
    ("no paper", |canvas, rect, card| shapes(canvas, rect, card, card.digits()[0] + 1)),
];

fn classic(canvas: &mut Canvas, rect: Rect, card: Card) {
    Look { family: Family::Classic, marks: true, ..Look::STEPS }.draw_card(canvas, rect, card);
}

/// With a shadow, and a pale inside for stripes.
pub fn own_shapes(canvas: &mut Canvas, rect: Rect, card: Card) {
    canvas.fill(&rect.moved(point(3.0, 3.0)), Ink::rgb(0x303030));
    canvas.fill(&rect, Ink::WHITE);
    shapes(canvas, rect, card, card.digits()[0] + 1);
}

fn shapes(canvas: &mut Canvas, rect: Rect, card: Card, count: usize) {
    let [_, colour, fill, shape] = card.digits();
    let (top, left, right) = (point(0.0, -12.0), point(-12.0, 12.0), point(12.0, 12.0));
    let polygon: &[Point] = match shape {
        0 => &[top, left, right],
        1 => &[top * -1.0, left * -1.0, right * -1.0],
        _ => &[top, point(-12.0, 0.0), top * -1.0, point(12.0, 0.0)],
    };
    for nth in 0..count {
        let offset = point(30.0 * nth as f32 - 15.0 * (count - 1) as f32, 0.0);
        let corners = view::overlay(rect.centre(), offset, polygon);
        canvas.fill(&corners, INKS[colour].faded([0.0, 0.4, 1.0][fill]));
        canvas.stroke(&corners, 2.0, INKS[colour]);
    }
}

pub fn code(canvas: &mut Canvas, rect: Rect, card: Card) {
    canvas.stroke(&rect, 1.0, Ink::WHITE);
    canvas.text(&card.to_string(), rect.centre(), Text::new(12.0, Ink::WHITE).centred());
}

/// Each digit is the height of a dot.
pub fn dots(canvas: &mut Canvas, rect: Rect, card: Card) {
    canvas.fill(&rect.rounded(20.0), Ink::WHITE);
    for (nth, digit) in card.digits().into_iter().enumerate() {
        let at = point(20.0 * nth as f32 - 30.0, 15.0 * digit as f32 - 15.0);
        canvas.fill(&circle(rect.centre() + at, 5.0), Ink::BLACK);
    }
}

fn digit(canvas: &mut Canvas, rect: Rect, card: Card) {
    let [number, colour, fill, shape] = card.digits();
    view::draw_card(canvas, rect, Card::from_digits([0, colour, fill, shape]));
    let at = rect.centre() + point(25.0, 0.0);
    canvas.text(&(number + 1).to_string(), at, Text::new(16.0, Ink::BLACK));
}
