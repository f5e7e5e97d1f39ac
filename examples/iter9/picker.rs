//! Choosing three cards.

use set_by_step::raster::Canvas;
use set_by_step::set::view::THEME;
use set_by_step::stage::{Event, Key};

use crate::card::Card;
use crate::layout::{COLUMNS, place_at, place_rect};
use crate::table::{code, draw_place, draw_selection, label};

#[derive(Default)]
pub struct Picker {
    /// The places that are selected, in the order they were picked.
    selected: Vec<usize>,
    /// The place that the mouse is over, or that the arrow keys have reached.
    cursor: Option<usize>,
}

impl Picker {
    /// Follows one event. If that selects a third card, hands over all three and starts afresh.
    pub fn update(&mut self, event: Event, table: &[Option<Card>]) -> Option<[usize; 3]> {
        self.move_cursor(event, table.len());
        let picked = match event {
            Event::Click(point) => place_at(point, table.len()),
            Event::Key(Key::Char(letter)) => (0..table.len()).find(|&place| label(place) == letter),
            Event::Key(Key::Enter | Key::Space) => self.cursor(table.len()),
            _ => None,
        };
        match picked {
            Some(place) if table[place].is_some() => self.toggle(place),
            _ => None,
        }
    }

    fn toggle(&mut self, place: usize) -> Option<[usize; 3]> {
        if self.selected.contains(&place) {
            self.selected.retain(|&other| other != place);
        } else {
            self.selected.push(place);
        }
        let [a, b, c] = self.selected[..] else { return None };
        self.selected.clear();
        Some([a, b, c])
    }

    /// The table may have shrunk from under the cursor, which then rests on its last place.
    fn cursor(&self, places: usize) -> Option<usize> {
        self.cursor.map(|place| place.min(places - 1))
    }

    fn move_cursor(&mut self, event: Event, places: usize) {
        // The cursor only goes forwards, and round at the end. The first arrow makes it appear.
        let forwards = |steps: usize| match self.cursor(places) {
            Some(place) => Some((place + steps) % places),
            None => Some(0),
        };
        self.cursor = match event {
            Event::Hover(point) => place_at(point, places),
            Event::Key(Key::Right) => forwards(1),
            Event::Key(Key::Left) => forwards(places - 1),
            Event::Key(Key::Down) => forwards(COLUMNS),
            Event::Key(Key::Up) => forwards(places - COLUMNS),
            _ => self.cursor,
        };
    }

    /// Draws the table, and what is being picked from it.
    pub fn draw(&self, canvas: &mut Canvas, table: &[Option<Card>]) {
        for (place, &card) in table.iter().enumerate() {
            let rect = place_rect(place, table.len());
            draw_place(canvas, rect, card, label(place));
            if self.cursor(table.len()) == Some(place) {
                canvas.stroke(&rect.grown(6.0).rounded(16.0), 2.0, THEME.text);
            }
            if self.selected.contains(&place) {
                draw_selection(canvas, rect);
            }
        }
    }

    /// The same as lines of text.
    pub fn describe(&self, table: &[Option<Card>]) -> String {
        let cards: Vec<String> = table.iter().map(|&card| code(card)).collect();
        let selected: Vec<String> = self.selected.iter().map(|&place| code(table[place])).collect();
        let mut lines = format!("table: {}\nselected: {}\n", cards.join(" "), selected.join(" "));
        if let Some(place) = self.cursor(table.len()) {
            lines += &format!("cursor: {} {}\n", label(place), code(table[place]));
        }
        lines
    }
}
