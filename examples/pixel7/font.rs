//! Letters as the strokes of a pen, read from a file of text.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use crate::frame::Frame;
use crate::geometry::{Point, point};
use crate::shape::Line;

// These are in the font's own units.
const HEIGHT: f32 = 12.0;
const PEN: f32 = 1.2;
const GAP: f32 = 2.2;
const SPACE: f32 = 4.0;

pub struct Font {
    glyphs: HashMap<char, Glyph>,
}

/// The picture of one letter.
struct Glyph {
    strokes: Vec<Vec<Point>>,
    width: f32,
}

/// Why a font cannot be read. Lines are counted from 1, as an editor counts them.
#[derive(Debug, PartialEq)]
pub enum FontError {
    NotALetter { line: usize, word: String },
    NotAPoint { line: usize, word: String },
    Repeated { line: usize, letter: char },
}

impl fmt::Display for FontError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            FontError::NotALetter { line, word } => write!(f, "line {line}: {word} is no letter"),
            FontError::NotAPoint { line, word } => write!(f, "line {line}: {word} is not like 2,5"),
            FontError::Repeated { line, letter } => write!(f, "line {line}: {letter} comes twice"),
        }
    }
}

impl std::error::Error for FontError {}

impl FromStr for Font {
    type Err = FontError;

    fn from_str(text: &str) -> Result<Font, FontError> {
        let mut glyphs = HashMap::new();
        for (line, row) in (1..).zip(text.lines().map(str::trim)) {
            if row.is_empty() || row.starts_with("//") {
                continue;
            }
            let (word, strokes) = row.split_once(' ').unwrap_or((row, ""));
            let Ok(letter) = word.parse() else {
                return Err(FontError::NotALetter { line, word: word.to_owned() });
            };
            if glyphs.insert(letter, read_glyph(strokes, line)?).is_some() {
                return Err(FontError::Repeated { line, letter });
            }
        }
        Ok(Font { glyphs })
    }
}

fn read_glyph(text: &str, line: usize) -> Result<Glyph, FontError> {
    let mut glyph = Glyph { strokes: Vec::new(), width: 0.0 };
    for stroke in text.split('|') {
        let mut points = Vec::new();
        for word in stroke.split_whitespace() {
            let Some(at) = read_point(word) else {
                return Err(FontError::NotAPoint { line, word: word.to_owned() });
            };
            glyph.width = glyph.width.max(at.x);
            points.push(at);
        }
        glyph.strokes.push(points);
    }
    Ok(glyph)
}

fn read_point(word: &str) -> Option<Point> {
    let (x, y) = word.split_once(',')?;
    Some(point(x.parse().ok()?, y.parse().ok()?))
}

impl Font {
    /// The font in `font.txt`, which the compiler copies into the program.
    pub fn ours() -> Font {
        include_str!("font.txt").parse().unwrap_or_else(|error| panic!("font.txt, {error}"))
    }

    /// A letter that the font lacks is looked for in lower case.
    fn glyph(&self, letter: char) -> Option<&Glyph> {
        self.glyphs.get(&letter).or(self.glyphs.get(&letter.to_ascii_lowercase()))
    }

    /// How far the pen moves on after a letter. One with no glyph is left as a space.
    fn advance(&self, letter: char) -> f32 {
        self.glyph(letter).map_or(SPACE, |glyph| glyph.width + GAP)
    }

    /// How many pixels wide `text` is, when it is `size` pixels high.
    pub fn width(&self, text: &str, size: f32) -> f32 {
        let units: f32 = text.chars().map(|letter| self.advance(letter)).sum();
        units * size / HEIGHT
    }

    /// Cuts `text` at spaces, into lines that fit in `room`. They borrow from it, not from the font.
    pub fn wrap<'a>(&self, text: &'a str, size: f32, room: f32) -> Vec<&'a str> {
        let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
        for word in text.split_inclusive(' ') {
            if end > start && self.width(text[start..end + word.len()].trim_end(), size) > room {
                lines.push(text[start..end].trim_end());
                start = end;
            }
            end += word.len();
        }
        lines.push(&text[start..]);
        lines
    }
}

impl Frame {
    /// Writes `text`, `size` pixels high, to the right of `corner` and below it.
    pub fn text(&mut self, font: &Font, text: &str, mut corner: Point, size: f32, colour: u32) {
        let unit = size / HEIGHT;
        let mut lines = Vec::new();
        for letter in text.chars() {
            for stroke in font.glyph(letter).iter().flat_map(|glyph| &glyph.strokes) {
                for ends in stroke.windows(2) {
                    let (from, to) = (corner + ends[0] * unit, corner + ends[1] * unit);
                    lines.push(Line { from, to, width: PEN * unit });
                }
            }
            corner.x += font.advance(letter) * unit;
        }
        self.fill_all(&lines, colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_names_its_line() {
        let error = "// A comment.\ni 0,3 0,9\nl 0,0 0;9".parse::<Font>().err().unwrap();
        assert_eq!(error.to_string(), "line 3: 0;9 is not like 2,5");
    }

    #[test]
    fn a_line_ends_before_the_word_that_does_not_fit() {
        let font = Font::ours();
        let room = font.width("one red", 12.0);
        assert_eq!(font.wrap("one red solid x", 12.0, room), ["one red", "solid x"]);
    }
}
