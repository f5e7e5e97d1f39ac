//! The game as a player meets it. Events come in, and pictures go out.

use std::time::Duration;

use crate::card::Card;
use crate::font::Font;
use crate::frame::Frame;
use crate::game::Game;
use crate::geometry::Point;
use crate::layout::{label, place_rect};
use crate::view::View;

/// Something that has happened. It says nothing of the window that it came from.
pub enum Event {
    Click(Point),
    Press(char),
    Release(char),
    /// This much time has gone by.
    Tick(Duration),
    /// A new game begins, with the cards that have these indices.
    Deal(Vec<usize>),
}

pub struct App {
    game: Game,
    selected: Vec<usize>,
    message: String,
    time: Duration,
    is_peeking: bool,
    view: View,
}

fn dealt(deck: &[usize]) -> Game {
    Game::new(deck.iter().map(|&index| Card::from_index(index)).collect())
}

impl App {
    /// Deals the cards that have these indices, from the first on.
    pub fn new(deck: &[usize]) -> App {
        App {
            game: dealt(deck),
            selected: Vec::new(),
            message: String::from("Find a set."),
            time: Duration::ZERO,
            is_peeking: false,
            view: View::new(Font::ours()),
        }
    }

    pub fn update(&mut self, event: Event) {
        let places = self.game.table().len();
        match event {
            Event::Click(at) => self.pick(|place| place_rect(place, places).contains(at)),
            Event::Press(' ') => self.is_peeking = true,
            Event::Release(' ') => self.is_peeking = false,
            Event::Press(letter) => self.pick(|place| label(place) == letter),
            Event::Release(_) => {}
            Event::Tick(_) if self.game.is_over() => {}
            Event::Tick(passed) => self.time += passed,
            Event::Deal(deck) => {
                self.game = dealt(&deck);
                self.selected.clear();
                self.message = String::from("Find a set.");
                self.time = Duration::ZERO;
            }
        }
    }

    /// Selects the card in the place that `is_meant`, or lets it go. Three are tried as a set.
    fn pick(&mut self, is_meant: impl Fn(usize) -> bool) {
        let table = self.game.table();
        let Some(place) = (0..table.len()).find(|&i| is_meant(i) && table[i].is_some()) else {
            return;
        };
        if self.selected.contains(&place) {
            self.selected.retain(|&other| other != place);
        } else {
            self.selected.push(place);
        }
        if let [a, b, c] = self.selected[..] {
            self.selected.clear();
            self.message = match self.game.take([a, b, c]) {
                Ok(()) if self.game.is_over() => String::from("No set is left: game over."),
                Ok(()) => String::from("That is a set."),
                Err(miss) => miss.to_string(),
            };
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        self.view.draw_table(frame, &self.game, &self.selected);
        self.view.draw_message(frame, &self.message);
        self.view.draw_counters(frame, &self.game, self.time);
        if self.is_peeking {
            self.view.draw_sets(frame, &self.game);
        } else {
            self.view.draw_advice(frame);
        }
    }

    /// The game as lines of text, for a test or a reader who cannot see it.
    pub fn describe(&self) -> String {
        let table = self.game.table();
        let code = |place: usize| table[place].map_or(String::from("--"), Card::code);
        let cards: Vec<String> = (0..table.len()).map(code).collect();
        let selected: Vec<String> = self.selected.iter().copied().map(code).collect();
        let (cards, selected, found) = (cards.join(" "), selected.join(" "), self.game.found());
        format!("table: {cards}\nselected: {selected}\nfound: {found}\nmessage: {}\n", self.message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_keys_and_a_click_take_a_set() {
        // Unshuffled, the table begins 1RLD 1RLS 1RLO.
        let deck: Vec<usize> = (0..81).collect();
        let mut app = App::new(&deck);
        app.update(Event::Press('a'));
        app.update(Event::Press('b'));
        assert!(app.describe().contains("selected: 1RLD 1RLS\n"));
        app.update(Event::Click(place_rect(2, 12).centre()));
        assert!(app.describe().contains("selected: \nfound: 1\n"));
    }
}
