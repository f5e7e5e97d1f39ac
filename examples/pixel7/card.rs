//! A card is a four-digit number in base 3.

use std::fmt;

/// For each feature, the letters of its three values.
const LETTERS: [[char; 3]; 4] =
    [['1', '2', '3'], ['R', 'G', 'B'], ['L', 'S', 'F'], ['D', 'S', 'O']];

/// For each feature, the names of its three values.
const WORDS: [[&str; 3]; 4] = [
    ["one", "two", "three"],
    ["red", "green", "blue"],
    ["open", "striped", "solid"],
    ["rectangle", "X", "O"],
];

/// One of the four ways in which cards differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feature {
    Number,
    Colour,
    Fill,
    Shape,
}

impl Feature {
    /// The features, in the order of a card's digits.
    pub const ALL: [Feature; 4] = [Feature::Number, Feature::Colour, Feature::Fill, Feature::Shape];

    pub fn name(self) -> &'static str {
        ["number", "colour", "fill", "shape"][self as usize]
    }
}

/// One of the 81 cards, kept as its index in the unshuffled deck.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card(usize);

impl Card {
    pub const COUNT: usize = 81;

    pub fn from_index(index: usize) -> Card {
        assert!(index < Card::COUNT, "a card's index has to be from 0 to 80");
        Card(index)
    }

    /// The way back from four digits to a card.
    pub fn from_digits(digits: [usize; 4]) -> Card {
        let [number, colour, fill, shape] = digits;
        Card::from_index(27 * number + 9 * colour + 3 * fill + shape)
    }

    pub fn index(self) -> usize {
        self.0
    }

    /// The index in base 3: number, colour, fill and shape, each 0, 1 or 2.
    pub fn digits(self) -> [usize; 4] {
        let index = self.0;
        [index / 27, index / 9 % 3, index / 3 % 3, index % 3]
    }

    pub fn digit(self, feature: Feature) -> usize {
        self.digits()[feature as usize]
    }

    /// The name of the card's value in one feature, such as "green".
    pub fn word(self, feature: Feature) -> &'static str {
        WORDS[feature as usize][self.digit(feature)]
    }

    /// The card's four letters, such as "3GSD".
    pub fn code(self) -> String {
        let digits = self.digits();
        let mut code = String::new();
        for feature in 0..4 {
            code.push(LETTERS[feature][digits[feature]]);
        }
        code
    }
}

impl fmt::Display for Card {
    /// The card's name, such as "three green striped rectangles".
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [number, colour, fill, shape] = self.digits();
        let words = [WORDS[0][number], WORDS[1][colour], WORDS[2][fill], WORDS[3][shape]];
        let plural = if number == 0 { "" } else { "s" };
        write!(f, "{}{plural}", words.join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_index_survives_the_trip_through_its_digits() {
        for index in 0..Card::COUNT {
            let [number, colour, fill, shape] = Card::from_index(index).digits();
            assert_eq!(27 * number + 9 * colour + 3 * fill + shape, index);
        }
    }

    #[test]
    fn card_66_is_three_green_striped_rectangles() {
        let card = Card::from_index(66);
        assert_eq!(card.code(), "3GSD");
        assert_eq!(card.to_string(), "three green striped rectangles");
    }
}
