//! A part of a page that is laid out by itself, from (0, 0) down, and then put in its place.

use set_by_step::raster::{Point, point};

use crate::print::font::Font;
use crate::print::page::Item;

const TEXT_SIZE: f32 = 9.5;
const LINE_HEIGHT: f32 = 13.0;

#[derive(Default)]
pub struct Block {
    pub items: Vec<Item>,
    pub height: f32,
}

impl Block {
    /// Sentences, in lines no wider than `width`. Code, between backticks, stays whole.
    pub fn paragraph(text: &str, width: f32) -> Block {
        let mut words: Vec<Vec<(Font, &str)>> = vec![Vec::new()];
        for (piece, font) in text.split('`').zip([Font::Screen, Font::Code].into_iter().cycle()) {
            for part in piece.split_inclusive(|letter| letter == ' ' && font == Font::Screen) {
                words
                    .last_mut()
                    .expect("there is always one")
                    .push((font.able_to_write(part), part));
                words.extend(part.ends_with(' ').then(Vec::new));
            }
        }

        let (mut items, mut at) = (Vec::new(), point(0.0, LINE_HEIGHT / 2.0));
        for word in words {
            let needed: f32 = word.iter().map(|(font, part)| font.width(part, TEXT_SIZE)).sum();
            if at.x > 0.0 && at.x + needed > width {
                at = point(0.0, at.y + LINE_HEIGHT);
            }
            for (font, part) in word {
                match items.last_mut() {
                    Some(Item::Words { text, font: last, .. }) if *last == font && at.x > 0.0 => {
                        text.push_str(part);
                    }
                    _ => items.push(Item::words(part, at, TEXT_SIZE, font)),
                }
                at.x += font.width(part, TEXT_SIZE);
            }
        }
        Block { items, height: at.y + LINE_HEIGHT / 2.0 }
    }

    /// A listing, as it is.
    pub fn code(code: &str) -> Block {
        const PITCH: f32 = 11.0;
        let line = |(row, line): (usize, &str)| {
            let at = point(0.0, PITCH * (row as f32 + 0.5));
            Item::words(line, at, 9.0, Font::Code.able_to_write(line))
        };
        let items: Vec<Item> = code.lines().enumerate().map(line).collect();
        Block { height: PITCH * items.len() as f32, items }
    }

    /// The same, with `label` in the first `indent` of its width.
    pub fn labelled(self, label: impl Into<String>, indent: f32) -> Block {
        let label = Item::words(label, point(0.0, LINE_HEIGHT / 2.0), TEXT_SIZE, Font::Bold);
        let mut block = Block { items: vec![label], height: 0.0 };
        block.put(self, point(indent, 0.0));
        block
    }

    /// The same, with so much room under it.
    pub fn spaced(self, room: f32) -> Block {
        Block { height: self.height + room, ..self }
    }

    /// Puts `other` underneath.
    pub fn add(&mut self, other: Block) {
        self.put(other, point(0.0, self.height));
    }

    /// Puts the corner of `other` at `at`.
    pub fn put(&mut self, other: Block, at: Point) {
        self.items.extend(other.items.into_iter().map(|item| item.moved(at)));
        self.height = self.height.max(at.y + other.height);
    }
}
