// from 6d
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
    // from 6g
    /// The place that the mouse is over, or that the arrow keys have reached.
    cursor: Option<usize>,
}

impl Picker {
    // 7d..8e | pub fn selected(&self) -> &[usize] {
    //        |     &self.selected
    //        | }

    /// Follows one event. If that selects a third card, hands over all three and starts afresh.
    pub fn update(&mut self, event: Event, table: &[Option<Card>]) -> Option<[usize; 3]> {
        // from 6g
        self.move_cursor(event, table.len());
        // from 6d
        let picked = match event {
            // until 8f | Event::Click(point) => place_at(point),
            Event::Click(point) => place_at(point, table.len()),
            // from 6f
            Event::Key(Key::Char(letter)) => (0..table.len()).find(|&place| label(place) == letter),
            // from 6g
            // until 8h | Event::Key(Key::Enter | Key::Space) => self.cursor,
            Event::Key(Key::Enter | Key::Space) => self.cursor(table.len()),
            // from 6d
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

    // from 8h
    /// The table may have shrunk from under the cursor, which then rests on its last place.
    fn cursor(&self, places: usize) -> Option<usize> {
        self.cursor.map(|place| place.min(places - 1))
    }

    // from 6g
    fn move_cursor(&mut self, event: Event, places: usize) {
        // The cursor only goes forwards, and round at the end. The first arrow makes it appear.
        // until 8h | let forwards = |steps: usize| match self.cursor {
        let forwards = |steps: usize| match self.cursor(places) {
            Some(place) => Some((place + steps) % places),
            None => Some(0),
        };
        self.cursor = match event {
            // until 8f | Event::Hover(point) => place_at(point),
            Event::Hover(point) => place_at(point, places),
            Event::Key(Key::Right) => forwards(1),
            Event::Key(Key::Left) => forwards(places - 1),
            Event::Key(Key::Down) => forwards(COLUMNS),
            Event::Key(Key::Up) => forwards(places - COLUMNS),
            _ => self.cursor,
        };
    }

    // from 6e
    /// Draws the table, and what is being picked from it.
    pub fn draw(&self, canvas: &mut Canvas, table: &[Option<Card>]) {
        for (place, &card) in table.iter().enumerate() {
            // 6e..8f | let rect = place_rect(place);
            // 6e..6f | draw_place(canvas, rect, card);
            // from 8f
            let rect = place_rect(place, table.len());
            // from 6f
            draw_place(canvas, rect, card, label(place));
            // from 6g
            // until 8h | if self.cursor == Some(place) {
            if self.cursor(table.len()) == Some(place) {
                canvas.stroke(&rect.grown(6.0).rounded(16.0), 2.0, THEME.text);
            }
            // from 6e
            if self.selected.contains(&place) {
                draw_selection(canvas, rect);
            }
        }
    }

    /// The same as lines of text.
    pub fn describe(&self, table: &[Option<Card>]) -> String {
        let cards: Vec<String> = table.iter().map(|&card| code(card)).collect();
        let selected: Vec<String> = self.selected.iter().map(|&place| code(table[place])).collect();
        // until 6g | format!("table: {}\nselected: {}\n", cards.join(" "), selected.join(" "))
        let mut lines = format!("table: {}\nselected: {}\n", cards.join(" "), selected.join(" "));
        // from 6g
        // until 8h | if let Some(place) = self.cursor {
        if let Some(place) = self.cursor(table.len()) {
            lines += &format!("cursor: {} {}\n", label(place), code(table[place]));
        }
        lines
    }
}
