//! Draws a game. It can look at one, but never change it.

use std::collections::HashMap;
use std::time::Duration;

use crate::card::Card;
use crate::colour::{FELT, GOLD, IVORY, MIST, SLATE, WELL};
use crate::face::draw_card;
use crate::font::Font;
use crate::frame::Frame;
use crate::game::Game;
use crate::geometry::{Rect, point};
use crate::layout::{LABEL, label, place_rect};
use crate::panel::{self, ADVICE, NOTES, Writer};
use crate::shape::Rounded;
use crate::solver::all_sets;

const MESSAGE: Rect = Rect { x: 24.0, y: 570.0, width: 948.0, height: 46.0 };

pub struct View {
    writer: Writer,
    /// The faces that it has drawn, by their card's index, width and height.
    faces: HashMap<(usize, usize, usize), Frame>,
}

impl View {
    pub fn new(font: Font) -> View {
        View { writer: Writer::new(font), faces: HashMap::new() }
    }

    pub fn remember(&mut self, faces: Vec<Frame>) {
        for (index, face) in faces.into_iter().enumerate() {
            self.faces.insert((index, face.width(), face.height()), face);
        }
    }

    pub fn draw_table(&mut self, frame: &mut Frame, game: &Game, selected: &[usize]) {
        frame.fill_rect(0, 0, frame.width() as i32, frame.height() as i32, FELT);
        for (place, &card) in game.table().iter().enumerate() {
            let rect = place_rect(place, game.table().len());
            let Some(card) = card else {
                frame.fill(&Rounded { rect, radius: 10.0 }, WELL);
                continue;
            };
            self.paste_card(frame, rect, card, FELT);
            self.writer.write(frame, &label(place).to_string(), rect.corner() + LABEL, 18.0, SLATE);
            if selected.contains(&place) {
                frame.stroke(&Rounded { rect, radius: 10.0 }, 8.0, GOLD);
            }
        }
    }

    /// Draws a card only the first time that it is wanted at this size. After that it is copied.
    fn paste_card(&mut self, frame: &mut Frame, rect: Rect, card: Card, background: u32) {
        let key = (card.index(), rect.width as usize, rect.height as usize);
        let tile = self.faces.entry(key).or_insert_with(|| face(card, rect, background));
        frame.paste(tile, rect.x as usize, rect.y as usize);
    }

    pub fn draw_message(&mut self, frame: &mut Frame, message: &str) {
        self.writer.paragraph(frame, message, MESSAGE, IVORY);
    }

    pub fn draw_counters(&mut self, frame: &mut Frame, game: &Game, time: Duration) {
        let (found, deck) = (game.found().to_string(), game.cards_in_deck().to_string());
        let clock = format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60);
        let counters = [("sets found", &found[..]), ("in the deck", &deck), ("time", &clock)];
        panel::draw_counters(frame, &mut self.writer, &counters);
    }

    pub fn draw_advice(&mut self, frame: &mut Frame) {
        panel::draw_notes(frame, &mut self.writer, "How to play", ADVICE);
    }

    /// Says how many sets there are, and shows the first four as small cards.
    pub fn draw_sets(&mut self, frame: &mut Frame, game: &Game) {
        let sets = all_sets(game.table());
        let heading = format!("Sets on the table: {}", sets.len());
        panel::draw_notes(frame, &mut self.writer, &heading, &[]);
        for (row, places) in sets.into_iter().take(4).enumerate() {
            for (column, card) in game.cards_at(places).into_iter().enumerate() {
                let x = NOTES.x + 20.0 + 106.0 * column as f32;
                let y = NOTES.y + 60.0 + 94.0 * row as f32;
                let rect = Rect { x, y, width: 100.0, height: 62.0 };
                self.paste_card(frame, rect, card, WELL);
                let label = label(places[column]).to_string();
                self.writer.write(frame, &label, point(x + 47.0, y + 69.0), 14.0, MIST);
            }
        }
    }
}

/// A frame of the size of `rect`, with nothing on it but the card.
fn face(card: Card, rect: Rect, background: u32) -> Frame {
    let mut tile = Frame::new(rect.width as usize, rect.height as usize);
    tile.fill_rect(0, 0, rect.width as i32, rect.height as i32, background);
    draw_card(&mut tile, Rect { x: 0.0, y: 0.0, ..rect }, card.digits());
    tile
}

/// The face of the card with this index, as it lies on a table of twelve.
pub fn usual_face(index: usize) -> Frame {
    face(Card::from_index(index), place_rect(0, 12), FELT)
}
