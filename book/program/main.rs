// from 6a
// until 7a | //! Step 6: picking cards.
// until 8a | //! Step 7: a shuffled deck.
// until 9a | //! Step 8: the rules.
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

// until 9b | use set_by_step::raster::{Canvas, Ink, Point, Size, point};
use set_by_step::raster::{Canvas, Ink, Point, Size};
// until 9d | use set_by_step::set::view::{self, NEW_GAME, Panel, THEME};
use set_by_step::set::view::{NEW_GAME, Panel};
use set_by_step::set::{CARDS_FLAG, first_cards_as};
// until 9b | use set_by_step::stage::{self, Button, Error, Event, Flag, Key, Program, Seed, Setup};
use set_by_step::stage::{self, Button, Error, Event, Flag, Program, Seed, Setup};

use crate::card::Card;
// 6a..6b | use crate::face::draw_card;
use crate::game::Game;
// until 8b | use crate::layout::{PLACES, TABLE, place_at, place_rect};
use crate::layout::TABLE;
use crate::picker::Picker;

const FELT: Ink = Ink::rgb(0x1F4046);
// from 6h
const MESSAGE_HEIGHT: f32 = 36.0;
// from 7d
const PANEL_WIDTH: f32 = 376.0;
// 6h..7d | const ADVICE: &str = "Pick any three cards: click, type a letter, or use arrows and Enter.";
// 7d..9d | const ADVICE: &[&str] = &[
// 7d..8c |     "Click a card, type its letter, or move with the arrows and press Enter.",
//        |     "Any three cards count, for now. New ones from the deck take their places.",
//        |     "Run again with --seed and the number below, and you get this very deal.",
// 8c..9d |     "Cards have four features: number, colour, fill and shape.",
//        |     "In a set, each feature is the same on all three cards, or different on all three.",
// 8g..9b |     "If you see no set, say so, and three more cards are dealt.",
// 7d..9d | ];
// 8g..9b | const BUTTON_GAP: f32 = 12.0;
//        | const NO_SET: Button = Button {
//        |     rect: NEW_GAME.rect.moved(point(NEW_GAME.rect.width + BUTTON_GAP, 0.0)),
//        |     label: "I see no set",
//        |     key: Key::Char('+'),
//        | };

// from 6a
// until 8b | /// Everything that the program remembers.
/// The view: it turns events into moves, and the game into a picture.
struct App {
    // 6a..6b | table: Vec<Card>,
    // 7c..8b | /// The next card to be dealt is the last, where `pop` finds it.
    //        | deck: Vec<Card>,
    // 6b..8b | table: Vec<Option<Card>>,
    // from 7d
    // until 8b | found: usize,
    game: Game,
    seed: Seed,
    // from 6d
    picker: Picker,
    // from 7e
    /// Where the mouse was last seen, so that a button can light up under it.
    pointer: Option<Point>,
    // 8e..9e | /// What came of the last move.
    //        | message: String,
    // from 9e
    /// Why the last three cards were refused, if they were.
    miss: Option<String>,
}

// from 7c
impl App {
    // until 7f | fn deal(seed: Seed) -> App {
    //          |     let mut deck = deck::shuffled_deck(seed);
    fn deal(seed: Seed, first: &[Card]) -> App {
        // 7f..8b | let mut deck = deck::shuffled_deck(seed, first);
        // 7c..8b | deck.reverse();
        //        | let table = (0..PLACES).map(|_| deck.pop()).collect();
        // until 7d | App { deck, table, picker: Picker::default() }
        // until 7e | App { deck, table, found: 0, seed, picker: Picker::default() }
        // until 8b | App { deck, table, found: 0, seed, picker: Picker::default(), pointer: None }
        let game = Game::new(deck::shuffled_deck(seed, first));
        // from 8b
        // until 8e | App { game, seed, picker: Picker::default(), pointer: None }
        // until 9e | let message = String::from("Find a set.");
        //          | App { game, seed, picker: Picker::default(), pointer: None, message }
        App { game, seed, picker: Picker::default(), pointer: None, miss: None }
    }

    // 7c..8b | /// Replaces three cards from the deck. An empty deck gives `None`, which is a hole.
    //        | fn take(&mut self, mut places: [usize; 3]) {
    //        |     places.sort();
    //        |     for place in places {
    //        |         self.table[place] = self.deck.pop();
    //        |     }
    // 7d..8b |     self.found += 1;
    // 7c..8b | }

    // from 8e
    fn try_to_take(&mut self, places: [usize; 3]) {
        // 8e..9e | self.message = match self.game.take(places) {
        //        |     Ok(()) => String::from("That is a set."),
        //        |     Err(miss) => miss.to_string(),
        // from 9e
        self.miss = match self.game.take(places) {
            Ok(()) => None,
            Err(miss) => Some(miss.to_string()),
        };
    }

    // 8g..9b | fn ask_for_more(&mut self) {
    //        |     self.message = String::from(if self.game.can_deal_three() {
    //        |         "Here are three more cards."
    //        |     } else if self.game.cards_in_deck() > 0 {
    //        |         "Any 21 cards hold a set. Keep looking."
    //        |     } else {
    //        |         "The deck is empty. If you are sure that no set is left, start a new game."
    //        |     });
    //        |     self.game.deal_three();
    //        | }

    // from 7d
    /// What the panel shows. It is not stored, but worked out afresh each time.
    fn panel(&self) -> Panel<'_> {
        // until 8b | let over = self.table.iter().all(Option::is_none);
        let over = self.game.is_over();
        // 7d..8e | let message = match self.picker.selected().len() {
        //        |     _ if over => "The table is clear. Start a new game.",
        //        |     0 => "Pick any three cards.",
        //        |     1 => "Pick two more.",
        //        |     _ => "Pick one more.",
        //        | };
        // 7d..8b | Panel { found: self.found, deck: self.deck.len(), seed: self.seed, message, over }
        // 8e..9a | let message = if over { "The deck is empty: game over." } else { &self.message };
        // 9a..9e | let message =
        //        |     if over { "The deck is empty and no set is left: game over." } else { &self.message };
        // from 9e
        let message = match &self.miss {
            _ if over => "The deck is empty and no set is left: game over.",
            Some(sentence) => sentence,
            None if self.game.table().len() > game::USUAL_SIZE => {
                "Twelve cards held no set, so there are more. Find a set."
            }
            None => "Find a set.",
        };
        // from 8b
        let (found, deck) = (self.game.found(), self.game.cards_in_deck());
        Panel { found, deck, seed: self.seed, message, over }
    }
}

// from 6a
impl Program for App {
    // until 7a | const TITLE: &str = "Step 6: picking cards";
    // until 8a | const TITLE: &str = "Step 7: a shuffled deck";
    // until 9a | const TITLE: &str = "Step 8: the rules";
    const TITLE: &str = "Step 9: every set on the table";
    // until 6h | const SIZE: Size = TABLE;
    // until 7d | const SIZE: Size = Size::new(TABLE.width, TABLE.height + MESSAGE_HEIGHT);
    const SIZE: Size = Size::new(TABLE.width + PANEL_WIDTH, TABLE.height + MESSAGE_HEIGHT);
    // from 6h
    const KEYS: &[(&str, &str)] = &[
        ("a, b, c, ...", "Select or deselect the card with that label"),
        ("arrows", "Move from card to card"),
        ("Enter, Space", "Select or deselect that card"),
    ];
    // from 7e
    // until 8g | const BUTTONS: &[Button] = &[NEW_GAME];
    // until 9b | const BUTTONS: &[Button] = &[NEW_GAME, NO_SET];
    const BUTTONS: &[Button] = &[NEW_GAME];
    // from 7f
    const FLAGS: &[Flag] = &[CARDS_FLAG];

    // 6a..7c | fn start(_setup: &Setup) -> Result<App, Error> {
    //        |     // Striding through the deck gives a varied table. Shuffling is the next step.
    //        |     let mut table = Vec::new();
    //        |     for place in 0..PLACES {
    // 6a..6b |         table.push(Card::from_index(place * 34 % Card::COUNT));
    // 6b..7c |         table.push(Some(Card::from_index(place * 34 % Card::COUNT)));
    // 6a..7c |     }
    // from 6a
        // until 6d | Ok(App { table })
        // until 7c | Ok(App { table, picker: Picker::default() })
    fn start(setup: &Setup) -> Result<App, Error> {
        // 7c..7f | Ok(App::deal(setup.seed))
        // from 7f
        let first = first_cards_as(setup, Card::from_index)?;
        Ok(App::deal(setup.seed, &first))
    }

    // until 6c | fn update(&mut self, _event: Event) {}
    fn update(&mut self, event: Event) {
        // from 7e
        if let Event::Hover(point) = event {
            self.pointer = Some(point);
        }
        if NEW_GAME.is_pressed(event) {
            // until 7f | *self = App::deal(self.seed.next());
            *self = App::deal(self.seed.next(), &[]);
        // 6c..6d | if let Event::Click(point) = event
        //        |     && let Some(place) = place_at(point)
        //        | {
        //        |     self.table[place] = None;
        // 6d..7e | if let Some(places) = self.picker.update(event, &self.table) {
        // 6d..7c |     for place in places {
        //        |         self.table[place] = None;
        //        |     }
        // 7e..8b | } else if let Some(places) = self.picker.update(event, &self.table) {
        // 7c..8b |     self.take(places);
        // 8g..9b | } else if NO_SET.is_pressed(event) {
        //        |     self.ask_for_more();
        // from 8b
        } else if let Some(places) = self.picker.update(event, self.game.table()) {
            // until 8e | self.game.take(places);
            self.try_to_take(places);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(FELT);
        // 6a..6e | for place in 0..PLACES {
        // 6a..6b |     draw_card(canvas, place_rect(place), self.table[place].digits());
        // 6b..6e |     table::draw_place(canvas, place_rect(place), self.table[place]);
        // 6a..6e | }
        // 6e..8b | self.picker.draw(canvas, &self.table);
        // 6h..7d | view::draw_message(canvas, ADVICE);
        // 7d..7e | self.panel().draw(canvas, None);
        // from 8b
        self.picker.draw(canvas, self.game.table());
        // from 7e
        self.panel().draw(canvas, self.pointer);
        // 7d..8c | view::draw_notes(canvas, "How to play", ADVICE);
        // 8g..9b | NO_SET.draw(canvas, &THEME, self.pointer);
        // from 8c
        // until 9d | view::draw_notes(canvas, "What is a set?", ADVICE);
        answers::draw(canvas, &self.game);
    }

    fn describe(&self) -> String {
        // 6a..6b | let codes: Vec<String> = self.table.iter().map(|card| card.code()).collect();
        // 6b..6e | let codes: Vec<String> = self.table.iter().map(|&card| table::code(card)).collect();
        // 6a..6e | format!("table: {}\n", codes.join(" "))
        // 6e..7d | self.picker.describe(&self.table)
        // 7d..8b | self.picker.describe(&self.table) + &self.panel().describe()
        // 8b..9c | self.picker.describe(self.game.table()) + &self.panel().describe()
        // from 9c
        let table = self.picker.describe(self.game.table());
        table + &answers::describe(&self.game) + &self.panel().describe()
    }

    // from 6f
    fn locate(&self, name: &str) -> Option<Point> {
        // until 8b | table::locate(&self.table, name)
        table::locate(self.game.table(), name)
    }
}

fn main() {
    stage::play::<App>();
}

// from 6
#[cfg(test)]
mod tests {
    use set_by_step::testing::{assert_picture, assert_state, play};

    use super::*;

    // until 7 | const SCRIPT: &str = "pick a \n pick b \n pick c \n pick e \n pick g \n move 500 350";
    // until 8 | const SCRIPT: &str = "pick a \n pick b \n pick c \n pick e";
    // until 9 | const SCRIPT: &str = "key + \n pick a \n pick b \n pick c";
    const SCRIPT: &str = "pick a \n pick b \n pick c \n pick e";

    #[test]
    fn the_picture_is_unchanged() {
        // until 7 | assert_picture!("step6", play::<App>(1, SCRIPT).picture(1.0));
        // until 8 | assert_picture!("step7", play::<App>(1, SCRIPT).picture(1.0));
        // until 9 | assert_picture!("step8", play::<App>(1, SCRIPT).picture(1.0));
        assert_picture!("step9", play::<App>(1, SCRIPT).picture(1.0));
    }

    #[test]
    fn the_text_is_unchanged() {
        // until 7 | assert_state!("step6", play::<App>(1, SCRIPT).describe());
        // until 8 | assert_state!("step7", play::<App>(1, SCRIPT).describe());
        // until 9 | assert_state!("step8", play::<App>(1, SCRIPT).describe());
        assert_state!("step9", play::<App>(1, SCRIPT).describe());
    }
}
