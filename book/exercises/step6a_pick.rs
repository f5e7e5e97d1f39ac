//! Pick and let go
//!
//! Write `pick`. A card that is not selected becomes selected, and one that is stops being so.
//! Picking a hole does nothing. When a third card is selected, all three become holes, and nothing
//! is selected any more. `selected` keeps the order in which the cards were picked.

// KIND: rebuild
// MINUTES: 15
// IN THE BOOK: in full
// HINT: There are three cases for the place: selected, a card, and a hole. Settle those first, and
//   only then count the selection.
// HINT: `self.selected.contains(&place)` asks, `push` adds, and `retain` keeps the items for which
//   a closure gives `true`.
// HINT: When `self.selected.len()` is 3, set each of those cards to `None`, and `clear` the list.
// SINCE: 0.1
// NEAR MISS: `true` for `self.cards[place].is_some()`

use set_by_step::raster::{Canvas, Size};
use set_by_step::set::Card;
use set_by_step::set::view::{self, TABLE, THEME, label, place_rect};
use set_by_step::stage::{self, Error, Event, Program, Setup};

pub struct Table {
    /// `None` is a hole.
    pub cards: Vec<Option<Card>>,
    pub selected: Vec<usize>,
}

impl Table {
    /// Follows a click on `place`.
    pub fn pick(&mut self, place: usize) {
        // SOLUTION
        if self.selected.contains(&place) {
            self.selected.retain(|&other| other != place);
        } else if self.cards[place].is_some() {
            self.selected.push(place);
        }
        if self.selected.len() == 3 {
            for &place in &self.selected {
                self.cards[place] = None;
            }
            self.selected.clear();
        }
        // HANDOUT: // TODO: nothing happens yet.
    }
}

impl Program for Table {
    const TITLE: &str = "Pick and let go";
    const SIZE: Size = TABLE;

    fn start(_setup: &Setup) -> Result<Table, Error> {
        // `step_by(7)` takes every seventh card.
        Ok(Table { cards: Card::all().step_by(7).map(Some).collect(), selected: Vec::new() })
    }

    fn update(&mut self, event: Event) {
        if let Some(place) = (0..12).find(|&place| is_picked(place, event)) {
            self.pick(place);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(THEME.table);
        for (place, &card) in self.cards.iter().enumerate() {
            view::draw_place(canvas, place_rect(place, 12), card, label(place));
        }
        for &place in &self.selected {
            view::draw_selection(canvas, place_rect(place, 12));
        }
    }

    fn describe(&self) -> String {
        format!("selected: {:?}\n", self.selected)
    }
}

/// Whether `event` is a click on `place`, or its letter.
fn is_picked(place: usize, event: Event) -> bool {
    match event {
        Event::Click(point) => place_rect(place, 12).contains(point),
        _ => event == Event::Key(stage::Key::Char(label(place))),
    }
}

fn main() {
    stage::play::<Table>();
}
