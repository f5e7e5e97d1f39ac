//! The whole deck, nine cards to a page.

use std::cmp::Reverse;

use set_by_step::raster::{Rect, Size, point};
use set_by_step::set::{Card, Feature};

use super::font::Font;
use super::page::{Item, MM, Paper, PdfPage};

/// Near enough to a playing card, and three by three fit both kinds of paper.
const CARD: Size = Size::new(84.0 * MM, 56.0 * MM);
/// How far a cutting line runs on past the cards, to lay a ruler by.
const OVERRUN: f32 = 4.0 * MM;

pub fn pages(paper: Paper) -> Vec<PdfPage> {
    // The solid cards come first, so that the first three pages are the junior deck.
    let mut cards: Vec<Card> = Card::all().collect();
    cards.sort_by_key(|card| (Reverse(card.digit(Feature::Fill)), card.digit(Feature::Colour)));
    (1..).zip(cards.chunks(9)).map(|(number, nine)| page(paper.sideways(), number, nine)).collect()
}

fn page(size: Size, number: usize, cards: &[Card]) -> PdfPage {
    let middle = point(size.width, size.height) * 0.5;
    let grid = Rect::around(middle, Size::new(3.0 * CARD.width, 3.0 * CARD.height));
    let corner = |column: usize, row: usize| {
        point(grid.x + column as f32 * CARD.width, grid.y + row as f32 * CARD.height)
    };

    let mut items = Vec::new();
    for (i, &card) in cards.iter().enumerate() {
        let at = corner(i % 3, i / 3);
        items.push(Item::Card(card, Rect::new(at.x, at.y, CARD.width, CARD.height)));
    }
    // The cards touch, so that one cut makes two edges.
    let (across, down) = (point(OVERRUN, 0.0), point(0.0, OVERRUN));
    for i in 0..=3 {
        items.push(Item::Line(corner(0, i) - across, corner(3, i) + across));
        items.push(Item::Line(corner(i, 0) - down, corner(i, 3) + down));
    }
    let caption = format!(
        "Set by Step, page {number} of 9. Cut along the lines. Pages 1 to 3 are the junior deck."
    );
    items.push(Item::words(caption, corner(0, 3) + down * 2.0, 9.0, Font::Plain));
    PdfPage { size, items }
}
