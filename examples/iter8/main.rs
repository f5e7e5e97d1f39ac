//! Step 8: the rules.

mod card;
mod deck;
mod face;
mod game;
mod inks;
mod layout;
mod picker;
mod rules;
mod shapes;
mod table;

use set_by_step::raster::{Canvas, Ink, Point, Size, point};
use set_by_step::set::view::{self, NEW_GAME, Panel, THEME};
use set_by_step::set::{CARDS_FLAG, first_cards_as};
use set_by_step::stage::{self, Button, Error, Event, Flag, Key, Program, Seed, Setup};

use crate::card::Card;
use crate::game::Game;
use crate::layout::TABLE;
use crate::picker::Picker;

const FELT: Ink = Ink::rgb(0x1F4046);
const MESSAGE_HEIGHT: f32 = 36.0;
const PANEL_WIDTH: f32 = 376.0;
const ADVICE: &[&str] = &[
    "Cards have four features: number, colour, fill and shape.",
    "In a set, each feature is the same on all three cards, or different on all three.",
    "If you see no set, say so, and three more cards are dealt.",
];
const BUTTON_GAP: f32 = 12.0;
const NO_SET: Button = Button {
    rect: NEW_GAME.rect.moved(point(NEW_GAME.rect.width + BUTTON_GAP, 0.0)),
    label: "I see no set",
    key: Key::Char('+'),
};

/// The view: it turns events into moves, and the game into a picture.
struct App {
    game: Game,
    seed: Seed,
    picker: Picker,
    /// Where the mouse was last seen, so that a button can light up under it.
    pointer: Option<Point>,
    /// What came of the last move.
    message: String,
}

impl App {
    fn deal(seed: Seed, first: &[Card]) -> App {
        let game = Game::new(deck::shuffled_deck(seed, first));
        let message = String::from("Find a set.");
        App { game, seed, picker: Picker::default(), pointer: None, message }
    }

    fn try_to_take(&mut self, places: [usize; 3]) {
        self.message = match self.game.take(places) {
            Ok(()) => String::from("That is a set."),
            Err(miss) => miss.to_string(),
        };
    }

    fn ask_for_more(&mut self) {
        self.message = String::from(if self.game.can_deal_three() {
            "Here are three more cards."
        } else if self.game.cards_in_deck() > 0 {
            "Any 21 cards hold a set. Keep looking."
        } else {
            "The deck is empty. If you are sure that no set is left, start a new game."
        });
        self.game.deal_three();
    }

    /// What the panel shows. It is not stored, but worked out afresh each time.
    fn panel(&self) -> Panel<'_> {
        let over = self.game.is_over();
        let message = if over { "The deck is empty: game over." } else { &self.message };
        let (found, deck) = (self.game.found(), self.game.cards_in_deck());
        Panel { found, deck, seed: self.seed, message, over }
    }
}

impl Program for App {
    const TITLE: &str = "Step 8: the rules";
    const SIZE: Size = Size::new(TABLE.width + PANEL_WIDTH, TABLE.height + MESSAGE_HEIGHT);
    const KEYS: &[(&str, &str)] = &[
        ("a, b, c, ...", "Select or deselect the card with that label"),
        ("arrows", "Move from card to card"),
        ("Enter, Space", "Select or deselect that card"),
    ];
    const BUTTONS: &[Button] = &[NEW_GAME, NO_SET];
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
        } else if NO_SET.is_pressed(event) {
            self.ask_for_more();
        } else if let Some(places) = self.picker.update(event, self.game.table()) {
            self.try_to_take(places);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(FELT);
        self.picker.draw(canvas, self.game.table());
        self.panel().draw(canvas, self.pointer);
        NO_SET.draw(canvas, &THEME, self.pointer);
        view::draw_notes(canvas, "What is a set?", ADVICE);
    }

    fn describe(&self) -> String {
        self.picker.describe(self.game.table()) + &self.panel().describe()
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

    const SCRIPT: &str = "key + \n pick a \n pick b \n pick c";

    #[test]
    fn the_picture_is_unchanged() {
        assert_picture!("step8", play::<App>(1, SCRIPT).picture(1.0));
    }

    #[test]
    fn the_text_is_unchanged() {
        assert_state!("step8", play::<App>(1, SCRIPT).describe());
    }
}
