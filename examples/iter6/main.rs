//! Step 6: picking cards.

mod card;
mod face;
mod inks;
mod layout;
mod picker;
mod shapes;
mod table;

use set_by_step::raster::{Canvas, Ink, Point, Size};
use set_by_step::set::view;
use set_by_step::stage::{self, Error, Event, Program, Setup};

use crate::card::Card;
use crate::layout::{PLACES, TABLE};
use crate::picker::Picker;

const FELT: Ink = Ink::rgb(0x1F4046);
const MESSAGE_HEIGHT: f32 = 36.0;
const ADVICE: &str = "Pick any three cards: click, type a letter, or use arrows and Enter.";

/// Everything that the program remembers.
struct App {
    table: Vec<Option<Card>>,
    picker: Picker,
}

impl Program for App {
    const TITLE: &str = "Step 6: picking cards";
    const SIZE: Size = Size::new(TABLE.width, TABLE.height + MESSAGE_HEIGHT);
    const KEYS: &[(&str, &str)] = &[
        ("a, b, c, ...", "Select or deselect the card with that label"),
        ("arrows", "Move from card to card"),
        ("Enter, Space", "Select or deselect that card"),
    ];

    fn start(_setup: &Setup) -> Result<App, Error> {
        // Striding through the deck gives a varied table. Shuffling is the next step.
        let mut table = Vec::new();
        for place in 0..PLACES {
            table.push(Some(Card::from_index(place * 34 % Card::COUNT)));
        }
        Ok(App { table, picker: Picker::default() })
    }

    fn update(&mut self, event: Event) {
        if let Some(places) = self.picker.update(event, &self.table) {
            for place in places {
                self.table[place] = None;
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(FELT);
        self.picker.draw(canvas, &self.table);
        view::draw_message(canvas, ADVICE);
    }

    fn describe(&self) -> String {
        self.picker.describe(&self.table)
    }

    fn locate(&self, name: &str) -> Option<Point> {
        table::locate(&self.table, name)
    }
}

fn main() {
    stage::play::<App>();
}

#[cfg(test)]
mod tests {
    use set_by_step::testing::{assert_picture, assert_state, play};

    use super::*;

    const SCRIPT: &str = "pick a \n pick b \n pick c \n pick e \n pick g \n move 500 350";

    #[test]
    fn the_picture_is_unchanged() {
        assert_picture!("step6", play::<App>(1, SCRIPT).picture(1.0));
    }

    #[test]
    fn the_text_is_unchanged() {
        assert_state!("step6", play::<App>(1, SCRIPT).describe());
    }
}
