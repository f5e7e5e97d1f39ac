//! The cards that chapter 3 speaks of, on the way to its goal and after it.

use set_by_step::raster::{Canvas, Size, point};
use set_by_step::set::Card;
use set_by_step::set::view::{INKS, draw_card, place_rect, table_size};
use set_by_step::testing::picture;

use super::Figure;
use crate::figures::sketch::PLAIN;

pub fn figures() -> Vec<Figure> {
    let table = |name: &str, rows: usize, digits: fn(usize, usize) -> [usize; 4]| {
        Figure::diagram(name, table_size(rows), move |canvas| {
            for place in 0..3 * rows {
                let card = Card::from_digits(digits(place % 3, place / 3));
                draw_card(canvas, place_rect(place, 3 * rows), card);
            }
        })
    };
    let with_captions = Size::new(table_size(1).width, table_size(1).height + 28.0);
    vec![
        table("steps-columns", 3, |column, row| [column, column, column, row]),
        table("steps-hidden", 1, |column, _| [column; 4]),
        Figure::diagram("steps-inked", with_captions, draw_counts_of_ink),
    ]
}

/// The three cards of the chapter's test, and what it counts on each.
fn draw_counts_of_ink(canvas: &mut Canvas) {
    for fill in 0..3 {
        let (rect, card) = (place_rect(fill, 3), Card::from_digits([0, 0, fill, 0]));
        let alone = picture(table_size(1), |canvas| draw_card(canvas, rect, card));
        let inked = alone.pixels().iter().filter(|&&pixel| pixel == INKS[0].pixel()).count();
        draw_card(canvas, rect, card);
        let under = point(rect.centre().x, rect.bottom() + 26.0);
        canvas.text(&format!("{inked} red pixels"), under, PLAIN.centred());
    }
}
