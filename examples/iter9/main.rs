//! Step 9: every set on the table.

mod answers;
mod card;
mod deck;
mod face;
mod game;
mod inks;
mod layout;
mod picker;
mod rules;
mod shapes;
mod solver;
mod table;

use set_by_step::raster::{Canvas, Ink, Point, Size};
use set_by_step::set::view::{NEW_GAME, Panel};
use set_by_step::set::{CARDS_FLAG, first_cards_as};
use set_by_step::stage::{self, Button, Error, Event, Flag, Program, Seed, Setup};

use crate::card::Card;
use crate::game::Game;
use crate::layout::TABLE;
use crate::picker::Picker;

const FELT: Ink = Ink::rgb(0x1F4046);
const MESSAGE_HEIGHT: f32 = 36.0;
const PANEL_WIDTH: f32 = 376.0;

/// The view: it turns events into moves, and the game into a picture.
struct App {
    game: Game,
    seed: Seed,
    picker: Picker,
    /// Where the mouse was last seen, so that a button can light up under it.
    pointer: Option<Point>,
    /// Why the last three cards were refused, if they were.
    miss: Option<String>,
}

impl App {
    fn deal(seed: Seed, first: &[Card]) -> App {
        let game = Game::new(deck::shuffled_deck(seed, first));
        App { game, seed, picker: Picker::default(), pointer: None, miss: None }
    }

    fn try_to_take(&mut self, places: [usize; 3]) {
        self.miss = match self.game.take(places) {
            Ok(()) => None,
            Err(miss) => Some(miss.to_string()),
        };
    }

    /// What the panel shows. It is not stored, but worked out afresh each time.
    fn panel(&self) -> Panel<'_> {
        let over = self.game.is_over();
        let message = match &self.miss {
            _ if over => "The deck is empty and no set is left: game over.",
            Some(sentence) => sentence,
            None if self.game.table().len() > game::USUAL_SIZE => {
                "Twelve cards held no set, so there are more. Find a set."
            }
            None => "Find a set.",
        };
        let (found, deck) = (self.game.found(), self.game.cards_in_deck());
        Panel { found, deck, seed: self.seed, message, over }
    }
}

impl Program for App {
    const TITLE: &str = "Step 9: every set on the table";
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
        } else if let Some(places) = self.picker.update(event, self.game.table()) {
            self.try_to_take(places);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(FELT);
        self.picker.draw(canvas, self.game.table());
        self.panel().draw(canvas, self.pointer);
        answers::draw(canvas, &self.game);
    }

    fn describe(&self) -> String {
        let table = self.picker.describe(self.game.table());
        table + &answers::describe(&self.game) + &self.panel().describe()
    }

    fn locate(&self, name: &str) -> Option<Point> {
        table::locate(self.game.table(), name)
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
        assert_picture!("step9", play::<App>(1, SCRIPT).picture(1.0));
    }

    #[test]
    fn the_text_is_unchanged() {
        assert_state!("step9", play::<App>(1, SCRIPT).describe());
    }
}
