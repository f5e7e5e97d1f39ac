//! Undo
//!
//! Here a click removes one card. Make the space bar put back the card that was removed last, and
//! then the one before it, as far back as the start. With nothing to put back, it does nothing.
//! A click on a hole removes nothing, so there is nothing to undo for it.
//!
//! The program will have to remember more than it does. Add what you need to `Table`. A
//! `Vec` has `push`, and also `pop`, which takes the last item off and gives it as an `Option`.

// KIND: extend
// MINUTES: 15
// HINT: After a card is removed, could anyone tell from `cards` which it was, or when it went?
// HINT: Add a `Vec` to the struct, and start it empty in `new`. What must each item hold, for one
//   removal to be undone?
// HINT: Push a place and its card in `remove`. In `undo`, `if let Some((place, card)) = …`
//   runs its block only when `pop` has found something.
// SINCE: 0.1
// NEAR MISS: `self.removed.last().copied()` for `self.removed.pop()`

use set_by_step::raster::{Canvas, Size};
use set_by_step::set::Card;
use set_by_step::set::view::{self, TABLE, THEME, place_rect};
use set_by_step::stage::{self, Error, Event, Key, Program, Setup};

pub struct Table {
    /// `None` is a hole.
    pub cards: Vec<Option<Card>>,
    // SOLUTION
    /// The cards that were removed, with their places. The latest is last.
    removed: Vec<(usize, Card)>,
    // HANDOUT: // TODO: remember more.
}

impl Table {
    pub fn new(cards: Vec<Option<Card>>) -> Table {
        // SOLUTION
        Table { cards, removed: Vec::new() }
        // HANDOUT: Table { cards }
    }

    /// Leaves a hole in `place`.
    pub fn remove(&mut self, place: usize) {
        // SOLUTION
        if let Some(card) = self.cards[place] {
            self.removed.push((place, card));
        }
        // HANDOUT: // TODO: remember what is about to go.
        self.cards[place] = None;
    }

    /// Puts back the card that was removed last, if there is one.
    pub fn undo(&mut self) {
        // SOLUTION
        if let Some((place, card)) = self.removed.pop() {
            self.cards[place] = Some(card);
        }
        // HANDOUT: // TODO: nothing happens yet.
    }
}

impl Program for Table {
    const TITLE: &str = "Undo: click to remove, and press Space to put back";
    const SIZE: Size = TABLE;

    fn start(_setup: &Setup) -> Result<Table, Error> {
        // `step_by(7)` takes every seventh card.
        Ok(Table::new(Card::all().step_by(7).map(Some).collect()))
    }

    fn update(&mut self, event: Event) {
        if let Event::Click(point) = event {
            if let Some(place) = (0..12).find(|&place| place_rect(place, 12).contains(point)) {
                self.remove(place);
            }
        } else if event == Event::Key(Key::Space) {
            self.undo();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(THEME.table);
        for (place, &card) in self.cards.iter().enumerate() {
            view::draw_place(canvas, place_rect(place, 12), card, ' ');
        }
    }

    fn describe(&self) -> String {
        format!("cards: {:?}\n", self.cards)
    }
}

fn main() {
    stage::play::<Table>();
}
