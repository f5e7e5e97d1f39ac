//! Reading a colour
//!
//! A file of settings has colours such as `#1F4046`: a `#`, and then exactly six hexadecimal
//! digits, in either case. Let `parse` read one. Look for the faults in the order that the error
//! lists them. `letter.to_digit(16)` gives `Some` of a digit's value.

// KIND: extend
// MINUTES: 15
// HINT: `text.strip_prefix('#')` gives `Some` of the rest, if the text begins so.
// HINT: Go through `chars()`, and return an error at the first that is no digit. Only then count
//   them.
// HINT: Each digit moves the number so far four bits to the left: `number << 4 | digit`.
// SINCE: 0.4
// NEAR MISS: `count < 6` for `count != 6`

use std::str::FromStr;

#[derive(Debug, PartialEq)]
pub struct Colour(pub u32);

#[derive(Debug, PartialEq)]
pub enum ColourError {
    NoHash,
    /// The first letter that is not a hexadecimal digit.
    NotADigit {
        letter: char,
    },
    /// How many digits there are, when that is not six.
    WrongLength {
        count: usize,
    },
}

impl FromStr for Colour {
    type Err = ColourError;

    fn from_str(text: &str) -> Result<Colour, ColourError> {
        // SOLUTION
        let Some(digits) = text.strip_prefix('#') else { return Err(ColourError::NoHash) };
        let mut number = 0;
        for letter in digits.chars() {
            let Some(digit) = letter.to_digit(16) else {
                return Err(ColourError::NotADigit { letter });
            };
            number = number << 4 | digit;
        }
        let count = digits.len();
        if count != 6 {
            return Err(ColourError::WrongLength { count });
        }
        Ok(Colour(number))
        // HANDOUT: todo!()
    }
}

fn main() {
    for text in ["#1F4046", "1F4046", "#1F4O46", "#FFF"] {
        println!("{text}: {:X?}", text.parse::<Colour>());
    }
}
