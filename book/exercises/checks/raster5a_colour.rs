#[path = "../raster5a_colour.rs"]
mod answer;

use crate::kit::expect;
use answer::{Colour, ColourError};

fn reads(text: &str, expected: Result<Colour, ColourError>) {
    expect(format!("{text:?}.parse()"), || text.parse(), expected);
}

#[test]
fn six_digits_in_either_case_are_a_colour() {
    reads("#1F4046", Ok(Colour(0x1F4046)));
    reads("#00abCd", Ok(Colour(0x00ABCD)));
}

#[test]
fn each_fault_has_its_variant() {
    reads("1F4046", Err(ColourError::NoHash));
    reads("", Err(ColourError::NoHash));
    reads("#1F4O4Z", Err(ColourError::NotADigit { letter: 'O' }));
    reads("#+12345", Err(ColourError::NotADigit { letter: '+' }));
    reads("#é", Err(ColourError::NotADigit { letter: 'é' }));
    reads("#FFF", Err(ColourError::WrongLength { count: 3 }));
    reads("#0123456789", Err(ColourError::WrongLength { count: 10 }));
}
