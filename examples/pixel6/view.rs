//! Draws a game. It can look at one, but never change it.

use std::time::Duration;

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
}

impl View {
    pub fn new(font: Font) -> View {
        View { writer: Writer::new(font) }
    }

    pub fn draw_table(&mut self, frame: &mut Frame, game: &Game, selected: &[usize]) {
        frame.fill_rect(0, 0, frame.width() as i32, frame.height() as i32, FELT);
        for (place, &card) in game.table().iter().enumerate() {
            let rect = place_rect(place, game.table().len());
            let Some(card) = card else {
                frame.fill(&Rounded { rect, radius: 10.0 }, WELL);
                continue;
            };
            draw_card(frame, rect, card.digits());
            self.writer.write(frame, &label(place).to_string(), rect.corner() + LABEL, 18.0, SLATE);
            if selected.contains(&place) {
                frame.stroke(&Rounded { rect, radius: 10.0 }, 8.0, GOLD);
            }
        }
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
                draw_card(frame, rect, card.digits());
                let label = label(places[column]).to_string();
                self.writer.write(frame, &label, point(x + 47.0, y + 69.0), 14.0, MIST);
            }
        }
    }
}
