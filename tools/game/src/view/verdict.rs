//! Three cards, and why they are a set or are not.

use set_by_step::raster::{Canvas, Point, Rect, Text, point};
use set_by_step::set::view::Look;
use set_by_step::set::{Card, Feature, Miss};

use super::alert;
use crate::layout::column;

/// A set to learn from. Its cards are solid, so that it serves the junior game too.
pub const EXAMPLE: [Card; 3] = [
    Card::from_digits([0, 0, 2, 0]),
    Card::from_digits([1, 1, 2, 1]),
    Card::from_digits([2, 2, 2, 2]),
];

const TICK: [[Point; 2]; 2] =
    [[point(-6.0, 0.5), point(-2.0, 4.5)], [point(-2.0, 4.5), point(6.0, -5.0)]];
const CROSS: [[Point; 2]; 2] =
    [[point(-5.0, -5.0), point(5.0, 5.0)], [point(-5.0, 5.0), point(5.0, -5.0)]];

/// Draws three cards side by side, at the top of `space`.
pub fn draw_three(canvas: &mut Canvas, look: &Look, space: Rect, cards: [Card; 3]) {
    for (index, card) in cards.into_iter().enumerate() {
        look.draw_card(canvas, Rect { height: 66.0, ..column(space, index, 3, 6.0) }, card);
    }
}

/// Draws three cards, and beneath them goes through their features one by one.
pub fn draw(canvas: &mut Canvas, look: &Look, space: Rect, cards: [Card; 3]) {
    draw_three(canvas, look, space, cards);
    let failing: Vec<Feature> = Miss::of(cards).into_iter().flat_map(Miss::features).collect();
    let mut y = space.y + 92.0;
    for feature in Feature::ALL {
        let values = cards.map(|card| feature.values(look.family)[card.digit(feature)]);
        let fails = failing.contains(&feature);
        let finding = match (fails, values[0] == values[1]) {
            (true, _) => "two alike, one not",
            (false, true) => "all the same",
            (false, false) => "all different",
        };
        let ink = if fails { alert(look) } else { look.theme.text };
        for line in if fails { CROSS } else { TICK } {
            canvas.line(&line.map(|p| p + point(space.x + 8.0, y)), 2.5, ink);
        }
        let sentence = format!("{}: {finding}", feature.name());
        canvas.text(&sentence, point(space.x + 24.0, y), Text::new(16.0, ink).bold());
        for (index, value) in values.into_iter().enumerate() {
            let style = Text::new(15.0, look.theme.quiet_text).centred();
            canvas.text(value, point(column(space, index, 3, 6.0).centre().x, y + 22.0), style);
        }
        y += 53.0;
    }
}
