//! Off by one
//!
//! This hit test does not try each card in turn: it works the place out by dividing. It passes a
//! test that clicks on the middle of every card, but it has two slips, each of them off by one.
//! Move the mouse slowly along the edges of the window and of the cards, and mend both.
//!
//! A card's left and top edges belong to it. Its right and bottom edges do not.

// KIND: find the bug
// MINUTES: 15
// HINT: Move the mouse to the far right of the window, level with a card. Which card lights up?
// HINT: There are three columns. What are their numbers? Now read the test for being on the table.
// HINT: A card is 180 wide, so `across` is from 0 to 179 on it. Read the test for being on a card.
// SINCE: 0.1
// NEAR MISS: `across <= WIDTH` for `across < WIDTH`

use set_by_step::raster::{Canvas, Point, Size};
use set_by_step::set::view::{self, TABLE, THEME, place_rect};
use set_by_step::stage::{self, Error, Event, Program, Setup};

const COLUMNS: usize = 3;
const ROWS: usize = 4;
const WIDTH: usize = 180;
const HEIGHT: usize = 120;
const GAP: usize = 16;
const MARGIN: f32 = 24.0;

/// The place under a point, if there is one.
pub fn place_at(point: Point) -> Option<usize> {
    if point.x < MARGIN || point.y < MARGIN {
        return None;
    }
    let (x, y) = ((point.x - MARGIN) as usize, (point.y - MARGIN) as usize);
    let (column, across) = (x / (WIDTH + GAP), x % (WIDTH + GAP));
    let (row, down) = (y / (HEIGHT + GAP), y % (HEIGHT + GAP));
    // SOLUTION
    let is_on_the_table = column < COLUMNS && row < ROWS;
    let is_on_a_card = across < WIDTH && down < HEIGHT;
    // HANDOUT: let is_on_the_table = column <= COLUMNS && row < ROWS;
    // HANDOUT: let is_on_a_card = across <= WIDTH && down < HEIGHT;
    if is_on_the_table && is_on_a_card { Some(row * COLUMNS + column) } else { None }
}

struct Table {
    under_the_mouse: Option<usize>,
}

impl Program for Table {
    const TITLE: &str = "Off by one";
    const SIZE: Size = TABLE;

    fn start(_setup: &Setup) -> Result<Table, Error> {
        Ok(Table { under_the_mouse: None })
    }

    fn update(&mut self, event: Event) {
        if let Event::Hover(point) | Event::Click(point) = event {
            self.under_the_mouse = place_at(point);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(THEME.table);
        for place in 0..ROWS * COLUMNS {
            view::draw_blank_card(canvas, place_rect(place, 12));
            if self.under_the_mouse == Some(place) {
                view::draw_selection(canvas, place_rect(place, 12));
            }
        }
    }

    fn describe(&self) -> String {
        format!("place: {:?}\n", self.under_the_mouse)
    }
}

fn main() {
    stage::play::<Table>();
}
