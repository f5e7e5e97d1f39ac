//! Arrows that stay in their lane
//!
//! In step 6, the right arrow runs off the end of a row and into the next. Write `moved` so that
//! left and right go round within their row, and up and down within their column, in a grid of
//! any size. Any other key leaves the cursor where it is.

// KIND: extend
// MINUTES: 15
// HINT: Split the place into a column and a row, change one of them, and put them together again.
// HINT: `(column + 1) % columns` goes right and round. A `match` on `key` chooses among
//   `Key::Left`, `Key::Right`, `Key::Up`, `Key::Down` and `_`.
// HINT: A `usize` cannot go below 0. Going left by one is the same as going right by `columns - 1`.
// SINCE: 0.1
// NEAR MISS: `row += 3` for `row += rows - 1`

use set_by_step::raster::{Canvas, Size};
use set_by_step::set::view::{self, TABLE, THEME, place_rect};
use set_by_step::stage::{self, Error, Event, Key, Program, Setup};

/// Where `key` takes a cursor that is on `place`.
pub fn moved(place: usize, key: Key, columns: usize, rows: usize) -> usize {
    // SOLUTION
    let (mut column, mut row) = (place % columns, place / columns);
    match key {
        Key::Right => column += 1,
        Key::Left => column += columns - 1,
        Key::Down => row += 1,
        Key::Up => row += rows - 1,
        _ => {}
    }
    (row % rows) * columns + column % columns
    // HANDOUT: // TODO: the cursor does not move.
    // HANDOUT: place
}

struct Table {
    cursor: usize,
}

impl Program for Table {
    const TITLE: &str = "Arrows that stay in their lane";
    const SIZE: Size = TABLE;

    fn start(_setup: &Setup) -> Result<Table, Error> {
        Ok(Table { cursor: 0 })
    }

    fn update(&mut self, event: Event) {
        if let Event::Key(key) = event {
            self.cursor = moved(self.cursor, key, 3, 4);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(THEME.table);
        for place in 0..12 {
            view::draw_blank_card(canvas, place_rect(place, 12));
        }
        view::draw_selection(canvas, place_rect(self.cursor, 12));
    }

    fn describe(&self) -> String {
        format!("cursor: {}\n", self.cursor)
    }
}

fn main() {
    stage::play::<Table>();
}
