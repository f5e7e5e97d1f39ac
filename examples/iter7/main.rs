//! Step 7: a shuffled deck.

mod card;
mod deck;
mod face;
mod inks;
mod layout;
mod picker;
mod shapes;
mod table;

use set_by_step::raster::{Canvas, Ink, Point, Size};
use set_by_step::set::view::{self, NEW_GAME, Panel};
use set_by_step::set::{CARDS_FLAG, first_cards_as};
use set_by_step::stage::{self, Button, Error, Event, Flag, Program, Seed, Setup};

use crate::card::Card;
use crate::layout::{PLACES, TABLE};
use crate::picker::Picker;

const FELT: Ink = Ink::rgb(0x1F4046);
const MESSAGE_HEIGHT: f32 = 36.0;
const PANEL_WIDTH: f32 = 376.0;
const ADVICE: &[&str] = &[
    "Click a card, type its letter, or move with the arrows and press Enter.",
    "Any three cards count, for now. New ones from the deck take their places.",
    "Run again with --seed and the number below, and you get this very deal.",
];

/// Everything that the program remembers.
struct App {
    /// The next card to be dealt is the last, where `pop` finds it.
    deck: Vec<Card>,
    table: Vec<Option<Card>>,
    found: usize,
    seed: Seed,
    picker: Picker,
    /// Where the mouse was last seen, so that a button can light up under it.
    pointer: Option<Point>,
}

impl App {
    fn deal(seed: Seed, first: &[Card]) -> App {
        let mut deck = deck::shuffled_deck(seed, first);
        deck.reverse();
        let table = (0..PLACES).map(|_| deck.pop()).collect();
        App { deck, table, found: 0, seed, picker: Picker::default(), pointer: None }
    }

    /// Replaces three cards from the deck. An empty deck gives `None`, which is a hole.
    fn take(&mut self, mut places: [usize; 3]) {
        places.sort();
        for place in places {
            self.table[place] = self.deck.pop();
        }
        self.found += 1;
    }

    /// What the panel shows. It is not stored, but worked out afresh each time.
    fn panel(&self) -> Panel<'_> {
        let over = self.table.iter().all(Option::is_none);
        let message = match self.picker.selected().len() {
            _ if over => "The table is clear. Start a new game.",
            0 => "Pick any three cards.",
            1 => "Pick two more.",
            _ => "Pick one more.",
        };
        Panel { found: self.found, deck: self.deck.len(), seed: self.seed, message, over }
    }
}

impl Program for App {
    const TITLE: &str = "Step 7: a shuffled deck";
    const SIZE: Size = Size::new(TABLE.width + PANEL_WIDTH, TABLE.height + MESSAGE_HEIGHT);
    const KEYS: &[(&str, &str)] = &[
        ("a, b, c, ...", "Select or deselect the card with that label"),
        ("arrows", "Move from card to card"),
        ("Enter, Space", "Select or deselect that card"),
    ];
    const BUTTONS: &[Button] = &[NEW_GAME];
    const FLAGS: &[Flag] = &[CARDS_FLAG];

    fn start(setup: &Setup) -> Result<App, Error> {
        let first = first_cards_as(setup, Card::from_index)?;
        Ok(App::deal(setup.seed, &first))
    }

    fn update(&mut self, event: Event) {
        if let Event::Hover(point) = event {
            self.pointer = Some(point);
        }
        if NEW_GAME.is_pressed(event) {
            *self = App::deal(self.seed.next(), &[]);
        } else if let Some(places) = self.picker.update(event, &self.table) {
            self.take(places);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(FELT);
        self.picker.draw(canvas, &self.table);
        self.panel().draw(canvas, self.pointer);
        view::draw_notes(canvas, "How to play", ADVICE);
    }

    fn describe(&self) -> String {
        self.picker.describe(&self.table) + &self.panel().describe()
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

    const SCRIPT: &str = "pick a \n pick b \n pick c \n pick e";

    #[test]
    fn the_picture_is_unchanged() {
        assert_picture!("step7", play::<App>(1, SCRIPT).picture(1.0));
    }

    #[test]
    fn the_text_is_unchanged() {
        assert_state!("step7", play::<App>(1, SCRIPT).describe());
    }
}
