//! Write the clicks down
//!
//! `test_picks` is handed a `play`, which starts a table like the one below and plays a script.
//! Test each of these rules, so that a table which breaks any one of them fails.
//!
//! - A click selects a card, and another deselects it.
//! - A third card leaves three holes, and nothing selected.
//! - A click on a hole does nothing.
//! - Nor does a click between two cards, as at (212, 84).
//!
//! The table describes itself in two lines, `selected:` and `holes:`, which list labels.
//! To get a script without typing it, run this with `-- --record picks.txt`, and play.

// KIND: write the test
// MINUTES: 15
// HINT: Take one rule at a time. What is the shortest script that would show it broken?
// HINT: `\n` parts the lines of a script. `line(&game, "holes")` is "" until there is a hole.
// HINT: For the third rule, take three cards and then pick one of them again. For the fourth,
//   the script is `click 212 84`.
// SINCE: 0.2
// NEAR MISS: `click 5 5` for `click 212 84`

use set_by_step::raster::{Canvas, Point, Size};
use set_by_step::set::Card;
use set_by_step::set::view::{Picker, TABLE, THEME, label, place_rect};
use set_by_step::stage::{self, Error, Event, Program, Session, Setup};
use set_by_step::testing::{self, line};

/// Panics, as a failing test does, unless the table that `play` starts keeps the rules.
pub fn test_picks(play: fn(&str) -> Session) {
    let game = play("pick a\npick e");
    assert_eq!(line(&game, "selected"), "a e");
    // SOLUTION
    let game = play("pick a\npick e\npick a");
    assert_eq!(line(&game, "selected"), "e");

    let game = play("pick a\npick e\npick c");
    assert_eq!(line(&game, "holes"), "a c e");
    assert_eq!(line(&game, "selected"), "");

    let game = play("pick a\npick e\npick c\npick a");
    assert_eq!(line(&game, "selected"), "");

    let game = play("click 212 84");
    assert_eq!(line(&game, "selected"), "");
    // HANDOUT: // TODO: test the other rules.
}

/// A table that keeps the rules.
struct Table {
    cards: Vec<Option<Card>>,
    picker: Picker,
}

impl Program for Table {
    const TITLE: &str = "Write the clicks down";
    const SIZE: Size = TABLE;

    fn start(_setup: &Setup) -> Result<Table, Error> {
        let cards = (0..12).map(|place| Some(Card::from_index(7 * place))).collect();
        Ok(Table { cards, picker: Picker::default() })
    }

    fn update(&mut self, event: Event) {
        if let Some(places) = self.picker.update(event, &self.cards) {
            for place in places {
                self.cards[place] = None;
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(THEME.table);
        self.picker.draw(canvas, &self.cards);
    }

    fn describe(&self) -> String {
        let mut text = String::from("selected:");
        for &place in self.picker.selected() {
            text += &format!(" {}", label(place));
        }
        text += "\nholes:";
        for place in 0..12 {
            if self.cards[place].is_none() {
                text += &format!(" {}", label(place));
            }
        }
        text + "\n"
    }

    fn locate(&self, name: &str) -> Option<Point> {
        for place in 0..12 {
            if label(place).to_string() == name {
                return Some(place_rect(place, 12).centre());
            }
        }
        None
    }
}

fn main() {
    test_picks(|script| testing::play::<Table>(1, script));
    stage::play::<Table>();
}
