//! A page as a list of things to put on it. Lengths are in points, from the top left.

use std::fmt;

use set_by_step::raster::{Ink, Point, Rect, Size, point};
use set_by_step::set::view::{CARD, Look, Stamp};
use set_by_step::set::{Card, Feature};

use super::font::Font;

/// The points in a millimetre. There are 72 in an inch.
pub const MM: f32 = 72.0 / 25.4;
/// The part of an upright page that we write on. It leaves a margin on both kinds of paper.
pub const AREA: Size = Size::new(504.0, 704.0);

#[derive(Clone, Copy, Debug)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub fn upright(self) -> Size {
        match self {
            Paper::A4 => Size::new(595.28, 841.89),
            Paper::Letter => Size::new(612.0, 792.0),
        }
    }

    /// Where the [`AREA`] lies.
    pub fn area(self) -> Rect {
        Rect::around(point(self.upright().width, self.upright().height) * 0.5, AREA)
    }

    pub fn sideways(self) -> Size {
        Size::new(self.upright().height, self.upright().width)
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// Something on a page. All but the shapes are black, because a copier may drop a grey.
pub enum Item {
    /// The face of a card, with no edge.
    Card(Card, Rect),
    /// One shape on such a face.
    Shape(Stamp),
    /// The outline of a rectangle, with corners of this radius.
    Frame(Rect, f32),
    /// A thin line.
    Line(Point, Point),
    /// One line of text. It starts at `at`, which is halfway up its capitals.
    Words { text: String, at: Point, size: f32, font: Font },
}

impl Item {
    /// The width of a frame's or a line's ink.
    pub const LINE_WIDTH: f32 = 0.75;

    pub fn words(text: impl Into<String>, at: Point, size: f32, font: Font) -> Item {
        Item::Words { text: text.into(), at, size, font }
    }

    /// A card with an edge.
    pub fn framed_card(card: Card, rect: Rect) -> [Item; 2] {
        [Item::Card(card, rect), Item::Frame(rect, rect.width / 18.0)]
    }

    /// The same, `step` further on.
    pub fn moved(self, step: Point) -> Item {
        match self {
            Item::Card(card, rect) => Item::Card(card, rect.moved(step)),
            Item::Shape(stamp) => Item::Shape(Stamp { at: stamp.at + step, ..stamp }),
            Item::Frame(rect, radius) => Item::Frame(rect.moved(step), radius),
            Item::Line(from, to) => Item::Line(from + step, to + step),
            Item::Words { text, at, size, font } => Item::words(text, at + step, size, font),
        }
    }
}

pub struct PdfPage {
    pub size: Size,
    pub items: Vec<Item>,
}

/// How the cards' faces are printed.
pub struct Style {
    look: Look,
    names_colours: bool,
}

impl Style {
    pub fn colour(look: Look) -> Style {
        Style { look, names_colours: false }
    }

    pub fn copier(look: Look) -> Style {
        Style { look: Look { inks: [Ink::BLACK; 3], marks: true, ..look }, names_colours: true }
    }

    /// What is on `card`, at the size that it has on a screen.
    pub fn face(&self, card: Card) -> Vec<Item> {
        let rect = Rect::new(0.0, 0.0, CARD.width, CARD.height);
        let mut items: Vec<Item> =
            self.look.stamps(rect, card).into_iter().map(Item::Shape).collect();
        if self.names_colours {
            const SIZE: f32 = 15.0;
            let name = Feature::Colour.values(self.look.family)[card.digit(Feature::Colour)];
            let width = Font::Bold.width(name, SIZE);
            let at = point((CARD.width - width) / 2.0, CARD.height - 14.0);
            items.push(Item::words(name, at, SIZE, Font::Bold));
        }
        items
    }
}
