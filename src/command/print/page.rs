//! A page as a list of things to put on it. Lengths are in points, from the top left.

use std::fmt;

use set_by_step::raster::{Ink, Point, Rect, Size, Text, point};
use set_by_step::set::view::{CARD, Look, Stamp};
use set_by_step::set::{Card, Feature};

/// The points in a millimetre. There are 72 in an inch.
pub const MM: f32 = 72.0 / 25.4;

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

    pub fn sideways(self) -> Size {
        Size::new(self.upright().height, self.upright().width)
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Plain,
    Bold,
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
    /// ASCII text. It starts at `at`, which is halfway up its capitals.
    Words { text: String, at: Point, size: f32, weight: Weight },
}

impl Item {
    /// The width of a frame's or a line's ink.
    pub const LINE_WIDTH: f32 = 0.75;

    pub fn words(text: impl Into<String>, at: Point, size: f32, weight: Weight) -> Item {
        Item::Words { text: text.into(), at, size, weight }
    }
}

pub struct Page {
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
            // The PDF's font is so near the screen's in width that one word can be centred by it.
            let width = Text::new(SIZE, Ink::BLACK).bold().width(name);
            let at = point((CARD.width - width) / 2.0, CARD.height - 14.0);
            items.push(Item::words(name, at, SIZE, Weight::Bold));
        }
        items
    }
}
