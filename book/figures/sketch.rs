//! What the diagrams share: lettering large enough for a phone, arrows and cards.

use set_by_step::raster::{Canvas, Ink, Point, Rect, Size, Text, point};
use set_by_step::set::Card;
use set_by_step::set::view::{THEME, draw_card};

pub const WIDTH: f32 = 720.0;
pub const SKY: Ink = Ink::rgb(0x7CC4F0);

pub const PLAIN: Text = Text::new(20.0, THEME.text);
pub const QUIET: Text = Text::new(20.0, THEME.quiet_text);
pub const LOUD: Text = Text::new(20.0, THEME.accent).bold();

/// The size of a diagram. They are all as wide, so that their lettering is too.
pub const fn sheet(height: f32) -> Size {
    Size::new(WIDTH, height)
}

pub fn card(code: &str) -> Card {
    code.parse().unwrap()
}

/// Draws a card of this width around `centre`.
pub fn card_at(canvas: &mut Canvas, centre: Point, width: f32, card: Card) {
    draw_card(canvas, Rect::around(centre, Size::new(width, width * 2.0 / 3.0)), card);
}

pub fn arrow(canvas: &mut Canvas, from: Point, to: Point, ink: Ink) {
    let along = (to - from) * (1.0 / (to - from).length());
    let (neck, across) = (to - along * 12.0, point(-along.y, along.x) * 6.0);
    canvas.line(&[from, neck], 3.0, ink);
    canvas.fill(&[to, neck + across, neck - across], ink);
}

/// Writes `words` in the middle of a hollow.
pub fn plaque(canvas: &mut Canvas, rect: Rect, words: &str, style: Text) {
    canvas.fill(&rect.rounded(10.0), THEME.well);
    canvas.stroke(&rect.rounded(10.0), 1.0, THEME.quiet_text.faded(0.5));
    canvas.text(words, rect.centre(), style.centred());
}
