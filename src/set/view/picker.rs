//! Choosing three cards, by mouse or by keyboard (step 6).

use super::face::{Look, corner_radius};
use super::layout::{COLUMNS, place_at, place_rect};
use crate::raster::{Canvas, Point, Rect, Text, circle, point};
use crate::set::Card;
use crate::stage::{Event, Key};

/// What `--help` says about choosing cards.
pub const PICKING_KEYS: &[(&str, &str)] = &[
    ("a, b, c, ...", "Select or deselect the card with that label"),
    ("arrows", "Move from card to card"),
    ("Enter, Space", "Select or deselect that card"),
];

/// The letter that is shown on the card in `place`, and that picks it: `a`, `b`, …
pub fn label(place: usize) -> char {
    ('a'..='z').nth(place).unwrap_or('?')
}

/// The middle of the card on `table` that has this label or code.
pub fn locate(table: &[Option<Card>], name: &str) -> Option<Point> {
    let is_named = |place: usize, card: Card| {
        [label(place).to_string(), card.to_string()].iter().any(|n| n.eq_ignore_ascii_case(name))
    };
    let place = (0..table.len()).find(|&place| table[place].is_some_and(|c| is_named(place, c)))?;
    Some(place_rect(place, table.len()).centre())
}

/// Draws what lies in one place: a card with its label, or a hole.
#[track_caller]
pub fn draw_place(canvas: &mut Canvas, rect: Rect, card: Option<Card>, label: char) {
    Look::STEPS.draw_place(canvas, rect, card, label);
}

/// Which cards are selected, and which place the mouse or the arrow keys are on.
#[derive(Clone, Debug, Default)]
pub struct Picker {
    selected: Vec<usize>,
    cursor: Option<usize>,
    pointer: Option<Point>,
}

impl Picker {
    /// The selected places, in the order they were picked.
    pub fn selected(&self) -> &[usize] {
        &self.selected
    }

    /// Deselects every card.
    pub fn clear(&mut self) {
        self.selected.clear();
    }

    /// Where the mouse was last seen.
    pub fn pointer(&self) -> Option<Point> {
        self.pointer
    }

    /// Follows one event. If that selects a third card, hands over all three and starts afresh.
    pub fn update(&mut self, event: Event, table: &[Option<Card>]) -> Option<[usize; 3]> {
        if let Event::Hover(point) = event {
            self.pointer = Some(point);
        }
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

    /// Draws the table, with its cursor and its selection.
    #[track_caller]
    pub fn draw(&self, canvas: &mut Canvas, table: &[Option<Card>]) {
        for place in 0..table.len() {
            self.draw_place(canvas, &Look::STEPS, table, place);
        }
    }

    /// Draws one place of the table in any look, with the cursor and the selection if it has them.
    #[track_caller]
    pub fn draw_place(
        &self,
        canvas: &mut Canvas,
        look: &Look,
        table: &[Option<Card>],
        place: usize,
    ) {
        let rect = place_rect(place, table.len());
        look.draw_place(canvas, rect, table[place], label(place));
        if self.cursor(table.len()) == Some(place) {
            canvas.stroke(&rect.grown(6.0).rounded(16.0), 2.0, look.theme.text);
        }
        if self.selected.contains(&place) {
            look.draw_selection(canvas, rect);
        }
    }

    /// The `table:` and `selected:` lines of a description, and `cursor:` if there is one.
    pub fn describe(&self, table: &[Option<Card>]) -> String {
        let code = |place: usize| table[place].map_or("--".to_owned(), |card| card.to_string());
        let cards: Vec<String> = (0..table.len()).map(code).collect();
        let selected: Vec<String> = self.selected.iter().copied().map(code).collect();
        let mut lines = format!("table: {}\nselected: {}\n", cards.join(" "), selected.join(" "));
        if let Some(place) = self.cursor(table.len()) {
            lines += &format!("cursor: {} {}\n", label(place), code(place));
        }
        lines
    }

    /// The place that the mouse or the arrow keys are on. If the table has shrunk from under the
    /// cursor, it rests on the last of the `places`.
    pub fn cursor(&self, places: usize) -> Option<usize> {
        Some(self.cursor?.min(places.checked_sub(1)?))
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

    fn move_cursor(&mut self, event: Event, places: usize) {
        // The cursor only goes forwards, and round at the end. The first arrow makes it appear.
        let forwards = |steps: usize| match self.cursor(places) {
            Some(place) => Some((place + steps) % places),
            None => Some(0),
        };
        self.cursor = match event {
            Event::Hover(point) => place_at(point, places),
            Event::Key(Key::Right) => forwards(1),
            Event::Key(Key::Left) => forwards(places.saturating_sub(1)),
            Event::Key(Key::Down) => forwards(COLUMNS),
            Event::Key(Key::Up) => forwards(places.saturating_sub(COLUMNS)),
            _ => self.cursor,
        };
    }
}

/// A thick frame and a tick, so that a selection shows without its colour.
#[track_caller]
pub fn draw_selection(canvas: &mut Canvas, card: Rect) {
    Look::STEPS.draw_selection(canvas, card);
}

impl Look {
    #[track_caller]
    fn draw_place(&self, canvas: &mut Canvas, rect: Rect, card: Option<Card>, label: char) {
        let Some(card) = card else {
            return canvas.fill(&rect.rounded(corner_radius(rect)), self.theme.well);
        };
        self.draw_card(canvas, rect, card);
        let style = Text::new(16.0, self.theme.paper_text).bold().centred();
        canvas.text(&label.to_string(), point(rect.x + 14.0, rect.y + 13.0), style);
    }

    /// Draws a thick frame and a tick round `card`.
    #[track_caller]
    pub fn draw_selection(&self, canvas: &mut Canvas, card: Rect) {
        canvas.stroke(&card.grown(1.0).rounded(11.0), 6.0, self.theme.accent);
        let badge = point(card.right() - 9.0, card.y + 9.0);
        let tick = [point(-5.0, 0.5), point(-1.5, 4.0), point(5.0, -4.0)].map(|p| badge + p);
        canvas.fill(&circle(badge, 12.0), self.theme.accent);
        canvas.line(&tick, 3.0, self.theme.table);
    }
}
