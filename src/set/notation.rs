//! Cards written down: as a code, in barred form and in words.

use std::fmt;
use std::str::FromStr;

use super::{Card, Feature};
use crate::stage::{Error, quoted};

/// For each feature, the letters of its three values.
const LETTERS: [[char; 3]; 4] =
    [['1', '2', '3'], ['R', 'G', 'B'], ['L', 'S', 'F'], ['D', 'S', 'O']];

/// The two ways to draw the three shapes, and so to name them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Family {
    /// Rectangle, X and O, as the nine steps draw them.
    #[default]
    Blocks,
    /// Diamond, squiggle and oval.
    Classic,
}

impl Feature {
    /// What the feature is called.
    pub fn name(self) -> &'static str {
        ["number", "colour", "fill", "shape"][self as usize]
    }

    /// What its three values are called, in the order of their digits.
    pub fn values(self, family: Family) -> [&'static str; 3] {
        match (self, family) {
            (Feature::Number, _) => ["one", "two", "three"],
            (Feature::Colour, _) => ["red", "green", "blue"],
            (Feature::Fill, _) => ["open", "striped", "solid"],
            (Feature::Shape, Family::Blocks) => ["rectangle", "X", "O"],
            (Feature::Shape, Family::Classic) => ["diamond", "squiggle", "oval"],
        }
    }

    /// The digit that `letter`, in either case, stands for in this feature's part of a code.
    pub(super) fn digit_of(self, letter: char) -> Option<usize> {
        LETTERS[self as usize].iter().position(|known| known.eq_ignore_ascii_case(&letter))
    }
}

impl Card {
    /// The card in words: "three green striped rectangles".
    pub fn words(self, family: Family) -> String {
        let words = Feature::ALL.map(|feature| feature.values(family)[self.digit(feature)]);
        let plural = if self.digit(Feature::Number) > 0 { "s" } else { "" };
        words.join(" ") + plural
    }

    /// The card's code between bars: `|3,G,S,D|`.
    pub fn barred(self) -> String {
        let [number, colour, fill, shape] = self.letters();
        format!("|{number},{colour},{fill},{shape}|")
    }

    fn letters(self) -> [char; 4] {
        Feature::ALL.map(|feature| LETTERS[feature as usize][self.digit(feature)])
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.letters().into_iter().collect::<String>())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = Error;

    /// Reads a code, in either letter case.
    fn from_str(code: &str) -> Result<Card, Error> {
        let matches = |card: &Card| code.chars().map(|c| c.to_ascii_uppercase()).eq(card.letters());
        Card::all().find(matches).ok_or_else(|| {
            Error::failed(format!(
                "{} is not a card. A code is a number (1 2 3), a colour (R G B), a fill (L S F) \
                 and a shape (D S O), like 3GSD.",
                quoted(code)
            ))
        })
    }
}
