//! Plays the learner's game, knowing nothing of how it is laid out.

use set_by_step::set::{Card, all_sets};

use crate::geometry::centre;
use crate::pictures::{Image, Pixel};
use crate::signatures::{App, Frame, window_size};

/// What a frame holds before the game draws on it.
pub const UNDRAWN: u32 = 0xFE01FD;

/// A deck that begins with a set, and is well mixed by each `step` that 3 does not divide.
pub fn mixed_deck(step: usize) -> Vec<usize> {
    let mut deck = vec![0, 40, 80];
    deck.extend((0..81).map(|i| (i * i * 3 + i * step + 5) % 81).filter(|card| card % 40 != 0));
    deck
}

/// A deck whose first twenty cards hold no set, so that 21 are dealt.
pub fn crowded_deck() -> Vec<usize> {
    let is_early = |&index: &usize| {
        let [a, b, c, d] = Card::from_index(index).digits();
        index != 0 && (a * a + b * b + c * d) % 3 == 0
    };
    (0..81).filter(is_early).chain((0..81).filter(|index| !is_early(index))).collect()
}

pub fn label(place: usize) -> char {
    char::from(b'a' + place as u8)
}

impl App {
    /// What follows `name:` in the description.
    pub fn line(&self, name: &str) -> String {
        let text = self.describe();
        let line = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
        let line = line.unwrap_or_else(|| {
            panic!("describe() has no line that begins `{name}:`. It gives:\n\n{text}")
        });
        line.trim().to_owned()
    }

    /// The cards on a line of the description. A hole is `None`.
    pub fn cards(&self, name: &str) -> Vec<Option<Card>> {
        let card = |code: &str| {
            let card = code.parse().ok();
            assert!(
                card.is_some() || code == "--",
                "The line `{name}:` has {code:?}. It should have codes such as 3GSD, with spaces between them."
            );
            card
        };
        self.line(name).split_whitespace().map(card).collect()
    }

    pub fn press_all(&mut self, keys: &str) {
        keys.chars().for_each(|key| self.press(key));
    }

    /// The letters of a set on the table, if there is one.
    pub fn a_set(&self) -> Option<String> {
        all_sets(&self.cards("table")).last().map(|places| places.map(label).iter().collect())
    }

    pub fn picture(&mut self) -> Image {
        self.picture_over(UNDRAWN)
    }

    pub fn picture_over(&mut self, colour: u32) -> Image {
        let (width, height) = window_size();
        let mut frame = Frame::new(width, height);
        frame.fill_rect(0, 0, width as i32, height as i32, colour);
        self.draw(&mut frame);
        Image::of(&frame, (width, height))
    }

    /// Clicks all over the window, and gives for each place the pixels that select its card.
    pub fn click_everywhere(&mut self) -> Vec<Vec<Pixel>> {
        let ((width, height), table) = (window_size(), self.cards("table"));
        let mut places = vec![Vec::new(); table.len()];
        for y in (1..height).step_by(height / 80 + 1) {
            for x in (1..width).step_by(width / 80 + 1) {
                self.click(centre(x, y));
                let selected = self.cards("selected");
                let Some(card) = selected.first() else { continue };
                let place =
                    table.iter().position(|other| other == card).filter(|_| selected.len() == 1);
                let place = place.unwrap_or_else(|| {
                    panic!("One click at ({x}, {y}) selects `{}`.", self.line("selected"))
                });
                places[place].push((x, y));
                self.click(centre(x, y));
                assert!(
                    self.line("selected").is_empty(),
                    "A click at ({x}, {y}) selects a card, but a second does not let it go."
                );
            }
        }
        places
    }
}
