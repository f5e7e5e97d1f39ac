//! The counters and the notes beside the table.

use std::collections::HashMap;

use crate::colour::{IVORY, MIST, WELL};
use crate::font::Font;
use crate::frame::Frame;
use crate::geometry::{Point, Rect, point};
use crate::shape::Rounded;

const COUNTERS: Rect = Rect { x: 620.0, y: 24.0, width: 352.0, height: 72.0 };
pub const NOTES: Rect = Rect { x: 620.0, y: 112.0, width: 352.0, height: 440.0 };

pub const ADVICE: &[&str] = &[
    "In a set, each feature is the same on all three cards, or different on all three.",
    "Click a card, or type its letter.",
    "Hold the space bar to see the sets.",
    "Press 0 for a new game.",
];

/// Writes every line of the game's text.
pub struct Writer {
    font: Font,
    /// The lines that it has drawn, by their text, size, colour and background.
    tiles: HashMap<(String, u32, u32, u32), Frame>,
}

impl Writer {
    pub fn new(font: Font) -> Writer {
        Writer { font, tiles: HashMap::new() }
    }

    /// Writes one line. It begins at a whole pixel, so that it looks the same wherever it is.
    pub fn write(&mut self, frame: &mut Frame, text: &str, corner: Point, size: f32, colour: u32) {
        // The pen reaches a little beyond its points, so a tile has a margin.
        let (x, y) = (corner.x.round() as usize - 2, corner.y.round() as usize - 2);
        // The clock makes a new line every second.
        if self.tiles.len() > 200 {
            self.tiles.clear();
        }
        let (font, background) = (&self.font, frame[(x, y)]);
        let key = (text.to_owned(), size.to_bits(), colour, background);
        let tile = self.tiles.entry(key).or_insert_with(|| {
            let (width, height) = (font.width(text, size) as i32 + 4, size as i32 + 4);
            let mut tile = Frame::new(width as usize, height as usize);
            tile.fill_rect(0, 0, width, height, background);
            tile.text(font, text, point(2.0, 2.0), size, colour);
            tile
        });
        frame.paste(tile, x, y);
    }

    /// Writes `text` inside `space`, on as many lines as it takes. Gives the `y` below the last.
    pub fn paragraph(&mut self, frame: &mut Frame, text: &str, space: Rect, colour: u32) -> f32 {
        let mut corner = space.corner();
        for line in self.font.wrap(text, 14.0, space.width) {
            self.write(frame, line, corner, 14.0, colour);
            corner.y += 23.0;
        }
        corner.y
    }
}

/// Draws a row of counters, each a caption and a value.
pub fn draw_counters(frame: &mut Frame, writer: &mut Writer, counters: &[(&str, &str)]) {
    frame.fill(&Rounded { rect: COUNTERS, radius: 10.0 }, WELL);
    let pitch = COUNTERS.width / counters.len() as f32;
    for (n, &(caption, value)) in counters.iter().enumerate() {
        let middle = COUNTERS.x + (n as f32 + 0.5) * pitch;
        for (text, down, size, colour) in [(value, 14.0, 24.0, IVORY), (caption, 48.0, 12.0, MIST)]
        {
            let corner = point(middle - writer.font.width(text, size) / 2.0, COUNTERS.y + down);
            writer.write(frame, text, corner, size, colour);
        }
    }
}

pub fn draw_notes(frame: &mut Frame, writer: &mut Writer, heading: &str, paragraphs: &[&str]) {
    frame.fill(&Rounded { rect: NOTES, radius: 10.0 }, WELL);
    writer.write(frame, heading, NOTES.corner() + point(20.0, 22.0), 18.0, IVORY);
    let mut space = Rect { x: NOTES.x + 20.0, y: NOTES.y + 62.0, width: 312.0, ..NOTES };
    for paragraph in paragraphs {
        space.y = writer.paragraph(frame, paragraph, space, MIST) + 12.0;
    }
}
