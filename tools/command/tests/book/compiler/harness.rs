//! Runs many small programs, and prints for each its output and its picture's fingerprint.
//! What is in scope here is what a question's code may use without saying so.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic;

use set_by_step::raster::{Canvas, Ink, Rect, Size, point};
use set_by_step::set::view::{self, THEME};
use set_by_step::set::{Card, completing_card};
use set_by_step::stage::{Dice, Key, Seed};

const IVORY: Ink = THEME.paper;

/// The steps' own takes a card's four digits.
fn draw_card(canvas: &mut Canvas, rect: Rect, digits: [usize; 4]) {
    view::draw_card(canvas, rect, Card::from_digits(digits));
}

type Body = fn(&mut Canvas, Rect);

fn main() {
    let programs: &[fn() -> Body] = include!("list.rs");
    panic::set_hook(Box::new(|_| {}));
    for &program in programs {
        let drawn = panic::catch_unwind(|| {
            let mut canvas = Canvas::new(Size::new(180.0, 120.0), 1.0);
            canvas.clear(THEME.table);
            program()(&mut canvas, Rect::new(9.0, 6.0, 162.0, 108.0));
            let mut hasher = DefaultHasher::new();
            canvas.pixels().hash(&mut hasher);
            hasher.finish().to_string()
        });
        print!("\0{}\0", drawn.unwrap_or_default());
    }
}
