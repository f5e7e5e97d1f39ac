//! The printed pages. They are laid out by the command's own code, and drawn by our rasterizer.

#[path = "../../src/command/print/deck.rs"]
mod deck;
#[allow(dead_code, reason = "the figures are all on A4")]
#[path = "../../src/command/print/page.rs"]
mod page;
#[path = "../../src/command/game/puzzle.rs"]
mod puzzle;
#[path = "../../src/command/print/worksheets.rs"]
mod worksheets;

use set_by_step::raster::{Canvas, Ink, Rect, Size, Text, point};
use set_by_step::set::Family;
use set_by_step::set::view::{CARD, Look};
use set_by_step::stage::Seed;

use super::Figure;
use crate::support::Run;
use page::{Item, Page, Paper, Style, Weight};

const LOOK: Look = Look { family: Family::Classic, ..Look::STEPS };
const GAP: f32 = 24.0;

pub fn figures() -> Vec<Figure> {
    vec![
        spread("print-cards", Style::colour(LOOK), deck::pages(Paper::A4).drain(4..5).collect()),
        spread("print-puzzles", Style::copier(LOOK), {
            worksheets::pages(Paper::A4, &[7, 8, 9, 10].map(Seed)).split_off(3)
        }),
        Figure::text("print-help.txt", || Run::new("set-by-step").args(["print", "-h"]).stdout()),
    ]
}

/// Pages side by side.
fn spread(name: &str, style: Style, pages: Vec<Page>) -> Figure {
    let Size { width, height } = pages[0].size;
    let size = Size::new(pages.len() as f32 * (width + GAP) + GAP, height + 2.0 * GAP);
    Figure::diagram(name, size, move |canvas| {
        for (i, page) in pages.iter().enumerate() {
            canvas.zoomed(point(GAP + i as f32 * (width + GAP), GAP), 1.0, |canvas| {
                canvas.fill(&Rect::new(0.0, 0.0, width, height), Ink::WHITE);
                draw(canvas, &style, &page.items);
            });
        }
    })
}

fn draw(canvas: &mut Canvas, style: &Style, items: &[Item]) {
    for item in items {
        match *item {
            Item::Card(card, rect) => {
                let (corner, zoom) = (point(rect.x, rect.y), rect.width / CARD.width);
                canvas.zoomed(corner, zoom, |canvas| draw(canvas, style, &style.face(card)));
            }
            Item::Shape(stamp) => stamp.draw(canvas),
            Item::Frame(rect, radius) => {
                canvas.stroke(&rect.rounded(radius), Item::LINE_WIDTH, Ink::BLACK);
            }
            Item::Line(from, to) => canvas.line(&[from, to], Item::LINE_WIDTH, Ink::BLACK),
            Item::Words { ref text, at, size, weight } => {
                let plain = Text::new(size, Ink::BLACK);
                canvas.text(text, at, if weight == Weight::Bold { plain.bold() } else { plain });
            }
        }
    }
}
