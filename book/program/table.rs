// from 6b
//! How the places of the table are shown and named. Each holds a card, or `None` for a hole.

use set_by_step::raster::{Canvas, Point, Rect, Text, circle, point};
use set_by_step::set::view::THEME;

use crate::card::Card;
use crate::face::{CORNER_RADIUS, draw_card};
use crate::layout::place_rect;

// from 6f
const LABEL_SIZE: f32 = 20.0;
/// The middle of a label, from the corner of its card.
const LABEL_OFFSET: Point = point(14.0, 14.0);

/// The letter that is shown on the card in `place`, and that picks it.
pub fn label(place: usize) -> char {
    ('a'..='z').nth(place).unwrap_or('?')
}

// from 6b
/// The code of a card, or "--" for a hole.
pub fn code(card: Option<Card>) -> String {
    match card {
        Some(card) => card.code(),
        None => String::from("--"),
    }
}

// from 6f
/// The middle of the card that has this label or code, in either letter case.
pub fn locate(table: &[Option<Card>], name: &str) -> Option<Point> {
    for (place, &card) in table.iter().enumerate() {
        let Some(card) = card else { continue };
        if name.to_lowercase() == label(place).to_string() || name.to_uppercase() == card.code() {
            // until 8f | return Some(place_rect(place).centre());
            return Some(place_rect(place, table.len()).centre());
        }
    }
    None
}

// from 6b
/// Draws what lies in one place.
// until 6f | pub fn draw_place(canvas: &mut Canvas, rect: Rect, card: Option<Card>) {
pub fn draw_place(canvas: &mut Canvas, rect: Rect, card: Option<Card>, label: char) {
    let Some(card) = card else {
        canvas.fill(&rect.rounded(CORNER_RADIUS), THEME.well);
        return;
    };
    draw_card(canvas, rect, card.digits());
    // from 6f
    let style = Text::new(LABEL_SIZE, THEME.paper_text).bold().centred();
    canvas.text(&label.to_string(), point(rect.x, rect.y) + LABEL_OFFSET, style);
}

// from 6e
/// A thick frame and a tick, so that a selection shows without its colour.
pub fn draw_selection(canvas: &mut Canvas, rect: Rect) {
    canvas.stroke(&rect.grown(1.0).rounded(11.0), 6.0, THEME.accent);
    let badge = point(rect.right() - 9.0, rect.y + 9.0);
    let tick = [point(-5.0, 0.5), point(-1.5, 4.0), point(5.0, -4.0)].map(|end| badge + end);
    canvas.fill(&circle(badge, 12.0), THEME.accent);
    canvas.line(&tick, 3.0, THEME.table);
}
