/* $FELT = 0x1F4046 */
/*  0..1a */ //! My game of Set.
/* 1a..2a */ //! Step 1: twelve blank cards.
/* 2a..3a */ //! Step 2: shapes on the cards.
/* 3a..4a */ //! Step 3: colour and fill.
/* 4a..5a */ //! Step 4: every card is a number.
/* 5a..6a */ //! Step 5: the whole deck.
/* 6a..7a */ //! Step 6: picking cards.
/* 7a..8a */ //! Step 7: a shuffled deck.
/* 8a..9a */ //! Step 8: the rules.
/* 9a..   */ //! Step 9: every set on the table.
/* 1b..   */
/* 9c..   */ mod answers;
/* 4a..   */ mod card;
/* 7b..   */ mod deck;
/* 3a..   */ mod face;
/* 8b..   */ mod game;
/* 3a..   */ mod inks;
/* 1b..   */ mod layout;
/* 6d..   */ mod picker;
/* 8c..   */ mod rules;
/* 2b..   */ mod shapes;
/* 9a..   */ mod solver;
/* 6b..   */ mod table;
/* 7a..8a */ mod tally;
/*  0..   */
/*  0..1a */ use set_by_step::raster::{Canvas, Ink, Size};
/* 1a..1b */ use set_by_step::raster::{Canvas, Ink, Rect, Size};
/* 1b..1c */ use set_by_step::raster::{Canvas, Ink, Rect};
/* 1c..4b */ use set_by_step::raster::{Canvas, Ink};
/* 4b..5a */ use set_by_step::raster::{Canvas, Ink, Text, point};
/* 5a..6a */ use set_by_step::raster::{Canvas, Ink};
/* 6a..6f */ use set_by_step::raster::{Canvas, Ink, Size};
/* 6f..8g */ use set_by_step::raster::{Canvas, Ink, Point, Size};
/* 8g..9b */ use set_by_step::raster::{Canvas, Ink, Point, Size, point};
/* 9b..   */ use set_by_step::raster::{Canvas, Ink, Point, Size};
/* 6h..7d */ use set_by_step::set::view;
/* 7d..7e */ use set_by_step::set::view::{self, Panel};
/* 7e..8g */ use set_by_step::set::view::{self, NEW_GAME, Panel};
/* 8g..9b */ use set_by_step::set::view::{self, NEW_GAME, Panel, THEME};
/* 9b..9d */ use set_by_step::set::view::{self, NEW_GAME, Panel};
/* 9d..   */ use set_by_step::set::view::{NEW_GAME, Panel};
/* 7f..   */ use set_by_step::set::{CARDS_FLAG, first_cards_as};
/*  0..6a */ use set_by_step::stage;
/* 6a..7a */ use set_by_step::stage::{self, Error, Event, Program, Setup};
/* 7a..7c */ use set_by_step::stage::{self, Error, Event, Flag, Program, Setup};
/* 7c..7e */ use set_by_step::stage::{self, Error, Event, Flag, Program, Seed, Setup};
/* 7e..8g */ use set_by_step::stage::{self, Button, Error, Event, Flag, Program, Seed, Setup};
/* 8g..9b */ use set_by_step::stage::{self, Button, Error, Event, Flag, Key, Program, Seed, Setup};
/* 9b..   */ use set_by_step::stage::{self, Button, Error, Event, Flag, Program, Seed, Setup};
/* 1b..   */
/* 4a..8e */ use crate::card::Card;
/* 8e..   */ use crate::card::{Card, Feature};
/* 3a..6b */ use crate::face::draw_card;
/* 8b..   */ use crate::game::Game;
/* 1b..1c */ use crate::layout::TABLE;
/* 1c..6c */ use crate::layout::{PLACES, TABLE, place_rect};
/* 6c..6d */ use crate::layout::{PLACES, TABLE, place_at, place_rect};
/* 6d..6e */ use crate::layout::{PLACES, TABLE, place_rect};
/* 6e..8b */ use crate::layout::{PLACES, TABLE};
/* 8b..   */ use crate::layout::TABLE;
/* 6d..   */ use crate::picker::Picker;
/* 2b..3a */ use crate::shapes::{OUTLINE_WIDTH, overlay};
/* 7a..8a */ use crate::tally::{biased_shuffle, tally};
/* 1c..   */
             const FELT: Ink = Ink::rgb($FELT);
/* 1c..3a */ const IVORY: Ink = Ink::rgb(0xFFFDF7);
             const CORNER_RADIUS: f32 = 10.0;
/* 1c..2a */ const LINE_WIDTH: f32 = 2.0;
/* 6h..   */ const MESSAGE_HEIGHT: f32 = 36.0;
/* 7d..   */ const PANEL_WIDTH: f32 = 376.0;
/* 6h..7d */ const ADVICE: &str = "Pick any three cards: click, type a letter, or use arrows and Enter.";
/* 7d..9d */ const ADVICE: &[&str] = &[
/* 7d..8c */     "Click a card, type its letter, or move with the arrows and press Enter.",
                 "Any three cards count, for now. New ones from the deck take their places.",
                 "Run again with --seed and the number below, and you get this very deal.",
/* 8c..9d */     "Cards have four features: number, colour, fill and shape.",
                 "In a set, each feature is the same on all three cards, or different on all three.",
/* 8g..9b */     "If you see no set, say so, and three more cards are dealt.",
/* 7d..9d */ ];
/* 7a..8a */ const TALLY_FLAG: Flag = Flag::switch("tally", "Count how two shuffles come out, and exit");
/* 8g..9b */ const BUTTON_GAP: f32 = 12.0;
             const NO_SET: Button = Button {
                 rect: NEW_GAME.rect.moved(point(NEW_GAME.rect.width + BUTTON_GAP, 0.0)),
                 label: "I see no set",
                 key: Key::Char('+'),
             };
/*  0..6a */
             fn draw(canvas: &mut Canvas) {
/*  0..1c */     canvas.clear(Ink::rgb($FELT));
/* 1a..1c */     for row in 0..4 {
                     for column in 0..3 {
                         let x = 24.0 + column as f32 * 196.0;
                         let y = 24.0 + row as f32 * 136.0;
                         let outline = Rect::new(x, y, 180.0, 120.0).rounded(10.0);
                         canvas.stroke(&outline, 2.0, Ink::rgb(0xFFFDF7));
                     }
/* 1c..6a */     canvas.clear(FELT);
                 for place in 0..PLACES {
/* 1c..5a */         let rect = place_rect(place);
/* 1c..2a */         canvas.stroke(&rect.rounded(CORNER_RADIUS), LINE_WIDTH, IVORY);
/* 2a..3a */         canvas.fill(&rect.rounded(CORNER_RADIUS), IVORY);
/* 2b..3a */         let offsets = match place % 3 {
                         0 => shapes::ONE,
                         1 => shapes::TWO,
                         _ => shapes::THREE,
                     };
/* 2b..2c */         let polygon = shapes::RECTANGLE;
/* 2c..3a */         let polygon = match place / 3 {
                         0 => shapes::RECTANGLE,
                         1 => shapes::X,
                         _ => shapes::O,
                     };
/* 2b..3a */         for &offset in offsets {
                         let corners = overlay(rect.centre(), offset, polygon);
                         canvas.stroke(&corners, OUTLINE_WIDTH, FELT);
                     }
/* 3a..4a */         let (column, row) = (place % 3, place / 3);
/* 3a..3c */         draw_card(canvas, rect, [column, column, column, row]);
/* 3c..4a */         // Colour and fill start further on in each row, so every colour meets every fill.
                     let colour = (column + row) % 3;
                     let fill = (column + 2 * row) % 3;
                     draw_card(canvas, rect, [column, colour, fill, row]);
/* 4a..5a */         let index = 10 * place;
                     let card = Card::from_index(index);
                     draw_card(canvas, rect, card.digits());
/* 4b..5a */         let caption = format!("{index}   {:?}   {}", card.digits(), card.code());
                     canvas.text(&caption, rect.centre() + point(0.0, 48.0), Text::new(14.0, FELT).centred());
/* 5a..6a */         draw_card(canvas, place_rect(place), Card::from_index(place).digits());
/* 1a..6a */     }
/*  0..6a */ }
/* 4c..6a */
             fn describe() -> String {
/* 4c..5c */     let mut text = String::new();
                 for index in 0..Card::COUNT {
                     let card = Card::from_index(index);
                     let [a, b, c, d] = card.digits();
                     text += &format!("{index:02}: {a}{b}{c}{d} {} {}\n", card.code(), card.words());
                 }
                 text
/* 5c..6a */     let codes: Vec<String> = (0..PLACES).map(|place| Card::from_index(place).code()).collect();
                 format!("table: {}\n", codes.join(" "))
/* 4c..6a */ }
/* 8e..   */
             /// Says why three cards were refused.
/* 8e..9e */ fn reason(failing: &[Feature]) -> String {
                 let mut names: Vec<&str> = failing.iter().map(|feature| feature.name()).collect();
                 let last = names.pop().expect("a miss fails in at least one feature");
                 let and = if names.is_empty() { "" } else { " and " };
                 format!("Not a set: there is an odd one out in {}{and}{last}.", names.join(", "))
/* 9e..   */ fn reason(failing: &[Feature], cards: [Card; 3]) -> String {
                 let mut failures = Vec::new();
                 for &feature in failing {
                     let values = cards.map(|card| card.word(feature));
                     failures.push(format!("{} ({})", feature.name(), values.join(", ")));
                 }
                 format!("Not a set in {}.", failures.join(", "))
/* 8e..   */ }
/* 6a..   */
/* 6a..8b */ /// Everything that the program remembers.
/* 8b..   */ /// The view: it turns events into moves, and the game into a picture.
/* 6a..   */ struct App {
/* 6a..6b */     table: Vec<Card>,
/* 7c..8b */     /// The next card to be dealt is the last, where `pop` finds it.
                 deck: Vec<Card>,
/* 6b..8b */     table: Vec<Option<Card>>,
/* 7d..8b */     found: usize,
/* 8b..   */     game: Game,
/* 7d..   */     seed: Seed,
/* 6d..   */     picker: Picker,
/* 7e..   */     /// Where the mouse was last seen, so that a button can light up under it.
                 pointer: Option<Point>,
/* 8e..9e */     /// What came of the last move.
                 message: String,
/* 9e..   */     /// Why the last three cards were refused, if they were.
                 miss: Option<String>,
/* 6a..   */ }
/* 7c..   */
             impl App {
/* 7c..7f */     fn deal(seed: Seed) -> App {
                     let mut deck = deck::shuffled_deck(seed);
/* 7f..   */     fn deal(seed: Seed, first: &[Card]) -> App {
/* 7f..8b */         let mut deck = deck::shuffled_deck(seed, first);
/* 7c..8b */         deck.reverse();
                     let table = (0..PLACES).map(|_| deck.pop()).collect();
/* 7c..7d */         App { deck, table, picker: Picker::default() }
/* 7d..7e */         App { deck, table, found: 0, seed, picker: Picker::default() }
/* 7e..8b */         App { deck, table, found: 0, seed, picker: Picker::default(), pointer: None }
/* 8b..   */         let game = Game::new(deck::shuffled_deck(seed, first));
/* 8b..8e */         App { game, seed, picker: Picker::default(), pointer: None }
/* 8e..9e */         let message = String::from("Find a set.");
                     App { game, seed, picker: Picker::default(), pointer: None, message }
/* 9e..   */         App { game, seed, picker: Picker::default(), pointer: None, miss: None }
/* 7c..   */     }
/* 7c..8b */
                 /// Replaces three cards from the deck. An empty deck gives `None`, which is a hole.
                 fn take(&mut self, mut places: [usize; 3]) {
                     places.sort();
                     for place in places {
                         self.table[place] = self.deck.pop();
                     }
/* 7d..8b */         self.found += 1;
/* 7c..8b */     }
/* 8e..   */
                 fn try_to_take(&mut self, places: [usize; 3]) {
/* 8e..9e */         self.message = match self.game.take(places) {
                         Ok(()) => String::from("That is a set."),
                         Err(failing) => reason(&failing),
/* 9e..   */         self.miss = match self.game.take(places) {
                         Ok(()) => None,
                         Err(failing) => Some(reason(&failing, self.game.cards_at(places))),
/* 8e..   */         };
                 }
/* 8g..9b */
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
/* 7d..   */
                 /// What the panel shows. It is not stored, but worked out afresh each time.
                 fn panel(&self) -> Panel<'_> {
/* 7d..8b */         let over = self.table.iter().all(Option::is_none);
/* 8b..   */         let over = self.game.is_over();
/* 7d..8e */         let message = match self.picker.selected().len() {
                         _ if over => "The table is clear. Start a new game.",
                         0 => "Pick any three cards.",
                         1 => "Pick two more.",
                         _ => "Pick one more.",
                     };
/* 7d..8b */         Panel { found: self.found, deck: self.deck.len(), seed: self.seed, message, over }
/* 8e..9a */         let message = if over { "The deck is empty: game over." } else { &self.message };
/* 9a..9e */         let message =
                         if over { "The deck is empty and no set is left: game over." } else { &self.message };
/* 9e..   */         let message = match &self.miss {
                         _ if over => "The deck is empty and no set is left: game over.",
                         Some(sentence) => sentence,
                         None if self.game.table().len() > game::USUAL_SIZE => {
                             "Twelve cards held no set, so there are more. Find a set."
                         }
                         None => "Find a set.",
                     };
/* 8b..   */         let (found, deck) = (self.game.found(), self.game.cards_in_deck());
                     Panel { found, deck, seed: self.seed, message, over }
/* 7d..   */     }
/* 7c..   */ }
/* 6a..   */
             impl Program for App {
/* 6a..7a */     const TITLE: &str = "Step 6: picking cards";
/* 7a..8a */     const TITLE: &str = "Step 7: a shuffled deck";
/* 8a..9a */     const TITLE: &str = "Step 8: the rules";
/* 9a..   */     const TITLE: &str = "Step 9: every set on the table";
/* 6a..6h */     const SIZE: Size = TABLE;
/* 6h..7d */     const SIZE: Size = Size::new(TABLE.width, TABLE.height + MESSAGE_HEIGHT);
/* 7d..   */     const SIZE: Size = Size::new(TABLE.width + PANEL_WIDTH, TABLE.height + MESSAGE_HEIGHT);
/* 6h..   */     const KEYS: &[(&str, &str)] = &[
                     ("a, b, c, ...", "Select or deselect the card with that label"),
                     ("arrows", "Move from card to card"),
                     ("Enter, Space", "Select or deselect that card"),
                 ];
/* 7e..8g */     const BUTTONS: &[Button] = &[NEW_GAME];
/* 8g..9b */     const BUTTONS: &[Button] = &[NEW_GAME, NO_SET];
/* 9b..   */     const BUTTONS: &[Button] = &[NEW_GAME];
/* 7a..7f */     const FLAGS: &[Flag] = &[TALLY_FLAG];
/* 7f..8a */     const FLAGS: &[Flag] = &[CARDS_FLAG, TALLY_FLAG];
/* 8a..   */     const FLAGS: &[Flag] = &[CARDS_FLAG];
/* 6a..   */
/* 6a..7c */     fn start(_setup: &Setup) -> Result<App, Error> {
                     // Striding through the deck gives a varied table. Shuffling is the next step.
                     let mut table = Vec::new();
                     for place in 0..PLACES {
/* 6a..6b */             table.push(Card::from_index(place * 34 % Card::COUNT));
/* 6b..7c */             table.push(Some(Card::from_index(place * 34 % Card::COUNT)));
/* 6a..7c */         }
/* 6a..6d */         Ok(App { table })
/* 6d..7c */         Ok(App { table, picker: Picker::default() })
/* 7c..   */     fn start(setup: &Setup) -> Result<App, Error> {
/* 7c..7f */         Ok(App::deal(setup.seed))
/* 7f..   */         let first = first_cards_as(setup, Card::from_index)?;
                     Ok(App::deal(setup.seed, &first))
/* 6a..   */     }

/* 6a..6c */     fn update(&mut self, _event: Event) {}
/* 6c..   */     fn update(&mut self, event: Event) {
/* 6c..6d */         if let Event::Click(point) = event
                         && let Some(place) = place_at(point)
                     {
                         self.table[place] = None;
/* 6d..7e */         if let Some(places) = self.picker.update(event, &self.table) {
/* 6d..7c */             for place in places {
                             self.table[place] = None;
                         }
/* 7e..   */         if let Event::Hover(point) = event {
                         self.pointer = Some(point);
                     }
                     if NEW_GAME.is_pressed(event) {
/* 7e..7f */             *self = App::deal(self.seed.next());
/* 7f..   */             *self = App::deal(self.seed.next(), &[]);
/* 7e..8b */         } else if let Some(places) = self.picker.update(event, &self.table) {
/* 7c..8b */             self.take(places);
/* 8g..9b */         } else if NO_SET.is_pressed(event) {
                         self.ask_for_more();
/* 8b..   */         } else if let Some(places) = self.picker.update(event, self.game.table()) {
/* 8b..8e */             self.game.take(places);
/* 8e..   */             self.try_to_take(places);
/* 6c..   */         }
                 }
/* 6a..   */
                 fn draw(&self, canvas: &mut Canvas) {
                     canvas.clear(FELT);
/* 6a..6e */         for place in 0..PLACES {
/* 6a..6b */             draw_card(canvas, place_rect(place), self.table[place].digits());
/* 6b..6e */             table::draw_place(canvas, place_rect(place), self.table[place]);
/* 6a..6e */         }
/* 6e..8b */         self.picker.draw(canvas, &self.table);
/* 6h..7d */         view::draw_message(canvas, ADVICE);
/* 7d..7e */         self.panel().draw(canvas, None);
/* 8b..   */         self.picker.draw(canvas, self.game.table());
/* 7e..   */         self.panel().draw(canvas, self.pointer);
/* 7d..8c */         view::draw_notes(canvas, "How to play", ADVICE);
/* 8g..9b */         NO_SET.draw(canvas, &THEME, self.pointer);
/* 8c..9d */         view::draw_notes(canvas, "What is a set?", ADVICE);
/* 9d..   */         answers::draw(canvas, &self.game);
/* 6a..   */     }

                 fn describe(&self) -> String {
/* 6a..6b */         let codes: Vec<String> = self.table.iter().map(|card| card.code()).collect();
/* 6b..6e */         let codes: Vec<String> = self.table.iter().map(|&card| table::code(card)).collect();
/* 6a..6e */         format!("table: {}\n", codes.join(" "))
/* 6e..7d */         self.picker.describe(&self.table)
/* 7d..8b */         self.picker.describe(&self.table) + &self.panel().describe()
/* 8b..9c */         self.picker.describe(self.game.table()) + &self.panel().describe()
/* 9c..   */         let table = self.picker.describe(self.game.table());
                     table + &answers::describe(&self.game) + &self.panel().describe()
/* 6a..   */     }
/* 6f..   */
                 fn locate(&self, name: &str) -> Option<Point> {
/* 6f..8b */         table::locate(&self.table, name)
/* 8b..   */         table::locate(self.game.table(), name)
/* 6f..   */     }
/* 7a..8a */
                 fn report(setup: &Setup) -> Result<Option<String>, Error> {
                     if !setup.has(TALLY_FLAG) {
                         return Ok(None);
                     }
/* 7a..7b */         let mut text = String::from("order  biased\n");
/* 7b..8a */         let fair = tally(deck::shuffle, setup.seed);
                     let mut text = String::from("order  biased    fair\n");
/* 7a..8a */         for (order, biased) in tally(biased_shuffle, setup.seed) {
/* 7a..7b */             text += &format!("{order:5} {biased:7}\n");
/* 7b..8a */             text += &format!("{order:5} {biased:7} {:7}\n", fair[&order]);
/* 7a..8a */         }
                     Ok(Some(text))
                 }
/* 6a..   */ }
/*  0..   */
             fn main() {
/*  0..1a */     stage::show("My game of Set", Size::new(620.0, 576.0), draw);
/* 1a..1b */     stage::show("Step 1: twelve blank cards", Size::new(620.0, 576.0), draw);
/* 1b..2a */     stage::show("Step 1: twelve blank cards", TABLE, draw);
/* 2a..3a */     stage::show("Step 2: shapes on the cards", TABLE, draw);
/* 3a..4a */     stage::show("Step 3: colour and fill", TABLE, draw);
/* 4a..4c */     stage::show("Step 4: every card is a number", TABLE, draw);
/* 4c..5a */     stage::show_and_tell("Step 4: every card is a number", TABLE, draw, describe);
/* 5a..6a */     stage::show_and_tell("Step 5: the whole deck", TABLE, draw, describe);
/* 6a..   */     stage::play::<App>();
/*  0..   */ }
/*  1..6a */
             #[test]
             fn the_picture_is_unchanged() {
                 use set_by_step::testing::{assert_picture, picture};

/*  1..2  */     assert_picture!("step1", picture(TABLE, draw));
/*  2..3  */     assert_picture!("step2", picture(TABLE, draw));
/*  3..4  */     assert_picture!("step3", picture(TABLE, draw));
/*  4..5  */     assert_picture!("step4", picture(TABLE, draw));
/*  5..6a */     assert_picture!("step5", picture(TABLE, draw));
/*  1..6a */ }
/*  4..6a */
             #[test]
             fn the_text_is_unchanged() {
                 use set_by_step::testing::assert_state;

/*  4..5  */     assert_state!("step4", describe());
/*  5..6a */     assert_state!("step5", describe());
/*  4..6a */ }
/*  6..   */
             #[cfg(test)]
/*  6..7  */ const SCRIPT: &str = "pick a \n pick b \n pick c \n pick e \n pick g \n move 500 350";
/*  7..8  */ const SCRIPT: &str = "pick a \n pick b \n pick c \n pick e";
/*  8..9  */ const SCRIPT: &str = "key + \n pick a \n pick b \n pick c";
/*  9..   */ const SCRIPT: &str = "pick a \n pick b \n pick c \n pick e";
/*  6..   */
             #[test]
             fn the_picture_is_unchanged() {
                 use set_by_step::testing::{assert_picture, play};

/*  6..7  */     assert_picture!("step6", play::<App>(1, SCRIPT).picture(1.0));
/*  7..8  */     assert_picture!("step7", play::<App>(1, SCRIPT).picture(1.0));
/*  8..9  */     assert_picture!("step8", play::<App>(1, SCRIPT).picture(1.0));
/*  9..   */     assert_picture!("step9", play::<App>(1, SCRIPT).picture(1.0));
/*  6..   */ }

             #[test]
             fn the_text_is_unchanged() {
                 use set_by_step::testing::{assert_state, play};

/*  6..7  */     assert_state!("step6", play::<App>(1, SCRIPT).describe());
/*  7..8  */     assert_state!("step7", play::<App>(1, SCRIPT).describe());
/*  8..9  */     assert_state!("step8", play::<App>(1, SCRIPT).describe());
/*  9..   */     assert_state!("step9", play::<App>(1, SCRIPT).describe());
/*  6..   */ }
