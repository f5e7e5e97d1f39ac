//! Text. Each letter is an outline from a font, filled like any other shape.

use std::cell::RefCell;
use std::collections::HashMap;
use std::mem::take;
use std::rc::Rc;
use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::canvas::Canvas;
use super::font::FONT_FILE;
use super::geometry::{Point, Rect, point};
use super::ink::Ink;
use super::log::Method;
use super::path::Path;
use super::stencil::Style;

/// The height of a capital letter, as a share of the text's size.
const CAPITAL_HEIGHT: f32 = 0.714;
/// Bold letters are stroked as well as filled, this thickly. A second font would add more
/// than 100 KB to every program in the book.
const BOLD_STROKE: f32 = 0.04;

/// How to write: a size, an ink, a weight and an alignment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Text {
    size: f32,
    ink: Ink,
    stroke: f32,
    /// The share of the line that lies to the left of the point it is written at.
    overhang: f32,
}

impl Text {
    /// Plain text that starts at the point where it is written.
    pub const fn new(size: f32, ink: Ink) -> Text {
        Text { size, ink, stroke: 0.0, overhang: 0.0 }
    }

    /// The same, in bold.
    pub const fn bold(self) -> Text {
        Text { stroke: BOLD_STROKE, ..self }
    }

    /// The same, with its middle at the point where it is written.
    pub const fn centred(self) -> Text {
        Text { overhang: 0.5, ..self }
    }

    /// The same, ending at the point where it is written.
    pub const fn right_aligned(self) -> Text {
        Text { overhang: 1.0, ..self }
    }

    /// How wide `words` are in this style.
    pub fn width(self, words: &str) -> f32 {
        self.end_of(words, 0.0)
    }

    /// Breaks `words` at spaces into lines no wider than `width`, unless one word is wider.
    pub fn wrap(self, words: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let mut end = 0.0;
        for word in words.split_whitespace() {
            end = self.end_of(word, self.end_of(" ", end));
            match lines.last_mut() {
                Some(line) if end <= width => line.extend([" ", word]),
                _ => {
                    lines.push(word.to_owned());
                    end = self.width(word);
                }
            }
        }
        lines
    }

    /// Where `words` end, if they begin at `start`.
    fn end_of(self, words: &str, start: f32) -> f32 {
        words.chars().fold(start, |x, letter| x + self.advance(&glyph(letter)))
    }

    fn advance(self, glyph: &Glyph) -> f32 {
        (glyph.advance + self.stroke / 2.0) * self.size
    }
}

impl Canvas {
    /// The size of the smallest text that has been written since the canvas was cleared. It is in
    /// pixels, which at scale 1 are the drawing's units, and so allows for any zoom.
    pub fn smallest_text(&self) -> Option<f32> {
        self.smallest_text
    }

    // ANCHOR: text
    /// Writes one line. `at.y` is halfway up its capitals, which makes text easy to centre.
    #[track_caller]
    pub fn text(&mut self, words: &str, at: Point, style: Text) {
        let width = style.width(words);
        let mut pen = at + point(-style.overhang * width, 0.0);
        self.note_text(words, Rect::new(pen.x, at.y - style.size / 2.0, width, style.size), style);
        pen.y += style.size * CAPITAL_HEIGHT / 2.0;
        for glyph in words.chars().map(glyph) {
            let mut view = self.view.nested(pen, point(style.size, style.size));
            // A baseline between two rows blurs, and four positions across are enough to cache.
            view.shift = point((view.shift.x * 4.0).round() / 4.0, view.shift.y.round());
            self.through(view, |canvas| {
                canvas.paint(&glyph.outline, Style::Fill, style.ink);
                if style.stroke > 0.0 {
                    let radius = canvas.in_pixels(style.stroke) / 2.0;
                    canvas.paint(&glyph.outline, Style::Loop { radius }, style.ink);
                }
            });
            pen.x += style.advance(&glyph);
        }
    }
    // ANCHOR_END: text

    #[track_caller]
    fn note_text(&mut self, words: &str, space: Rect, style: Text) {
        let size = self.in_pixels(style.size);
        self.note(&space, style.ink, || Method::Text { words: words.to_owned(), size });
        if !words.is_empty() {
            self.smallest_text = Some(self.smallest_text.unwrap_or(size).min(size));
        }
    }
}

/// One letter at size 1, standing on `y = 0`.
struct Glyph {
    outline: Path,
    advance: f32,
}

fn glyph(letter: char) -> Rc<Glyph> {
    thread_local! {
        static GLYPHS: RefCell<HashMap<char, Rc<Glyph>>> = RefCell::default();
    }
    GLYPHS.with_borrow_mut(|glyphs| {
        Rc::clone(glyphs.entry(letter).or_insert_with(|| Rc::new(read_glyph(letter))))
    })
}

fn read_glyph(letter: char) -> Glyph {
    static FONT: LazyLock<Face> =
        LazyLock::new(|| Face::parse(&FONT_FILE, 0).expect("the built-in font is well formed"));
    // Glyph 0 is the box that a font shows for a letter it lacks.
    let id = FONT.glyph_index(letter).unwrap_or(GlyphId(0));
    let unit = 1.0 / f32::from(FONT.units_per_em());
    let mut tracer = Tracer { path: Path::default(), at: Point::default(), unit };
    // Asking the face itself would bring in the code for kinds of outline that this font has not.
    FONT.tables().glyf.and_then(|outlines| outlines.outline(id, &mut tracer));
    let advance = f32::from(FONT.glyph_hor_advance(id).unwrap_or(0)) * unit;
    Glyph { outline: tracer.path, advance }
}

/// Collects a font's drawing commands into a [`Path`].
struct Tracer {
    path: Path,
    at: Point,
    unit: f32,
}

impl Tracer {
    /// In a font, `y` grows upwards.
    fn point(&self, x: f32, y: f32) -> Point {
        point(x, -y) * self.unit
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.at = self.point(x, y);
        self.path = take(&mut self.path).move_to(self.at);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.at = self.point(x, y);
        self.path = take(&mut self.path).line_to(self.at);
    }

    /// A quadratic curve is the cubic whose control points lie two thirds of the way to its own.
    fn quad_to(&mut self, pull_x: f32, pull_y: f32, x: f32, y: f32) {
        let (start, pull) = (self.at, self.point(pull_x, pull_y));
        self.at = self.point(x, y);
        let [a, b] = [start, self.at].map(|end| end.towards(pull, 2.0 / 3.0));
        self.path = take(&mut self.path).curve_to(a, b, self.at);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.at = self.point(x, y);
        self.path = take(&mut self.path).curve_to(self.point(ax, ay), self.point(bx, by), self.at);
    }

    fn close(&mut self) {}
}
